// A memory that may be out of date misleads when it is told alone, so it is told with what may have updated it.
import { type Lead, leadKey } from "../memory/leads.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import { matchesFilter } from "../store/filter.js";
import type { Disputed } from "./disputes.js";
import type { Candidate } from "./pool.js";
import type { Search } from "./request.js";

type Hit = Candidate & Disputed;

export interface Told extends Hit {
  /** The id of the later statement that may have ended it. */
  updatedBy?: string;
}

/** By the key of each hit's mark, the id of its lead. */
async function leadsOf({ context, scopes }: Search, hits: readonly Candidate[]): Promise<Map<string, string>> {
  const leads = new Map<string, string>();
  for (const scope of scopes) {
    const facts = hits.filter(({ record }) => record.userId === scope.userId && !isEpisodic(record.tier));
    const keys = [...new Set(facts.map(({ record }) => leadKey(record.id)))];
    for (const { key, value } of keys.length > 0 ? await context.store.getMarks(scope, keys) : []) {
      leads.set(key, (value as Lead).newerId);
    }
  }
  return leads;
}

/** Puts what contradicts a hit, or else its lead, just ahead of it. Some may then stand twice. */
export async function withUpdates(search: Search, hits: readonly Hit[]): Promise<Told[]> {
  const { context, scopes, filter } = search;
  const leads = await leadsOf(search, hits);
  const newerIdsOf = ({ record, challengerIds }: Hit): string[] => {
    const lead = leads.get(leadKey(record.id));
    return challengerIds.length > 0 || lead === undefined ? challengerIds : [lead];
  };
  const ids = [...new Set(hits.flatMap(newerIdsOf))];
  if (ids.length === 0) return [...hits];
  const tellable = (await context.store.getMemories(scopes, ids)).filter((record) => matchesFilter(record, filter));
  const known = new Map(hits.map((hit) => [hit.record.id, hit]));
  const tell = (record: MemoryRecord, { relevance, disputed }: Hit): Hit =>
    known.get(record.id) ?? { record, relevance, foundBy: [], disputed, challengerIds: [] };
  const newerOf = (hit: Hit): MemoryRecord[] => {
    const newerIds = newerIdsOf(hit);
    return tellable.filter(({ id, at }) => newerIds.includes(id) && at >= hit.record.at);
  };
  const linked = (hit: Hit): Told => ({ ...hit, updatedBy: newerOf(hit)[0]?.id });
  return hits.flatMap((hit) => [...newerOf(hit).map((record) => tell(record, hit)), hit].map(linked));
}
