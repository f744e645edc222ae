import { PAST_TIMES, STRESS } from "../lexicon.js";
import { parseAttitude, plainStatement } from "../parse.js";
import { HOW_OFTEN, PASTIMES, PRACTICE_OF } from "./lexicon.js";
import { type Pursuit, pursuitIn, thingIn } from "./thing.js";

/** Something that the speaker likes, or does as a rule. */
export interface Holding extends Pursuit {
  kind: "habit" | "taste";
}

const LONGEST_STATEMENT = 240;
const ADVERBS = `(?:(?:${STRESS}|only|often|normally|typically|basically|pretty much|tend to) ){0,3}`;
const SPEAKER = `^(?:i|we|(?:the )?user)(?:(?:'?ve| have| has) been)? ${ADVERBS}`;
const PRACTICE = new RegExp(`${SPEAKER}(?<phrase>(?<verb>\\w+) .+)`, "i");
const PASTIME = new RegExp(`${SPEAKER}(?<verb>${PASTIMES})(?:s|\\w?ing)?(?= (?:${HOW_OFTEN}|on \\w+s)\\b|$)`, "i");
const PRESENCE = new RegExp(`^i(?:'?m| am) ${ADVERBS}on (?<thing>.+ ${HOW_OFTEN})$`, "i");
const TOOL = / (?:in|on|with) (\p{Lu}[\w.+#]*(?: \p{Lu}\w*)?)$/u;
const KEPT_IN = /^(?:keep|put|invest)\w* .+ (?:in|into) (.+)$/i;
/** These verbs tell of a habit only when it is said to recur: "I have a cold" is none. */
const NEEDS_RECURRENCE = /^(?:have|having|get|getting|make|start|face|handle|open|reach)$/i;
const RECURS = new RegExp(`\\b(?:${HOW_OFTEN}|always|usually|for (?:breakfast|lunch|dinner))\\b`, "i");
const PAST_FORM = /^(?:\w+ed|did|eaten|worn)$/i;
const RECOLLECTS = new RegExp(`\\b${PAST_TIMES}\\b`, "i");
/** Retiring such a statement would take something else with it. */
const SAYS_MORE = /;|\b(?:but|and (?!(?:\w+ )?(?:love|like|enjoy)\w* (?:it|them)\b|it\b)|or)\b/i;

/** What a statement says that the speaker likes or keeps doing. */
export function readHoldings(statement: string): Holding[] {
  if (statement.length > LONGEST_STATEMENT || RECOLLECTS.test(statement) || SAYS_MORE.test(statement)) return [];
  const text = plainStatement(statement);
  const attitude = parseAttitude(text);
  if (attitude) {
    const isHeld = attitude.stance === "likes" && attitude.tense === "present";
    const isOwn = /^(?:i|we|(?:the )?user)$/i.test(attitude.subject);
    return isHeld && isOwn ? [{ kind: "taste", ...pursuitIn(attitude.target) }] : [];
  }
  return habitsIn(text).map((pursuit) => ({ kind: "habit", ...pursuit }));
}

function habitsIn(text: string): Pursuit[] {
  const thing = PASTIME.exec(text)?.groups?.verb ?? PRESENCE.exec(text)?.groups?.thing;
  if (thing) return [{ thing: thingIn(thing), practice: "any" }];
  const { phrase = "", verb = "" } = PRACTICE.exec(text)?.groups ?? {};
  if (!PRACTICE_OF.has(verb.toLowerCase()) || PAST_FORM.test(verb)) return [];
  if (NEEDS_RECURRENCE.test(verb) && !RECURS.test(text)) return [];
  const pursuit = pursuitIn(phrase);
  const tool = (TOOL.exec(pursuit.thing) ?? KEPT_IN.exec(thingIn(phrase)))?.[1];
  return tool ? [pursuit, { thing: tool, practice: "use" }] : [pursuit];
}
