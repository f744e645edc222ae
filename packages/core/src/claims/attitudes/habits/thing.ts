import { AFTERTHOUGHTS } from "../lexicon.js";
import { HOW_OFTEN, PLENTY, PRACTICE_OF, type Practice, WHEN_IT_ENDED } from "./lexicon.js";

/** A thing in someone's life, and what they do with it if they say. */
export interface Pursuit {
  thing: string;
  practice: Practice;
}

/** "After my injury" is a cause, while "after dinner" narrows the thing. */
const CAUSE =
  "after (?!\\d+ ?(?:[ap]m|$)|(?:breakfast|lunch|dinner|dark|work|noon|midnight|meals)\\b)|when (?:\\w+ ){1,2}(?:\\w+ed|got|had|went|left|broke)\\b";
const NEXT_THOUGHT =
  "(?:because|since|but|so|though|due to|thanks to|in favou?r of|as my|to (?:get|save|focus|keep|stay|unwind|relax)|" +
  "and (?:everything|into|onto|towards?|over to|i|it|now|never|have|haven't|am|absolutely|really|love|\\w+ed|went|got|took|bought|feel|don't))\\b";
const THING_END = new RegExp(
  `(?: (?:${AFTERTHOUGHTS}|${WHEN_IT_ENDED}|${HOW_OFTEN}))*(?:$|[,;:(]| [-–—] | (?:${CAUSE}|${NEXT_THOUGHT}))`,
  "i",
);
const QUANTITY = new RegExp(`^(?:${PLENTY} )?(?:(?:my|our) )?`, "i");
const VERB_FIRST = /^(\w+) (?:(?:to|with|on|for|in|up) (?!the (?:morning|evening)|week))?(.+)/;
const SETTING = /^(?:in|on|at|for|before|after|during|with|when|while)\b/i;

/** The thing that opens a phrase, without when, why and how much. */
export function thingIn(phrase: string): string {
  return phrase.slice(0, phrase.search(THING_END)).replace(QUANTITY, "");
}

/** "Playing chess" is chess, played; "running" is a thing by itself. */
export function pursuitIn(phrase: string): Pursuit {
  const whole = thingIn(phrase);
  const [, verb = "", object = ""] = VERB_FIRST.exec(whole) ?? [];
  const practice = PRACTICE_OF.get(verb.toLowerCase());
  const isTitle = /^\p{Lu}\S* \p{Lu}/u.test(whole);
  if (!practice || isTitle || SETTING.test(object)) return { thing: whole, practice: "any" };
  return { thing: object.replace(QUANTITY, ""), practice };
}
