import type { HubContext } from "../context.js";
import type { RecallHit } from "../memory/api.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import { toMemory } from "../memory/views.js";
import { findCandidates } from "./candidates.js";
import { addChains } from "./chains.js";
import { markDisputed } from "./disputes.js";
import type { Pool, Ranked } from "./pool.js";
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
