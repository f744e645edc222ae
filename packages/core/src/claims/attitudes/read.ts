import { AFTERTHOUGHTS, DEVOTEES, PAST_TIMES } from "./lexicon.js";
import { parseAttitude } from "./parse.js";
import { readTarget, type Target } from "./target.js";
import type { Stance } from "./words.js";

/** Someone's present liking or dislike of one thing. Plain data. */
export interface Attitude {
  subject: string;
  attribute: "likes";
  /** The thing, in the speaker's words. */
  value: string;
  polarity: "positive" | "negative";
  stance: Stance;
  target: Target;
  /** What it was said to take the place of. */
  displaces: Target | null;
  /** It chooses among alternatives, so another choice may end it. */
  isChoice: boolean;
  /** It is said to be new: "now", "these days". */
  isChange: boolean;
  /** It says more than the attitude, such as a reason, so it is never a mere repeat. */
  saysMore: boolean;
  keys: string[];
  probes: string[];
}

const PAST_TIME = new RegExp(`\\b${PAST_TIMES}\\b`, "i");
const ONLY_AFTERTHOUGHTS = new RegExp(`^(?:,? ${AFTERTHOUGHTS}| ${DEVOTEES}| person)*$`, "i");
const UNNAMED =
  /^(?:it|them|him|her|his|its|their|this|that|these|those|one|both)(?: ones?)?$|^(?:his|her|its|their) /i;
/** A second statement in the same text, which retiring this one would take with it. */
const SECOND_STATEMENT = /\b(?:but|and|though|although) (?:now )?(?:i|we|he|she|hates?|loves?|likes?|not)\b|;/i;

/** Reads a present liking or dislike; `null` for anything else, and for one that is only past. */
export function readAttitude(text: string): Attitude | null {
  const words = parseAttitude(text);
  if (!words || words.tense === "habit" || UNNAMED.test(words.target)) return null;
  if (PAST_TIME.test(text) || SECOND_STATEMENT.test(words.rest) || /\?\s*$/.test(text)) return null;
  // "I loved Dune" is a lasting verdict; "I loved the hotel" is about one occasion.
  if (words.tense === "past" && !/["*\p{Lu}]/u.test(words.target)) return null;
  const target = readTarget(words.target);
  if (target.core.length === 0) return null;

  const subject = subjectKey(words.subject);
  const displaced = /\binstead of (.+)/i.exec(words.rest)?.[1];
  const displaces = displaced && words.stance === "likes" ? readTarget(displaced) : null;
  const keysOf = (thing: Target | null) => (thing?.core ?? []).map((word) => `attitude:${subject}|${word}`);
  const keys = [...new Set([...keysOf(target), ...keysOf(displaces)])];
  return {
    subject,
    attribute: "likes",
    value: words.target,
    polarity: words.stance === "likes" || words.stance === "no longer dislikes" ? "positive" : "negative",
    stance: words.stance,
    target,
    displaces,
    isChoice: words.isChoice,
    isChange: /\b(?:now|nowadays|these days|lately)\b/i.test(text),
    saysMore: !ONLY_AFTERTHOUGHTS.test(words.rest),
    keys,
    probes: keys,
  };
}

function subjectKey(subject: string): string {
  return subject
    .toLowerCase()
    .replace(/^(?:i|(?:the )?user)$/, "user")
    .replace(/^(?:my|our|(?:the )?user's) /, "user's ");
}
