import { type Meaning, nounMeaning, verbMeaning } from "../../claims/relation/meaning.js";
import { sensesOf } from "../../claims/relation/senses.js";
import type { Kind } from "../../claims/relation/tables/entry.js";
import { type Concept, thesaurus, wordKey } from "../../claims/relation/thesaurus.js";
import { textCache } from "../../memory/text-caches.js";
import { FUNCTION_WORDS } from "../../text/function-words.js";
import { wordsOf } from "../../text/tokenizer.js";

/** How a memory links its subject to its value. Many memories share one. */
export interface Wording {
  /** The `wordKey`s of its content words; none for a bare "is". */
  keys: ReadonlySet<string>;
  /** What it means, or failing that what its words can stand for. */
  concepts: readonly Concept[];
  kind: Kind | undefined;
  /** It is a plain link between names, which the grammar has read. */
  plain: boolean;
}

type Sense = Pick<Meaning, "concept" | "kind">;

const wordings = textCache<Wording>(2000);

export function contentWords(text: string): string[] {
  return wordsOf(text.replace(/\w+n['’]t\b/g, "")).filter((word) => !FUNCTION_WORDS.has(word) && word !== "user");
}

/** The surest senses of a phrase's words. Of mere hints it takes the first, which the thesaurus lists as the plainest. */
function guessConcepts(phrase: string): Concept[] {
  const words = wordsOf(phrase);
  const senses = sensesOf(words.map(wordKey)).flatMap((own, index) =>
    FUNCTION_WORDS.has(words[index] ?? "") ? [] : [...own],
  );
  const best = Math.max(...senses.map(([, sense]) => sense.weight));
  const ids = [...new Set(senses.filter(([, sense]) => sense.weight === best).map(([id]) => id))];
  return (best === 1 ? ids : ids.slice(0, 1)).flatMap((id) => thesaurus().concepts.get(id) ?? []);
}

function describe(phrase: string, meaning: Sense | undefined, plain: boolean): Wording {
  const concepts = meaning?.concept ? [meaning.concept] : guessConcepts(phrase);
  const kinds = new Set(concepts.map((concept) => concept.kind));
  const kind = meaning?.kind ?? (kinds.size === 1 ? concepts[0]?.kind : undefined);
  return {
    keys: new Set(contentWords(phrase).map(wordKey)),
    concepts,
    kind: kind === "thing" ? undefined : kind,
    plain,
  };
}

/** The wording of a link between two names, where `frame` is its sentence without them. */
export function plainWording(frame: string, meaning: Sense): Wording {
  // One frame can have several meanings: "_ was born in _" gives a year or a place.
  return cached(["plain", frame, meaning.concept?.id, meaning.kind], () => describe(frame, meaning, true));
}

/** The wording of any other statement: the words that lead up to its value, and the attribute that they were read as. */
export function looseWording(lead: string, attribute: string): Wording {
  return cached(["loose", lead, attribute], () => {
    const verb = verbMeaning(attribute, undefined);
    return describe(`${lead}\n${attribute}`, verb.concept ? verb : nounMeaning(attribute), false);
  });
}

/** All users share the cache, so `inputs` must be everything that the wording depends on. */
function cached(inputs: (string | undefined)[], make: () => Wording): Wording {
  const key = JSON.stringify(inputs);
  const wording = wordings.get(key) ?? make();
  wordings.set(key, wording);
  return wording;
}
