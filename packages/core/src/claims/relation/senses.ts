// Which links a word in a question, or in a sentence of no known shape, can stand for.
import { PREPOSITIONS } from "../../text/function-words.js";
import { type Concept, thesaurus, type Usage, wordKey } from "./thesaurus.js";

export interface Sense {
  /** From 0 to 1. */
  weight: number;
  /** As a verb it has the value for its subject: "Y wrote X". */
  inverse: boolean;
}

/** By the concept's id. */
export type Senses = ReadonlyMap<string, Sense>;

interface Listing {
  concept: Concept;
  usage: Usage;
  /** The preposition that a verb needs for this sense. A question may strand it or leave it out. */
  preposition?: string;
}

interface Index {
  /** By phrase, without a verb's preposition. */
  listings: Map<string, Listing[]>;
  /** The phrases that a longer one begins with. */
  openings: Set<string>;
  relatives: Map<Concept, [id: string, weight: number][]>;
  skipped: Set<string>;
}

/** How surely a word stands for a link that it does not name outright. */
const SENSE_WEIGHTS = { narrower: 0.8, broader: 0.7, hint: 0.7, withoutPreposition: 0.65, sibling: 0.45 };
const NO_SENSES: Senses = new Map();

export function kinship(concept: Concept, other: Concept): number {
  if (other === concept) return 1;
  if (other.broader.includes(concept.id)) return SENSE_WEIGHTS.narrower;
  if (concept.broader.includes(other.id)) return SENSE_WEIGHTS.broader;
  return other.broader.some((id) => concept.broader.includes(id)) ? SENSE_WEIGHTS.sibling : 0;
}

function buildIndex(): Index {
  const skipped = new Set(["the", "a", "an", "its", "his", "her", "their", "s", "'s"].map(wordKey));
  const index: Index = { listings: new Map(), openings: new Set(), relatives: new Map(), skipped };
  for (const [usage, phrases] of Object.entries(thesaurus().phrases) as [Usage, Map<string, Concept[]>][]) {
    for (const [phrase, concepts] of phrases) {
      const words = phrase.split(" ");
      const last = words.at(-1) ?? "";
      const governs = usage === "verbs" && (PREPOSITIONS.has(last) || last === "when");
      const head = (governs ? words.slice(0, -1) : words).join(" ");
      const preposition = governs && last !== "in" && last !== "when" ? last : undefined;
      const listings = concepts.map((concept) => ({ concept, usage, preposition }));
      index.listings.set(head, [...(index.listings.get(head) ?? []), ...listings]);
      for (let end = 1; end < words.length; end += 1) index.openings.add(words.slice(0, end).join(" "));
    }
  }
  const concepts = [...thesaurus().concepts.values()];
  for (const concept of concepts) {
    const weights = concepts.map((other): [string, number] => [other.id, kinship(concept, other)]);
    index.relatives.set(
      concept,
      weights.filter(([, weight]) => weight > 0),
    );
  }
  return index;
}

let built: Index | undefined;

/** A word's preposition comes just after it, is stranded at the end, or stands before a question word. */
function hasPreposition(keys: readonly string[], at: number, preposition: string): boolean {
  const isFronted = (place: number): boolean => ["which", "whom", "what"].includes(keys[place + 1] ?? "");
  const belongs = (place: number): boolean =>
    place === at + 1 || place === at + 2 || place === keys.length - 1 || isFronted(place);
  return keys.some((key, place) => key === preposition && belongs(place));
}

/** The senses of each word, given as `wordKey`s. The words of a phrase all take the senses of the phrase. */
export function sensesOf(keys: readonly string[]): Senses[] {
  built ??= buildIndex();
  const { listings, openings, relatives, skipped } = built;
  const senses: (Map<string, Sense> | undefined)[] = [];
  const inNoun: boolean[] = [];

  const add = (at: number, { concept, usage, preposition }: Listing): void => {
    const isLacking = preposition !== undefined && !hasPreposition(keys, at, preposition);
    const guess = usage === "hints" ? SENSE_WEIGHTS.hint : isLacking ? SENSE_WEIGHTS.withoutPreposition : undefined;
    const own = senses[at] ?? new Map<string, Sense>();
    senses[at] = own;
    // The relatives of a guess would be guesses at a guess.
    for (const [id, weight] of guess ? [[concept.id, guess] as const] : (relatives.get(concept) ?? [])) {
      const best = own.get(id)?.weight ?? 0;
      if (weight > best || (weight === best && usage === "by")) own.set(id, { weight, inverse: usage === "by" });
    }
  };
  const addPhrase = (phrase: string, places: readonly number[]): void => {
    for (const listing of listings.get(phrase) ?? []) {
      for (const at of places) {
        add(at, listing);
        inNoun[at] ||= listing.usage === "nouns";
      }
    }
  };

  const telling = [...keys.keys()].filter((at) => !skipped.has(keys[at] as string));
  const tellingKeys = telling.map((at) => keys[at] as string);
  for (const [start, first] of tellingKeys.entries()) {
    // "Place of birth" is listed as "birth place".
    if (tellingKeys[start + 1] === "of")
      addPhrase(`${tellingKeys[start + 2]} ${first}`, telling.slice(start, start + 3));
    for (let end = start + 1, phrase = first; end < telling.length && openings.has(phrase); end += 1) {
      phrase = `${phrase} ${tellingKeys[end]}`;
      addPhrase(phrase, telling.slice(start, end + 1));
    }
  }
  return keys.map((key, at) => {
    if (!inNoun[at]) addPhrase(key, [at]);
    return senses[at] ?? NO_SENSES;
  });
}
