import { FUNCTION_WORDS } from "./function-words.js";
import { isPlainWord, stemOf } from "./stems.js";
import { fold, isAscii, piecesOf, wordsOf } from "./tokenizer.js";

/** Scripts that put no space between words, or (Hangul) none before a particle. */
const UNSPACED =
  /(?:(?=[\p{L}\p{M}])[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])+/gu;
const IDEOGRAPH = /\p{sc=Han}/u;
/** Keeps every term and key within what a database can index. */
const MAX_LENGTH = 120;

/** The keyword tokens of a memory or a query, without duplicates. */
export function termsOf(text: string): string[] {
  const terms = new Set<string>();
  const takeGrams = (run: string): string => {
    for (const gram of gramsOf(run)) terms.add(gram);
    return " ";
  };
  const spaced = isAscii(text) ? text.toLowerCase() : fold(text).replace(UNSPACED, takeGrams);
  for (const { lower } of piecesOf(spaced)) {
    const words = isPlainWord(lower) ? [lower] : wordsOf(lower);
    // An identifier, a version, a path or an address is found whole and by its parts.
    if (words.length > 1) terms.add(clip(lower));
    for (const word of words) if (!FUNCTION_WORDS.has(word)) terms.add(stemOf(clip(word)));
  }
  return [...terms];
}

/** Pairs of characters need no dictionary, so stored terms do not depend on the runtime's version of ICU. */
function gramsOf(run: string): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return [...pairs, ...characters.filter((character) => IDEOGRAPH.test(character))];
}

export function clip(text: string): string {
  return text.length <= MAX_LENGTH ? text : text.slice(0, MAX_LENGTH).toWellFormed();
}
