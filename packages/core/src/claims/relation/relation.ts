import { textCache } from "../../memory/text-caches.js";
import { nameKey } from "../../text/names.js";
import { type Link, readClause } from "./clause.js";
import { readFrame } from "./frame.js";
import { DATE, hasCapital, isProper } from "./name-phrase.js";
import type { Kind } from "./tables/entry.js";
import { isPlace } from "./thesaurus.js";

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
  /** The thesaurus's concept for the link, and what the wording says that the value is. */
  sense: { conceptId?: string; kind?: Kind };
  /** By its meaning the attribute has one value at a time. */
  functional: boolean;
  /** A state told in the past tense ("lived in"), which may have ended. Events ("was born in") never are. */
  past: boolean;
}

const MAX_LENGTH = 300;
const MAX_SPARE_WORDS = 2;
const COMMON_NOUN = /^(?:[Tt]he|[Aa]n?) (?:\S+ )?(?:\p{Ll}+ )*\p{Ll}+$/u;
const DESCRIPTION =
  /^(?:(?:[Tt]he|[Aa]n?) (?:\p{Ll}+|[A-Z]{2,3}) |\w+(?:ing|tion|ment|ship|ne) of |\p{Ll}+ (?:[a-z]+ )?\p{Lu}|C[A-Z]O )|['’]s \p{Ll}/u;
/** A value that runs on into who with, when or where: "Oslo with Tom", "Cork in 1990", "nurse at Acme". */
const TRAILING_DETAIL = / with | (?:in|on|from|for|at) \d| for \p{Ll}|^\p{Ll}+(?: \p{Ll}+)* (?:at|for|in) \p{Lu}/u;
const ABBREVIATION = /(?:\b\p{Lu}\.\p{Lu}|\b(?:Inc|Ltd|Co|Corp|Jr|Sr))\.$/u;

/** Each puts a clause with a fronted or cleft part back in its plain order. */
const REORDERINGS: readonly [RegExp, string][] = [
  [/^It (?:is|was) ((?:in|at|on|from|for|to|by|with) .+?) (?:that|where) (.+)$/, "$2 $1"],
  [/^It (?:is|was) (.+?) (?:who|that|which) ([a-z].+)$/, "$1 $2"],
  [
    /^(?:In|At|For|As for|Regarding) (.+), (?:the|its|his|her|their) ([A-Za-z ]+?) (is|are|was|were) (.+)$/,
    "The $2 of $1 $3 $4",
  ],
  [
    /^(?:By|In terms of|As for|As to|Regarding) ([a-z ]+), (.+?) (?:is|was) (?:an? )?(\P{Ll}.*|[a-z -]+)$/u,
    "The $1 of $2 is $3",
  ],
  [
    /^(?:By|In|In terms of|In matters of|As for|When it comes to) ([a-z]+), (.+ (?:to|with|in|[a-z]+s)) (.+)$/,
    "$2 the $1 of $3",
  ],
  [/^(?:Professionally|Vocationally), (.+?) (?:is|was) (an? .+)$/, "$1 works as $2"],
  [
    /^(?:Geographically|Musically|Religiously|Linguistically|Originally|Currently|On the field|On the pitch), (.+)$/,
    "$1",
  ],
  [
    /^(\p{Lu}[^,]*?) and (\p{Lu}[^,]*?) are (?:an? )?(married|wed|engaged|related)(?: couple| to each other)?$/u,
    "$1 is $3 to $2",
  ],
  [/^(.+) is (?:(official)ly )?spoken (?:in|by) (.+)$/, "The $2 language of $3 is $1"],
  [/^As ((?:its|his|her|their) [A-Za-z ]+), (.+)$/, "$2 as $1"],
  [/^(In|At|On|From|For|To|With|By) (.+), (.+ [a-z]+)$/, "$3 $1 $2"],
  [/^(\p{Lu}[a-z]+(?: [a-z]+)*) (of|for) ([^:]+): (.+)$/u, "The $1 $2 $3 is $4"],
];

function* wordings(sentence: string): Generator<string> {
  for (const [pattern, order] of REORDERINGS) {
    const match = pattern.exec(sentence);
    if (!match) continue;
    // The fronted word loses the capital that it had for opening the sentence.
    const opener = (part: string) =>
      sentence.startsWith(part) &&
      /^(?:In|At|On|From|For|To|With|By)$|^\p{Lu}[a-z ]+$/u.test(part) &&
      !/^\$1|\$1$/.test(order)
        ? part.toLowerCase()
        : part;
    yield order
      .replace(/\$(\d)/g, (_, group: string) => (group === "1" ? opener(match[1] ?? "") : (match[Number(group)] ?? "")))
      .replace("  ", " ");
  }
  yield sentence;
}

/** Whether the grammar has taken part of the link's wording for part of a name, or has not recognised the link. */
function isDoubtful({ subject, value, meaning }: Link): boolean {
  const described = (name: string) => DESCRIPTION.test(name) || (/^\p{Lu}.* \p{Ll}+$/u.test(name) && name === subject);
  return !meaning.concept || described(subject) || described(value);
}

// A write reads each sentence twice: strictly for its claim, and loosely for recall.
const recent = textCache<Link>(256);

function readLink(sentence: string, spareWords: number): Link | undefined {
  const parsed = recent.get(sentence) ?? parseLink(sentence);
  if (parsed) recent.set(sentence, parsed);
  if (parsed && !isDoubtful(parsed)) return parsed;
  const lowerCase = parsed && [parsed.value, parsed.subject].find((name) => !hasCapital(name));
  const plainest = [...wordings(sentence)][0] ?? sentence;
  const framed =
    readFrame(plainest, lowerCase, 0) ?? (spareWords > 0 ? readFrame(plainest, lowerCase, spareWords) : undefined);
  return framed && linksNames(framed) ? framed : parsed;
}

function parseLink(sentence: string): Link | undefined {
  for (const wording of wordings(sentence)) {
    const link = readClause(wording, { titles: false });
    if (link) return link;
  }
  for (const wording of wordings(sentence)) {
    const link = readClause(wording, { titles: true });
    // A name that reads like a remark or a clause is believed only where a title is expected.
    if (link && (link.meaning.concept?.event || link.meaning.kind || /^The /.test(wording))) return link;
  }
  return undefined;
}

/** Remarks on everyday things, figures and times are for the general reader, which knows how they change. */
function linksNames({ subject, value, meaning }: Link): boolean {
  const { concept, kind } = meaning;
  if (concept?.id !== "fame" && TRAILING_DETAIL.test(value)) return false;
  if (concept?.kind === "language" && /,| and /.test(value)) return false;
  if (!concept || (concept.id === "location" && !kind)) {
    return /\p{Lu}/u.test(subject) && !/ \p{Ll}+ \d+$/u.test(subject) && !COMMON_NOUN.test(subject) && isProper(value);
  }
  if (concept.event) return !COMMON_NOUN.test(value) || isProper(subject);
  const figure = DATE.test(value) || !/\p{L}{2}/u.test(value) || /^(?:time|number)$/.test(concept.kind);
  const program =
    concept.id === "leader" &&
    (/\d$/.test(subject) ||
      (meaning.key === "leader" && !value.includes(" ")) ||
      !isProper(value) ||
      /^The /.test(value));
  return !figure && !program && !COMMON_NOUN.test(subject) && !COMMON_NOUN.test(value);
}

function sizeOfPlace(kind: Kind | undefined): string | null {
  return kind && kind !== "place" && isPlace(kind) ? kind : null;
}

function readPlainLink(text: string, spareWords = 0): Link | undefined {
  const trimmed = text.trim();
  if (trimmed.length > MAX_LENGTH || /[\n\r]|\?$/.test(trimmed)) return undefined;
  const sentence = ABBREVIATION.test(trimmed) ? trimmed : trimmed.replace(/\.$/, "");
  const link = readLink(sentence, spareWords);
  return link && linksNames(link) && text.includes(link.subject) && text.includes(link.value) ? link : undefined;
}

/**
 * The link that a sentence states, even if it says a little more, as "Ann settled happily in Oslo" does. That is enough
 * to follow in recall, where a misreading costs a hit, but not to merge or retire a memory on.
 */
export function guessLink(text: string): Link | undefined {
  return readPlainLink(text, MAX_SPARE_WORDS);
}

/** Reads a sentence that links two named things and says nothing else. Gives `null` for any other, and when unsure. */
export function readRelation(text: string): Relation | null {
  const link = readPlainLink(text);
  if (!link) return null;
  const { subject, value, meaning } = link;
  return {
    subject,
    attribute: meaning.label,
    value,
    subjectKey: nameKey(subject),
    attributeKey: meaning.key,
    valueKey: nameKey(value),
    valueKind: sizeOfPlace(meaning.kind),
    sense: { ...(meaning.concept && { conceptId: meaning.concept.id }), ...(meaning.kind && { kind: meaning.kind }) },
    functional: meaning.single === true,
    past: link.past && meaning.concept !== undefined && !meaning.concept.event,
  };
}

/** Whether two relations give values for the same attribute of the same thing. */
export function sameSlot(a: Relation, b: Relation): boolean {
  const sameKind = a.valueKind === null || b.valueKind === null || a.valueKind === b.valueKind;
  return a.subjectKey === b.subjectKey && a.attributeKey === b.attributeKey && sameKind;
}
