import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import { nameKey } from "../text/names.js";
import { liftUpdates } from "./freshness.js";
import type { Candidate, Pool, Ranked } from "./pool.js";
import type { Search } from "./request.js";
import { decayedScore, MIN_RELEVANCE } from "./strength.js";
import { readUsage } from "./usage.js";

/** A fact stands in for its turn unless the turn matches clearly better, and so says something that the fact omits. */
const FACT_PREFERENCE = 0.75;

export function isRelevant({ relevance }: Candidate): boolean {
  return relevance >= MIN_RELEVANCE;
}

/** The best of the pool, best first. */
export async function rank(search: Search, pool: Pool): Promise<Ranked[]> {
  const { context, scopes, request } = search;
  const candidates = [...pool.values()];
  const episodeIds = candidates.filter(({ record }) => isEpisodic(record.tier)).map(({ record }) => record.id);
  const usage = await readUsage(context, scopes, request.asOf === undefined ? episodeIds : []);
  const now = request.asOf ?? search.now;
  const { decay } = context.settings;
  const scored = candidates.map((candidate) => {
    const { record, relevance } = candidate;
    const score = candidate.isOfNamedDay
      ? relevance
      : decayedScore(relevance, record, { usage: usage.get(record.id), now, decay });
    return { ...candidate, score };
  });
  const ranked = withoutDoubles(scored).sort(bestFirst);
  await liftUpdates(search, ranked);
  if (request.context !== undefined) favourContext(ranked, request.context);
  return ranked.sort(bestFirst).slice(0, search.limit);
}

export function bestFirst(a: Ranked, b: Ranked): number {
  return b.score - a.score || newerFirst(a.record, b.record);
}

export function newerFirst(a: MemoryRecord, b: MemoryRecord): number {
  if (a.at !== b.at) return a.at < b.at ? 1 : -1;
  return a.id < b.id ? 1 : -1;
}

/** Keeps either an episode or the facts drawn from it. */
export function withoutDoubles(hits: readonly Ranked[]): Ranked[] {
  const episodes = hits.filter(({ record }) => record.factIds.length > 0);
  const byId = new Map(episodes.length > 0 ? hits.map((hit) => [hit.record.id, hit]) : []);
  const dropped = new Set<Ranked>();
  for (const episode of episodes) {
    const facts = episode.record.factIds.flatMap((id) => byId.get(id) ?? []);
    const factSuffices = facts.some((fact) => fact.score >= FACT_PREFERENCE * episode.score);
    for (const hit of factSuffices ? [episode] : facts) dropped.add(hit);
  }
  return hits.filter((hit) => !dropped.has(hit));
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
