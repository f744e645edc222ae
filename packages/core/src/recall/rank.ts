import { nameKey } from "../claims/relation/names.js";
import { decayedScore, MIN_RELEVANCE } from "../lifecycle/strength.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import type { Candidate, Pool } from "./candidates.js";
import type { Search } from "./request.js";
import { readUsage } from "./usage.js";

export interface Ranked extends Candidate {
  score: number;
}

/** A fact stands in for its turn unless the turn matches clearly better, and so says something that the fact omits. */
const FACT_PREFERENCE = 0.75;

export function isRelevant({ relevance }: Candidate): boolean {
  return relevance >= MIN_RELEVANCE;
}

/** The best of the pool, best first. */
export async function rank(search: Search, pool: Pool): Promise<Ranked[]> {
  const { context, scopes, request } = search;
  const candidates = withoutDoubles(pool);
  const episodeIds = candidates.filter(({ record }) => isEpisodic(record.tier)).map(({ record }) => record.id);
  const usage = await readUsage(context, scopes, request.asOf === undefined ? episodeIds : []);
  const now = request.asOf ?? context.now();
  const { decay } = context.settings;
  const ranked = candidates.map((candidate) => {
    const { record, relevance } = candidate;
    const score = decayedScore(relevance, record, { usage: usage.get(record.id), now, decay });
    return { ...candidate, score };
  });
  if (request.context !== undefined) favourContext(ranked, request.context);
  return ranked.sort((a, b) => b.score - a.score || newerFirst(a.record, b.record)).slice(0, search.limit);
}

export function newerFirst(a: MemoryRecord, b: MemoryRecord): number {
  if (a.at !== b.at) return a.at < b.at ? 1 : -1;
  return a.id < b.id ? 1 : -1;
}

/** Keeps either an episode or the facts drawn from it. */
export function withoutDoubles(pool: Pool): Candidate[] {
  const dropped = new Set<Candidate>();
  const episodes = [...pool.values()].filter(({ record }) => record.factIds.length > 0);
  for (const episode of episodes) {
    const facts = episode.record.factIds.flatMap((id) => pool.get(id) ?? []);
    const factSuffices = facts.some((fact) => fact.relevance >= FACT_PREFERENCE * episode.relevance);
    for (const candidate of factSuffices ? [episode] : facts) dropped.add(candidate);
  }
  // A fact said in several turns may have displaced one and been displaced by another; the latter still carries it.
  return [...pool.values()].filter((candidate) => !dropped.has(candidate));
}

export function isInContext(record: MemoryRecord, context: string): boolean {
  const own = record.context ?? record.claim?.context;
  if (!own) return false;
  const [held, wanted] = [` ${nameKey(own)} `, ` ${nameKey(context)} `];
  return held.includes(wanted) || wanted.includes(held);
}

/** Lifts the relevant memories of one context over all others, keeping their order. */
function favourContext(ranked: Ranked[], context: string): void {
  const favoured = new Set(ranked.filter((hit) => isRelevant(hit) && isInContext(hit.record, context)));
  const others = ranked.reduce((best, hit) => (favoured.has(hit) ? best : Math.max(best, hit.score)), 0);
  for (const hit of favoured) hit.score = others + hit.score * Math.max(0.01, 1 - others);
}
