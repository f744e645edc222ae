import type { Evidence } from "../memory/conflict.js";
import type { Cardinality } from "../memory/memory.js";
import type { Token } from "../text/token.js";
import { tokensOf } from "../text/tokens.js";
import type { ConflictVerdict, Side } from "./verdict.js";

/** Two statements in the order in which they were said. */
export interface OrderedPair {
  older: Side;
  newer: Side;
}

/** How a newer statement ends an older one. */
export type Ending = "changed" | "preference" | "corrected";

/** What exact evidence is given: a parser can still have misread. */
const EXACT_CONFIDENCE = 0.95;

/** The caller's word; if the two disagree, the one that retires nothing. */
export function cardinalityOf({ older, newer }: OrderedPair): Cardinality | null {
  return older.cardinality === "many" ? "many" : (newer.cardinality ?? older.cardinality);
}

/** None if it is not English. */
export function tokensOfSide({ text, reading, at }: Side): Token[] {
  return tokensOf(text, reading.saidAt ?? at).filter(({ pos }) => pos !== "PUNCT");
}

/** A text without the case, spacing and final stop that never change its meaning. */
export function normalized(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<![.!。 ])[.!。 ]+$/, "")
    .trim();
}

export function retirement(pair: OrderedPair, ending: Ending, confidence: number, reason: Evidence): ConflictVerdict {
  const mistaken = ending === "corrected";
  const base = { kind: "conflict" as const, confidence, mistaken, evidence: [reason] };
  const isCalledPreference = [pair.older, pair.newer].some(({ category }) => /^preferences?$/i.test(category ?? ""));
  return ending === "preference" || (isCalledPreference && !mistaken)
    ? { ...base, type: "preference_evolution", strategy: "supersede" }
    : { ...base, type: "factual_correction", strategy: "replace" };
}

export function exactRetirement(pair: OrderedPair, ending: Ending, detail: string): ConflictVerdict {
  return retirement(pair, ending, EXACT_CONFIDENCE, { source: "claims", detail });
}

export function coexistence(confidence: number, reason: Evidence): ConflictVerdict {
  const evidence = [reason];
  return { kind: "conflict", type: "context_dependent", strategy: "coexist", confidence, mistaken: false, evidence };
}
