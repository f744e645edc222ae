import { setTimeout as sleep } from "node:timers/promises";
import type { Actor, HubContext } from "../context.js";
import { breathe } from "../memory/breathe.js";
import { MnemosError, onceCommitted, throwIfAborted } from "../memory/errors.js";
import { clearTextCaches } from "../memory/text-caches.js";
import { Draft } from "./draft.js";
import { scrubConflicts } from "./erasure.js";

const MAX_ATTEMPTS = 100;
const MAX_BACKOFF_MS = 200;

export interface Transaction {
  /** The scope that is written, which also holds the conflicts that are logged. */
  userId: string | null;
  actor: Actor;
  cause: string;
}

type Decide<Result> = (draft: Draft, attempt: number) => Promise<Result>;

/**
 * The one write path. `decide` fills a draft, which is committed only if the scopes that it read still stand as they
 * were; otherwise it runs again, so it must have no other effect. No lock on the store is held while it runs.
 */
export function transact<Result>(
  context: HubContext,
  transaction: Transaction,
  decide: Decide<Result>,
): Promise<Result> {
  return context.serialize(transaction.userId, () => commitWithRetries(context, transaction, decide));
}

async function commitWithRetries<Result>(
  context: HubContext,
  transaction: Transaction,
  decide: Decide<Result>,
): Promise<Result> {
  const { userId, actor, cause } = transaction;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
    await breathe();
    const draft = new Draft(context, actor, cause);
    await draft.enter(userId);
    const result = await decide(draft, attempt);
    throwIfAborted(context.signal);
    if (await commit(draft, transaction)) return result;
    await sleep(Math.random() * Math.min(MAX_BACKOFF_MS, 2 ** attempt));
  }
  throw new MnemosError({
    code: "STORE_BUSY",
    message: `Other writers changed this memory on each of ${MAX_ATTEMPTS} attempts, so nothing was written. Try again.`,
  });
}

/** `false` when another writer came first. */
async function commit(draft: Draft, transaction: Transaction): Promise<boolean> {
  const { context } = draft;
  const conflicts = await draft.viewConflicts(transaction.userId, [...draft.newConflictIds]);
  const changes = draft.toChangeSet();
  await context.beforeCommit?.(transaction.userId);
  if (!changes) return true;
  try {
    await onceCommitted(context.store.commit(changes), async () => {
      if (changes.scopes.some(({ deletedMemoryIds }) => deletedMemoryIds.length > 0)) clearTextCaches();
      for (const conflict of conflicts) {
        context.emit("conflict", conflict);
        if (conflict.state === "pending") context.emit("flagged", conflict);
      }
      await sweepQuotations(draft, transaction);
    });
    return true;
  } catch (error) {
    if (error instanceof MnemosError && error.code === "STALE_REVISION") return false;
    throw error;
  }
}

/** A check may have quoted a shared memory, in a scope that the draft never read, just before the draft erased it. */
async function sweepQuotations(draft: Draft, transaction: Transaction): Promise<void> {
  for (const id of draft.erasedIds(null)) {
    await commitWithRetries({ ...draft.context, signal: undefined }, transaction, async (sweep) => {
      await scrubConflicts(sweep, { id, userId: null });
      // Only a commit that deletes makes the store drop its copies of what was overwritten.
      if (sweep.toChangeSet()) sweep.erase({ id, userId: null });
    });
  }
}
