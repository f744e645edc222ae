import {
  ADDITION,
  BYGONE,
  CORRECTION,
  EARLIER_LIFE,
  HYPOTHESIS,
  INTENTION,
  NOVELTY,
  RECENCY,
  REPLACEMENT,
  RETURN,
} from "../lexicon/cues.js";
import { BYGONE_MODIFIERS } from "../lexicon/nouns.js";
import {
  BECOMING_VERBS,
  CHANGE_VERBS,
  ENDING_VERBS,
  KNOWN_VERBS,
  PLAINLY_CHANGING,
  STATIVE_VERBS,
} from "../lexicon/verbs.js";
import type { Clause, Cues, Skeleton } from "./clause.js";
import { type Token, wording } from "./token.js";
import { isGerund } from "./verb-group.js";

const CONDITION =
  /(?:^| )(?:if|unless|suppose|supposing|imagine|assuming|hypothetically|(?:worst|best) case|in theory)(?= )/;
const FROM_NOW =
  /(?:^| )(?:from now on|going forward|moving forward|from today|henceforth|effective immediately|no longer|instead|now)(?= |$)/;
const QUESTION = /^(?:what|why|how|who|should|could|would|is|are|does|do|can|will) (?:i|we|you|is|are|the|it|about)\b/;

/** The words in which to look for cues. Names are left out: "Hope" and "New York" hint at nothing. */
export function cueWording(tokens: readonly Token[]): string {
  return wording(
    tokens.map((token) => (token.name && token.text !== token.text.toUpperCase() ? { ...token, lower: "_" } : token)),
  );
}

export function changes({ action, actor, verb, phrases, former }: Skeleton): boolean {
  const goes =
    action === "go" &&
    (former.length > 0 || (verb?.tense === "perfect" && phrases[0]?.prep === "to" && phrases[0].terms.some(isGerund)));
  // Any verb will do in "upped the offer to $110,000" and "retuned the banjo to open G".
  const [first, second] = phrases;
  const resets =
    verb !== null &&
    verb.tense !== "present" &&
    first?.prep === "" &&
    /^(?:definite|own|theirs)$/.test(first.determiner ?? "") &&
    second?.prep === "to";
  if (
    resets &&
    (/^re(?![aclmnp]|fer|turn)/.test(action) ||
      /^(?:money|share|count|duration)$/.test(second.terms[0]?.measure?.dimension ?? "")) &&
    second.terms.length < 3
  )
    return true;
  if (!CHANGE_VERBS.has(action) && !goes) return false;
  const arrives = phrases.some(({ prep }) => prep === "to" || prep === "into");
  // "I climbed Snowdon" changes nothing; "the price climbed to 40" does.
  if (!arrives && former.length === 0 && !PLAINLY_CHANGING.has(action)) return false;
  // Nor does "replaced the furnace" say what with.
  const [object, ...rest] = phrases.filter(({ terms }) => terms[0]?.measure?.dimension !== "date");
  const unspecified =
    object?.prep === "" &&
    object.determiner !== null &&
    object.determiner !== "indefinite" &&
    rest.length === 0 &&
    !object.terms.some(({ measure, pos }, i) => measure || (i > 0 && pos === "ADJ"));
  if (unspecified && former.length === 0 && !BECOMING_VERBS.has(action)) return false;
  // "Prices rise to 40 in May" describes a habit.
  return (
    verb?.tense !== "present" ||
    verb.passive ||
    verb.progressive ||
    (arrives && (actor === "unnamed" || /^(?:switch|change|move|update)$/.test(action)))
  );
}

export function readCues(skeleton: Skeleton, text: string): Cues {
  const corrects = CORRECTION.test(text) || skeleton.action === "retract";
  const returns = RETURN.test(text);
  const replaces =
    corrects ||
    changes(skeleton) ||
    (skeleton.former.length > 0 && skeleton.action !== "prefer") ||
    REPLACEMENT.test(text) ||
    (returns && !/ again/.test(text));
  const novel = replaces || returns || skeleton.ending !== null || Boolean(skeleton.verb?.phase) || NOVELTY.test(text);
  const adds = ADDITION.test(text) && skeleton.former.length === 0;
  return { replaces, novel, recent: novel || RECENCY.test(text), returns, adds, corrects };
}

