// A user's memory, as a person reads it. Looking is not recalling, so nothing here slows an episode's decay.
import type { HubContext } from "../context.js";
import type { MemoryRecord } from "../memory/records.js";
import type { BrowseOptions, BrowsePage } from "../memory/review.js";
import { visibleScopes } from "../memory/scopes.js";
import { toMemory } from "../memory/views.js";
import { findCandidates } from "../recall/candidates.js";
import { isRelevant } from "../recall/rank.js";
import { findHits } from "../recall/recall.js";
import { prepareSearch } from "../recall/request.js";
import { disputesIn } from "../store/disputes.js";
import type { MemoryFilter } from "../store/filter.js";
import { eachMemory } from "../store/paging.js";
import { holdsWords, pageOf } from "./listing.js";

export async function browse(context: HubContext, userId: string | null, options: BrowseOptions): Promise<BrowsePage> {
  const { store, workspaceId } = context;
  const { query, tiers, roles, pinned, disputed, includeRetired } = options;
  const scopes = visibleScopes(workspaceId, userId);
  const current: MemoryFilter = includeRetired ? {} : { statuses: ["active"], unexpiredAt: context.now() };
  const filter: MemoryFilter = { kinds: ["statement", "turn"], tiers, roles, pinned, ...current };
  const { isDisputed } = await disputesIn(context, scopes);
  const related = query && userId !== null ? await relatedIds(context, userId, query, options) : new Set();
  const hasWords = query ? holdsWords(query) : () => true;

  const found: { record: MemoryRecord; place: string }[] = [];
  for await (const record of eachMemory(store, { scopes, filter })) {
    if (disputed !== undefined && isDisputed(record) !== disputed) continue;
    const isLiteral = hasWords(record.text) || record.id === query;
    if (isLiteral || related.has(record.id))
      found.push({ record, place: `${Number(isLiteral)} ${record.at} ${record.id}` });
  }
  const { items, ...page } = pageOf(found, ({ place }) => place, { ...options, descending: true });
  return {
    entries: items.map(({ record }) => ({ memory: toMemory(record), disputed: isDisputed(record) })),
    ...page,
    stored: (await store.scopeState({ workspaceId, userId })).size,
  };
}

async function relatedIds(
  context: HubContext,
  userId: string,
  query: string,
  { tiers, pinned, includeRetired }: BrowseOptions,
): Promise<Set<string>> {
  const search = await prepareSearch(context, userId, query, { tiers, pinned, includeHistory: includeRetired });
  const hits = await findHits(search, await findCandidates(search));
  return new Set(hits.filter(isRelevant).map(({ record }) => record.id));
}

/** Rises with every change to what the user's agents can see. */
export async function revisionOf({ store, workspaceId }: HubContext, userId: string | null): Promise<number> {
  const states = await Promise.all(visibleScopes(workspaceId, userId).map((scope) => store.scopeState(scope)));
  return states.reduce((sum, { revision }) => sum + revision, 0);
}
