import { COPULAS, PREPOSITIONS } from "../../text/function-words.js";
import { nameKey } from "../../text/names.js";
import { isPastForm, isPastVerb } from "../../text/stems.js";
import { isOneOf, sourceOf } from "../../text/token.js";
import { MONTHS, WEEKDAYS } from "../../text/units.js";
import { inverseMeaning, knownNoun, type Meaning, nounMeaning, verbMeaning } from "./meaning.js";
import { type Word, type Words, wordsIn } from "./names.js";
import { matchesOf, type Parts, type Shape } from "./shapes.js";
import { phraseOf } from "./slots.js";
import { isPlace } from "./thesaurus.js";
import { type Wording, wordingOf } from "./wording.js";

/** A plain link between two named things. Plain data, so that it can be stored. */
export interface Relation {
  /** In the text's own words, as is `value`. */
  subject: string;
  attribute: string;
  value: string;
  subjectKey: string;
  /** The same for every wording of the link. */
  attributeKey: string;
  valueKey: string;
  /** The size of place, where the text gives it: a city of birth does not rival a country of birth. */
  valueKind: string | null;
  sense: Wording;
  /** By its meaning the attribute has one value at a time. */
  functional: boolean;
  /** A state told in the past tense ("lived in"), which may have ended. Events ("was born in") never are. */
  past: boolean;
}

const MOST_CHARACTERS = 300;
/** Its full stop is the name's as well as the sentence's. */
const ENDS_IN_ABBREVIATION = /\b(?:\p{Lu}\.\p{Lu}|Inc|Ltd|Co|Corp|Jr|Sr)\.$/u;

function byRole({ form }: Shape, { ROLE, IS_IN }: Parts): Meaning | undefined {
  const meaning = nounMeaning(phraseOf(ROLE?.words ?? []));
  // "The seat of X is in Y" gives X's seat, but a capital is no such place.
  if (IS_IN) return meaning.concept?.kind === "place" ? meaning : undefined;
  // "A resident of Y" and "a manager at Y" tell of the one who is that, and not of Y.
  const isOneOfMany = isOneOf(ROLE?.words[0], "a", "an");
  if (!isOneOfMany) return meaning;
  return meaning.concept?.kind === "person" && !form.includes("in|at") ? { ...meaning, single: false } : undefined;
}

function byVerb({ form, isInverse }: Shape, { VERB, NOUN, PREPOSITION, VALUE }: Parts): Meaning | undefined {
  const words = [...(VERB?.words ?? []), ...(PREPOSITION?.words ?? [])];
  const verb = phraseOf(words) + (form.includes("where") ? " in" : "");
  const inverse = inverseMeaning(verb);
  if (isInverse) {
    const isPassive = COPULAS.has(words[0]?.lower ?? "") && isPastForm(words.at(-1)?.lower ?? "");
    return isPassive ? undefined : inverse;
  }
  if (inverse && !NOUN) return undefined;
  const meaning = verbMeaning(verb, NOUN ? nounMeaning(phraseOf(NOUN.words)) : VALUE?.label);
  if (meaning.concept) return meaning;
  // With an unknown verb, only a preposition shows which side is described.
  const showsSubject = PREPOSITIONS.has(verb.split(" ").at(-1) ?? "");
  // "Took over" tells of a change, and "is a nurse at Y" of a job as well as a place.
  const saysMore = isPastForm(words[0]?.lower ?? "") || words.some((word) => isOneOf(word, "a", "an"));
  return showsSubject && !saysMore ? meaning : undefined;
}

function meaningOf(shape: Shape, parts: Parts): Meaning | undefined {
  const meaning = parts.ROLE ? byRole(shape, parts) : byVerb(shape, parts);
  // Whoever leads "the government of X" is X's head of government, since the thesaurus has that as one noun.
  if (!parts.PART) return meaning;
  return meaning?.key === "leader" ? knownNoun(`leader of ${phraseOf(parts.PART.words)}`) : undefined;
}

const isDay = ({ lower }: Word): boolean => MONTHS.has(lower) || WEEKDAYS.has(lower.replace(/s$/, ""));
const isNameWord = (word: Word): boolean => /[\p{Lu}\p{Lo}]/u.test(word.text) && !isDay(word);
const hasName = (words: Words): boolean => words.some(isNameWord);

/** Capitalised from end to end, but for an article. */
function isProper(name: Words): boolean {
  const [first, ...rest] = isOneOf(name[0], "the") ? name.slice(1) : name;
  return first !== undefined && isNameWord(first) && !rest.at(-1)?.isLowerCase;
}

/** "The cluster" and "the API gateway". */
const isCommonNoun = (name: Words): boolean => isOneOf(name[0], "the") && !isProper(name);

