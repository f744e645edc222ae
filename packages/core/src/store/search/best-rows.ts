import type { MemoryRecord } from "../../memory/records.js";
import { type MemoryFilter, matchesFilter } from "../filter.js";
import type { ScopeIndex } from "./scope-index.js";

export interface Ranked {
  row: number;
  record: MemoryRecord;
  score: number;
  /** To the query's vector, where that is not the score. */
  similarity?: number;
}

/** The best rows of one index that pass a filter, by falling score, then falling id. */
export class BestRows {
  readonly ranked: Ranked[] = [];
  /** A row that scores less cannot get in. Callers test this first, which spares most rows the call. */
  floor: number;
  readonly limit: number;
  readonly #index: ScopeIndex;
  readonly #filter: MemoryFilter;

  constructor(index: ScopeIndex, filter: MemoryFilter, limit: number, floor = Number.NEGATIVE_INFINITY) {
    this.#index = index;
    this.#filter = filter;
    this.limit = limit;
    this.floor = limit > 0 ? floor : Number.POSITIVE_INFINITY;
  }

  /** Cheapest when rows come in falling order, since ties then lose at once. */
  offer(row: number, score: number): void {
    const { ranked } = this;
    const index = this.#index;
    if (ranked.length === this.limit && !this.#beats(row, score, ranked.length - 1)) return;
    const record = index.records[row];
    if (!record || !matchesFilter(record, this.#filter)) return;

    let low = 0;
    for (let high = ranked.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#beats(row, score, middle)) high = middle;
      else low = middle + 1;
    }
    ranked.splice(low, 0, { row, record, score, similarity: undefined });
    if (ranked.length > this.limit) ranked.pop();
    if (ranked.length === this.limit) this.floor = (ranked[ranked.length - 1] as Ranked).score;
  }

  #beats(row: number, score: number, position: number): boolean {
    const other = this.ranked[position];
    if (!other) return false;
    return score === other.score ? this.#index.hasHigherId(row, other.row) : score > other.score;
  }
}
