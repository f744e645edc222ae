import { type Ending, readEnding } from "../claims/attitudes/habits/ending.js";
import { type Holding, readHoldings } from "../claims/attitudes/habits/holding.js";
import { readTarget, type Target } from "../claims/attitudes/target.js";
import { stem } from "../claims/goals/matter.js";
import { changeOfTaste, overlapOf } from "./attitudes.js";
import { isBesideGoal, isGoalGivenUp } from "./goals.js";
import type { Screening } from "./screen.js";
import { COMPATIBLE, type Side } from "./verdict.js";

/**
 * Adds to the general comparison the many ways of saying that a liking, a habit or a goal is over. A verdict that the
 * general rules have reached stands; a question of theirs is dropped where the two are plainly about different things.
 */
export function withChangeOfMind(general: Screening, older: Side, newer: Side): Screening {
  if ("verdict" in general && general.verdict.kind !== "compatible") return general;
  const { goal } = older.reading;
  if (goal && isBesideGoal(goal, newer)) return { verdict: COMPATIBLE };
  const holdings = goal ? [] : readHoldings(older.text);
  const ending = goal || holdings.length > 0 ? readEnding(newer.text) : null;
  if (!ending) return general;
  const detail = `The newer says that "${ending.thing}" is over, which the older holds to.`;
  if (goal) return isGoalGivenUp(goal, ending) ? { verdict: changeOfTaste("supersede", 0.85, detail) } : general;

  const named = holdings.filter((holding) => isNamedBy(holding, ending));
  if (named.length === 0) return general;
  if (!named.some((holding) => isEndedBy(holding, ending))) return { verdict: COMPATIBLE };
  if (ending.kind !== "remark") return { verdict: changeOfTaste("supersede", 0.85, detail) };
  // The model reads a plain liking better than it does the idiom that the older may be in.
  const pair = { older: `I enjoy ${ending.thing}.`, newer: newer.text };
  return { questions: [{ certainty: "possible", proposed: changeOfTaste("supersede", 0.5, detail), pair }] };
}

function isNamedBy(holding: Holding, ending: Ending): boolean {
  // A name is not the singular of a common noun: "Apple" and "apples".
  if (/^\p{Lu}/u.test(ending.thing) && holding.thing.split(" ")[0] === `${ending.thing.toLowerCase()}s`) return false;
  return /^(?:same|wider)/.test(overlapOf(targetOf(holding), targetOf(ending)));
}

function isEndedBy(holding: Holding, ending: Ending): boolean {
  // People go on using what they have come to dislike.
  if (holding.kind === "habit" && (ending.kind === "taste" || ending.kind === "remark")) return false;
  if (holding.kind === "taste" && ending.kind === "move") return false;
  // To stop watching a sport is not to stop playing it, and to stop buying bread is not to stop liking it.
  if (ending.practice === "any" || ending.practice === holding.practice) return true;
  if (ending.practice === "buy" || ending.practice === "make") return false;
  return holding.practice === "any" || holding.practice === "buy";
}

function targetOf({ thing }: Holding | Ending): Target {
  const target = readTarget(thing);
  return { ...target, core: target.core.map(stem) };
}
