// Capitals mark where names are, so a link is read with no tagger, and no title can mislead one.
import { AUXILIARIES, PREPOSITIONS } from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { piecesOf } from "../../text/tokenizer.js";
import { thesaurus } from "./thesaurus.js";

export interface Word {
  /** As it is written, with the space after it. */
  source: string;
  lower: string;
  /** Neither holds of a mark, or of "'s". A figure, or a script with no case, counts as capitalised. */
  isLowerCase: boolean;
  isCapitalised: boolean;
}

export type Words = readonly Word[];

const LOWER_CASE = /^\p{Ll}[\p{Ll}'’-]*$/u;

export const hasCapital = (text: string): boolean => /[\p{Lu}\p{Lo}\d]/u.test(text);

export function wordsIn(sentence: string): Words {
  // The tokenizer parts "'s" only from a letter, so the full stop of "Inc.'s" is shown to it as one.
  return piecesOf(sentence.replace(/\.(?=['’]s )/g, "x")).map(({ lower, start, end }, at, pieces) => {
    const host = pieces[at - 1];
    // The second half of "Don't" is as capitalised as the first.
    const isContracted = host?.end === start && /^[a-z]+$/.test(lower) && /\p{L}/u.test(host.text);
    const written = sentence.slice(isContracted ? host.start : start, end);
    const source = sentence.slice(start, pieces[at + 1]?.start);
    return { source, lower, isLowerCase: LOWER_CASE.test(written), isCapitalised: hasCapital(written) };
  });
}

export const asWritten = (words: Words): string => words.reduce((text, { source }) => text + source, "").trim();

export const phraseOf = (words: Words): string => words.map(({ lower }) => lower).join(" ");

export const isAcronym = ({ source }: Word): boolean => /^[A-Z]{2,4} ?$/.test(source);

/** It ends as "lives" does, and not as "boss" or "campus". */
export const endsInS = (word: string): boolean => word.length > 3 && /[^su]s$/.test(word);

export const isInflected = (word: string): boolean => AUXILIARIES.has(word) || isPastForm(word) || endsInS(word);

export function mayBeVerb({ lower, isLowerCase }: Word): boolean {
  return isLowerCase && !PREPOSITIONS.has(lower) && (isInflected(lower) || thesaurus().verbs.has(lower));
}

export const isPastVerb = (word: string): boolean => ["was", "were", "had"].includes(word) || isPastForm(word);
