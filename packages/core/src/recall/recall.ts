import type { HubContext } from "../context.js";
import type { RecallHit } from "../memory/api.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import { toMemory } from "../memory/views.js";
import { findCandidates, type Pool } from "./candidates.js";
import { addChains } from "./chains.js";
import { isRelevant, type Ranked, rank } from "./rank.js";
import { prepareSearch, type RecallRequest, type Search } from "./request.js";
import { countRecall } from "./usage.js";

export interface Hit extends Ranked {
  disputed: boolean;
}

export async function recall(
  context: HubContext,
  userId: string,
  query: string,
  options: RecallRequest,
): Promise<RecallHit[]> {
  const search = await prepareSearch(context, userId, query, options);
  const hits = await findHits(search, await findCandidates(search));
  noteRecalled(
    search,
    hits.filter(isRelevant).map((hit) => hit.record),
  );
  return hits.map(({ record, score, foundBy, disputed }) => ({ memory: toMemory(record), score, foundBy, disputed }));
}

export async function findHits(search: Search, pool: Pool): Promise<Hit[]> {
  await addChains(search, pool);
  const ranked = await rank(search, pool);
  const disputed = await findDisputed(
    search,
    ranked.flatMap(({ record }) => idsSpokenFor(record)),
  );
  return ranked.map((hit) => ({ ...hit, disputed: idsSpokenFor(hit.record).some((id) => disputed.has(id)) }));
}

/** Only episodes age, so only they are counted; a look at the past keeps nothing alive. */
export function noteRecalled({ context, request }: Search, records: readonly MemoryRecord[]): void {
  if (request.asOf !== undefined) return;
  countRecall(
    context,
    records.filter((record) => isEpisodic(record.tier) && record.status === "active"),
  );
}

function idsSpokenFor(record: MemoryRecord): string[] {
  return [record.id, ...record.factIds];
}

async function findDisputed({ context, scopes }: Search, memoryIds: string[]): Promise<Set<string>> {
  if (memoryIds.length === 0) return new Set();
  const userIds = scopes.map((scope) => scope.userId);
  const { workspaceId, store } = context;
  const pending = await store.listConflicts({ workspaceId, userIds, memoryIds, state: "pending" });
  return new Set(pending.flatMap(({ older, newer }) => [older.id, newer.id]));
}
