// What can fill each slot of a shape.
import {
  ARTICLES,
  AUXILIARIES,
  COPULAS,
  DETERMINERS,
  FIRST_PERSON,
  FUNCTION_WORDS,
  MODALS,
  PREPOSITIONS,
} from "../../text/function-words.js";
import { endsInS, isPastForm } from "../../text/stems.js";
import { isOneOf } from "../../text/token.js";
import { isClassNoun, knownNoun, type Meaning, verbMeaning } from "./meaning.js";
import { nameEnds, titleEnds, type Word, type Words } from "./names.js";
import { NEUTRAL_WORDS, QUALIFIERS } from "./tables/words.js";
import { thesaurus, wordKey } from "./thesaurus.js";

export interface Filling {
  words: Words;
  /** Where the next slot begins. */
  end: number;
  /** The noun that classes a name: "the city of" Oslo. */
  label?: Meaning;
  isTitle?: boolean;
}

const MOST_WORDS = 9;

export const phraseOf = (words: Words): string => words.map(({ lower }) => lower).join(" ");

const lastOf = (words: Words): string => words.at(-1)?.lower ?? "";

/** Every run from `start` of words that pass the test, the longest first. */
function runsAt(words: Words, start: number, test: (word: Word) => boolean, most = MOST_WORDS): Filling[] {
  const runs: Filling[] = [];
  for (let at = start; at < Math.min(words.length, start + most) && test(words[at] as Word); at += 1) {
    runs.unshift({ words: words.slice(start, at + 1), end: at + 1 });
  }
  return runs;
}

function namesAt(words: Words, start: number, label?: Meaning): Filling[] {
  const upTo = (end: number, isTitle: boolean): Filling => ({ words: words.slice(start, end), end, label, isTitle });
  const titles = titleEnds(words, start).map((end) => upTo(end, true));
  return [...titles, ...nameEnds(words, start).map((end) => upTo(end, false))];
}

/** Those that the thesaurus has whole come first. Only these, as "Prime Minister", may be written with capitals. */
function nounsAt(words: Words, start: number): Filling[] {
  if (isPastForm(words[start]?.lower ?? "")) return [];
  const isNounWord = (word: Word): boolean =>
    (word.isLowerCase || word.isCapitalised) &&
    (!FUNCTION_WORDS.has(word.lower) || isOneOf(word, "of", "the", "a", "an", "its", "his", "her")) &&
    !QUALIFIERS.has(word.lower);
  const isNoun = (word: string): boolean => !FUNCTION_WORDS.has(word) && !NEUTRAL_WORDS.has(word) && !isPastForm(word);
  const runs = runsAt(words, start, isNounWord).filter((run) => isNoun(lastOf(run.words)));
  const known = runs.filter((run) => knownNoun(phraseOf(run.words))?.concept);
  const isCommon = (word: Word): boolean =>
    word.isLowerCase || word === words[0] || word.text === word.text.toUpperCase();
  return [...known, ...runs.filter((run) => !known.includes(run) && run.words.every(isCommon))];
}

/** A name, after any noun that only says what it is: "the city of", "a son called", "the band". */
function valuesAt(words: Words, start: number): Filling[] {
  const opener = words[start];
  if (!opener || !ARTICLES.has(opener.lower) || !(opener.isLowerCase || words[start + 1]?.isLowerCase))
    return namesAt(words, start);
  for (const { words: noun, end } of nounsAt(words, start + 1)) {
    const label = noun.every(({ isLowerCase }) => isLowerCase) ? knownNoun(phraseOf(noun)) : undefined;
    if (!label) continue;
    const isJoined = isOneOf(words[end], "called", "named") || (isOneOf(words[end], "of") && isClassNoun(label));
    if (isJoined) return namesAt(words, end + 1, label);
    if (words[end]?.isCapitalised) return namesAt(words, end, label);
  }
  return namesAt(words, opener.lower === "the" ? start : start + 1);
}

/** A word that makes a sentence more than one plain link. "Can" is left to the thesaurus, which has "can speak". */
function isHedge({ lower }: Word): boolean {
  const isModal = MODALS.has(lower) && lower !== "can";
  return isModal || QUALIFIERS.has(lower) || FIRST_PERSON.has(lower) || ["and", "or", "your"].includes(lower);
}

const isInflected = (word: string): boolean => AUXILIARIES.has(word) || isPastForm(word) || endsInS(word);

/** It says that something holds, with no wish or second clause. */
function isPlainVerb({ words: phrase }: Filling): boolean {
  const words = phrase.map(({ lower }) => lower).filter((word) => !NEUTRAL_WORDS.has(word));
  const [first = "", second = ""] = words;
  // In "the tight end works", "end" is still the subject.
  const isBaseForm = thesaurus().verbs.has(first) && !PREPOSITIONS.has(first) && !endsInS(second);
  const last = lastOf(phrase);
  const opensName = DETERMINERS.has(last) || (NEUTRAL_WORDS.has(last) && !last.endsWith("ly"));
  if (opensName || !(isInflected(first) || isBaseForm)) return false;
  const main = words.findIndex((word) => !AUXILIARIES.has(word));
  const [verb = "", ...rest] = main === -1 ? [] : words.slice(main);
  const isAttitude = thesaurus().attitudes.has(wordKey(verb)) || (verb === "used" && rest[0] === "to");
  return !isAttitude && !rest.some((word) => COPULAS.has(word));
}

const verbsAt = (words: Words, start: number): Filling[] =>
  runsAt(words, start, (word) => word.isLowerCase && !isHedge(word)).filter(isPlainVerb);

/** "Is", "is called" or "serves as". */
function equates({ words }: Filling): boolean {
  const [first, second, third] = words.filter(({ lower }) => !AUXILIARIES.has(lower) && !NEUTRAL_WORDS.has(lower));
  if (second) return second.lower === "as" && !third;
  return COPULAS.has(words[0]?.lower ?? "") && (!first || isOneOf(first, "called", "named"));
}

/** "Is in", "lies in" or "took place in". */
const locates = ({ words }: Filling): boolean => verbMeaning(phraseOf(words)).key === "location";

export const SLOTS = {
  SUBJECT: (words, start) => namesAt(words, start),
  VALUE: valuesAt,
  ROLE: nounsAt,
  NOUN: nounsAt,
  PART: nounsAt,
  VERB: verbsAt,
  IS: (words, start) => verbsAt(words, start).filter(equates),
  IS_IN: (words, start) => verbsAt(words, start).filter(locates),
  PREPOSITION: (words, start) => runsAt(words, start, ({ lower }) => PREPOSITIONS.has(lower), 1),
  PARTICIPLE: (words, start) => runsAt(words, start, (word) => word.isLowerCase && isPastForm(word.lower), 1),
} satisfies Record<string, (words: Words, start: number) => Filling[]>;

export type Slot = keyof typeof SLOTS;
