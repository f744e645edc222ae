// Which links a word in a question can stand for.
import { ARTICLES, PREPOSITIONS } from "../../text/function-words.js";
import { type Concept, thesaurus, type Usage } from "./thesaurus.js";

export interface Sense {
  /** From 0 to 1. */
  weight: number;
  /** As a verb it has the value for its subject: "Y wrote X". */
  inverse: boolean;
}

/** By the concept's id. */
export type Senses = ReadonlyMap<string, Sense>;

/** How surely a word stands for a link that it does not name outright. */
const WEIGHTS = { narrower: 0.8, broader: 0.7, hint: 0.7, sibling: 0.45 };
const MOST_PHRASE_WORDS = 3;
const NO_SENSES: Senses = new Map();

export function kinship(concept: Concept, other: Concept): number {
  if (other === concept) return 1;
  if (other.broader.includes(concept.id)) return WEIGHTS.narrower;
  if (concept.broader.includes(other.id)) return WEIGHTS.broader;
  return other.broader.some((id) => concept.broader.includes(id)) ? WEIGHTS.sibling : 0;
}

function merged(senses: Senses | undefined, more: Senses): Senses {
  if (!senses) return more;
  return new Map([...senses, ...[...more].filter(([id, { weight }]) => weight >= (senses.get(id)?.weight ?? 0))]);
}

function sensesOfListing(concept: Concept, usage: Usage): Senses {
  // The relatives of a hint would be guesses at a guess.
  if (usage === "hints") return new Map([[concept.id, { weight: WEIGHTS.hint, inverse: false }]]);
  const relatives = [...thesaurus().concepts.values()].filter((other) => kinship(concept, other) > 0);
  return new Map(relatives.map((other) => [other.id, { weight: kinship(concept, other), inverse: usage === "by" }]));
}

/** A verb is listed without its preposition, which a question may strand or leave out. */
function listSenses(): Map<string, Senses> {
  const byPhrase = new Map<string, Senses>();
  for (const usage of ["hints", "nouns", "verbs", "by"] as const) {
    for (const [phrase, concepts] of thesaurus().phrases[usage]) {
      const words = phrase.split(" ");
      const head = usage === "verbs" && PREPOSITIONS.has(words.at(-1) ?? "") ? words.slice(0, -1).join(" ") : phrase;
      for (const concept of concepts) byPhrase.set(head, merged(byPhrase.get(head), sensesOfListing(concept, usage)));
    }
  }
  return byPhrase;
}

let listed: Map<string, Senses> | undefined;

/** The senses of each word, given as `wordKey`s. The words of a phrase all take the senses of the phrase. */
export function sensesOf(keys: readonly string[]): Senses[] {
  listed ??= listSenses();
  const senses: (Senses | undefined)[] = [];
  const inNoun = new Set<number>();
  const add = (phrase: string, places: readonly number[]): void => {
    const found = listed?.get(phrase);
    if (!found) return;
    for (const at of places) {
      senses[at] = merged(senses[at], found);
      if (thesaurus().phrases.nouns.has(phrase)) inNoun.add(at);
    }
  };
  const telling = [...keys.keys()].filter((at) => !ARTICLES.has(keys[at] as string));
  for (let start = 0; start < telling.length - 1; start += 1) {
    const places = telling.slice(start, start + MOST_PHRASE_WORDS);
    const [first, second, third] = places.map((at) => keys[at]);
    add(`${first} ${second}`, places.slice(0, 2));
    add(`${first} ${second} ${third}`, places);
    // "Place of birth" is listed as "birth place".
    if (second === "of") add(`${third} ${first}`, places);
  }
  return keys.map((key, at) => {
    if (!inNoun.has(at)) add(key, [at]);
    return senses[at] ?? NO_SENSES;
  });
}
