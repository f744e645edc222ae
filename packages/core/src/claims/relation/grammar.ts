// The link that a sentence of one of the shapes states.
import { DETERMINERS, PREPOSITIONS } from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { isOneOf } from "../../text/token.js";
import { firstMatch, type Parts } from "./match.js";
import { inverseMeaning, knownNoun, type Meaning, nounMeaning, verbMeaning } from "./meaning.js";
import { asWritten, hasCapital, isPastVerb, mayBeVerb, phraseOf, type Words } from "./sentence.js";
import type { SentenceShape } from "./shapes.js";
import type { Slot } from "./slots.js";
import { NEUTRAL_WORDS } from "./tables/words.js";
import { isPlace } from "./thesaurus.js";
import { isTime } from "./value-kinds.js";

export interface NamedLink {
  subject: string;
  meaning: Meaning;
  value: string;
  /** Its verb is in the past tense. */
  past: boolean;
}

const phraseIn = (parts: Parts, slot: Slot): string => phraseOf(parts[slot]?.words ?? []);

/** "The seat of X is in Y" gives X's seat, and "X's birth was in Y" its birthplace, but a capital is no such place. */
function placeOf(role: string, meaning: Meaning): Meaning | undefined {
  if (meaning.concept?.kind === "place") return meaning;
  const place = meaning.concept ? undefined : knownNoun(`${role} place`);
  return place?.concept?.event ? place : undefined;
}

function byRole({ form }: SentenceShape, parts: Parts, value: string): Meaning | undefined {
  const role = phraseIn(parts, "ROLE");
  const meaning = parts.ROLE?.noun ?? nounMeaning(role);
  if (parts.IS_IN || parts.HOUSES) return placeOf(role, meaning);
  // "Has a baby brother" names nobody.
  if (!parts.IS && !hasCapital(value)) return undefined;
  // "Y runs X as its CEO" has its names the other way round from "X has Y as its CEO".
  if (parts.VERB && inverseMeaning(phraseIn(parts, "VERB"))) return undefined;
  const opener = parts.ROLE?.words[0]?.lower ?? "";
  const joint = parts.PREPOSITION?.words[0];
  const isOneOfMany = DETERMINERS.get(opener) === "indefinite" || form.includes("one of");
  const isJoined = isOneOf(joint, "in", "at", "behind");
  if (joint && (isOneOfMany || !(parts.PARTICIPLE ? opener === "the" : isJoined))) return undefined;
  // "A resident of Y" and "a city of Y" tell of the one who is that, and not of Y.
  const isComplement = parts.IS && parts.IS.end + (parts.ROLE?.words.length ?? 0) === parts.ROLE?.end;
  const isPredicate =
    isComplement && opener !== "the" && verbMeaning(`is ${role} ${joint?.lower ?? "of"}`).concept !== undefined;
  // In "the city of Y is the capital of X" the link is on the other side.
  const isLabel = meaning.key === "location" && (isOneOfMany || joint || /^the \p{Ll}/u.test(value));
  if (isPredicate || isLabel) return undefined;
  return isOneOfMany ? { ...meaning, single: false } : meaning;
}

/** With an unknown verb, only a preposition shows which side is described. */
function showsSubject(verb: string): boolean {
  const words = verb.split(" ");
  const last = words.at(-1) ?? "";
  const isState = words[0] === "is" || words[0] === "are";
  const isMovement = ["to", "into", "over", "from"].includes(last) && !isState && words.some(isPastForm);
  // "Is a nurse at Y" gives a job as well as a place of work.
  const saysTwo = ["at", "in", "for", "with"].includes(last) && /^\w+ (?:as )?an? /.test(verb);
  return PREPOSITIONS.has(last) && !isMovement && !saysTwo;
}

