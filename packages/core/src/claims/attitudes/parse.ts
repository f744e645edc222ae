import { withPlainQuotes } from "../phrases.js";
import { parseIdiom } from "./idioms.js";
import {
  BLAME,
  COOLING,
  DENIED_LIKING,
  DEVOTED,
  DEVOTEES,
  DISLIKING_STATES,
  DISLIKING_VERBS,
  LIKING_STATES,
  LIKING_VERBS,
  PRAISE,
  STRESS,
} from "./lexicon.js";
import { type AttitudeWords, cutTarget, type Stance } from "./words.js";

const LONGEST_STATEMENT = 400;
const LEAD =
  /^(?:(?:but|and|actually|honestly|lately|recently|now|nowadays|these days|personally|currently|i(?:'ve| have)? (?:decided|reali[sz]ed)(?: that)?(?! (?:to|on|not)\b)),? )*/i;
/** "Since my injury" and "after years of it" say why an attitude changed, and do not narrow it. */
const CAUSE_FIRST =
  /^(?:(?:ever )?since|thanks to|after (?=(?:\w+ ){0,2}(?:weeks|months|years)|\w+ing |that |the |my |last ))[^,]{3,60}?(?:, | (?=i\b))/i;
/** "At work, I like quiet" is a liking for "quiet at work". */
const SETTING = /^((?:in|at|on|for) (?!fact|example|instance|me\b)[\w ]{2,30}?),? (i\b.+)/i;
const SPEAKER = "[Ii]|[Ww]e|(?:[Tt]he )?[Uu]ser";
const RELATIVE = "(?:[Mm]y|[Oo]ur|(?:[Tt]he )?[Uu]ser's) \\p{L}+(?: \\p{Lu}\\p{L}+)?";
const NAME =
  "(?!(?:It|He|She|They|You|This|That|There|What|Who|Not?|Never|Just|Really|Do|Does)\\b)\\p{Lu}\\p{Ll}+(?: \\p{Lu}\\p{Ll}+)?";
const SUBJECT = new RegExp(`^(?:${SPEAKER}|${RELATIVE}|${NAME})(?=[ ']|(?<=^[Ii])(?:m|ve) )`, "u");
const BE =
  "'?m|am|'s|is|'re|are|was|were|be|been|become|became|get|getting|got|gotten|grown|f(?:ind|inding|ound) myself";
const HELPER =
  "'?ve|have|has|had|do|does|did|can|could|seems? to|tends? to|(?:start(?:ed|ing)|beg[ua]n|beginning)(?: to)?|(?:grown|grew|come|came|learn(?:ed|t)) to";
const DENIAL = "not|less|never|no longer|stopped|cannot|(?:do|does|did|ca|could|have|has|is|are|was|were)n'?t";
const BEFORE_PREDICATE = `(?: ?\\b(?:${STRESS}|${HELPER}|${BE}|${DENIAL}|used to)\\b|'(?:m|s|re|ve)\\b|(?<=^)(?:m|ve)\\b){0,9}?`;
/** "A cat person" likes cats, while "a quiet person" is only described. */
const PERSON = "(?<!(?:good|bad|nice|quiet|\\w\\w(?:ed|ive|ous|ful|y|al|ent|ate)) )person";
const FAN = `(?:an?|the) (?:${DEVOTED} )?(?=(?:\\S+ ){1,3}(?:${DEVOTEES}|${PERSON})\\b(?! of))`;
const ATTITUDE = [
  `(?<cooling>${COOLING})`,
  `(?<liking>${LIKING_VERBS})`,
  `(?<state>${LIKING_STATES})`,
  `(?<denied>${DENIED_LIKING})`,
  `(?<disliking>${DISLIKING_VERBS})`,
  `(?<aversion>${DISLIKING_STATES})`,
  "(?<finding>(?:find|finding|found)(?! myself))",
  `${FAN}(?<fan>)`,
].join("|");
const PREDICATE = new RegExp(`^(?<before>${BEFORE_PREDICATE}) (?:${ATTITUDE}) ?(?<=\\s)(?<object>.+)`, "i");
/** "Opera is something I enjoy" says "I enjoy opera". */
const CLEFT =
  /^(.{2,60}?) (?:is|are) (?:just )?(?:something|a thing) (?:that )?(i\b.+?)((?: any ?more| now| these days)?)$/i;
const HAS_BE = new RegExp(`(?:^|\\b|(?='))(?:${BE}|isn'?t|aren'?t|wasn'?t)\\b`, "i");
const HAS_DENIAL = new RegExp(`\\b(?:${DENIAL})\\b`, "i");
/** "I don't just like it" and "I don't always like it" deny no liking. */
const PARTLY_DENIED = /(?:n'?t|not) (?:just|simply|always|usually)\b/i;
const COMPARES = /\b(?:than|as much as)\b|^ (?:even )?more$/i;
const JUDGEMENT = new RegExp(
  `^(?<target>.+?) (?:to be )?(?:${STRESS} ){0,4}?(?:(?<praise>${PRAISE})|${BLAME}|too [\\w-]+)(?<rest>(?:,| (?:and|for|now|lately|these|to)\\b).*)?$`,
  "i",
);
/** Objects that are no thing: "I like how it looks", "I hate to ask". */
const NOT_A_THING =
  /^(?:(?!that |which |who )\S+ ){1,3}(?:is|are|was|were) |^(?:how|that (?:i|you|it|he|she|they|we|the|there)|when|what|where|why|if|it (?:when|if|that)|the (?:way|fact|idea)|you|your|myself|to (?:say|ask|admit|think|be|bother|hear))\b/i;
/** "Get into" as in a school or an account. */
const ENTERING =
  /^\S+ (?:just |finally )?got into \p{Lu}|\b(?:get|got|gotten) into (?:my|our|an?|the(?! \d)|trouble|debt)\b/u;

/** A statement without its opening adverbs and closing marks. */
export function plainStatement(statement: string): string {
  return withPlainQuotes(statement)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.! ]+$/, "")
    .replace(CAUSE_FIRST, "")
    .replace(LEAD, "")
    .replace(CLEFT, "$2 $1$3")
    .replace(/\b(really|very|so), (?=\1)/gi, "");
}

/** Cuts a statement of liking or disliking into its parts; `null` for any other statement. */
export function parseAttitude(statement: string): AttitudeWords | null {
  if (statement.length > LONGEST_STATEMENT) return null;
  const text = plainStatement(statement);
  const [, setting, main] = SETTING.exec(text) ?? [];
  if (setting && main) {
    const words = parseAttitude(main);
    return words && { ...words, target: `${words.target} ${setting.charAt(0).toLowerCase()}${setting.slice(1)}` };
  }
  const subject = SUBJECT.exec(text)?.[0];
  if (subject && ENTERING.test(text)) return null;
  const words =
    (subject && parsePredicate(subject, text.slice(subject.length))) || parseIdiom(text) || parseSubjectless(text);
  if (!words || words.target === "" || NOT_A_THING.test(words.target)) return null;
  const hasEnded = /\b(?:any ?more|any longer|(?:as|like|than) i (?:used|did|once|was))\b/i.test(words.rest);
  // "I don't like tea as much as coffee" ranks two things, and is no dislike of either.
  if (
    !hasEnded &&
    (words.stance !== "likes" || words.tense === "habit") &&
    COMPARES.test(words.rest) &&
    !/\b(?:hat|dislik)/i.test(text)
  )
    return null;
  return hasEnded && words.stance === "dislikes" ? { ...words, stance: "no longer likes" } : words;
}

/** Terse notes leave the speaker out: "gone off jazz", "not a fan of olives". */
function parseSubjectless(text: string): AttitudeWords | null {
  if (/^(?:like|find|dig|enjoy|appreciate|get|do|be|can|have|is|are) /i.test(text)) return null;
  return parsePredicate(
    "I",
    ` ${text.replace(/^not? (?!longer)/i, "am not ").replace(/^(?=(?:big|huge|massive) (?:\S+ ){0,2}fan\b)/i, "am a ")}`,
  );
}

function parsePredicate(subject: string, predicate: string): AttitudeWords | null {
  const parts = PREDICATE.exec(predicate)?.groups;
  if (!parts) return null;
  const { before = "", object = "", liking, disliking, finding } = parts;
  const isDenied = HAS_DENIAL.test(before);
  const followsBe = HAS_BE.test(before);
  if ((parts.state ?? parts.aversion ?? parts.fan) !== undefined && !followsBe) return null;
  if ((parts.denied && !isDenied) || PARTLY_DENIED.test(before)) return null;
  if (/^like$/i.test(liking ?? "") && before === "" && !/^(?:i|we|my \w+s)$/i.test(subject)) return null;
  if (
    liking &&
    /^(?:like|loved|liked)$/i.test(liking) &&
    /(?:'m|am|is|'s|are|was|were|be)(?: \w+)?$/i.test(before) &&
    !/ to\b/.test(before)
  )
    return null;

  const judgement = finding ? JUDGEMENT.exec(object)?.groups : undefined;
  if (finding && !judgement) return null;
  const [target, rest] = judgement
    ? [judgement.target ?? "", object.slice(judgement.target?.length)]
    : cutTarget(object, parts.fan !== undefined);
  const isAverse = Boolean(disliking ?? parts.aversion) || (judgement !== undefined && !judgement.praise);
  const hasEnded = /no longer|stopped/i.test(before) || (isDenied && /\bany ?(?:more|longer)\b/i.test(rest));
  const stance = stanceOf({ isAverse, isDenied, hasEnded, hasCooled: Boolean(parts.cooling) });
  if (stance === null) return null;
  const tense = tenseOf(before, liking ?? disliking ?? finding ?? "");
  // What ended a liking is no part of the thing: "I went off the show after season 2".
  const cause = stance.startsWith("no longer") ? target.search(/ after /) : -1;
  return {
    subject,
    stance,
    target: cause === -1 ? target : target.slice(0, cause),
    rest,
    tense,
    isChoice: /^prefer/i.test(liking ?? ""),
  };
}

function stanceOf(signs: Record<"isAverse" | "isDenied" | "hasEnded" | "hasCooled", boolean>): Stance | null {
  if (signs.hasCooled) return signs.isDenied ? null : "no longer likes";
  if (signs.hasEnded) return signs.isAverse ? "no longer dislikes" : "no longer likes";
  // "I don't hate it" says too little either way.
  if (signs.isDenied) return signs.isAverse ? null : "dislikes";
  return signs.isAverse ? "dislikes" : "likes";
}

function tenseOf(before: string, verb: string): AttitudeWords["tense"] {
  if (/used to|once|previously|formerly/i.test(before)) return "habit";
  if (/\b(?:was|were|did|had|could)(?:n'?t)?\b/i.test(before)) return "past";
  const isPastForm = /^(?:\w+ed|found)$/i.test(verb);
  return isPastForm && !/(?:ve|has|'s|always|never)\b/i.test(before) ? "past" : "present";
}
