// To an embedder "framework" is barely closer to "I switched to Vue" than any other word is. The lexicon knows better.

import { valueIndexKey } from "../claims/entity-keys.js";
import { KINDS } from "../claims/kinds.js";
import { nameKey } from "../text/names.js";
import { termsOf } from "../text/terms.js";
import { wordSet } from "../text/word-lists.js";

interface Class {
  /** A query names the class if it has all of these. */
  terms: string[];
  keys: string[];
}

/** Alone these name no class: a "music service" is asked for with both words, a "web framework" with one. */
const VAGUE_NOUNS = wordSet(
  "service app tool system style method format make class day hours manager host tests runner scale channel",
);

/** By the term of their noun. */
let classes: Map<string | undefined, Class[]> | undefined;

function listClasses(): Class[] {
  return [...Map.groupBy(KINDS, ([, name]) => name)].map(([name, members]) => {
    const noun = name.split(" ").at(-1) ?? name;
    return {
      terms: termsOf(VAGUE_NOUNS.has(noun) ? name : noun),
      keys: members.map(([member]) => valueIndexKey(nameKey(member))),
    };
  });
}

/** The index keys of the memories whose value is an instance of a class that these query terms name. */
export function instanceKeys(terms: readonly string[]): string[] {
  classes ??= Map.groupBy(listClasses(), (known) => known.terms.at(-1));
  const keys: string[] = [];
  for (const noun of terms) {
    for (const known of classes.get(noun) ?? []) {
      if (known.terms.every((term) => terms.includes(term))) keys.push(...known.keys);
    }
  }
  return keys;
}
