import type { HubContext } from "../context.js";
import type { HistoryOptions } from "../memory/api.js";
import type { Memory } from "../memory/memory.js";
import { toMemory } from "../memory/views.js";
import { matchQuery } from "./candidates.js";
import { bestFirst, newerFirst, withoutDoubles } from "./rank.js";
import { labelFilter, prepareSearch } from "./request.js";

/** The most relevant memories of any standing, oldest first. Age counts for nothing here. */
export async function history(
  context: HubContext,
  userId: string,
  query: string,
  { limit }: HistoryOptions,
): Promise<Memory[]> {
  const search = await prepareSearch(context, userId, query, { limit });
  const pool = await matchQuery(search, labelFilter({}));
  return withoutDoubles([...pool.values()].map((candidate) => ({ ...candidate, score: candidate.relevance })))
    .sort(bestFirst)
    .slice(0, search.limit)
    .map(({ record }) => record)
    .sort((a, b) => newerFirst(b, a))
    .map((record) => toMemory(record));
}
