import type { HubContext } from "../context.js";
import type { HistoryOptions } from "../memory/api.js";
import { CHAT } from "../memory/chat.js";
import type { Memory } from "../memory/memory.js";
import type { MemoryRecord } from "../memory/records.js";
import { toMemory } from "../memory/views.js";
import { matchQuery } from "./candidates.js";
import type { Candidate } from "./pool.js";
import { bestFirst, newerFirst, withoutDoubles } from "./rank.js";
import { labelFilter, prepareSearch, type Search } from "./request.js";

/** The most relevant memories of any standing, oldest first. Age counts for nothing here. */
export async function history(
  context: HubContext,
  userId: string,
  query: string,
  { limit }: HistoryOptions,
): Promise<Memory[]> {
  const search = await prepareSearch(context, userId, query, { limit });
  const pool = await matchQuery(search, labelFilter({}));
  const candidates = await withoutWithheld(search, [...pool.values()]);
  return withoutDoubles(candidates.map((candidate) => ({ ...candidate, score: candidate.relevance })))
    .sort(bestFirst)
    .slice(0, search.limit)
    .map(({ record }) => record)
    .sort((a, b) => newerFirst(b, a))
    .map((record) => toMemory(record));
}

/** What the user has asked to have forgotten is not shown while it waits to be erased, nor is the turn that it came from. */
async function withoutWithheld({ context, scopes }: Search, candidates: Candidate[]): Promise<Candidate[]> {
  const load = async (ids: string[]): Promise<MemoryRecord[]> =>
    ids.length > 0 ? context.store.getMemories(scopes, ids) : [];
  const mistaken = candidates.map(({ record }) => record).filter((record) => record.mistaken);
  const suspects = [...mistaken, ...(await load(mistaken.flatMap(({ factIds }) => factIds)))];
  const successors = await load(suspects.flatMap(({ successorId }) => successorId ?? []));
  const requests = new Set(successors.filter(({ category }) => category === CHAT.forget).map(({ id }) => id));
  const withheld = new Set(suspects.filter(({ successorId }) => requests.has(successorId ?? "")).map(({ id }) => id));
  return candidates.filter(
    ({ record }) => record.category !== CHAT.forget && ![record.id, ...record.factIds].some((id) => withheld.has(id)),
  );
}
