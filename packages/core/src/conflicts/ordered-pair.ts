import type { Cardinality } from "../memory/memory.js";
import type { Certainty, Finding } from "./finding.js";
import { type ConflictVerdict, REPEAT, type Side, type Verdict } from "./verdict.js";

/** Two statements in the order in which they were said. */
export interface OrderedPair {
  older: Side;
  newer: Side;
  /** The cosine of their vectors. */
  similarity: number;
}

/** How far structure alone is believed. */
const CONFIDENCE: Record<Certainty, number> = { sure: 0.95, likely: 0.75, possible: 0.5, doubtful: 0.3 };

/** The caller's word; if the two disagree, the one that retires nothing. */
export function cardinalityOf({ older, newer }: OrderedPair): Cardinality | null {
  return older.cardinality === "many" ? "many" : (newer.cardinality ?? older.cardinality);
}

/** A text without the case, spacing and final stop that never change its meaning. */
export function plainly(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<![.!。 ])[.!。 ]+$/, "")
    .trim();
}

export function verdictOf({ kind, certainty, detail, taste }: Finding, pair: OrderedPair, mistaken = false): Verdict {
  if (kind === "repeat") return REPEAT;
  const base = {
    kind: "conflict",
    confidence: CONFIDENCE[certainty],
    mistaken,
    evidence: [{ source: "claims", detail }],
  } satisfies Partial<ConflictVerdict>;
  if (kind === "coexist") return { ...base, mistaken: false, type: "context_dependent", strategy: "coexist" };
  const isPreference = taste || [pair.older, pair.newer].some(({ category }) => /^preferences?$/i.test(category ?? ""));
  if (isPreference && !mistaken) return { ...base, type: "preference_evolution", strategy: "supersede" };
  return { ...base, type: "factual_correction", strategy: "replace" };
}
