import { type Ending, isPassing, readEnding } from "../claims/attitudes/habits/ending.js";
import { type Holding, readHoldings } from "../claims/attitudes/habits/holding.js";
import { readTarget, type Target } from "../claims/attitudes/target.js";
import { stem } from "../claims/goals/matter.js";
import type { StatementPair } from "../models/ports.js";
import { changeOfTaste, overlapOf } from "./attitudes.js";
import { isBesideGoal, isGoalGivenUp } from "./goals.js";
import type { OrderedPair } from "./ordered-pair.js";
import { COMPATIBLE, type Verdict } from "./verdict.js";

/** A verdict, or one that holds if the contradiction model confirms it. */
type Outcome =
  { verdict: Verdict } | { questions: [{ certainty: "possible"; proposed: Verdict; pair: StatementPair }] };

/** Whether the newer says that the older's liking, habit or goal is over; `null` leaves the pair to the general rules. */
export function screenChangeOfMind({ older, newer }: OrderedPair): Outcome | null {
  const { goal } = older.reading;
  if (goal && isBesideGoal(goal, newer)) return { verdict: COMPATIBLE };
  const holdings = goal ? [] : readHoldings(older.text);
  const ending = goal || holdings.length > 0 ? readEnding(newer.text) : null;
  if (!ending) return holdings.some((holding) => leavesTaste(holding, newer.text)) ? { verdict: COMPATIBLE } : null;
  const detail = `The newer says that "${ending.thing}" is over, which the older holds to.`;
  if (goal) return isGoalGivenUp(goal, ending) ? { verdict: changeOfTaste("supersede", 0.85, detail) } : null;

  const named = holdings.filter((holding) => isNamedBy(holding, ending));
  if (named.length === 0) return null;
  if (!named.some((holding) => isEndedBy(holding, ending))) return { verdict: COMPATIBLE };
  if (ending.kind !== "remark") return { verdict: changeOfTaste("supersede", 0.85, detail) };
  // The model reads a plain liking better than it does the idiom that the older may be in.
  const pair = { older: `I enjoy ${ending.thing}.`, newer: newer.text };
  return { questions: [{ certainty: "possible", proposed: changeOfTaste("supersede", 0.5, detail), pair }] };
}

/** News of the thing itself, of "the soup" or "my boots", or of one occasion says nothing of a taste for it. */
function leavesTaste({ kind, thing }: Holding, statement: string): boolean {
  const [text, name] = [statement.toLowerCase(), thing.toLowerCase()];
  if (kind !== "taste" || !text.includes(name)) return false;
  const isNews = text.startsWith(name) || text.startsWith(`no more ${name}`);
  return isNews || text.includes(` the ${name}`) || text.includes(` my ${name}`) || isPassing(statement);
}

function isNamedBy(holding: Holding, ending: Ending): boolean {
  return /^(?:same|wider)/.test(overlapOf(targetOf(holding), targetOf(ending)));
}

function isEndedBy(holding: Holding, ending: Ending): boolean {
  // A name is not the singular of a common noun: "Apple" and "apples".
  if (/^\p{Lu}/u.test(ending.thing) && holding.thing.split(" ")[0] === `${ending.thing.toLowerCase()}s`) return false;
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
