/**
 * How far structure alone goes.
 * - `sure`: it settles the pair.
 * - `likely`: it expects a conflict, which the contradiction model may veto.
 * - `possible`: it allows a conflict, which the model must firmly confirm.
 * - `doubtful`: even if the model confirms it, only a judge or a reviewer can retire anything.
 */
export type Certainty = "sure" | "likely" | "possible" | "doubtful";

/** What one rule makes of two clauses. */
export interface Finding {
  kind: "conflict" | "coexist" | "repeat";
  certainty: Certainty;
  /** A plain sentence for the conflict's evidence. */
  detail: string;
  /** It is a change of taste, whatever the wording suggests. */
  taste?: boolean;
}

export function conflict(certainty: Certainty, detail: string): Finding {
  return { kind: "conflict", certainty, detail };
}

const STRENGTHS: readonly Certainty[] = ["sure", "likely", "possible", "doubtful"];

export function stronger(a: Certainty | null, b: Certainty | null): Certainty | null {
  return STRENGTHS.find((certainty) => certainty === a || certainty === b) ?? null;
}

/** The first of the most certain. */
export function strongest<Item extends { certainty: Certainty }>(items: readonly Item[]): Item | undefined {
  return items.toSorted((a, b) => STRENGTHS.indexOf(a.certainty) - STRENGTHS.indexOf(b.certainty))[0];
}
