// From the words that link two names to the link that they mean.
import { PREPOSITIONS } from "../../text/function-words.js";
import { wordSet } from "../../text/word-lists.js";
import type { Kind } from "./tables/entry.js";
import { SINGLE_VERBS } from "./tables/words.js";
import { type Concept, isAgent, isPlace, lookUp, phraseKey, thesaurus } from "./thesaurus.js";

export interface Meaning {
  /** Equal for every wording of one link. */
  key: string;
  /** For people to read. */
  label: string;
  concept?: Concept;
  /** What the wording says that the value is. */
  kind?: Kind;
  /** The wording leaves no doubt that there is one value at a time. */
  single?: boolean;
}

/** Links too vague to tell one attribute from another; a noun beside them decides. */
export const VAGUE = wordSet("affiliation membership practice play attendance location");
const EMPTY_HEADS = /^(?:(?:name|type|kind|sort|form) of )+/;
const OPENING_WORDS = /^(?:(?:is|are|was|were|has been|the|an?|its|his|her|current) )+/;

const known = (concept: Concept, kind?: Kind): Meaning => ({ key: concept.id, label: concept.name, concept, kind });

const labelOf = (phrase: string): string => phrase.toLowerCase().replace(OPENING_WORDS, "");

/** "City of birth" and "birth city" are one compound, whose last word may give the class of the value. */
function compoundOf(phrase: string): { key: string; words: string[]; kind?: Kind } {
  const key = phraseKey(phrase).replace(EMPTY_HEADS, "");
  const words = key.split(" of ").reverse().join(" ").split(" ");
  return { key, words, kind: thesaurus().kinds.get(words.at(-1) ?? "") };
}

/** The meaning of a noun phrase such as "head coach" or "country of origin", if the thesaurus has all of it. */
export function knownNoun(phrase: string): Meaning | undefined {
  const { key, words, kind } = compoundOf(phrase);
  const modifiers = words.slice(0, -1).join(" ");
  const keys = [key, words.join(" "), ...(isPlace(kind) ? [`${modifiers} place`.trim(), modifiers] : [])];
  const concept = keys.map((each) => lookUp("nouns", each)).find(Boolean);
  if (concept) return { ...known(concept, kind), single: concept.single };
  return kind && words.length === 1 ? { key, label: labelOf(phrase), kind } : undefined;
}

/** Modifiers stay in the key: a deputy chair is not the chair. */
export function nounMeaning(phrase: string): Meaning {
  const whole = knownNoun(phrase);
  if (whole) return whole;
  const { words, kind } = compoundOf(phrase);
  const label = labelOf(phrase);
  for (let start = 1; start < words.length; start += 1) {
    const concept = lookUp("nouns", words.slice(start).join(" "));
    if (concept) return { key: [...words.slice(0, start), concept.id].join(" "), label, concept, kind };
  }
  return { key: words.join(" "), label, kind };
}

/** "The city of Y" and "the sport of Y" are Y, unlike "the capital of Y". */
export function isClassNoun({ concept }: Meaning): boolean {
  return !concept || concept.id === "location" || concept.kind === "thing" || concept.kind === "language";
}

/** The meaning of "the value VERB the subject", for verbs whose object is the thing described. */
export function inverseMeaning(verb: string): Meaning | undefined {
  const concept = lookUp("by", phraseKey(verb));
  return concept && known(concept);
}

function conceptOfVerb(keys: string[]): Concept | undefined {
  const [first = "", last = ""] = [keys[0], keys.at(-1)];
  const listed = lookUp("verbs", keys.join(" "));
  if (listed || !PREPOSITIONS.has(last)) return listed;
  if (last === "by") return lookUp("by", keys.slice(0, -1).join(" "));
  // "Has its seat in" and "holds citizenship of" mean their noun. "Has" is gone from the key already.
  const noun = lookUp("nouns", keys.slice(thesaurus().lightVerbs.has(first) ? 1 : 0, -1).join(" "));
  // Whoever "is a manager at X" has not been given a manager.
  return isAgent(noun?.kind) ? undefined : noun;
}

/** The meaning of "the subject VERB the value", where `noun` is what the sentence calls the value. */
export function verbMeaning(verb: string, noun?: Meaning): Meaning {
  const key = phraseKey(verb);
  const keys = key.split(" ");
  // The first word may only say what the subject is: "is a novel written by".
  const isClassed = verb.startsWith("is a") && keys.length > 2;
  const found = conceptOfVerb(keys) ?? (isClassed ? conceptOfVerb(keys.slice(1)) : undefined);
  // What something is "based on" or "works on" is no place.
  if (verb.endsWith(" on") && found?.kind === "place" && found.id !== "location") {
    return { key: `${key} on`, label: labelOf(verb) };
  }
  const concept = (verb.endsWith(" at") && thesaurus().concepts.get(found?.at ?? "")) || found;
  // "Has a son called Y" gives the son, but "met the author Y" makes Y nobody's author.
  const isOpen = concept ? concept.kind === "place" : !key || !isAgent(noun?.concept?.kind);
  if (noun?.concept && (VAGUE.has(concept?.id ?? "") || (isOpen && noun.key !== "location"))) return noun;
  if (!concept) return { key, label: labelOf(verb), kind: noun?.kind };
  return { ...known(concept, noun?.kind), single: SINGLE_VERBS.some((ending) => ` ${verb}`.endsWith(` ${ending}`)) };
}
