import { FUNCTION_WORDS } from "../../text/function-words.js";
import { piecesOf, wordsOf } from "../../text/tokenizer.js";
import type { Meaning } from "./meaning.js";
import { sensesOf } from "./senses.js";
import type { Kind } from "./tables/entry.js";
import { thesaurus, wordKey } from "./thesaurus.js";
import { kindOfPlace } from "./value-kinds.js";

/** How a statement links its subject to its value. It is stored, so that a question can be held against it. */
export interface Wording {
  /** The `wordKey`s of its content words; none for a bare "is". */
  keys: string[];
  /** The concept that it means, or failing that those which its words can stand for. */
  concepts: string[];
  /** What the value is, if anything tells. */
  kind?: Kind;
}

export function contentKeys(text: string): string[] {
  const words = piecesOf(text).flatMap(({ lower }) => wordsOf(lower));
  return [...new Set(words.filter((word) => !FUNCTION_WORDS.has(word) && word !== "user").map(wordKey))];
}

/** The surest senses of a phrase's words. Of mere hints it takes the first, which the thesaurus lists as the plainest. */
function guessConcepts(phrase: string): string[] {
  const words = wordsOf(phrase);
  const senses = sensesOf(words.map(wordKey)).flatMap((own, at) =>
    FUNCTION_WORDS.has(words[at] ?? "") ? [] : [...own],
  );
  const best = Math.max(...senses.map(([, { weight }]) => weight));
  const ids = [...new Set(senses.filter(([, { weight }]) => weight === best).map(([id]) => id))];
  return best === 1 ? ids : ids.slice(0, 1);
}

/** `phrase` is the statement without its subject and value. */
export function wordingOf(phrase: string, meaning: Meaning, value: string): Wording {
  const concepts = meaning.concept ? [meaning.concept.id] : guessConcepts(phrase);
  const [only, ...others] = new Set(concepts.map((id) => thesaurus().concepts.get(id)?.kind));
  const worded = meaning.kind ?? (others.length === 0 ? only : undefined);
  const kind = worded === undefined || worded === "place" ? (kindOfPlace(value) ?? worded) : worded;
  return { keys: contentKeys(phrase), concepts, ...(kind && kind !== "thing" && { kind }) };
}