const datesIn = ({ phrases, subject }: Skeleton, skip: RegExp) =>
  [...subject, ...phrases.filter(({ prep }) => !skip.test(prep)).flatMap(({ terms }) => terms)].flatMap(
    ({ measure }) => (measure?.dimension === "date" ? [measure.fields] : []),
  );

/** The last year that a clause about the past speaks of, if that year is over. */
export function yearOf(skeleton: Skeleton, saidAt: string): number | null {
  const over = skeleton.verb?.tense === "past" || skeleton.verb?.tense === "perfect";
  const years = over
    ? datesIn(skeleton, changes(skeleton) ? /^(?:since|to)$/ : /^since$/).flatMap(({ year }) => year ?? [])
    : [];
  return years.length > 0 && Math.max(...years) < Number(saidAt.slice(0, 4)) ? Math.max(...years) : null;
}

function isAhead(skeleton: Skeleton, text: string, saidAt: string): boolean {
  const { verb, action } = skeleton;
  if (INTENTION.test(text)) return true;
  const goingTo =
    action === "go" &&
    verb?.progressive &&
    !verb.phase &&
    skeleton.phrases[0]?.prep === "to" &&
    (/ going to (?:be|have|do) /.test(text) ||
      skeleton.phrases[0].terms.some(({ pos, base }, i) => i === 0 && (pos === "VERB" || KNOWN_VERBS.has(base))));
  if (verb?.tense === "future" || goingTo) return !FROM_NOW.test(text) && !skeleton.negated;
  const transition =
    changes(skeleton) ||
    PLAINLY_CHANGING.has(action) ||
    ENDING_VERBS.has(action) ||
    verb?.phase ||
    /^(?:start|join|retire|get|buy|take over|graduate|marry|close)$/.test(action);
  if (!transition || verb?.tense !== "present" || verb.passive) return false;
  const [date] = datesIn(skeleton, /^to$/);
  const later = date !== undefined && Object.values(date).join() !== saidAt.slice(0, 10).split("-").map(Number).join();
  if (!verb.progressive) return later && / next /.test(text);
  return (
    later ||
    (!FROM_NOW.test(text) &&
      skeleton.actor !== "unnamed" &&
      !/^(?:switch|go back|change|revert|cancel|drop|give up|quit)$/.test(action) &&
      !skeleton.phrases.some(({ prep, terms }) => prep === "to" && terms[0]?.measure))
  );
}

function isBygone(skeleton: Skeleton, text: string, cues: Cues, staged: boolean): boolean {
  const { verb, action, subject, phrases } = skeleton;
  const complement = action === "be" ? (phrases[0]?.terms ?? []) : [];
  const dated = (token: Token) => BYGONE_MODIFIERS.has(token.lower) && !token.name;
  if (
    BYGONE.test(text) ||
    (subject.slice(0, -1).some(dated) && verb?.tense === "past" && !staged && STATIVE_VERBS.has(action)) ||
    complement.some(({ lower }) => /^(?:former|ex-.*|previous)$/.test(lower))
  )
    return true;
  if (verb?.tense !== "past" || cues.corrects) return false;
  if (
    EARLIER_LIFE.test(text) &&
    !(staged && verb.passive && !/ (?:when|as|until|before|once) /.test(text)) &&
    !(cues.novel && !changes(skeleton) && skeleton.ending === null)
  )
    return true;
  // "Had a baby on Sunday" is news, not a state that is over.
  const recent =
    action === "have" &&
    phrases.some(({ terms }) => terms.some(({ measure, lower }) => measure?.loose || lower === "first"));
  return STATIVE_VERBS.has(action) && !recent && !staged && !verb.phase && !cues.recent;
}

/** Whether a clause tells what is so, what was, what is intended or only what might be. */
export function readModality(
  skeleton: Skeleton,
  view: { text: string; sentence: readonly Token[]; cues: Cues; staged: boolean; saidAt: string },
): Clause["modality"] {
  const { text, sentence, cues, staged, saidAt } = view;
  const whole = cueWording(sentence);
  if (HYPOTHESIS.test(text) || CONDITION.test(whole) || sentence.at(-1)?.lower === "?" || QUESTION.test(whole))
    return "hypothetical";
  if (isAhead(skeleton, text, saidAt)) return "planned";
  return isBygone(skeleton, text, cues, staged) ? "past" : "stated";
}
