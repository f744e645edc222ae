// Whether some words can be the name of one thing, as opposed to a clause, a list or the speaker.
import {
  ARTICLES,
  AUXILIARIES,
  FIRST_PERSON,
  FUNCTION_WORDS,
  MODALS,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
} from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { PARTICLES, QUALIFIERS } from "./tables/words.js";

const MAX_WORDS = 24;
const MAX_LOWER_CASE_RUN = 5;
export const DATE =
  /^(?:\d{3,4}s?|\d{4}-\d\d-\d\d|(?:\d\d?(?:st|nd|rd|th)? )?(?:January|February|March|April|May|June|July|August|September|October|November|December|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)[\d ,a-z]*)$/;
const QUOTED = /^["“‘'«](.+)["”’'»]$/;

export function isLowerCase(word: string): boolean {
  return /^\p{Ll}[\p{Ll}'’-]*[,;:]?$/u.test(word);
}

export function hasCapital(text: string): boolean {
  return /[\p{Lu}\p{Lo}\d]/u.test(text);
}

/** A proper name, as opposed to a common noun, a figure or a date. */
export function isProper(name: string): boolean {
  const words = name.replace(/^(?:[Tt]he|[Aa]n?) /, "").split(" ");
  return /\p{Lu}/u.test(words[0] ?? "") && /^\(?[\p{Lu}\p{Lo}]|-\p{Lu}/u.test(words.at(-1) ?? "") && !DATE.test(name);
}

function bare(word: string): string {
  return word.replace(/(?:['’](?:s|m|d|ll|re|ve))?[,;:]?$/, "");
}

function refers(word: string): boolean {
  return FIRST_PERSON.has(word) || PRONOUNS.has(word) || word === "user";
}

/** A lower-case word that would make the phrase a clause. */
function breaksName(word: string, next: string | undefined): boolean {
  if (PARTICLES.has(word) && next && hasCapital(next)) return false;
  if (refers(word) || QUALIFIERS.has(word) || QUESTION_WORDS.has(word) || MODALS.has(word)) return true;
  if (AUXILIARIES.has(word) || /n['’]t$/.test(word) || word === "as" || word === "or") return true;
  if (next === undefined || FUNCTION_WORDS.has(word)) return false;
  const takesObject = PREPOSITIONS.has(next) || ARTICLES.has(next) || hasCapital(next);
  if (!takesObject) return false;
  return isPastForm(word) || (/..[^su]s$/.test(word) && next !== "of");
}

/** Every word that could have a capital has one. */
function isTitle(words: readonly string[]): boolean {
  const minor = (word: string) => !isLowerCase(word) || FUNCTION_WORDS.has(bare(word)) || PARTICLES.has(word);
  return words.length > 1 && words.every(minor) && hasCapital(words[0] ?? "") && hasCapital(words.at(-1) ?? "");
}

/** "My dog", "The user", "Maybe Ann" and "Sadly, Ann" open a remark and not a name. */
function opensRemark(words: readonly string[]): boolean {
  const first = bare(words[0] ?? "").toLowerCase();
  if (first === "the" && bare(words[1] ?? "") === "user") return true;
  if (/^.+\p{Lu}|^New$/u.test(words[0] ?? "")) return false;
  const adverbial = QUALIFIERS.has(first) || PREPOSITIONS.has(first) || QUESTION_WORDS.has(first);
  const introduces = adverbial || /^(?:\p{Lu}\p{Ll}{3,}ly,|\p{Lu}\p{Ll}+:)$/u.test(words[0] ?? "");
  return refers(first) || (words.length > 1 && introduces);
}

/**
 * The name without its quotation marks, or `undefined` if it is none. With `titles`, it may read like a clause if it is
 * capitalised like a title, as "Tender is the Night" is.
 */
export function readName(phrase: string, titles: boolean): string | undefined {
  const quoted = QUOTED.exec(phrase)?.[1];
  if (quoted && !/["“”]/.test(quoted)) return quoted;
  const words = phrase.split(" ");
  if (phrase === "" || words.length > MAX_WORDS || !/[\p{L}\p{N}]/u.test(phrase)) return undefined;
  const joinsClauses = /(?:,|;|\.| and) .* (?:is|are|was|were) /.test(phrase);
  if (titles && isTitle(words) && !joinsClauses && !/^(?:The )?User\b/.test(phrase)) return phrase;
  if (opensRemark(words) || phrase.includes(";")) return undefined;
  let run = 0;
  for (const [index, word] of words.entries()) {
    run = isLowerCase(word) ? run + 1 : 0;
    if (run > MAX_LOWER_CASE_RUN || (run > 0 && breaksName(bare(word), words[index + 1]))) return undefined;
  }
  const [first = "", last = ""] = [words[0], words.at(-1)];
  const dangles = PREPOSITIONS.has(first) || PREPOSITIONS.has(last) || /^(?:[Tt]he|an?|and)$/.test(last);
  return dangles || phrase.endsWith(",") ? undefined : phrase;
}
