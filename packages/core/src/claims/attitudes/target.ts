import { numberless } from "../phrases.js";
import { ABOUT, DESCRIBES, EMPTY_WORDS, GENRES, KINDS, MEDIA, OUTPUT, SAME_THING } from "./lexicon.js";

/** A liked or disliked thing, reduced to what stays the same when it is named in other words. */
export interface Target {
  /** The words that name it, in order. */
  core: string[];
  /** Words that narrow it: "at night", "early". Sorted. */
  limits: string[];
  medium: string | null;
  /** Without its medium it would be another thing: "war films" are not "war", while "folk music" is "folk". */
  needsMedium: boolean;
  /** It is someone's work, so a surname may stand for the full name. */
  isCreator: boolean;
  isName: boolean;
  /** It names several things, which one of them cannot speak for. */
  isList: boolean;
  /** How many of the core's first words are adjectives. */
  adjectives: number;
}

const ANY_MEDIUM = Object.values(MEDIA).join("|");
const MEDIUM_PATTERNS = Object.entries(MEDIA).map(
  ([name, source]) => [name, new RegExp(`^(?:${source})$`, "i")] as const,
);
const ACTIVITY = new RegExp(`^(?=\\w+ing )(${ANY_MEDIUM}) (?:about )?`, "i");
const MEDIUM_FIRST = new RegExp(
  `^(?:(?:the|some|any|most|those|a lot of|all) )?(${ANY_MEDIUM}|works?) (${ABOUT}) (.+)`,
  "i",
);
const MEDIUM_LAST = new RegExp(
  `^(.+?)(?:[ -](?:themed|style|based|(?:type|kind|sort)(?: of)?))? (${ANY_MEDIUM})$`,
  "i",
);
const SOMEONES_OUTPUT = new RegExp(`^(.+?)(?:'s|(?<=s)') (.*?)\\b(${OUTPUT})(?: (?:and )?${OUTPUT})?$`, "i");
const INTRODUCED_NAME = new RegExp(`^(?:the|that) (?:[a-z-]+ ){0,3}${KINDS},? (?=["'*]?\\p{Lu})`, "u");
const LIMIT = / (?=(?:for|at|in|on|when|while|during|before|after|with|without|that|which|where|if|as) )/;
const PHASE = /^(?:my|the) (?:whole )?(.+) (?:phase|kick|obsession)$/i;
const TITLE = /^["'*_]+([^"*_]+?)[,.!]?["'*_]+$/;

export function readTarget(phrase: string): Target {
  const target: Target = {
    core: [],
    limits: [],
    medium: null,
    needsMedium: false,
    isCreator: false,
    isName: false,
    isList: false,
    adjectives: 0,
  };
  let name = phrase.replace(INTRODUCED_NAME, "").replace(PHASE, "$1");
  const title = TITLE.exec(name)?.[1];
  if (title) return { ...target, core: keyWords(title), isName: true };

  const activity = ACTIVITY.exec(name);
  if (activity?.[1]) {
    name = name.slice(activity[0].length);
    setMedium(target, activity[1]);
    target.needsMedium ||= activity[0].endsWith(" about ");
  }
  name = withoutLeadingMedium(name, target);
  const [head = "", ...limits] = name.split(LIMIT);
  const core = withoutMedium(head, target, limits);
  target.core = keyWords(core);
  target.isName = /(?:^| )\p{Lu}\S*$/u.test(core);
  target.adjectives = Math.max(
    0,
    target.core.findIndex((word, index) => index === target.core.length - 1 || !DESCRIBES.test(word)),
  );
  target.isList = /,| (?:and|or|&) /.test(core);
  target.limits = [...new Set(limits.flatMap((limit) => limitWords(limit, target)))].sort();
  if (target.isCreator || target.core.some(isGenre)) target.needsMedium = false;
  return target;
}

function withoutLeadingMedium(name: string, target: Target): string {
  const [, medium, link = "", subject] = MEDIUM_FIRST.exec(name) ?? [];
  if (!medium || !subject) return name;
  setMedium(target, medium);
  target.isCreator = /by$|starring/i.test(link) || /^work/i.test(medium);
  return withoutLeadingMedium(subject, target);
}

function withoutMedium(name: string, target: Target, limits: string[]): string {
  const [, creator, which, output] = SOMEONES_OUTPUT.exec(name) ?? [];
  if (creator && output && !/^(?:my|our) /i.test(creator)) {
    setMedium(target, output);
    target.isCreator = true;
    if (which) limits.push(which);
    return creator;
  }
  const [, rest, medium] = MEDIUM_LAST.exec(name) ?? [];
  if (!rest || !medium || keyWords(rest).length === 0 || /^\p{Lu}\p{Ll}/u.test(medium)) return name;
  setMedium(target, medium);
  return withoutMedium(rest, target, limits);
}

function limitWords(limit: string, target: Target): string[] {
  const medium = /^in (\w+)$/.exec(limit)?.[1];
  if (medium && /^(?:film|book|music)$/.test(mediumOf(medium) ?? "")) {
    setMedium(target, medium);
    return [];
  }
  return keyWords(limit.replace(/^(?:for|at|on|when|while|during|which|as) /, ""));
}

function setMedium(target: Target, word: string): void {
  const medium = mediumOf(word);
  if (medium === null) return;
  if (medium !== "story") target.medium = medium;
  // A dish or a place is named with or without its medium; a cuisine ("Italian food") is not the language.
  target.needsMedium ||=
    !/^(?:music|travel|playing)$/.test(medium) && !/ing$|^genre/i.test(word.replace(/^watching$/i, ""));
}

function mediumOf(word: string): string | null {
  return MEDIUM_PATTERNS.find(([, pattern]) => pattern.test(word))?.[0] ?? null;
}

function isGenre(word: string): boolean {
  return /.(?:core|punk|wave)$/.test(word) || GENRES.has(word) || GENRES.has(word.replace(/i$/, "y"));
}

function keyWords(phrase: string): string[] {
  const words = phrase
    .normalize("NFKD")
    .replace(/\p{M}|'s\b|'/gu, "")
    .toLowerCase()
    .replace(/[a-z-]+/g, (word) => SAME_THING.get(word) ?? SAME_THING.get(word.replace(/s$/, "")) ?? word)
    .replace(/\b19(?=[3-9]0s\b)/g, "")
    .match(/[\p{L}\p{N}]+[+#]*/gu);
  return (words ?? []).filter((word) => !EMPTY_WORDS.has(word)).map(numberless);
}
