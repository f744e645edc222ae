// The three searches of the store port, over the indexes of a query's scopes.
import type { MemoryRecord } from "../../memory/records.js";
import type { MemoryFilter } from "../filter.js";
import type { Match, MemoryStore } from "../port.js";
import { BestRows, type Ranked } from "./best-rows.js";
import { compareIds } from "./order.js";
import { Probe } from "./probe.js";
import type { ScopeIndex } from "./scope-index.js";
import type { Scores } from "./vector-table.js";

type QueryOf<Method extends keyof MemoryStore> = Parameters<MemoryStore[Method]>[0];

export function nearest(indexes: ScopeIndex[], query: QueryOf<"nearest">): Match[] {
  const { filter, limit, minSimilarity } = query;
  const probe = new Probe(query.vector);
  const ranked = bestOf(indexes, limit, (index) => {
    const best = new BestRows(index, filter, limit, minSimilarity);
    const shortlist = minSimilarity === undefined ? index.vectors.shortlist(probe, limit) : undefined;
    rank(best, shortlist ?? index.vectors.scan(probe, minSimilarity));
    return (shortlist ? rank(best, shortlist.others(best.floor)) : best).ranked;
  });
  return ranked.map(({ record, score }) => ({ record, similarity: asCosine(score) }));
}

export function findByKeys(indexes: ScopeIndex[], query: QueryOf<"findByKeys">): Match[] {
  const { filter, limitPerKey } = query;
  const probe = query.vector && new Probe(query.vector);
  const found = new Map<MemoryRecord, Match>();
  for (const key of query.keys) {
    // Most of the keys that a question's words give are no memory's.
    if (!indexes.some((index) => index.keys.has(key))) continue;
    const ranked = bestOf(indexes, limitPerKey, (index) => {
      const rows = index.keys.rowsOf(key);
      if (rows.length === 0) return [];
      const best = new BestRows(index, filter, limitPerKey);
      if (probe) return rank(best, index.vectors.score(probe, rows)).ranked;
      for (let i = rows.length - 1; i >= 0; i--) best.offer(rows[i] as number, 0);
      return best.ranked;
    });
    for (const { record, score } of ranked) found.set(record, { record, similarity: asCosine(score) });
  }
  return [...found.values()];
}

export function matchTerms(indexes: ScopeIndex[], query: QueryOf<"matchTerms">): (Match & { coverage: number })[] {
  const terms = weigh(indexes, query.terms);
  const total = terms.reduce((sum, { weight }) => sum + weight, 0);
  const probe = query.vector && new Probe(query.vector);
  const ranked = bestOf(indexes, query.limit, (index) => {
    const best = rankByTerms(index, terms, query.filter, query.limit);
    if (!probe || best.length === 0) return best;
    const rows = best.map(({ row }) => row);
    const { scores } = index.vectors.score(probe, rows);
    for (const [place, each] of best.entries()) each.similarity = asCosine(scores[place] as number);
    return best;
  });
  return ranked.map(({ record, score, similarity = 0 }) => ({ record, similarity, coverage: score / total }));
}

interface WeightedTerm {
  term: string;
  weight: number;
}

/** Rarest first. Summing in one order also makes equal coverages exactly equal. */
function weigh(indexes: ScopeIndex[], terms: readonly string[]): WeightedTerm[] {
  const records = indexes.reduce((sum, index) => sum + index.size, 0);
  const weighted = [...new Set(terms)].map((term) => {
    const carriers = indexes.reduce((sum, index) => sum + index.terms.rowsOf(term).length, 0);
    return { term, weight: Math.log(1 + records / Math.max(1, carriers)) };
  });
  return weighted.sort((a, b) => b.weight - a.weight);
}

/** All zero between searches. */
let sums = new Float64Array(0);

function rankByTerms(index: ScopeIndex, terms: WeightedTerm[], filter: MemoryFilter, limit: number): Ranked[] {
  const count = index.records.length;
  if (sums.length < count) sums = new Float64Array(count * 2);
  const weights = sums;
  const best = new BestRows(index, filter, limit);
  try {
    for (const { term, weight } of terms) {
      const rows = index.terms.rowsOf(term);
      for (let i = 0; i < rows.length; i++) (weights[rows[i] as number] as number) += weight;
    }
    for (const [position, { term }] of terms.entries()) {
      // A row not met yet has none of the rarer terms, so it can carry no more than this.
      if (terms.slice(position).reduce((sum, { weight }) => sum + weight, 0) < best.floor) break;
      const rows = index.terms.rowsOf(term);
      for (let i = rows.length - 1; i >= 0; i--) {
        const row = rows[i] as number;
        const weight = weights[row] as number;
        if (weight > 0 && weight >= best.floor) best.offer(row, weight);
        weights[row] = 0;
      }
    }
  } finally {
    weights.fill(0, 0, count);
  }
  return best.ranked;
}

/** Offers the highest scores first, so that few records have to be looked at. */
function rank(best: BestRows, { rows, scores }: Scores): BestRows {
  const high = scoreReachedBy(best.limit, scores);
  for (let i = scores.length - 1; i >= 0; i--) {
    const score = scores[i] as number;
    if (score >= high && score >= best.floor) best.offer(rows[i] as number, score);
  }
  for (let i = scores.length - 1; i >= 0 && best.floor < high; i--) {
    const score = scores[i] as number;
    if (score < high && score >= best.floor) best.offer(rows[i] as number, score);
  }
  return best;
}

const BANDS = 128;
const rowsInBand = new Int32Array(BANDS + 1);

/** A score that `count` rows reach and not many more, or 0. */
function scoreReachedBy(count: number, scores: Float32Array): number {
  if (scores.length <= count) return 0;
  rowsInBand.fill(0);
  for (let i = 0; i < scores.length; i++) (rowsInBand[Math.max(0, (scores[i] as number) * BANDS) | 0] as number) += 1;
  let band = BANDS;
  for (let reached = rowsInBand[band] as number; band > 0 && reached < count; reached += rowsInBand[band] as number)
    band--;
  return band / BANDS;
}

function bestOf(indexes: ScopeIndex[], limit: number, search: (index: ScopeIndex) => Ranked[]): Ranked[] {
  let best: Ranked[] = [];
  for (const index of indexes) {
    const ranked = index.size === 0 ? [] : search(index);
    if (ranked.length > 0) best = best.length === 0 ? ranked : [...best, ...ranked].sort(byRank).slice(0, limit);
  }
  return best;
}

function byRank(a: Ranked, b: Ranked): number {
  return b.score - a.score || compareIds(b.record.id, a.record.id);
}

function asCosine(score: number): number {
  return Math.max(-1, Math.min(1, score));
}
