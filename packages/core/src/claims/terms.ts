import type { Claim } from "../memory/memory.js";
import { FUNCTION_WORDS } from "./relation/function-words.js";
import { stemOf } from "./relation/morphology.js";
import { fold, nameKey } from "./relation/names.js";
import { guessLink } from "./relation/relation.js";

/** Scripts that put no space between words, or (Hangul) none before a particle. */
const UNSPACED =
  /(?:(?=[\p{L}\p{M}])[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])+/gu;
const IDEOGRAPH = /\p{sc=Han}/u;
/** A word, or several joined as in an identifier, a version, a path or an address. */
const TOKEN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[-_./:@]+[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*(?:\+\+|#)?/gu;
const JOINER = /[-_./:@]+/;
const CONTRACTION = /\b[a-z]+n['’]t\b/g;
const ENGLISH_WORD = /^[a-z]+$/;
/** Keeps every term and key within what a database can index. */
const MAX_LENGTH = 120;

/** The keyword tokens of a memory or a query, without duplicates. */
export function termsOf(text: string): string[] {
  const terms = new Set<string>();
  const spaced = fold(text).replace(UNSPACED, (run) => {
    for (const gram of gramsOf(run)) terms.add(gram);
    return " ";
  });
  for (const token of spaced.replace(CONTRACTION, " ").match(TOKEN) ?? []) {
    const parts = token.split(JOINER);
    if (parts.length > 1) terms.add(clip(token));
    for (const part of parts) {
      if (!FUNCTION_WORDS.has(part)) terms.add(clip(ENGLISH_WORD.test(part) ? stemOf(clip(part)) : part));
    }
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

function clip(text: string): string {
  return text.length <= MAX_LENGTH ? text : text.slice(0, MAX_LENGTH).toWellFormed();
}

/** The index key of the memories about the thing with this `nameKey`. */
export function subjectIndexKey(key: string): string {
  return `from:${clip(key)}`;
}

/** The index key of the memories whose value is the thing with this `nameKey`. */
export function valueIndexKey(key: string): string {
  return `to:${clip(key)}`;
}

/** The keys by which recall walks from one memory to the next: those of its claim, and of the link that its text states. */
export function entityKeysOf(claim: Claim, text: string): string[] {
  const guess = claim.subject === "user" ? undefined : guessLink(text);
  const keys = [claim, ...(guess ? [guess] : [])].flatMap((link) => {
    const [subject, value] = [nameKey(link.subject), nameKey(link.value)];
    return [...(subject ? [subjectIndexKey(subject)] : []), ...(value ? [valueIndexKey(value)] : [])];
  });
  return [...new Set(keys)];
}
