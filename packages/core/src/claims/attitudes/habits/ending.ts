import { KINDS, TASTE_KINDS } from "../../lexicon/kinds.js";
import { BLAME, PAST_TIMES, STRESS } from "../lexicon.js";
import { parseAttitude, plainStatement } from "../parse.js";
import {
  AFFECTING,
  DROPPING,
  FOR_A_WHILE,
  GIVING_UP,
  GIVING_UP_AROUND,
  IS_OVER,
  MOVING,
  NOWADAYS,
  OUSTING,
  PASTIMES,
  PRACTICE_OF,
  STILL_FOND,
  SWAPPING,
  TURNING,
} from "./lexicon.js";
import { type Pursuit, pursuitIn } from "./thing.js";

/** A statement that the speaker has finished with something. */
export interface Ending extends Pursuit {
  /**
   * `habit`: they gave it up. `taste`: they stopped liking it, and may have to use it all the same.
   * `move`: they moved from something with a name, which may be a town that they still love.
   * `remark`: they now find it different, and only a model can tell whether for the worse.
   */
  kind: "habit" | "taste" | "move" | "remark";
}

const LONGEST_STATEMENT = 240;
const PRACTISING = `(?:${[...PRACTICE_OF.keys()].join("|")}|${PASTIMES})`;
const FILLER = `(?:${STRESS}|have|has|had|am|are|is|been|all|basically|officially|pretty much|more or less|already|eventually|(?:had|decided|managed) to|ended up|\\w+ed and)`;
/** Terse notes leave the speaker out. */
const SPEAKER = `^(?:(?:i|we|(?:the )?user|my (?:stomach|body|gut|knees))(?:'?ve|'?m|'re|'d)? )?(?:${FILLER} ){0,4}`;
const DENIAL = `(?:(?:do|does|ca|wo)n'?t|(?:do |does |can ?)?not|never|barely|hardly(?: ever)?|rarely) (?:${FILLER} ){0,2}`;
const THING = "(?<thing>.+)";
const SHORT_THING = "(?<thing>(?:\\S+ ){0,4}?\\S+?)";
const OPENING_THING = `^(?!(?:i|we|you|he|she|there|our)\\b)(?:my |the whole |the (?=.+ (?:phase|era|kick) ))?${SHORT_THING}`;
const SAYS_NOWADAYS = `(?=.*\\b${NOWADAYS}\\b)`;
/** "I swapped my boots for sandals" may tell of one afternoon, where "I've swapped" tells of a change. */
const NOT_JUST_ONE = `(?:(?! (?:my|the|an?|our) )|(?<=(?:ve|have) (?:\\w+ )?\\w+|traded)|${SAYS_NOWADAYS})`;

const frames = (...sources: string[]) => sources.map((source) => new RegExp(source, "i"));

