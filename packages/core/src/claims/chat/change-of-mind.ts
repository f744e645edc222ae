import { readEnding } from "../attitudes/habits/ending.js";
import { CHOICES, DELIGHTS, PAST_TIMES, PRAISE } from "../attitudes/lexicon.js";
import { parseAttitude } from "../attitudes/parse.js";
import type { AttitudeWords } from "../attitudes/words.js";
import type { Clause } from "./clauses.js";

const PAST_TIME = new RegExp(`\\b${PAST_TIMES}\\b`, "i");
const GOES_ON =
  /^(?:i |we )?(?:\w+ )?still (?:do|am|are|(?:really )?(?:like|love|enjoy|hate|dislike) (?:it|them|him|her|his|their))\b|^(?:i'm|i am) still\b|\b(?:it|them|him|her) even more\b|\balways will$|^(?:that|nothing) has(?:n'?t| not)? changed/i;
const HAS_ENDED = /^not (?:so much )?(?:any ?more|now|these days)\b/i;
const HAS_MOVED_ON = /\b(?:won me over|taken over|moved on|switched|changed my mind|i'm done$)/i;
const PRESENT = /\b(?:now|lately|these days|nowadays|recently|any ?more)\b/i;

/**
 * "I used to like X" tells us that the liking is over, so it is stored as "I no longer like X", which retires the
 * earlier fact. `null` when the attitude is current, goes on ("and I still do"), or is only a recollection.
 */
export function endedAttitude(attitude: AttitudeWords, text: string, next: Clause | undefined): string | null {
  if (attitude.tense === "present" || attitude.stance.startsWith("no longer")) return null;
  if (GOES_ON.test(next?.text ?? "") || /\bstill\b/i.test(attitude.rest)) return null;
  const isDenied = HAS_ENDED.test(next?.text ?? "");
  const isContrasted =
    next !== undefined && /but$/.test(next.link) && (PRESENT.test(next.text) || HAS_MOVED_ON.test(next.text));
  const hasEnded =
    isDenied || attitude.tense === "habit" || (isContrasted && /\b(?:was|were|before|once|for)\b/i.test(text));
  if (!hasEnded || PAST_TIME.test(text)) return null;
  const ending = /^(?:i|we)$|[a-z]s$/i.test(attitude.subject) && !/^\p{Lu}\p{Ll}+s$/u.test(attitude.subject) ? "" : "s";
  const target = attitude.target.replace(/ (?:before|once|for (?:years|ages|a while))$/i, "");
  return `${attitude.subject} no longer ${attitude.stance === "likes" ? "like" : "dislike"}${ending} ${target}`;
}

const IS_MISSED = /^(?:i )?(?:\w+ )?(?:miss|still (?:\w+ )?(?:like|love|enjoy|adore)) (?:it|them)\b/i;

/** "I quit tennis" ends a liking for it, unless "but I miss it" stays part of the fact. */
export function withLastingFondness(text: string, next: Clause | undefined): string {
  return next && IS_MISSED.test(next.text) && readEnding(text) ? `${text} (${next.text})` : text;
}

const CHANGES_PREFERENCE =
  /^i\b.{0,30}? (?:updat|chang|switch)(?:e|ed|ing)? my ((?:\w+ ){0,2})preferences? (?:from (.+?) )?to (.+)$/i;

const TASTE_MOVES =
  /^my (?:\w+ )?tastes? (?:in \w+ )?(?:has|have) (?:\w+ )?(?:shifted|changed|moved) from (.+?) to (.+)$/i;

/** What "I'd like to change my seat preference to aisle" says of the speaker. */
export function changedPreference(text: string): string[] {
  const [, before, after] = TASTE_MOVES.exec(text) ?? [];
  if (before && after) return [`I no longer like ${before}`, `I now like ${after}`];
  const [, kind, from, to] = CHANGES_PREFERENCE.exec(text) ?? [];
  if (!to) return [];
  const now = kind ? `My ${kind}preference is now ${to}` : `I now prefer ${to}`;
  return from ? [`I no longer prefer ${from}`, now] : [now];
}

const RECALLED =
  /^(?:(?:you know |remember )?(?:how |when )?i (?:know i )?(?:said|thought|mentioned|told you|used to (?:say|think)) (?:(?:before|earlier) )?(?:that )?|(?:remember|you know) (?:how|when) )(i\b.+)/i;
const WAS_LIKED = new RegExp(
  `^(?:i thought )?(?!(?:it|that|this|the|my|he|she)\\b)(\\S+(?: \\S+){0,2}?) (?:was|were|used to be) (?:once |always )?(?:my (?:\\w+ )?(?:${DELIGHTS}|${CHOICES})(?: for .+)?|(?<=used to be )${PRAISE}|${PRAISE} (?:while it lasted|for a while))$`,
  "i",
);
const TAKEN_BACK =
  /^i(?:'ve| have)? (?:\w+ )?(?:changed my mind|take (?:that|it) back|(?:don'?t|do not|am not)(?: any ?more)?$)|^not (?:any ?more|really|so much)|^(?:forget|scrap) that/i;

/** "I said I liked X, but I've changed my mind" as the "used to" that it amounts to. */
export function asUsedTo(text: string, next: Clause | undefined): string {
  const former = WAS_LIKED.exec(text)?.[1];
  const isLeft =
    next !== undefined && /but$/.test(next.link) && (PRESENT.test(next.text) || HAS_MOVED_ON.test(next.text));
  if (former && (isLeft || HAS_ENDED.test(next?.text ?? ""))) return `I used to like ${former}`;
  const recalled = RECALLED.exec(text)?.[1];
  const attitude = recalled && TAKEN_BACK.test(next?.text ?? "") ? parseAttitude(recalled) : null;
  if (!attitude || attitude.stance.startsWith("no longer")) return text;
  return `I used to ${attitude.stance === "likes" ? "like" : "dislike"} ${attitude.target}`;
}
