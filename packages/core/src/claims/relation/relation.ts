import { nameKey } from "../../text/names.js";
import { readByFrame } from "./frame.js";
import { type NamedLink, readByShape } from "./grammar.js";
import { statesLink } from "./plausible.js";
import { type Words, wordsIn } from "./sentence.js";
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
const MOST_SPARE_WORDS = 2;
/** Its full stop is the name's as well as the sentence's. */
const ENDS_IN_ABBREVIATION = /\b(?:\p{Lu}\.\p{Lu}|Inc|Ltd|Co|Corp|Jr|Sr)\.$/u;
/** Names that may have taken in some of the link's wording. */
const DESCRIBING_NAMES = {
  withArticleAndNoun: /^(?:[Tt]he|[Aa]n?) (?:\p{Ll}+|[A-Z]{3}) \p{Ll}/u,
  withLeadingNoun: /^(?!the )\p{Ll}+ .*\p{Lu}/u,
  ofAnAct: /^\w+(?:ing|tion|ment|ship) of /,
  ofAPossession: /['’]s \p{Ll}/u,
};

function sentenceOf(text: string): Words {
  const trimmed = text.trim();
  if (trimmed.length > MOST_CHARACTERS || /[\n\r]/.test(trimmed) || trimmed.endsWith("?")) return [];
  return wordsIn(ENDS_IN_ABBREVIATION.test(trimmed) ? trimmed : trimmed.replace(/\.$/, ""));
}

function isDoubtful({ subject, value, meaning }: NamedLink): boolean {
  const isDescription = (name: string): boolean =>
    Object.values(DESCRIBING_NAMES).some((pattern) => pattern.test(name));
  const endsInCommonWord = /\p{Lu}.* \p{Ll}+$/u.test(subject);
  return !meaning.concept || endsInCommonWord || isDescription(subject) || isDescription(value);
}

/** The article of "the Royal Mint" is the sentence's, and that of "The Hague" the name's. */
const withoutArticle = (name: string): string => name.replace(/^the (?=\p{Lu})/u, "");

function relationOf(text: string, { meaning, past, ...names }: NamedLink): Relation {
  const [subject, value] = [withoutArticle(names.subject), withoutArticle(names.value)];
  const { concept, kind } = meaning;
  // The longer name goes first, since one can hold the other.
  const [longer, shorter] = subject.length > value.length ? [subject, value] : [value, subject];
  return {
    subject,
    attribute: meaning.label,
    value,
    subjectKey: nameKey(subject),
    attributeKey: meaning.key,
    valueKey: nameKey(value),
    valueKind: kind && kind !== "place" && isPlace(kind) ? kind : null,
    sense: wordingOf(text.replace(longer, " ").replace(shorter, " "), meaning, value),
    functional: meaning.single === true,
    past: past && concept !== undefined && !concept.event,
  };
}

/** Reads a sentence that links two named things and says nothing else. Gives `null` for any other, and when unsure. */
export function readRelation(text: string): Relation | null {
  const words = sentenceOf(text);
  const shaped = readByShape(words);
  const framed = !shaped || isDoubtful(shaped) ? readByFrame(words, 0) : undefined;
  const link = [framed, shaped].find((each) => each && statesLink(each));
  return link ? relationOf(text, link) : null;
}

/**
 * The link of a sentence that says a little more, as "Ann settled happily in Oslo" does. That is enough to follow in
 * recall, where a misreading costs a hit, but not to merge or retire a memory on.
 */
export function guessRelation(text: string): Relation | null {
  const link = readByFrame(sentenceOf(text), MOST_SPARE_WORDS);
  return link && statesLink(link) ? relationOf(text, link) : null;
}

/** Whether two relations give values for the same attribute of the same thing. */
export function sameSlot(a: Relation, b: Relation): boolean {
  const sameKind = a.valueKind === null || b.valueKind === null || a.valueKind === b.valueKind;
  return a.subjectKey === b.subjectKey && a.attributeKey === b.attributeKey && sameKind;
}
