import { withPlainQuotes } from "../phrases.js";
import {
  AFTERTHOUGHTS,
  BLAME,
  COOLING,
  DENIED_LIKING,
  DISLIKING_STATES,
  DISLIKING_VERBS,
  LIKING_STATES,
  LIKING_VERBS,
  PRAISE,
  STRESS,
} from "./lexicon.js";

export type Stance = "likes" | "dislikes" | "no longer likes" | "no longer dislikes";

/** A statement of liking or disliking, cut into the speaker's own words. */
export interface AttitudeWords {
  subject: string;
  stance: Stance;
  target: string;
  /** Whatever follows the target: a reason, a comparison, an adverb. */
  rest: string;
  /** `habit` is "used to"; `past` is a simple past, as in a verdict on a film. */
  tense: "present" | "past" | "habit";
  /** It chooses among alternatives: "prefer", "favourite". */
  isChoice: boolean;
}

const LONGEST_STATEMENT = 400;
const LEAD = /^(?:(?:but|and|actually|honestly|lately|recently|now|nowadays|these days|personally|currently),? )*/i;
/** "At work, I like quiet" is a liking for "quiet at work". */
const SETTING = /^((?:in|at|on|for) (?!fact|example|instance|me\b)[\w ]{2,30}), (i\b.+)/i;
const SUBJECT =
  /^(?:[Ii]|[Ww]e|(?:[Tt]he )?[Uu]ser|(?:[Mm]y|[Oo]ur|(?:[Tt]he )?[Uu]ser's) \p{L}+(?: \p{Lu}\p{L}+)?|(?!(?:It|He|She|They|You|This|That|There|What|Who|Not?|Never|Just|Really|Do|Does)\b)\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)(?=[ ']|(?<=^[Ii])(?:m|ve) )/u;
const BE =
  "'?m|am|'s|is|'re|are|was|were|be|been|become|became|get|getting|got|gotten|grown|f(?:ind|inding|ound) myself";
const HELPER =
  "'?ve|have|has|had|do|does|did|can|could|seems? to|tends? to|(?:start(?:ed|ing)|beg[ua]n|beginning)(?: to)?|(?:grown|grew|come|came|learn(?:ed|t)) to";
