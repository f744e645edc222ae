import { PARSER_VERSION } from "../claims/reading.js";
import { type HubContext, OPERATOR } from "../context.js";
import { transact } from "../ingest/transact.js";
import { breathe } from "../memory/breathe.js";
import { throwIfAborted } from "../memory/errors.js";
import { digest } from "../memory/ids.js";
import type { CheckRecord, MemoryRecord, Scope } from "../memory/records.js";
import { visibleScopes } from "../memory/scopes.js";
import { eachPage } from "../store/paging.js";
import { checkable, type Finding, findContradictions } from "./compare.js";
import { logFinding, settlePending } from "./resolve.js";

const WATERMARK = "consistencyCheck";
const CAUSE = "checkConsistency";

/** How far earlier checks of a scope have got, and under which rules. */
type Watermark = { rules: string; own: number; shared: number };

/**
 * Checks what has changed in one scope, and in the shared one, since that scope's last check. It adds to
 * `check.conflictIds` as it goes. The watermark moves last, so after a crash the next check covers the same ground.
 */
export async function scanScope(
  context: HubContext,
  scope: Scope,
  check: CheckRecord,
  signal?: AbortSignal,
): Promise<void> {
  const { store, workspaceId } = context;
  const { userId } = scope;
  const sharedScope = { workspaceId, userId: null };
  const [own, shared] = [await store.scopeState(scope), await store.scopeState(sharedScope)];
  if (own.size === 0) return;
  await revisitPending(context, scope, check);

  const rules = rulesOf(context);
  const mark = (await store.getMarks(scope, [WATERMARK]))[0]?.value as Watermark | undefined;
  // Going over the user's own entries again is cheaper than going over more new shared ones than that.
  const since = mark?.rules === rules && shared.revision - mark.shared <= own.size ? mark : undefined;
  if (since?.own === own.revision && since.shared === shared.revision) return;

  const pass = { context, check, userId, signal, seen: new Set<string>() };
  await scanEntries(pass, scope, since?.own ?? 0, visibleScopes(workspaceId, userId));
  if (since && userId !== null) await scanEntries(pass, sharedScope, since.shared, [scope]);
  const watermark: Watermark = { rules, own: own.revision, shared: shared.revision };
  await transact(context, { userId, actor: OPERATOR, cause: CAUSE }, async (draft) => {
    draft.noteProgress(userId, WATERMARK, watermark);
  });
}

function rulesOf({ settings, pairModel, secondOpinion, embedderId, judge }: HubContext): string {
  const { similarityThreshold, confidenceThreshold } = settings.consistencyCheck;
  const numbers = `${PARSER_VERSION} ${similarityThreshold} ${confidenceThreshold} ${judge !== null} ${pairModel !== null}`;
  return digest(numbers, embedderId, secondOpinion?.id ?? null);
}

/** What earlier checks left pending is still a contradiction, and this check's mode may settle it. */
async function revisitPending(context: HubContext, { workspaceId, userId }: Scope, check: CheckRecord): Promise<void> {
  const pending = await context.store.listConflicts({ workspaceId, userIds: [userId], state: "pending" });
  for (const conflict of pending.filter(({ finding }) => finding !== null)) {
    check.conflictIds.push(conflict.id);
    if (check.autoResolve === "flag-for-review") continue;
    const transaction = { userId, actor: OPERATOR, cause: CAUSE };
    await transact(context, transaction, (draft) => settlePending(draft, conflict, check.autoResolve));
  }
}

interface Pass {
  context: HubContext;
  check: CheckRecord;
  userId: string | null;
  signal: AbortSignal | undefined;
  /** Pairs that were scored from one side, and need not be from the other. */
  seen: Set<string>;
}

async function scanEntries(pass: Pass, from: Scope, changedAfterRevision: number, against: Scope[]): Promise<void> {
  const { context, check, userId, seen } = pass;
  const query = { scopes: [from], filter: { ...checkable(context.now()), changedAfterRevision } };
  for await (const entries of eachPage(context.store, query)) {
    const vectors = await context.store.getVectors(
      [from],
      entries.map(({ id }) => id),
    );
    const findings: Finding[] = [];
    for (const record of entries) {
      throwIfAborted(pass.signal);
      const vector = vectors.get(record.id);
      const skip = ({ id, userId: owner }: MemoryRecord): boolean => {
        if (seen.delete(id + record.id)) return true;
        if (owner === record.userId) seen.add(record.id + id);
        return false;
      };
      if (vector) findings.push(...(await findContradictions(context, { record, vector }, against, skip)));
      await breathe();
    }
    if (findings.length === 0) continue;
    // The scoring is done by now, so writers wait only for this commit.
    const ids = await transact(context, { userId, actor: OPERATOR, cause: CAUSE }, async (draft) => {
      const logged: (string | undefined)[] = [];
      for (const finding of findings) logged.push(await logFinding(draft, finding, check.checkId, check.autoResolve));
      return logged.filter((id) => id !== undefined);
    });
    check.conflictIds.push(...ids);
  }
}
