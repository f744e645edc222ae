import { AFTERTHOUGHTS, ATTRACTING, BLAME, CHOICES, DELIGHTS, PLEASING, PRAISE, STRESS } from "./lexicon.js";
import { type AttitudeWords, cutTarget, type Stance } from "./words.js";

const ADVERBS = `(?:${STRESS} ){0,3}`;
const IS = `(?:'s| is| are| (?:has|have) ${ADVERBS}(?:become|been)) ${ADVERBS}`;
const IS_NOT = `(?:(?:'s|'re| is| are| was| were) ${ADVERBS}(?:not|no longer)| ${ADVERBS}(?:is|are|was|were)n'?t) ${ADVERBS}`;
const DOES_NOT = ` ${ADVERBS}(?:(?:do|does|did|has|have|is|are)(?:n'?t| not)|no longer|never) ${ADVERBS}`;
const HAS = `(?:'s|'ve| has| have| is| are)? ${ADVERBS}`;
const MY = "(?:my|(?:the )?user's) (?:[\\w-]+ )?";
const AS_BEFORE = " (?:like|as|the way) (?:it|they) (?:used to|once did|did)";
const OPENING_THING = "^(?<target>.{2,60}?)";
const CLOSING = `(?<rest>(?:,? ${AFTERTHOUGHTS})*(?:${AS_BEFORE})?)$`;
const CLOSING_THING = `${ADVERBS}(?!not |no longer )(?<object>.+)`;

interface Idiom {
  pattern: RegExp;
  stance: Stance;
  isChoice: boolean;
}

const idiom = (source: string, stance: Stance, isChoice = false): Idiom => ({
  pattern: new RegExp(source, "i"),
  stance,
  isChoice,
});
const thingFirst = (said: string, stance: Stance, isChoice = false) =>
  idiom(`${OPENING_THING}${said}${CLOSING}`, stance, isChoice);

/** Attitudes whose holder is not the subject: "jazz is not my thing", "olives have grown on me". */
const IDIOMS: readonly Idiom[] = [
  idiom(`^one of ${MY}favou?rites? (?:\\w+ ){0,2}is (?<target>.+)`, "likes"),
  idiom(
    "^my (?:interest in|(?:love|enthusiasm|passion|taste|obsession) (?:of|for|with)) (?<target>.+?) (?:has|is) (?:\\w+ ){0,2}(?:faded|waned|gone|worn off|over|died|fizzled|disappeared|vanished|cooled|dried up|evaporated)\\b",
    "no longer likes",
  ),
  idiom(`^${MY}${CHOICES} is ${CLOSING_THING}`, "likes", true),
  idiom(`^(?:nothing beats|(?:you )?can't beat|there's nothing (?:better than|like)) ${CLOSING_THING}`, "likes"),
  idiom(
    "^i could (?:happily )?(?:eat|drink|play|watch|wear|live (?:on|off|in)) (?<target>.+?) (?:(?:at )?every|all|forever)\\b",
    "likes",
  ),
  idiom("^give me (?:an? )?(?<target>.+?) any (?:day|time)$", "likes"),
  idiom(`^my heart(?:'s| is)(?:n'?t| (?:just )?not| no longer) in ${CLOSING_THING}`, "no longer likes"),
  idiom(`^(?!i\\b).{3,60}? (?:put|turned) me (?:right |completely )?off ${CLOSING_THING}`, "no longer likes"),
  idiom(
    `^i (?:wouldn'?t|can'?t) say (?:that )?i(?: ${ADVERBS}(?:like|love|enjoy)|'m ${ADVERBS}(?:into|a fan of)) (?<target>.+) any ?more$`,
    "no longer likes",
  ),
  thingFirst(
    `${IS}(?:the (?:\\w+ ){1,2}|what )(?:that )?i ${ADVERBS}(?:love|enjoy|like|reach for|(?:keep coming|come|go) back to)(?: most)?`,
    "likes",
  ),
  thingFirst(`${IS_NOT}(?:for me|my (?:${DELIGHTS}|style|scene|vibe|bag|speed)|me(?= any ?more))`, "dislikes"),
  thingFirst(`${IS_NOT}(?:my ${CHOICES}|(?:as |much )?(?:fun|enjoyable)(?: for me)?)(?= any ?more)`, "no longer likes"),
  thingFirst(`(?:'s| is| are) no longer (?:my ${CHOICES}|fun|enjoyable)(?: for me)?`, "no longer likes"),
  thingFirst(`${IS}too [\\w-]+ for (?:me|my taste)(?= (?:now|these days|nowadays)$)`, "no longer likes"),
  thingFirst(`${DOES_NOT}${ATTRACTING}`, "dislikes"),
  thingFirst(
    `${HAS}lost (?:all )?(?:its|their) (?:appeal|charm|shine|magic|spark|lustre)(?: for me)?`,
    "no longer likes",
  ),
  thingFirst(`${HAS}${PLEASING}`, "likes"),
  thingFirst(`${HAS}(?:become )?one of my (?:all-time |absolute )?favou?rites?(?: \\w+)?`, "likes"),
  thingFirst(`${IS}${MY}${CHOICES}(?: (?:for|on|when|after) .+)?`, "likes", true),
  thingFirst(`${IS}(?:${MY}${DELIGHTS}|an? (?:\\w+ )?(?:${DELIGHTS}|favou?rite) of mine)`, "likes"),
];

/** A verdict on a named person or work: "I think Ozu is wonderful". */
const OPINION = new RegExp(
  `^[Ii] (?:really )?think ((?:\\p{Lu}|["*]).{1,50}?) (?:is|are) ${ADVERBS}(?:(${PRAISE})|${BLAME})$`,
  "u",
);
const HAS_ENDED = /\bno longer\b|\b(?:it|they) (?:used to|once did|did)$/i;

/** Reads the speaker's attitude from a statement that does not begin "I like" or the like. */
export function parseIdiom(text: string): AttitudeWords | null {
  const own = { subject: "I", tense: "present" } as const;
  const [, judged, praise] = OPINION.exec(text) ?? [];
  if (judged) return { ...own, stance: praise ? "likes" : "dislikes", target: judged, rest: "", isChoice: false };
  // Every idiom has one of these words, and most statements none.
  if (
    !/\b(?:my|me|mine|user's|beats?|nothing|could|lost|say|i (?:\w+ )?(?:love|enjoy|like|reach|keep|come|go)|appeal\w*|fun|enjoyable|it|joy|how i)\b/i.test(
      text,
    )
  )
    return null;
  for (const { pattern, stance, isChoice } of IDIOMS) {
    const parts = pattern.exec(text)?.groups;
    if (!parts) continue;
    const [target = "", rest = ""] = parts.object ? cutTarget(parts.object, false) : [parts.target, parts.rest];
    const hasEnded = stance === "dislikes" && HAS_ENDED.test(text);
    return { ...own, stance: hasEnded ? "no longer likes" : stance, target, rest, isChoice };
  }
  return null;
}