/** "Oslo with Tom", "Cork in 1990" and "nurse at Acme" say more than a name. */
function runsOn(name: Words): boolean {
  const joint = name.findIndex((word) => word.isLowerCase && isOneOf(word, "with", "in", "on", "at", "from", "for"));
  const joinsNames = hasName(name.slice(0, joint)) && hasName(name.slice(joint)) && !isOneOf(name[joint], "with");
  return joint !== -1 && !joinsNames;
}

/** Remarks on everyday things, figures and times are for the general reader, which knows how they change. */
function linksNames({ isInverse }: Shape, parts: Parts, { concept, kind }: Meaning): boolean {
  const [subject, value] = [parts.SUBJECT?.words ?? [], parts.VALUE?.words ?? []];
  const hasTitle = parts.SUBJECT?.isTitle || parts.VALUE?.isTitle;
  const areProper = isProper(subject) && isProper(value);
  if (!concept || (concept.id === "location" && !kind)) return areProper && !hasTitle && !runsOn(value);
  // A name that reads like a clause is believed only where a title is expected.
  if (hasTitle && !(concept.event || parts.ROLE || parts.VALUE?.label)) return false;
  if (concept.kind === "time" || concept.kind === "number") return false;
  // "Ann makes chutney" and "Ann runs Linux" tell of Ann.
  const isDeed = concept.event && parts.VERB?.words.some(({ lower }) => isPastForm(lower));
  if (isInverse)
    return isDeed
      ? hasName(value) && (isProper(subject) || !runsOn(subject))
      : areProper && (concept.id !== "leader" || value.length > 1);
  const isWork = concept.kind === "thing" && concept.event;
  const isList = concept.kind === "language" && value.some((word) => isOneOf(word, ",", "and"));
  if (isList || (runsOn(value) && !isWork)) return false;
  // In "the city of Y is the capital of X" the link is on the other side.
  if (concept.id === "location" && isCommonNoun(value)) return false;
  // A sport, a faith or a trade has no capital.
  const isNamed = hasName(value) || ((concept.kind === "thing" || !!parts.VALUE?.label) && !isCommonNoun(value));
  return isNamed && (concept.event === true || !isCommonNoun(subject));
}

function relationOf(text: string, { SUBJECT, VALUE, VERB, IS, IS_IN }: Parts, meaning: Meaning): Relation {
  // The article of "the Royal Mint" is the sentence's, and that of "The Hague" the name's.
  const nameOf = (words: Words = []): string =>
    sourceOf(text, words[0]?.text === "the" && isProper(words) ? words.slice(1) : words) +
    (text[words.at(-1)?.end ?? 0] === "." ? "." : "");
  const [subject, value] = [nameOf(SUBJECT?.words), nameOf(VALUE?.words)];
  // The longer name goes first, since one can hold the other.
  const [longer, shorter] = subject.length > value.length ? [subject, value] : [value, subject];
  const { concept, kind = VALUE?.label?.kind } = meaning;
  const isPast = isPastVerb((VERB ?? IS ?? IS_IN)?.words[0]?.lower ?? "");
  return {
    subject,
    attribute: meaning.label,
    value,
    subjectKey: nameKey(subject),
    attributeKey: meaning.key,
    valueKey: nameKey(value),
    valueKind: kind && kind !== "place" && isPlace(kind) ? kind : null,
    sense: wordingOf(text.replace(longer, " ").replace(shorter, " "), { ...meaning, kind }, value),
    functional: meaning.single === true,
    past: isPast && concept !== undefined && !concept.event,
  };
}

/**
 * Reads a sentence that links two named things and says nothing else. Gives `null` for any other, and when unsure.
 * A link that the thesaurus knows goes before one that it does not.
 */
export function readRelation(source: string): Relation | null {
  const trimmed = source.trim();
  if (trimmed.length > MOST_CHARACTERS || /[\n\r]/.test(trimmed) || trimmed.endsWith("?")) return null;
  const text = ENDS_IN_ABBREVIATION.test(trimmed) ? trimmed : trimmed.replace(/\.$/, "");
  let unknown: Relation | null = null;
  for (const [shape, parts] of matchesOf(wordsIn(text))) {
    const meaning = meaningOf(shape, parts);
    if (!meaning || !linksNames(shape, parts, meaning)) continue;
    if (meaning.concept) return relationOf(text, parts, meaning);
    if (shape.isOpen) unknown ??= relationOf(text, parts, meaning);
  }
  return unknown;
}

/** Whether two relations give values for the same attribute of the same thing. */
export function sameSlot(a: Relation, b: Relation): boolean {
  const sameKind = a.valueKind === null || b.valueKind === null || a.valueKind === b.valueKind;
  return a.subjectKey === b.subjectKey && a.attributeKey === b.attributeKey && sameKind;
}
