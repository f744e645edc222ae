import { type Goal, isMoney } from "../claims/goals/read.js";
import type { Verdict } from "./verdict.js";

/** A new amount retires a goal only when both measure the same thing over the same period. */
export function compareGoals(older: Goal, newer: Goal): Verdict {
  const isSameMeasure =
    (older.unit === newer.unit || (isMoney(older.unit) && isMoney(newer.unit))) &&
    older.matter.join() === newer.matter.join() &&
    agree(older.period, newer.period) &&
    agree(older.bound, newer.bound);
  if (!isSameMeasure) return { kind: "compatible" };
  if (older.amount === newer.amount && older.unit === newer.unit) {
    return { kind: older.period === null && newer.period !== null ? "compatible" : "repeat" };
  }
  // "My budget is $900" and "my budget is $50 a week" may be for different things.
  const isVague =
    older.matter.length === 0 && isMoney(older.unit) && (older.period === null) !== (newer.period === null);
  return {
    kind: "conflict",
    type: "preference_evolution",
    strategy: isVague ? "flag" : "supersede",
    confidence: isVague ? 0.5 : 0.92,
    mistaken: false,
    evidence: [{ source: "claims", detail: `Both set the same goal: first ${older.value}, then ${newer.value}.` }],
  };
}

function agree(a: string | null, b: string | null): boolean {
  return a === null || b === null || a === b;
}
