import { AUXILIARIES, DETERMINERS, PREPOSITIONS, SPEAKER } from "../lexicon/grammar.js";
import { KINDS } from "../lexicon/kinds.js";
import { PLACE_PARENTS, PROPER_ADJECTIVES } from "../lexicon/places.js";
import { SYNONYMS } from "../lexicon/synonyms.js";
import { KNOWN_VERBS } from "../lexicon/verbs.js";
import { irregularBase, isEnglishWord, nlp, stem } from "../nlp.js";
import type { Piece } from "./scan.js";
import type { Token } from "./token.js";

const WORDLIKE = /[\p{L}\p{N}]/u;
const PLAIN = /^[a-z]+$/;
const CAPITAL = /\p{Lu}/u;

/**
 * What the tagger sees in the place of a piece: exactly one of its tokens. Unknown words keep only their case and
 * ending, which is all that it can use, so its vocabulary does not grow with every name that it meets.
 */
function standIn(piece: Piece, known: boolean, initial: boolean): string {
  if (piece.lower === "'s") return "his";
  if (!WORDLIKE.test(piece.text)) return ",";
  if (/^[^\p{L}]*\d/u.test(piece.text)) return "12";
  if (piece.lower === "i") return "I";
  const capital = CAPITAL.test(piece.text) && !(known && initial);
  const ending = /[a-z]{1,3}$/.exec(piece.lower)?.[0] ?? "on";
  const word = known && piece.lower !== "id" ? piece.lower : `qu${ending}`;
  return capital ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

function tagWords(standIns: string[]): { tags: string[]; lemmas: (string | undefined)[] } {
  const { its, readDoc } = nlp();
  const tokens = readDoc(standIns.join(" ")).tokens();
  if (tokens.length() === standIns.length) {
    return { tags: tokens.out(its.pos), lemmas: tokens.out(its.lemma as typeof its.value) };
  }
  // The tagger took some word for a contraction; a placeholder keeps the rest in step.
  return tagWords(standIns.map((word) => (readDoc(word).tokens().length() === 1 ? word : "thing")));
}

/** The tagger gives a lemma for the tag that it chose, which is wrong when it takes a verb for something else. */
function baseOf(lower: string, lemma: string | undefined): string {
  if (PLACE_PARENTS.has(lower)) return lower;
  if (/^(?:lives|leaves)$/.test(lower)) return lower.slice(0, -1);
  if (lemma && lemma !== lower) return lemma;

  const root = /^(.{2,}?)(?:ed|ing)$/.exec(lower)?.[1];
  if (root) {
    const guesses = [`${root}e`, root, root.slice(0, -1), `${root.slice(0, -1)}y`];
    return (
      guesses.find((guess) => KNOWN_VERBS.has(guess)) ??
      (lower.endsWith("ed") ? guesses.find((guess) => guess.length > 3 && isEnglishWord(guess)) : undefined) ??
      lower
    );
  }
  return lemma === undefined && /[a-z]{2}[^sui]s$/.test(lower) ? lower.slice(0, -1) : lower;
}

function closedClass(lower: string): string | undefined {
  if (lower === "'s") return "POSS";
  if (!WORDLIKE.test(lower)) return "PUNCT";
  if (DETERMINERS.has(lower)) return "DET";
  if (AUXILIARIES.has(lower)) return "AUX";
  if (PREPOSITIONS.has(lower)) return "ADP";
  return SPEAKER.has(lower) && lower !== "user" ? "PRON" : undefined;
}

function isName(piece: Piece, pos: string, known: boolean, initial: boolean): boolean {
  if (pos === "PRON" || pos === "PUNCT" || piece.lower === "user" || PROPER_ADJECTIVES.has(piece.lower)) return false;
  if (/\d|[@_/#]|\w\.\w/.test(piece.lower) || PLACE_PARENTS.has(piece.lower)) return true;
  if (!CAPITAL.test(piece.text)) return !known && KINDS.has(piece.lower) && !piece.lower.includes("-");
  if (initial && /^\p{Lu}[a-z]{3,}(?:ed|ing)$|-[a-z]+$/u.test(piece.text)) return false;
  return !(initial && known) || CAPITAL.test(piece.text.slice(1));
}

export function keyOf(word: string): string {
  return PLAIN.test(word) ? stem(word) : word.replace(/(?<=[a-z])[- ](?=[a-z])/g, "");
}

/** The vocabulary lacks many plurals of words that it has. */
const isPlural = (lower: string) => /^[a-z]{4,}[^s]s$/.test(lower) && isEnglishWord(lower.slice(0, -1));

const opensSentence = (pieces: readonly Piece[], at: number) =>
  at === 0 ||
  /^[.!?\n]$/.test(pieces[at - 1]?.lower ?? "") ||
  (pieces[at - 1]?.lower === ":" && at + 2 < pieces.length);

function partOfSpeech(pieces: readonly Piece[], at: number, tagged: string): string {
  const { text, lower } = pieces[at] as Piece;
  // A capital inside a sentence marks a name or a grade: "Will", "May", "type A".
  if (CAPITAL.test(text) && !opensSentence(pieces, at) && /^(?:a|will|may|us|it)$/.test(lower)) return "PROPN";
  if (/^(?:will|can)$/.test(lower) && /^(?:a|the|no|last|my|our|his|her|their)$/.test(pieces[at - 1]?.lower ?? ""))
    return "NOUN";
  return closedClass(lower) ?? (PROPER_ADJECTIVES.has(lower) ? "ADJ" : tagged);
}

/** Gives each piece its part of speech and dictionary form. */
export function tag(pieces: readonly Piece[]): Token[] {
  const vocabulary = pieces.map(({ lower }) => PLAIN.test(lower) && isEnglishWord(lower));
  const { tags, lemmas } = tagWords(
    pieces.map((piece, i) => standIn(piece, vocabulary[i] === true, opensSentence(pieces, i))),
  );
  return pieces.map((piece, i) => {
    const { text, lower, start, end } = piece;
    const initial = opensSentence(pieces, i);
    const irregular = vocabulary[i] || (text !== lower && !initial) ? undefined : irregularBase(lower);
    const known = vocabulary[i] === true || isPlural(lower) || irregular !== undefined || PROPER_ADJECTIVES.has(lower);
    const pos = irregular ? "VERB" : partOfSpeech(pieces, i, tags[i] ?? "X");
    const name = closedClass(lower) ? pos === "PROPN" : isName(piece, pos, known, initial);
    const helper = pos === "AUX" ? AUXILIARIES.get(lower) : undefined;
    const lemma = irregular ?? (vocabulary[i] && pos !== "POSS" ? lemmas[i]?.toLowerCase() : undefined);
    const base = helper && helper !== "modal" ? helper : baseOf(lower, lemma);
    const word = SYNONYMS.get(lower) ?? SYNONYMS.get(base) ?? base;
    return { text, lower, start, end, base, word, key: keyOf(word), pos, name, known };
  });
}
