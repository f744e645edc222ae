// From the words that link two names to the link that they mean.
import { PREPOSITIONS } from "../../text/function-words.js";
import type { Kind } from "./tables/entry.js";
import { SINGLE_VERBS } from "./tables/words.js";
import { type Concept, isPlace, lookUp, phraseKey, thesaurus } from "./thesaurus.js";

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

const CLASSIFIER = /^(?:(?:name|type|kind|sort|form) of )+/;
/** Links too vague to tell one attribute from another; a noun beside them decides. */
export const VAGUE: ReadonlySet<string> = new Set([
  "affiliation",
  "membership",
  "practice",
  "play",
  "attendance",
  "location",
]);

function known(concept: Concept, kind?: Kind): Meaning {
  return { key: concept.id, label: concept.name, concept, kind };
}

function labelOf(phrase: string): string {
  return phrase.toLowerCase().replace(/^(?:(?:is|are|was|were|has been|the|an?|current) )+/, "");
}

/** "place of birth", "city of birth" and "birth city" are one phrase, with a class of value beside it. */
function compounds(key: string): { keys: string[]; kind?: Kind } {
  const words = key.split(" of ").reverse().join(" ").split(" ");
  const kind = thesaurus().kinds.get(words.at(-1) ?? "");
  const rest = words.slice(0, -1).join(" ");
  const general = isPlace(kind) ? [`${rest} place`, rest] : kind === "organisation" ? [rest] : [];
  return { keys: [key, words.join(" "), ...(rest ? general : [])], kind };
}

/** The meaning of a noun phrase such as "head coach" or "country of origin", if the thesaurus has all of it. */
export function knownNoun(phrase: string): Meaning | undefined {
  const key = phraseKey(phrase).replace(CLASSIFIER, "");
  const { keys, kind } = compounds(key);
  for (const candidate of keys) {
    const concept = lookUp("nouns", candidate);
    if (concept) return { ...known(concept, kind), single: concept.single };
  }
  if (!kind || keys[1]?.includes(" ") || key === "") return undefined;
  const location = isPlace(kind) ? lookUp("nouns", "place") : undefined;
  return location ? known(location, kind) : { key, label: labelOf(phrase), kind };
}

/** Modifiers stay in the key: a deputy chair is not the chair. */
export function nounMeaning(phrase: string): Meaning {
  const whole = knownNoun(phrase);
  if (whole) return whole;
  const { keys, kind } = compounds(phraseKey(phrase).replace(CLASSIFIER, ""));
  const words = keys[1]?.split(" ") ?? [];
  const label = labelOf(phrase);
  for (let start = 1; start < words.length; start += 1) {
    const concept = lookUp("nouns", words.slice(start).join(" "));
    if (concept?.event && words[0] === "original" && start === 1) return known(concept, kind);
    if (concept) return { key: [...words.slice(0, start), concept.id].join(" "), label, concept, kind };
  }
  return { key: words.join(" "), label, kind };
}

/** The meaning of "the value VERB the subject", for verbs whose object is the thing described. */
export function inverseMeaning(verb: string): Meaning | undefined {
  const concept = lookUp("by", phraseKey(verb));
  return concept && { ...known(concept), single: SINGLE_VERBS.test(verb) };
}

export function isLightVerb(stem: string): boolean {
  return thesaurus().lightVerbs.has(stem);
}

/** "has its seat in" and "holds citizenship of" mean their noun. "Has" is gone from the key already. */
function lightVerbMeaning(verb: string, words: string[]): Meaning | undefined {
  const light = isLightVerb(words[0] ?? "");
  if (!light && !/^(?:has|have|had) (?!been )/.test(verb)) return undefined;
  const noun = words
    .slice(light ? 1 : 0)
    .filter((word) => !PREPOSITIONS.has(word) && word !== "name" && word !== "call");
  const concept = lookUp("nouns", noun.join(" ")) ?? lookUp("verbs", `${noun.join(" ")} ${words.at(-1)}`);
  // Whoever "holds the presidency of X" is X's president, and not the other way round.
  const office = concept?.kind === "person" && words.at(-1) === "of";
  return concept && !office ? known(concept) : undefined;
}

function plainVerbMeaning(verb: string, dated: boolean): Meaning {
  const key = dated ? phraseKey(verb).replace(/(^| )in$/, "$1when") : phraseKey(verb);
  const words = key.split(" ");
  // The first words may only say what the subject is, as in "is a novel written by".
  const starts = /^(?:is|are|was|were) (?:an?|the) /.test(verb) ? words.keys() : [0];
  for (const start of starts) {
    const rest = words.slice(start).join(" ");
    const concept = lookUp("verbs", rest) ?? (rest.endsWith(" by") ? lookUp("by", rest.slice(0, -3)) : undefined);
    const placed = rest === "in" && isPlace(thesaurus().kinds.get(words[start - 1] ?? ""));
    if (!concept || (start > 0 && !rest.includes(" ") && !placed)) continue;
    // What something is "based on" or "works on" is no place.
    if (verb.endsWith(" on") && concept.kind === "place" && concept.id !== "location")
      return { key: `${key} on`, label: labelOf(verb) };
    const meant = thesaurus().concepts.get(verb.endsWith(" at") ? (concept.at ?? "") : "") ?? concept;
    return { ...known(meant), single: SINGLE_VERBS.test(verb) };
  }
  return lightVerbMeaning(verb, words) ?? { key, label: labelOf(verb) };
}

/** The meaning of "the subject VERB the value", where `noun` is what the sentence calls the value. */
export function verbMeaning(verb: string, noun: Meaning | undefined, dated = false): Meaning {
  const meaning = plainVerbMeaning(verb, dated);
  if (!noun) return meaning;
  const { concept } = meaning;
  const classOnly = noun.concept === undefined || noun.concept.id === "location";
  if (classOnly && !(concept && VAGUE.has(concept.id) && noun.concept)) {
    if (noun.kind || !concept || !VAGUE.has(concept.id)) return { ...meaning, kind: noun.kind };
  }
  const agrees = concept && !VAGUE.has(concept.id) && concept.kind !== "place" && concept.id !== noun.concept?.id;
  return agrees ? meaning : noun;
}
