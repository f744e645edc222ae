import type { Ending } from "../claims/attitudes/habits/ending.js";
import { GOAL_NOUNS } from "../claims/goals/lexicon.js";
import { matterIn } from "../claims/goals/matter.js";
import { isMoney } from "../claims/goals/quantity.js";
import type { Goal } from "../claims/goals/read.js";
import type { Side, Verdict } from "./verdict.js";

const NAMES_GOAL = new RegExp(`\\b${GOAL_NOUNS}\\b`, "i");
const REPORTS_AMOUNT =
  /^i(?:'ve| have)? (?:only |just |already )?(?:spent|saved|ran|walked|slept|read|wrote|written|did|done|got|managed|drank|ate|lost) (?:\w+ )?\W?\d/i;
const GENERAL_UNITS = /^(?:duration|length|distance|mass|volume|occasion|o'clock|%|percent|)$/;

/** A new amount retires a goal only when both measure the same thing over the same period. */
export function compareGoals(older: Goal, newer: Goal): Verdict {
  const isSameMeasure =
    isSameUnit(older, newer) &&
    isSameMatter(older, newer) &&
    agree(older.period, newer.period) &&
    agree(older.bound, newer.bound);
  if (!isSameMeasure) return { kind: "compatible" };
  if (older.amount === newer.amount && (older.unit === newer.unit || newer.unit === "")) {
    if (older.matter.join() !== newer.matter.join()) return { kind: "compatible" };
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

/** Whether a statement reports how a goal went, or sets one for another matter: either leaves the goal as it is. */
export function isBesideGoal(goal: Goal, { text, reading }: Side): boolean {
  if (!reading.goal) return REPORTS_AMOUNT.test(text) && !NAMES_GOAL.test(text);
  const [older, newer] = [goal.matter, reading.goal.matter];
  const differs = (a: string[], b: string[]) => a.some((word) => !b.includes(word));
  return differs(older, newer) && differs(newer, older) && !/\binstead\b/i.test(text);
}

/** Whether "I've given up on my reading goal" means this goal. */
export function isGoalGivenUp(goal: Goal, { kind, thing }: Ending): boolean {
  if (kind !== "habit" || !NAMES_GOAL.test(thing)) return false;
  const named = matterIn(thing.replace(NAMES_GOAL, " "), "");
  const unnamed = matterIn(thing.replace(NAMES_GOAL, " "), goal.unit);
  return named.length > 0 && unnamed.every((word) => goal.matter.includes(word));
}

/** A revision may leave the unit unsaid: "I raised my protein target to 150". */
function isSameUnit(older: Goal, newer: Goal): boolean {
  if (older.unit === newer.unit || (isMoney(older.unit) && isMoney(newer.unit))) return true;
  return newer.unit === "" && newer.standing === "revises";
}

/** A revision may name its goal more briefly than it was set, but a narrower matter is another goal. */
function isSameMatter(older: Goal, newer: Goal): boolean {
  if (!newer.matter.every((word) => older.matter.includes(word))) return false;
  if (newer.matter.length === older.matter.length) return true;
  // Money and time are spent on many things, while steps or words are a matter by themselves.
  const isNamed = newer.matter.length > 0 || !(isMoney(newer.unit) || GENERAL_UNITS.test(newer.unit));
  return newer.standing === "revises" && isNamed;
}

function agree(a: string | null, b: string | null): boolean {
  return a === null || b === null || a === b;
}
