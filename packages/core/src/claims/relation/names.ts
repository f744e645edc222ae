// Which words can be the name of one thing, as opposed to a clause, a list or the speaker. Capitals mark where names
// are, so no tagger is needed, and no title can mislead one.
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
import { endsInS, isPastForm } from "../../text/stems.js";
import { isOneOf, type Piece } from "../../text/token.js";
import { piecesOf } from "../../text/tokenizer.js";
import { NEUTRAL_WORDS, PARTICLES, QUALIFIERS } from "./tables/words.js";

export interface Word extends Piece {
  /** Neither holds of a mark, or of "'s". A figure, or a script with no case, counts as capitalised. */
  isLowerCase: boolean;
  isCapitalised: boolean;
}

export type Words = readonly Word[];

const MOST_WORDS = 28;
const LOWER_CASE = /^\p{Ll}[\p{Ll}'’-]*$/u;
const REMARK_WORDS = new Set([...FIRST_PERSON, ...PRONOUNS, ...QUALIFIERS, ...QUESTION_WORDS, "user"]);
const CLAUSE_WORDS = new Set([...REMARK_WORDS, ...MODALS, ...AUXILIARIES, "as", "or"]);

const hasCapital = (text: string): boolean => /[\p{Lu}\p{Lo}\d]/u.test(text);

export function wordsIn(sentence: string): Words {
  // The tokenizer parts "'s" only from a letter, so the full stop of "Inc.'s" is shown to it as one.
  return piecesOf(sentence.replace(/\.(?=['’]s )/g, "x")).map((piece) => {
    const written = sentence.slice(piece.start, piece.end);
    return { ...piece, isLowerCase: LOWER_CASE.test(written), isCapitalised: hasCapital(written) };
  });
}

/** "My dog", "User", "Maybe Ann" and "In Oslo" open a remark and not a name. "US" is no pronoun, nor "New York" news. */
function opensRemark(word: Word): boolean {
  const isName = word.text === "New" || hasCapital(word.text.slice(1));
  return !isName && (REMARK_WORDS.has(word.lower) || PREPOSITIONS.has(word.lower) || isOneOf(word, ",", ":", "'s"));
}

/** As "lives" does in "lives in". Such a word can still end a name. */
function takesObject({ lower, isLowerCase }: Word, next: Word | undefined): boolean {
  const opensObject = next && (next.isCapitalised || PREPOSITIONS.has(next.lower) || ARTICLES.has(next.lower));
  return isLowerCase && !PARTICLES.has(lower) && opensObject === true && (isPastForm(lower) || endsInS(lower));
}

/** "Macy's" is a name, unlike that of "the water's off". */
function dangles({ lower, isCapitalised }: Word, previous: Word | undefined): boolean {
  if (lower === "'s") return !previous?.isCapitalised;
  const isMinor = FUNCTION_WORDS.has(lower) || NEUTRAL_WORDS.has(lower) || isPastForm(lower) || lower === ",";
  return lower === "the" || (isMinor && !isCapitalised);
}

/** Where a name that begins at `start` can end, the shortest first. */
export function nameEnds(words: Words, start: number): number[] {
  const ends: number[] = [];
  for (const [offset, word] of words.slice(start, start + MOST_WORDS).entries()) {
    const makesClause = word.lower === ";" || (word.isLowerCase && CLAUSE_WORDS.has(word.lower));
    if (makesClause || (offset === 0 && opensRemark(word))) break;
    const end = start + offset + 1;
    if (!dangles(word, words[end - 2])) ends.push(end);
    if (takesObject(word, words[end])) break;
  }
  return ends;
}

/** The same for a name that reads like a clause but is capitalised like a title, as "Tender is the Night" is. */
export function titleEnds(words: Words, start: number): number[] {
  if (!words[start]?.isCapitalised || isOneOf(words[start], "user")) return [];
  const ends: number[] = [];
  for (const [offset, word] of words.slice(start, start + MOST_WORDS).entries()) {
    if (word.isLowerCase && !FUNCTION_WORDS.has(word.lower) && !PARTICLES.has(word.lower)) break;
    // The longest first, since a copula inside the title comes before the sentence's own.
    if (offset > 0 && (word.isCapitalised || isOneOf(word, "?", "!", ")"))) ends.unshift(start + offset + 1);
  }
  return ends;
}