function byVerb(shape: SentenceShape, parts: Parts, verb: string, value: string): Meaning | undefined {
  const inverse = inverseMeaning(verb);
  // "Ann makes chutney" tells of Ann, and of no one work.
  const isHabit =
    inverse?.concept?.event && !verb.split(" ").some(isPastForm) && !parts.SUBJECT?.words[0]?.isCapitalised;
  if (shape.isInverse) return hasCapital(value) && !isHabit ? inverse : undefined;
  const isRelative = parts.NOUN && parts.IS;
  const noun = isRelative ? nounMeaning(phraseIn(parts, "NOUN")) : parts.VALUE?.noun;
  // Whatever its verb, "the music that X makes" is X's music.
  if (inverse) return isRelative && noun?.concept && !isPlace(noun.kind) ? noun : undefined;
  const meaning = verbMeaning(verb, noun, isTime(value));
  return meaning.concept || showsSubject(verb) ? meaning : undefined;
}

/** Parts "the government of X" or "X's government" into X and the noun. */
function ownerAndPart(subject: Words): { owner: Words; part: string } | undefined {
  const words = isOneOf(subject[0], "the") ? subject.slice(1) : subject;
  const [first, last] = [words[0], words.at(-1)];
  if (first?.isLowerCase && isOneOf(words[1], "of", "in")) return { owner: words.slice(2), part: first.lower };
  return last && { owner: words.slice(0, isOneOf(words.at(-2), "'s") ? -2 : -1), part: last.lower };
}

/** The head of "the X government" is X's head of government, since the thesaurus has that as one noun. */
function narrowed(link: NamedLink, subject: Words): NamedLink {
  const { owner = [], part } = ownerAndPart(subject) ?? {};
  const whole = part ? knownNoun(`${part} ${link.meaning.label}`) : undefined;
  const isSameSort = whole?.concept !== undefined && whole.concept.kind === link.meaning.concept?.kind;
  if (!isSameSort || whole.key === link.meaning.key || owner.length === 0) return link;
  return { ...link, subject: asWritten(owner), meaning: { ...whole, kind: link.meaning.kind } };
}

function linkOf(shape: SentenceShape, parts: Parts): NamedLink | undefined {
  const [subject, value] = [parts.SUBJECT?.words ?? [], asWritten(parts.VALUE?.words ?? [])];
  const verb = (shape.verb ?? "VERB").replace(/[A-Z]+/g, (slot) => phraseIn(parts, slot as Slot));
  const meaning = parts.ROLE ? byRole(shape, parts, value) : byVerb(shape, parts, verb, value);
  if (!meaning) return undefined;
  const kind = meaning.kind ?? (parts.IS_IN && parts.VALUE?.noun?.kind);
  // A name that reads like a clause is believed only where a title is expected.
  const expectsTitle = parts.ROLE || meaning.concept?.event || kind;
  if ((parts.SUBJECT?.isTitle || parts.VALUE?.isTitle) && !expectsTitle) return undefined;
  const finite = (parts.VERB ?? parts.IS ?? parts.IS_IN)?.words.find((word) => !NEUTRAL_WORDS.has(word.lower));
  const past = finite !== undefined && mayBeVerb(finite) && isPastVerb(finite.lower);
  return narrowed({ subject: asWritten(subject), value, meaning: { ...meaning, kind }, past }, subject);
}

/** A link that the thesaurus knows if there is one, or else the first that it does not. */
export function readByShape(words: Words): NamedLink | undefined {
  let unknown: NamedLink | undefined;
  const known = firstMatch(words, (shape, parts) => {
    const link = linkOf(shape, parts);
    if (link?.meaning.concept) return link;
    const isPlainlyNamed = !parts.SUBJECT?.isTitle && !parts.VALUE?.isTitle;
    const isBareRole = shape.form.includes("ROLE of") && !DETERMINERS.has(parts.ROLE?.words[0]?.lower ?? "");
    if (shape.isOpen && isPlainlyNamed && !isBareRole) unknown ??= link;
    return undefined;
  });
  return known ?? unknown;
}
