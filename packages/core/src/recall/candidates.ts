import { type MemoryFilter, matchesFilter } from "../store/filter.js";
import { termsOf } from "../text/terms.js";
import { instanceKeys } from "./instances.js";
import { addNamedDays } from "./named-day.js";
import { neighbouringTurns } from "./neighbouring-turns.js";
import type { Candidate, Pool } from "./pool.js";
import { labelFilter, type Search } from "./request.js";

/** Unrelated texts reach about this cosine. */
const NOISE = 0.15;
const KEYWORD_WEIGHT = 0.6;
/** A successor is about the same thing as what it retired, and a fact as its turn, but was not itself what matched. */
const INHERITED_SHARE = 0.9;
/** Naming the class of a memory's value counts like sharing this much of the query's words. */
const INSTANCE_COVERAGE = 0.6;
const MAX_PER_INSTANCE = 2;
const MAX_SUCCESSIONS = 32;

/** Either kind of evidence is enough alone, and the two add up. Noise keeps its order but scores next to nothing. */
function fuse(similarity: number, coverage: number): number {
  const cosine = Math.min(1, Math.max(0, similarity));
  const meaning = 0.02 * cosine + (0.98 * Math.max(0, cosine - NOISE)) / (1 - NOISE);
  return 1 - (1 - meaning) * (1 - KEYWORD_WEIGHT * coverage ** 2);
}

/** More than the limit, since decay, context and the removal of duplicates all reorder what the store returns. */
function poolSize(limit: number): number {
  return 2 * limit + 10;
}

/** The memories that are nearest to the query in meaning or share its rarest words. */
export async function matchQuery(search: Search, filter: MemoryFilter, limit = poolSize(search.limit)): Promise<Pool> {
  const { context, scopes, vector } = search;
  const terms = termsOf(search.query);
  const keys = instanceKeys(terms);
  const [nearest, worded, instances] = await Promise.all([
    context.store.nearest({ scopes, filter, vector, limit }),
    terms.length > 0 ? context.store.matchTerms({ scopes, filter, terms, vector, limit }) : [],
    keys.length > 0 ? context.store.findByKeys({ scopes, filter, keys, vector, limitPerKey: MAX_PER_INSTANCE }) : [],
  ]);
  const pool: Pool = new Map();
  for (const { record, similarity } of nearest) {
    pool.set(record.id, { record, relevance: fuse(similarity, 0), foundBy: ["vector"] });
  }
  for (const { record, similarity, coverage } of worded) {
    const foundBy: Candidate["foundBy"] = pool.has(record.id) ? ["vector", "keyword"] : ["keyword"];
    pool.set(record.id, { record, relevance: fuse(similarity, coverage), foundBy });
  }
  for (const { record, similarity } of instances) {
    const candidate = pool.get(record.id) ?? { record, relevance: 0, foundBy: ["keyword"] };
    pool.set(record.id, {
      ...candidate,
      relevance: Math.max(candidate.relevance, fuse(similarity, INSTANCE_COVERAGE)),
    });
  }
  return pool;
}

/** Everything that the search may return and that the query's words or meaning lead to. */
export async function findCandidates(search: Search, { looksAround = false } = {}): Promise<Pool> {
  const pool = await findMatches(search, looksAround);
  await addNamedDays(search, pool);
  return pool;
}

async function findMatches(search: Search, looksAround: boolean): Promise<Pool> {
  if (!search.current) return withoutMistakenTurns(search, await matchQuery(search, search.filter));
  // One scan covers retired memories too, because "I switched to Vue" is best found by what it replaced.
  const found = await matchQuery(search, labelFilter(search.request));
  const pool: Pool = new Map();
  const retired: Candidate[] = [];
  const spent: Candidate[] = [];
  for (const candidate of found.values()) {
    if (matchesFilter(candidate.record, search.filter)) pool.set(candidate.record.id, candidate);
    else if (candidate.record.successorId !== null) retired.push(candidate);
    else if (candidate.record.kind === "turn") spent.push(candidate);
  }
  const near = [...pool.values()].filter(({ foundBy }) => foundBy[0] === "vector").length;
  const crowdedOut = found.size >= poolSize(search.limit) && near < search.limit;
  const current = crowdedOut ? await matchQuery(search, search.filter) : pool;
  await addSuccessors(search, current, retired, found);
  const around = looksAround ? await neighbouringTurns(search, [...found.values()]) : [];
  await addFactsOf(search, current, [...spent, ...around]);
  return current;
}

/** A turn often names what its facts are about in more words than they do, so it leads to them even once it has faded. */
export async function addFactsOf(
  { context, scopes, filter }: Search,
  pool: Pool,
  turns: readonly Candidate[],
): Promise<void> {
  const missing = turns.flatMap(({ record }) => record.factIds).filter((id) => !pool.has(id));
  const fetched = missing.length > 0 ? await context.store.getMemories(scopes, missing) : [];
  const facts = new Map(fetched.filter((fact) => matchesFilter(fact, filter)).map((fact) => [fact.id, fact]));
  for (const turn of turns) {
    for (const id of turn.record.factIds) {
      const record = facts.get(id);
      const candidate = pool.get(id) ?? (record && { ...turn, record, relevance: 0 });
      if (candidate)
        pool.set(id, { ...candidate, relevance: Math.max(candidate.relevance, INHERITED_SHARE * turn.relevance) });
    }
  }
}

async function addSuccessors(search: Search, pool: Pool, retired: Candidate[], found: Pool): Promise<void> {
  const labels = labelFilter(search.request);
  let trails = retired.map((origin) => ({ origin, last: origin.record }));
  for (let step = 0; step < MAX_SUCCESSIONS && trails.length > 0; step += 1) {
    const missing = trails.map(({ last }) => last.successorId as string).filter((id) => !found.has(id));
    const fetched = missing.length > 0 ? await search.context.store.getMemories(search.scopes, missing) : [];
    const goingOn: typeof trails = [];
    for (const { origin, last } of trails) {
      const record = found.get(last.successorId as string)?.record ?? fetched.find(({ id }) => id === last.successorId);
      if (record && matchesFilter(record, search.filter)) {
        const candidate = pool.get(record.id) ?? { record, relevance: 0, foundBy: ["graph"] };
        candidate.relevance = Math.max(candidate.relevance, INHERITED_SHARE * origin.relevance);
        const isLatest = !candidate.predecessor || candidate.predecessor.at < last.at;
        if (isLatest && matchesFilter(last, labels)) candidate.predecessor = last;
        pool.set(record.id, candidate);
      } else if (record?.successorId) goingOn.push({ origin, last: record });
    }
    trails = goingOn;
  }
}

/** An error must not come back in the words of the turn that it was drawn from. */
async function withoutMistakenTurns({ context, scopes }: Search, pool: Pool): Promise<Pool> {
  const outdated = [...pool.values()].map(({ record }) => record).filter((record) => record.outdated);
  const factIds = outdated.flatMap((record) => record.factIds);
  const facts = factIds.length > 0 ? await context.store.getMemories(scopes, factIds) : [];
  const mistaken = new Set(facts.filter((fact) => fact.mistaken).map((fact) => fact.id));
  for (const record of outdated) {
    if (record.factIds.some((id) => mistaken.has(id))) pool.delete(record.id);
  }
  return pool;
}
