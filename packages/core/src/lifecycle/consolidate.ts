import { type HubContext, OPERATOR } from "../context.js";
import { eraseWithheld } from "../ingest/chat/forgetting.js";
import { lookAgain } from "../ingest/second-look.js";
import { transact } from "../ingest/transact.js";
import type { ConsolidateResult } from "../memory/api.js";
import type { Scope } from "../memory/records.js";
import { toMemory } from "../memory/views.js";
import { eachScope } from "../store/paging.js";
import { archiveSpent } from "./archive.js";
import { promote } from "./promotion.js";

const LAST_RUN_MARK = "consolidatedAt";

export async function consolidate(context: HubContext, userId: string | undefined): Promise<ConsolidateResult> {
  const results: ConsolidateResult[] = [];
  for await (const scope of eachScope(context.store, context.workspaceId, userId)) {
    results.push(await consolidateScope(context, scope));
  }
  return {
    archived: results.flatMap(({ archived }) => archived),
    promoted: results.flatMap(({ promoted }) => promoted),
  };
}

/** Of the processes that share a store, the first to find a scope due takes it. The second look does not wait for that. */
export async function consolidateIfDue(context: HubContext, userId: string | null): Promise<void> {
  const intervalMs = context.settings.consolidation.intervalHours * 3_600_000;
  const isDue = await transact(context, { userId, actor: OPERATOR, cause: "consolidate" }, async (draft) => {
    const lastRun = await draft.getMark(userId, LAST_RUN_MARK);
    const isFresh = typeof lastRun === "string" && Date.parse(draft.now) - Date.parse(lastRun) < intervalMs;
    if (isFresh || draft.size(userId) === 0) return false;
    draft.setMark(userId, LAST_RUN_MARK, draft.now);
    return true;
  });
  const scope = { workspaceId: context.workspaceId, userId };
  await (isDue ? consolidateScope : lookAgain)(context, scope, context.closing);
}

/** Promotion comes before archiving, so that no evidence for a pattern decays before it has been counted. */
async function consolidateScope(context: HubContext, scope: Scope, signal?: AbortSignal): Promise<ConsolidateResult> {
  await eraseWithheld(context, scope);
  await lookAgain(context, scope, signal);
  const promoted = await promote(context, scope, signal);
  const archived = await archiveSpent(context, scope, signal);
  return { archived: archived.map(toMemory), promoted: promoted.map(toMemory) };
}
