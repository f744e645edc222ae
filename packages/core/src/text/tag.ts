import { AUXILIARIES, DETERMINERS, FIRST_PERSON, MODALS, PREPOSITIONS } from "./function-words.js";
import { isPastForm, stemOf } from "./stems.js";
import { isEnglishWord, standInFor, tagWords, verbBase } from "./tagger.js";
import { isOneOf, type Piece, type Token } from "./token.js";
import { fold, isWordlike } from "./tokenizer.js";
import { wordSet } from "./word-lists.js";

const CAPITAL = /\p{Lu}/u;
/** A digit, or the marks of a handle, a path or a host's name. */
const IDENTIFIER = /[\d@_/#]|\w\.\w/;
/** With a capital inside a sentence these are names or grades: "Will", "May", "type A", "the US". */
const ALSO_NAMES = wordSet("a will may us it");

/** The tagger often mistakes these in a short statement. */
function closedClassOf(lower: string): string | undefined {
  if (lower === "'s") return "POSS";
  if (!isWordlike(lower)) return "PUNCT";
  if (DETERMINERS.has(lower)) return "DET";
  if (AUXILIARIES.has(lower) || MODALS.has(lower)) return "AUX";
  if (PREPOSITIONS.has(lower)) return "ADP";
  return FIRST_PERSON.has(lower) ? "PRON" : undefined;
}

/** The vocabulary lacks many inflections of words that it has. */
function isKnownWord(lower: string): boolean {
  return isEnglishWord(lower) || ((lower.length > 4 || isPastForm(lower)) && verbBase(lower) !== lower);
}

function opensSentence(pieces: readonly Piece[], at: number): boolean {
  const followsLabel = isOneOf(pieces[at - 1], ":") && at + 2 < pieces.length;
  return at === 0 || followsLabel || isOneOf(pieces[at - 1], ".", "!", "?", "\n");
}

function isNamePiece({ text, lower }: Piece, isKnown: boolean, isFirst: boolean): boolean {
  if (closedClassOf(lower)) return ALSO_NAMES.has(lower) && CAPITAL.test(text) && !isFirst;
  if (IDENTIFIER.test(lower)) return true;
  const isShouted = isKnown && text.length > 3 && text === text.toUpperCase();
  if (lower === "user" || isShouted || !CAPITAL.test(text)) return false;
  // The first word has its capital anyway.
  const isOrdinary = isKnown || /(?:ed|ing|-[a-z]+)$/.test(text);
  return !isFirst || !isOrdinary || CAPITAL.test(text.slice(1));
}

/** Gives each piece its part of speech and its key. */
export function tag(pieces: readonly Piece[]): Token[] {
  const words = pieces.map((piece, at) => {
    const isKnown = isKnownWord(piece.lower);
    return { piece, isKnown, isName: isNamePiece(piece, isKnown, opensSentence(pieces, at)) };
  });
  const tags = tagWords(words.map(({ piece, isName }) => standInFor(piece, isName)));
  return words.map(({ piece: { text, lower, start, end }, isKnown, isName }, at) => {
    const pos = isName ? "PROPN" : (closedClassOf(lower) ?? tags[at] ?? "X");
    return { text, lower, start, end, key: stemOf(fold(lower)), pos, isName, isKnown };
  });
}
