import { setTimeout as sleep } from "node:timers/promises";
import type { Actor, HubContext } from "../context.js";
import { breathe } from "../memory/breathe.js";
import { MnemosError, throwIfAborted } from "../memory/errors.js";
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
    if (await commit(draft, userId)) {
      // A check may have quoted a shared memory, in a scope that this draft never read, just before it was erased.
      for (const id of draft.erasedIds(null)) {
        await commitWithRetries({ ...context, signal: undefined }, transaction, async (sweep) => {
          await scrubConflicts(sweep, { id, userId: null });
          // Only a commit that deletes makes the store drop its copies of what was overwritten.
          if (sweep.toChangeSet()) sweep.erase({ id, userId: null });
        });
      }
      return result;
    }
    await sleep(Math.random() * Math.min(MAX_BACKOFF_MS, 2 ** attempt));
  }
  throw new MnemosError({
    code: "STORE_BUSY",
    message: `Other writers changed this memory on each of ${MAX_ATTEMPTS} attempts, so nothing was written. Try again.`,
  });
}

/** `false` when another writer came first. */
async function commit(draft: Draft, userId: string | null): Promise<boolean> {
  const { context } = draft;
  const conflicts = await draft.viewConflicts(userId, [...draft.newConflictIds]);
  const changes = draft.toChangeSet();
  await context.beforeCommit?.(userId);
  try {
    if (changes) await context.store.commit(changes);
  } catch (error) {
    if (error instanceof MnemosError && error.code === "STALE_REVISION") return false;
    throw error;
  }
  if (changes?.scopes.some(({ deletedMemoryIds }) => deletedMemoryIds.length > 0)) clearTextCaches();
  for (const conflict of conflicts) {
    context.emit("conflict", conflict);
    if (conflict.state === "pending") context.emit("flagged", conflict);
  }
  return true;
}
