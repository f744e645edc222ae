import type { HubContext } from "../context.js";
import type { RecallHit } from "../memory/api.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import { toMemory } from "../memory/views.js";
import { findCandidates } from "./candidates.js";
import { addChains } from "./chains.js";
import type { Candidate, Pool, Ranked } from "./pool.js";
import { isRelevant, rank } from "./rank.js";
import { prepareSearch, type RecallRequest, type Search } from "./request.js";
import { countRecall } from "./usage.js";

export async function recall(
  context: HubContext,
  userId: string,
  query: string,
  options: RecallRequest,
): Promise<RecallHit[]> {
  const search = await prepareSearch(context, userId, query, options);
  const ranked = await findHits(search, await findCandidates(search));
  const hits = await markDisputed(search, ranked);
  noteRecalled(
    search,
    ranked.filter(isRelevant).map((hit) => hit.record),
  );
  return hits.map(({ record, score, foundBy, disputed }) => ({ memory: toMemory(record), score, foundBy, disputed }));
}

export async function findHits(search: Search, pool: Pool): Promise<Ranked[]> {
  await addChains(search, pool);
  return rank(search, pool);
}

/** Only episodes age, so only they are counted; a look at the past keeps nothing alive. */
export function noteRecalled({ context, request }: Search, records: readonly MemoryRecord[]): void {
  if (request.asOf !== undefined || request.isPreview) return;
  countRecall(
    context,
    records.filter((record) => isEpisodic(record.tier) && record.status === "active"),
  );
}

/** A turn is disputed if a fact drawn from it is. Only the conflicts of the visible scopes count. */
export async function markDisputed<Hit extends Candidate>(
  { context, scopes }: Search,
  hits: readonly Hit[],
): Promise<(Hit & { disputed: boolean })[]> {
  if (hits.length === 0) return [];
  const idsOf = ({ record }: Candidate) => [record.id, ...record.factIds];
  const pending = await context.store.listConflicts({
    workspaceId: context.workspaceId,
    userIds: scopes.map((scope) => scope.userId),
    memoryIds: hits.flatMap(idsOf),
    state: "pending",
  });
  const disputed = new Set(pending.flatMap(({ older, newer }) => [older.id, newer.id]));
  return hits.map((hit) => ({ ...hit, disputed: idsOf(hit).some((id) => disputed.has(id)) }));
}
