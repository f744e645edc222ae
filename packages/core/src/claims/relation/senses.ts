// Which links a word in a question, or in a memory that no grammar has read, can stand for.
import { ARTICLES, PREPOSITIONS } from "../../text/function-words.js";
import { type Concept, thesaurus, type Usage } from "./thesaurus.js";

export interface Sense {
  /** From 0 to 1. */
  weight: number;
  /** As a verb it has the value for its subject: "Y wrote X". */
  inverse: boolean;
  /** It has this sense as part of a longer phrase. */
  inPhrase: boolean;
}

export type Senses = Map<string, Sense>;

interface Listing {
  concept: Concept;
  usage: Usage;
  /** The preposition that a verb needs for this sense. A question may strand it or leave it out. */
  preposition?: string;
}

const HINT = 0.7;
const WITHOUT_PREPOSITION = 0.65;
const NARROWER = 0.8;
const BROADER = 0.7;
const SIBLING = 0.45;
const MAX_PHRASE_WORDS = 4;

let listings: Map<string, Listing[]> | undefined;
let relatives: Map<string, [id: string, share: number][]> | undefined;

function listingsOf(key: string): Listing[] {
  if (!listings) {
    listings = new Map();
    for (const [usage, phrases] of Object.entries(thesaurus().phrases) as [Usage, Map<string, Concept[]>][]) {
      for (const [phrase, concepts] of phrases) {
        const words = phrase.split(" ");
        const last = words.at(-1) ?? "";
        const governs = usage === "verbs" && (PREPOSITIONS.has(last) || last === "when");
        const head = governs ? words.slice(0, -1).join(" ") : phrase;
        const preposition = governs && last !== "in" && last !== "when" ? last : undefined;
        listings.set(head, [
          ...(listings.get(head) ?? []),
          ...concepts.map((concept) => ({ concept, usage, preposition })),
        ]);
      }
    }
  }
  return listings.get(key) ?? [];
}

function relativesOf(concept: Concept): [string, number][] {
  relatives ??= new Map();
  let found = relatives.get(concept.id);
  if (!found) {
    found = [...thesaurus().concepts.values()].flatMap((other): [string, number][] => {
      if (other === concept) return [[other.id, 1]];
      if (other.broader.includes(concept.id)) return [[other.id, NARROWER]];
      if (concept.broader.includes(other.id)) return [[other.id, BROADER]];
      return other.broader.some((id) => concept.broader.includes(id)) ? [[other.id, SIBLING]] : [];
    });
    relatives.set(concept.id, found);
  }
  return found;
}

/** The prepositions that can belong to the word at `index`: just after it, stranded, or before a question word. */
function prepositionsFor(keys: readonly string[], index: number): string[] {
  const moved = keys.filter((_, at) => at === keys.length - 1 || /^wh(?:ich|om|at)$/.test(keys[at + 1] ?? ""));
  return [...keys.slice(index + 1, index + 3), ...moved];
}

function addSenses(
  senses: Senses,
  found: readonly Listing[],
  keys: readonly string[],
  index: number,
  inPhrase: boolean,
): void {
  for (const { concept, usage, preposition } of found) {
    const lacking = preposition !== undefined && !prepositionsFor(keys, index).includes(preposition);
    const base = usage === "hints" ? HINT : lacking ? WITHOUT_PREPOSITION : 1;
    // A hint or a verb without its preposition is a guess already, and its relatives would be guesses at a guess.
    for (const [id, share] of base === 1 ? relativesOf(concept) : [[concept.id, 1] as const]) {
      const weight = base * share;
      const known = senses.get(id);
      if (weight > (known?.weight ?? 0)) senses.set(id, { weight, inverse: usage === "by", inPhrase });
      else if (known && weight === known.weight && usage === "by") known.inverse = true;
    }
  }
}

/** The senses of each word, given as `wordKey`s. The words of a phrase all take the senses of the phrase. */
export function sensesOf(keys: readonly string[]): Senses[] {
  const senses = keys.map((): Senses => new Map());
  const inNoun = new Set<number>();
  const telling = [...keys.keys()].filter(
    (index) => !ARTICLES.has(keys[index] ?? "") && !/^(?:it|hi|her|their|_|s)$/.test(keys[index] ?? ""),
  );
  for (const [start, first] of telling.entries()) {
    let phrase = keys[first] ?? "";
    for (let length = 2; length <= MAX_PHRASE_WORDS && start + length <= telling.length; length += 1) {
      const last = keys[telling[start + length - 1] ?? 0];
      const compound = length === 3 && phrase.endsWith(" of") ? listingsOf(`${last} ${keys[first]}`) : [];
      phrase = `${phrase} ${last}`;
      const found = compound.length > 0 ? compound : listingsOf(phrase);
      for (const index of found.length > 0 ? telling.slice(start, start + length) : []) {
        addSenses(senses[index] ?? new Map(), found, keys, index, true);
        if (found.some(({ usage }) => usage === "nouns")) inNoun.add(index);
      }
    }
  }
  for (const [index, key] of keys.entries()) {
    if (!inNoun.has(index)) addSenses(senses[index] ?? new Map(), listingsOf(key), keys, index, false);
  }
  return senses;
}