const GIVEN_UP = frames(
  `${SPEAKER}(?:${SWAPPING}${NOT_JUST_ONE}|${GIVING_UP}) ${SHORT_THING}(?: in| out)? for (?!good\\b)`,
  `${SPEAKER}replac(?:ed|ing)${NOT_JUST_ONE} ${SHORT_THING} with `,
  `${SPEAKER}${MOVING} (?:(?:over|back|away|everything|all my \\w+) )?(?:from|off(?: of)?) ${SHORT_THING}(?: over| and)? (?:to|into|onto) `,
  `${SPEAKER}${MOVING} (?:over |back )?to .+? (?:from|instead of) ${THING}`,
  `${SPEAKER}(?:switched|migrated|moved) (?:away from|off(?: of)?) ${THING}`,
  ...GIVING_UP_AROUND.map((phrase) => `${SPEAKER}${phrase.replace("~", SHORT_THING)}\\b`),
  `${SPEAKER}${GIVING_UP} ${THING}`,
  `${SPEAKER}${DROPPING} (?!(?:the|my|our|an?)\\b)${THING}`,
  `${SPEAKER}(?:stopped|(?<=to )stop) (?:with )?(?!by\\b|at\\b|for\\b)${THING}`,
  `${SPEAKER}(?:no longer|used to) (?:${FILLER} )?(?=${PRACTISING}\\b)${THING}`,
  `^${SAYS_NOWADAYS}${SPEAKER}${DENIAL}(?=${PRACTISING}\\b)${THING}`,
  `${SPEAKER}haven'?t been able to (?=${PRACTISING} .+ since$)(?<thing>.+) since$`,
  `^(?:no more|goodbye,?|bye bye) (?!than\\b)(?<thing>\\S+(?: \\S+)?)(?: for me\\b|,|$)`,
  `${OPENING_THING} ${IS_OVER}\\b`,
  `\\b(?:knocked|pushed|bumped) ${SHORT_THING} (?:off|out of|from) (?:the|my) (?:top|number one)\\b`,
  `^(?!(?:i|we|he|she|my|our)\\b)(?:\\S+ ){1,4}?(?:has |have )?(?:${FILLER} ){0,2}${OUSTING} ${THING}`,
);
/** "These days I take the bus instead of the train". */
const PASSED_OVER = new RegExp(
  `^(?=.*\\b${NOWADAYS}\\b)(?:\\w+ \\w+,? )?(?:(?:i|we|it's)\\b.*? (?:instead of|rather than)|i(?:'d)? (?:\\w+ ){0,2}(?:prefer|take|pick|choose) .+? over|i (?:\\w+ )?prefer (?!to ).+? to) ${THING}`,
  "i",
);
const NO_LONGER_ONE = new RegExp(
  `^${SAYS_NOWADAYS}${SPEAKER}not (?:much of )?an? ${SHORT_THING} (?:person|guy|girl|drinker|player|user)\\b`,
  "i",
);
const REMARK_VERB = `(?:${TURNING}|is|are|(?:is|are|do|does)n'?t|do not|does not|feels?|tastes?|makes?|gives?|leaves?|bores?|annoys?|stress(?:es)?|got)`;
const REMARK = new RegExp(`${OPENING_THING}(?: ${STRESS})*(?: |(?='))(?<said>${REMARK_VERB}\\b.*)`, "i");
const HAS_TURNED = new RegExp(`\\b(?:${NOWADAYS}|${TURNING})\\b`, "i");
const IS_FELT = new RegExp(`\\b(?:${AFFECTING}|${BLAME})\\b`, "i");
const DOES_NOT_LAST = new RegExp(`\\b(?:${FOR_A_WHILE}|${STILL_FOND}|if|unless)\\b|\\?`, "i");
const LEAVES_NAME = /\b(?:(?:[Mm]ov(?:ed|ing)|[Ww]ent|gone|migrated) (?:away |back |to .+ )?from|[Ll]eft) \p{Lu}/u;
const RECOLLECTS = new RegExp(`\\b${PAST_TIMES}\\b`, "i");

/** Whether a statement is about one occasion, a pause or a near thing, and so ends nothing. */
export function isPassing(statement: string): boolean {
  return DOES_NOT_LAST.test(statement);
}

/** Reads what the speaker has given up or gone off; `null` for any other statement. */
export function readEnding(statement: string): Ending | null {
  if (statement.length > LONGEST_STATEMENT || isPassing(statement)) return null;
  const text = plainStatement(statement);
  const whole = statement.replace(/[.! ]+$/, "");
  const attitude = parseAttitude(text);
  if (attitude && /^(?:dislikes|no longer likes)$/.test(attitude.stance)) {
    const isOwn = /^(?:i|we|(?:the )?user)$/i.test(attitude.subject);
    // "I've outgrown my boots" is about one pair.
    const isBelonging = /^my (?!.* (?:phase|kick|obsession)$)/i.test(attitude.target);
    return isOwn && !isBelonging && attitude.tense === "present" ? ending("taste", attitude.target) : null;
  }
  if (/\bused to\b/i.test(text) && RECOLLECTS.test(text)) return null;
  // An opening "these days" counts the same as a closing one.
  const dated = text === whole || !HAS_TURNED.test(whole.slice(0, -text.length)) ? text : `${text} now`;
  for (const frame of [...GIVEN_UP, PASSED_OVER, NO_LONGER_ONE]) {
    const thing = frame.exec(dated)?.groups?.thing;
    if (thing) return ending(LEAVES_NAME.test(text) && !isProduct(thing) ? "move" : "habit", thing);
  }
  const { thing, said = "" } = REMARK.exec(dated)?.groups ?? {};
  return thing && !attitude && HAS_TURNED.test(dated) && IS_FELT.test(said) ? ending("remark", thing) : null;
}

function isProduct(name: string): boolean {
  return TASTE_KINDS.has(KINDS.get(pursuitIn(name).thing.toLowerCase()) ?? "");
}

function ending(kind: Ending["kind"], phrase: string): Ending | null {
  const pursuit = pursuitIn(phrase);
  return pursuit.thing === "" ? null : { kind, ...pursuit };
}