const DENIAL = "not|less|never|no longer|stopped|cannot|(?:do|does|did|ca|could|have|has|is|are|was|were)n'?t";
const BEFORE_PREDICATE = `(?: ?\\b(?:${STRESS}|${HELPER}|${BE}|${DENIAL}|used to)\\b|'(?:m|s|re|ve)\\b|(?<=^)(?:m|ve)\\b){0,9}?`;
const PREDICATE = new RegExp(
  `^(?<before>${BEFORE_PREDICATE}) (?:(?<cooling>${COOLING})|(?<liking>${LIKING_VERBS})|(?<state>${LIKING_STATES})|` +
    `(?<denied>${DENIED_LIKING})|(?<disliking>${DISLIKING_VERBS})|(?<aversion>${DISLIKING_STATES})|(?<finding>(?:find|finding|found)(?! myself))|` +
    `(?:an?|the) (?:(?:big|huge|massive|lifelong|real|total) )?(?=(?:\\S+ ){1,3}(?:fan|lover|buff|enthusiast)\\b(?! of))(?<fan>))` +
    ` ?(?<=\\s)(?<object>.+)`,
  "i",
);
const HAS_BE = new RegExp(`(?:^|\\b|(?='))(?:${BE}|isn'?t|aren'?t|wasn'?t)\\b`, "i");
const HAS_DENIAL = new RegExp(`\\b(?:${DENIAL})\\b`, "i");
/** "I don't just like it" and "I don't always like it" deny no liking. */
const PARTLY_DENIED = /(?:n'?t|not) (?:just|simply|always|usually)\b/i;
const COMPARES = /\b(?:than|as much as)\b|^ (?:even )?more$/i;
const JUDGEMENT = new RegExp(
  `^(?<target>.+?) (?:to be )?(?:${STRESS} ){0,4}?(?:(?<praise>${PRAISE})|${BLAME}|too [\\w-]+)(?<rest>(?:,| (?:and|for|now|lately|these|to)\\b).*)?$`,
  "i",
);
const TARGET_END = new RegExp(
  `(?:,? ${AFTERTHOUGHTS})*(?:$|[;:(]|, (?=\\w+ \\w+ )|,? (?:because|since|but|though|although|especially|particularly|and (?:i|now|it|they|his|her|its|their)|` +
    `(?:(?:much|way|far|even) )?(?:(?:more|less|better) )?than|as much as|(?:as|like) i (?:used|did|once|was)|over(?= )|instead of|rather than|whereas|(?<=, )not|compared (?:to|with)|for (?:its|his|her|their))\\b| [-–—] )`,
  "i",
);
/** Objects that are no thing: "I like how it looks", "I hate to ask". */
const NOT_A_THING =
  /^(?:(?!that |which |who )\S+ ){1,3}(?:is|are|was|were) |^(?:how|that (?:i|you|it|he|she|they|we|the|there)|when|what|where|why|if|it (?:when|if|that)|the (?:way|fact|idea)|you|your|myself|to (?:say|ask|admit|think|be|bother|hear))\b/i;
/** "Get into" as in a school or an account. */
const ENTERING =
  /^\S+ (?:just |finally )?got into \p{Lu}|\b(?:get|got|gotten) into (?:my|our|an?|the(?! \d)|trouble|debt)\b/u;

const ADVERBS = `(?:${STRESS} ){0,3}`;
const IS_NOT = `(?:(?:'s|'re| is| are| was| were) ${ADVERBS}(?:not|no longer)| ${ADVERBS}(?:is|are|was|were)n'?t) ${ADVERBS}`;
const DOES_NOT = ` ${ADVERBS}(?:(?:do|does|did|has|have)(?:n'?t| not)|no longer|never) ${ADVERBS}`;
const HAS = `(?:'s|'ve| has| have| is| are)? ${ADVERBS}`;
/** Statements that begin with the thing: "jazz is not my thing", "olives have grown on me". */
const THING_FIRST: readonly (readonly [RegExp, Stance])[] = [
  [`${IS_NOT}(?:for me|my (?:thing|cup of tea|style|scene|jam|vibe))`, "dislikes"] as const,
  [
    `${DOES_NOT}(?:appeal(?:s|ed)? to|(?:resonate[sd]?|click(?:s|ed)?) with|do(?:es)? (?:it|much|anything) for|interests?|grabs?) me`,
    "dislikes",
  ] as const,
  [`${HAS}lost (?:its|their) (?:appeal|charm)(?: for me)?`, "no longer likes"] as const,
  [
    `${HAS}(?:(?:started to grow|grown|grew|growing) on me|won me over|(?:appeals?|speaks?) to me|resonates? with me|fascinates? me)`,
    "likes",
  ] as const,
  [`${HAS}(?:become )?one of my (?:all-time |absolute )?favou?rites?(?: \\w+)?`, "likes"] as const,
].map(([ending, stance]) => [new RegExp(`^(.{2,60}?)${ending}((?:,? ${AFTERTHOUGHTS})*)$`, "i"), stance]);

const FAVOURITE = new RegExp(
  `^(?:my|(?:the )?user's) (?:[\\w-]+ )?favou?rite (?:\\w+ ){1,2}is ${ADVERBS}(?!not |no longer )(.+)$|^(.{2,60}?) (?:is|has become) ${ADVERBS}my (?:[\\w-]+ )?favou?rite(?: \\w+){0,3}$`,
  "i",
);

const NAMED_LIKING =
  /^one of my (?:[\w-]+ )?favou?rites? (?:\w+ ){0,2}is (.+)$|^my (?:interest in|(?:love|enthusiasm|passion|taste) (?:of|for)) (.+?) (?:has|is) (?:\w+ )?(?:faded|waned|gone|worn off)\b/i;

/** A verdict on a named person or work: "I think Ozu is wonderful". */
const OPINION = new RegExp(
  `^[Ii] (?:really )?think ((?:\\p{Lu}|["*]).{1,50}?) (?:is|are) ${ADVERBS}(?:(${PRAISE})|${BLAME})$`,
  "u",
);

/** Cuts a statement of liking or disliking into its parts; `null` for any other statement. */
export function parseAttitude(statement: string): AttitudeWords | null {
  if (statement.length > LONGEST_STATEMENT) return null;
  const text = withPlainQuotes(statement)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.! ]+$/, "")
    .replace(LEAD, "")
    .replace(/\b(really|very|so), (?=\1)/gi, "");
  const [, setting, main] = SETTING.exec(text) ?? [];
  if (setting && main) {
    const words = parseAttitude(main);
    return words && { ...words, target: `${words.target} ${setting.charAt(0).toLowerCase()}${setting.slice(1)}` };
  }
  const subject = SUBJECT.exec(text)?.[0];
  if (subject && ENTERING.test(text)) return null;
  const words =
    (subject && parsePredicate(subject, text.slice(subject.length))) ||
    parseOpinion(text) ||
    parseFavourite(text) ||
    parseThingFirst(text) ||
    parseSubjectless(text);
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
    ` ${text.replace(/^not? (?!longer)/i, "am not ").replace(/^(?=(?:big|huge) fan )/i, "am a ")}`,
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

function cutTarget(object: string, isFan: boolean): [target: string, rest: string] {
  const title = /^(["*_]).+?\1(?=$|,| (?:and|but|so|because)\b)/.exec(object)?.[0];
  const end = title?.length ?? object.search(isFan ? / (?:fan|lover|buff|enthusiast)\b/i : TARGET_END);
  return [object.slice(0, end).replace(/,$/, ""), object.slice(end)];
}

function parseOpinion(text: string): AttitudeWords | null {
  const [, target, praise] = OPINION.exec(text) ?? [];
  if (!target) return null;
  return { subject: "I", stance: praise ? "likes" : "dislikes", target, rest: "", tense: "present", isChoice: false };
}

function parseFavourite(text: string): AttitudeWords | null {
  const [, oneOfSeveral, faded] = NAMED_LIKING.exec(text) ?? [];
  const liked = oneOfSeveral ?? faded;
  if (liked)
    return {
      subject: "I",
      stance: faded ? "no longer likes" : "likes",
      target: liked,
      rest: "",
      tense: "present",
      isChoice: false,
    };
  const [, named, naming] = FAVOURITE.exec(text) ?? [];
  if (!named && !naming) return null;
  const [target, rest] = cutTarget(named ?? naming ?? "", false);
  return { subject: "I", stance: "likes", target, rest, tense: "present", isChoice: true };
}

function parseThingFirst(text: string): AttitudeWords | null {
  for (const [pattern, stance] of THING_FIRST) {
    const [, target, rest = ""] = pattern.exec(text) ?? [];
    if (!target) continue;
    const hasEnded = stance === "dislikes" && /no longer/i.test(text);
    return {
      subject: "I",
      stance: hasEnded ? "no longer likes" : stance,
      target,
      rest,
      tense: "present",
      isChoice: false,
    };
  }
  return null;
}
