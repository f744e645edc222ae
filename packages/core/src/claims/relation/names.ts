// Which words can be the name of one thing, as opposed to a clause, a list or the speaker.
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
import { isOneOf } from "../../text/token.js";
import { endsInS, hasCapital, type Word, type Words } from "./sentence.js";
import { NAME_PARTICLES, NEUTRAL_WORDS, QUALIFIERS } from "./tables/words.js";

const MOST_WORDS = 28;
const MOST_LOWER_CASE_IN_A_ROW = 5;
const CLAUSE_WORDS = [FIRST_PERSON, PRONOUNS, QUALIFIERS, QUESTION_WORDS, MODALS, AUXILIARIES];
const REMARK_OPENERS = [FIRST_PERSON, PRONOUNS, QUALIFIERS, QUESTION_WORDS, PREPOSITIONS];

/** "My dog", "The user", "Maybe Ann" and "Sadly, Ann" open a remark and not a name. */
function opensRemark(words: Words, start: number): boolean {
  const [first, second] = [words[start], words[start + 1]];
  if (!first || isOneOf(first, ",", ":", "?", "'s")) return true;
  if (first.lower === "user" || (first.lower === "the" && second?.lower === "user")) return true;
  // "US" is no pronoun, and "New York" no news.
  if (/.\p{Lu}/u.test(first.source) || first.source === "New ") return false;
  const isLabel = second?.lower === ":" || (second?.lower === "," && first.lower.endsWith("ly"));
  return (start === 0 && isLabel) || REMARK_OPENERS.some((list) => list.has(first.lower));
}

function makesClause(word: Word, next: Word | undefined): boolean {
  if (!word.isLowerCase) return word.lower === ";";
  if (NAME_PARTICLES.has(word.lower) && next?.isCapitalised) return false;
  return isOneOf(word, "as", "or", "user") || CLAUSE_WORDS.some((list) => list.has(word.lower));
}

/** As "lives" does in "lives in". Such a word can still end a name. */
function takesObject({ lower, isLowerCase }: Word, next: Word | undefined): boolean {
  if (!isLowerCase || !next || FUNCTION_WORDS.has(lower) || NAME_PARTICLES.has(lower)) return false;
  const opensObject = PREPOSITIONS.has(next.lower) || ARTICLES.has(next.lower) || next.isCapitalised;
  return opensObject && (isPastForm(lower) || (endsInS(lower) && next.lower !== "of"));
}

function dangles(word: Word): boolean {
  const { lower, isLowerCase } = word;
  if (!isLowerCase) return lower === "," || lower === ":";
  return (
    lower === "and" || isPastForm(lower) || [PREPOSITIONS, ARTICLES, NEUTRAL_WORDS].some((list) => list.has(lower))
  );
}

/** Where a name that begins at `start` can end, the shortest first. */
export function nameEnds(words: Words, start: number): number[] {
  if (opensRemark(words, start)) return [];
  const ends: number[] = [];
  let lowerCase = 0;
  for (let at = start; at < Math.min(words.length, start + MOST_WORDS); at += 1) {
    const [word, next] = [words[at] as Word, words[at + 1]];
    lowerCase = word.isLowerCase ? lowerCase + 1 : 0;
    if (lowerCase > MOST_LOWER_CASE_IN_A_ROW || makesClause(word, next)) break;
    const isBareOpening = at === start && (word.lower === "the" || !(word.isLowerCase || word.isCapitalised));
    // "Macy's" is a name, unlike that of "the water's off".
    const isContraction = word.lower === "'s" && words[at - 1]?.isLowerCase;
    if (!isBareOpening && !isContraction && !dangles(word)) ends.push(at + 1);
    if (takesObject(word, next)) break;
  }
  return ends;
}

/** The same for a name that reads like a clause but is capitalised like a title, as "Tender is the Night" is. */
export function titleEnds(words: Words, start: number): number[] {
  if (!words[start]?.isCapitalised || words.slice(start, start + 2).some(({ lower }) => lower === "user")) return [];
  const ends: number[] = [];
  for (let at = start + 1; at < Math.min(words.length, start + MOST_WORDS); at += 1) {
    const word = words[at] as Word;
    const isMinor = FUNCTION_WORDS.has(word.lower) || NAME_PARTICLES.has(word.lower);
    if (word.isLowerCase && !isMinor) break;
    // The longest first, since a copula inside the title comes before the sentence's own.
    if (hasCapital(word.source) || isOneOf(word, "?", "!", ")", ".")) ends.unshift(at + 1);
  }
  return ends;
}

/** Where a quotation that opens at `start` ends. Whatever it holds is a name. */
export function quotationEnd(words: Words, start: number): number | undefined {
  if (!isOneOf(words[start], '"', "“", "'", "‘", "«")) return undefined;
  const isClosing = ({ source }: Word, at: number): boolean => at > start + 1 && /^["”'’»] ?$/.test(source);
  const closing = words.findIndex(isClosing);
  return closing === -1 ? undefined : closing + 1;
}
