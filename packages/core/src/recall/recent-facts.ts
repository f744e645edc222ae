import { subjectIndexKey } from "../claims/entity-keys.js";
import type { MemoryRecord } from "../memory/records.js";
import type { Candidate, Pool } from "./pool.js";
import { newerFirst } from "./rank.js";
import type { Search } from "./request.js";

export const isOwnFact = ({ tier, userId }: MemoryRecord): boolean => tier === "user-profile" && userId !== null;

/** The user's most recently said profile facts, newest first, whatever the query. */
export async function findRecentFacts(
  { context, scopes, filter }: Search,
  pool: Pool,
  count: number,
): Promise<Candidate[]> {
  if (count === 0 || (filter.tiers && !filter.tiers.includes("user-profile"))) return [];
  const own = await context.store.findByKeys({
    scopes: scopes.filter(({ userId }) => userId !== null),
    filter: { ...filter, tiers: ["user-profile"] },
    keys: [subjectIndexKey("user")],
    limitPerKey: 2 * count,
  });
  // The key finds what the user said of themselves. The pool adds facts about others, and in other languages.
  const found: Pool = new Map(own.map(({ record }) => [record.id, { record, relevance: 0, foundBy: [] }]));
  for (const [id, candidate] of pool) {
    if (isOwnFact(candidate.record)) found.set(id, candidate);
  }
  return [...found.values()].sort((a, b) => newerFirst(a.record, b.record)).slice(0, count);
}
