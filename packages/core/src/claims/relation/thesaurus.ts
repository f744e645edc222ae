import { ARTICLES, AUXILIARIES, FIRST_PERSON, MODALS, PREPOSITIONS } from "../../text/function-words.js";
import { isPastForm, stemOf } from "../../text/stems.js";
import { wordsOf } from "../../text/tokenizer.js";
import type { Entry, Kind } from "./tables/entry.js";
import { PEOPLE } from "./tables/people.js";
import { ORGANISATIONS, PLACES, WORKS } from "./tables/things.js";
import { ATTITUDE_VERBS, CLASS_NOUNS, LIGHT_VERBS, NEUTRAL_WORDS, QUALIFIERS } from "./tables/words.js";

/** A kind of link between two things, whatever words it is put in. */
export interface Concept extends Pick<Entry, "kind" | "at" | "single" | "event" | "mutual"> {
  id: string;
  name: string;
  broader: readonly string[];
}

export type Usage = "nouns" | "verbs" | "by" | "hints";

export interface Thesaurus {
  concepts: ReadonlyMap<string, Concept>;
  /** Each phrase, as `phraseKey` gives it, with the concepts that it can stand for. */
  phrases: Record<Usage, ReadonlyMap<string, readonly Concept[]>>;
  /** The words with which a verb phrase can begin, and their stems. */
  verbs: ReadonlySet<string>;
  lightVerbs: ReadonlySet<string>;
  attitudes: ReadonlySet<string>;
  kinds: ReadonlyMap<string, Kind>;
}

const LOCATIVES = new Set(["at", "on", "within", "inside"]);
/** Porter's stems for these would be those of other words in the tables. */
const UNSTEMMED = /^(?:national|official|original|general|organ|universe)$/;

const BRITISH_OUR = /(?<=^(?:col|fav|flav|hon|lab|neighb|behavi|hum|harb))our/;

export function wordKey(word: string): string {
  if (LOCATIVES.has(word)) return "in";
  return PREPOSITIONS.has(word) || UNSTEMMED.test(word) ? word : stemOf(word.replace(BRITISH_OUR, "or"));
}

/** What is left of a phrase without its inflections, articles, auxiliaries and neutral adverbs. */
export function phraseKey(phrase: string): string {
  const words = wordsOf(phrase).filter((word) => !ARTICLES.has(word) && !AUXILIARIES.has(word));
  // A "first wife" and a "best friend" are links of their own, unlike "first aired" and "best known".
  const ranks = (word: string, next = "") => (word === "first" || word === "best") && !isPastForm(next);
  const telling = words.filter(
    (word, index) => !NEUTRAL_WORDS.has(word) || words.length === 1 || ranks(word, words[index + 1]),
  );
  return telling.map(wordKey).join(" ");
}

function listOf(text: string | undefined): string[] {
  return text?.split(",").map((item) => item.trim()) ?? [];
}

function build(): Thesaurus {
  const concepts = new Map<string, Concept>();
  const verbs = new Set<string>();
  const phrases: Record<Usage, Map<string, Concept[]>> = {
    nouns: new Map(),
    verbs: new Map(),
    by: new Map(),
    hints: new Map(),
  };
  for (const [id, entry] of Object.entries({ ...PEOPLE, ...WORKS, ...ORGANISATIONS, ...PLACES })) {
    const { kind, at, single, event, mutual } = entry;
    const concept = {
      id,
      name: listOf(entry.nouns)[0] ?? id,
      broader: listOf(entry.broader),
      kind,
      at,
      single,
      event,
      mutual,
    };
    concepts.set(id, concept);
    for (const [verb = ""] of [...listOf(entry.verbs), ...listOf(entry.by)].map(wordsOf))
      verbs.add(verb).add(wordKey(verb));
    for (const usage of ["nouns", "verbs", "by", "hints"] as const) {
      for (const key of listOf(entry[usage]).map(phraseKey)) {
        phrases[usage].set(key, [...(phrases[usage].get(key) ?? []), concept]);
      }
    }
  }
  const kinds = new Map<string, Kind>();
  for (const [kind, nouns] of Object.entries(CLASS_NOUNS) as [Kind, string][]) {
    for (const noun of wordsOf(nouns)) kinds.set(wordKey(noun), kind);
  }
  const [lightVerbs, attitudes] = [new Set([...LIGHT_VERBS].map(wordKey)), new Set([...ATTITUDE_VERBS].map(wordKey))];
  return { concepts, phrases, verbs, lightVerbs, attitudes, kinds };
}

let built: Thesaurus | undefined;

/** Built on first use, so that importing the package costs nothing. */
export function thesaurus(): Thesaurus {
  built ??= build();
  return built;
}

export function conceptFor(usage: Usage, key: string): Concept | undefined {
  return thesaurus().phrases[usage].get(key)?.[0];
}

/** A word that makes a sentence more than one plain link. "Can" is left to the thesaurus, which has "can speak". */
export function isHedge(word: string): boolean {
  const isModal = MODALS.has(word) && word !== "can";
  return isModal || QUALIFIERS.has(word) || FIRST_PERSON.has(word) || ["and", "or", "your"].includes(word);
}

export function isAttitude(verb: string): boolean {
  return thesaurus().attitudes.has(wordKey(verb));
}

/** Whether a noun is for a person or a pet, who can be described as well as named. */
export function namesSomeone(noun: string): boolean {
  const concept = conceptFor("nouns", wordKey(noun));
  return concept?.kind === "person" || concept?.broader.includes("pet") === true;
}

export function isAgent(kind: Kind | undefined): boolean {
  return kind === "person" || kind === "agent";
}

export function isPlace(kind: Kind | undefined): boolean {
  return kind === "place" || kind === "city" || kind === "country" || kind === "continent";
}
