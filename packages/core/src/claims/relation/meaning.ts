// From the words that link two names to the link that they mean.
import { COPULAS, DETERMINERS, PREPOSITIONS } from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { wordSet } from "../../text/word-lists.js";
import type { Kind } from "./tables/entry.js";
import { SINGLE_VERBS } from "./tables/words.js";
import { type Concept, conceptFor, isAgent, isPlace, phraseKey, thesaurus } from "./thesaurus.js";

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
/** As `phraseKey` leaves them, in which "one" is "on". */
const EMPTY_HEADS = /^(?:(?:name|type|kind|sort|form|on) of )+/;

const known = (concept: Concept, kind?: Kind): Meaning => ({ key: concept.id, label: concept.name, concept, kind });

const labelOf = (phrase: string): string =>
  phrase.toLowerCase().replace(/^(?:(?:is|are|was|were|has been|the|an?|current) )+/, "");

const isSingle = (verb: string): boolean => SINGLE_VERBS.some((ending) => ` ${verb}`.endsWith(` ${ending}`));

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
  const keys = [key, words.join(" ")];
  if (isPlace(kind)) keys.push(`${modifiers} place`.trim(), modifiers);
  if (kind === "organisation") keys.push(modifiers);
  const concept = keys.map((each) => conceptFor("nouns", each)).find(Boolean);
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
    const concept = conceptFor("nouns", words.slice(start).join(" "));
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
  const key = phraseKey(verb);
  const concept = conceptFor("by", key);
  if (!concept) return undefined;
  const words = verb.split(" ");
  const isPassive = COPULAS.has(words[0] ?? "") && isPastForm(words.at(-1) ?? "");
  // "Sang X" is one performance; "sings jazz" describes the singer.
  const isHabit = concept.event && !words.some(isPastForm) && conceptFor("verbs", key);
  return isPassive || isHabit ? undefined : { ...known(concept), single: isSingle(verb) };
}

/** "Has its seat in" and "holds citizenship of" mean their noun. "Has" is gone from the key already. */
function lightVerbMeaning(verb: string, keys: string[]): Meaning | undefined {
  const isLight = thesaurus().lightVerbs.has(keys[0] ?? "");
  const last = keys.at(-1) ?? "";
  if (!isLight && !/^(?:has|have|had) (?!been )/.test(verb)) return undefined;
  const isJoint = (key: string): boolean => PREPOSITIONS.has(key) || key === "name" || key === "call";
  const noun = keys
    .slice(isLight ? 1 : 0)
    .filter((key) => !isJoint(key))
    .join(" ");
  const concept = isJoint(last) ? (conceptFor("nouns", noun) ?? conceptFor("verbs", `${noun} ${last}`)) : undefined;
  // Whoever "holds the presidency of X" is X's president, and not the other way round.
  const isOffice = concept?.kind === "person" && last === "of";
  return concept && !isOffice ? known(concept) : undefined;
}

function listedVerb(key: string): Concept | undefined {
  return conceptFor("verbs", key) ?? (key.endsWith(" by") ? conceptFor("by", key.slice(0, -" by".length)) : undefined);
}

/** The first words may only say what the subject is: "is a novel written by", "is a town in". */
function verbAfterNoun(verb: string, keys: string[]): Concept | undefined {
  const [copula = "", article = ""] = verb.split(" ");
  if (!COPULAS.has(copula) || !DETERMINERS.has(article)) return undefined;
  const isPlaceIn = keys.at(-1) === "in" && isPlace(thesaurus().kinds.get(keys.at(-2) ?? ""));
  const starts = [...keys.keys()].slice(1, isPlaceIn ? undefined : -1);
  return starts.map((start) => listedVerb(keys.slice(start).join(" "))).find(Boolean);
}

function bareVerbMeaning(verb: string, isDated: boolean): Meaning {
  const keys = phraseKey(verb).split(" ");
  if (isDated && keys.at(-1) === "in") keys.splice(-1, 1, "when");
  const [key, label] = [keys.join(" "), labelOf(verb)];
  const concept = listedVerb(key) ?? verbAfterNoun(verb, keys);
  if (!concept) return lightVerbMeaning(verb, keys) ?? { key, label };
  // What something is "based on" or "works on" is no place.
  const isFigurative = concept.kind === "place" && concept.id !== "location" && concept.id !== "residence";
  if (verb.endsWith(" on") && isFigurative) return { key: `${key} on`, label };
  const withAt = verb.endsWith(" at") ? thesaurus().concepts.get(concept.at ?? "") : undefined;
  return { ...known(withAt ?? concept), single: isSingle(verb) };
}

/** The meaning of "the subject VERB the value", where `noun` is what the sentence calls the value. */
export function verbMeaning(verb: string, noun?: Meaning, isDated = false): Meaning {
  const meaning = bareVerbMeaning(verb, isDated);
  const { concept } = meaning;
  // In "Y is the city of X" the noun is the link, and no class.
  if (!noun || (meaning.key === "" && !verb.startsWith("ha"))) return meaning;
  const isVague = concept !== undefined && VAGUE.has(concept.id);
  if (!noun.concept) return { ...meaning, kind: noun.kind };
  if (noun.concept.id === "location") return isVague ? noun : { ...meaning, kind: noun.kind };
  const isNarrower = noun.concept === concept || noun.concept.broader.includes(concept?.id ?? "");
  // "Met the author Y" makes Y nobody's author.
  if (!concept) return isAgent(noun.concept.kind) ? meaning : noun;
  return isVague || isNarrower || concept.kind === "place" ? noun : meaning;
}
