// Reads a sentence of no known shape from its two names outwards. The words around them must all belong to one link.
import { COPULAS, DETERMINERS, FUNCTION_WORDS, PREPOSITIONS } from "../../text/function-words.js";
import { isOneOf } from "../../text/token.js";
import type { NamedLink } from "./grammar.js";
import { VAGUE } from "./meaning.js";
import { nameEnds } from "./names.js";
import { type Senses, sensesOf } from "./senses.js";
import { asWritten, isAcronym, isInflected, isPastVerb, type Word, type Words } from "./sentence.js";
import { LINKING_WORDS, NAME_PARTICLES, NEUTRAL_WORDS, UNREALISED } from "./tables/words.js";
import { type Concept, conceptFor, isAgent, isAttitude, isHedge, isPlace, thesaurus, wordKey } from "./thesaurus.js";

interface Frame {
  names: [string, string];
  /** The other words, in lower case: before the first name, between the two, and after the second. */
  before: string[];
  between: string[];
  after: string[];
}

interface Span {
  start: number;
  end: number;
}

/** A word of the frame that says something, with the links that it can stand for. */
interface Clue {
  senses: Senses;
  /** It stands where a noun does. A mere hint counts only there: "Ann's death", but not "Ann learns Python". */
  isNoun: boolean;
}

const MOST_WORDS = 14;
/** From this weight on, a word belongs to a link. */
const BELONGS = 0.6;
/** Enough to put a link that is only hinted at before one that is named, but vague or for the wrong sort of value. */
const MISFIT = 0.35;

/** Where the value is a person, by the preposition before the second name: "led by Ann", but "presides over Acme". */
const DESCRIBES_FIRST = new Map([
  ...["by", "to", "with", "from", "under"].map((word) => [word, true] as const),
  ...["of", "behind", "at", "in", "for", "over"].map((word) => [word, false] as const),
]);

function isNamePart(words: Words, at: number): boolean {
  const [word, next] = [words[at], words[at + 1]];
  if (!word?.isCapitalised) return false;
  if (isAcronym(word)) return !conceptFor("nouns", wordKey(word.lower));
  if (at > 0 || isOneOf(next, ".")) return true;
  // The first word has its capital anyway.
  const isAbstract = /(?:ing|tion|ment|ship)$/.test(word.lower) && isOneOf(next, "of") && !isFiller(word.lower);
  return word.lower === "the" ? next?.isCapitalised === true : !isAbstract && !FUNCTION_WORDS.has(word.lower);
}

function frameOf(words: Words): Frame | undefined {
  const joins = (word: Word): boolean =>
    !word.isLowerCase || NAME_PARTICLES.has(word.lower) || isOneOf(word, "of", "the", "and");
  const spans: Span[] = [];
  for (const at of words.keys()) {
    if (!isNamePart(words, at)) continue;
    const last = spans.at(-1);
    if (last && words.slice(last.end, at).every(joins)) last.end = at + 1;
    else spans.push({ start: at, end: at + 1 });
  }
  const [first, second] = spans;
  if (!first || !second || spans.length > 2) return undefined;
  const nameAt = ({ start, end }: Span): string => asWritten(words.slice(start, end));
  const isName = (span: Span): boolean =>
    /[\p{Lu}\p{Lo}]/u.test(nameAt(span)) && nameEnds(words, span.start).includes(span.end);
  if (!spans.every(isName)) return undefined;
  // "Shirt sponsor is Acme" has no verb after its supposed name.
  const next = words.slice(first.end).find(({ lower }) => !NEUTRAL_WORDS.has(lower));
  if (first.start === 0 && next?.isLowerCase && !isInflected(next.lower)) return undefined;
  const lower = (start: number, end?: number): string[] => words.slice(start, end).map((word) => word.lower);
  return {
    names: [nameAt(first), nameAt(second)],
    before: lower(0, first.start),
    between: lower(first.end, second.start),
    after: lower(second.end),
  };
}

function isFiller(word: string): boolean {
  const { lightVerbs, kinds } = thesaurus();
  const isListed = [FUNCTION_WORDS, LINKING_WORDS, NEUTRAL_WORDS].some((list) => list.has(word));
  return isListed || !/\p{L}{2}/u.test(word) || lightVerbs.has(wordKey(word)) || kinds.has(wordKey(word));
}

function cluesIn(words: readonly string[]): Clue[] {
  const senses = sensesOf(words.map(wordKey));
  const isDetermined = (at: number): boolean => words[at - 1] === "'s" || DETERMINERS.has(words[at - 1] ?? "");
  return senses.flatMap((own, at) => (isFiller(words[at] ?? "") ? [] : { senses: own, isNoun: isDetermined(at) }));
}

/** The link that the clues point to best, leaving at most `spare` of them unexplained. */
function conceptOf(clues: readonly Clue[], givesPlace: boolean, spare: number): Concept | undefined {
  const namesLink = ({ senses }: Clue): boolean =>
    [...senses].some(([id, { weight }]) => weight === 1 && !VAGUE.has(id));
  const ids = new Set(clues.flatMap(({ senses }) => [...senses.keys()]));
  const candidates = [...ids].flatMap((id) => {
    const concept = thesaurus().concepts.get(id);
    const weightOf = ({ senses }: Clue): number => senses.get(id)?.weight ?? 0;
    const strays = clues.filter((clue) => weightOf(clue) < BELONGS);
    const own = clues.filter((clue) => !strays.includes(clue));
    // A stray word must not name a second link, as "born" does in "the author of X was born in Y".
    if (!concept || strays.length > spare || strays.some(namesLink)) return [];
    if (concept.kind === "time" || concept.kind === "number") return [];
    const isOnlyHint = ({ senses }: Clue): boolean => [...senses.values()].every(({ weight }) => weight < 1);
    if (!own.some((clue) => weightOf(clue) === 1 || (clue.isNoun && isOnlyHint(clue)))) return [];
    const misfits = Number(VAGUE.has(id)) + Number(isPlace(concept.kind) !== givesPlace);
    return { concept, score: own.reduce((sum, clue) => sum + weightOf(clue), 0) / clues.length - MISFIT * misfits };
  });
  return candidates.sort((a, b) => b.score - a.score)[0]?.concept;
}

const lastPreposition = (words: readonly string[]): string => words.findLast((word) => PREPOSITIONS.has(word)) ?? "";

/** Whether the sentence describes its first name, if that can be told. `actsOn` says that its verb is one like "wrote". */
function describesFirst({ before, between, after }: Frame, concept: Concept, actsOn: boolean): boolean | undefined {
  if (before.length > 0) return !(isAgent(concept.kind) && before.at(-1) === "by");
  if (between[0] === "'s") return true;
  if (after[0] === "'s") return false;
  const [verb = "", next = ""] = between.filter((word) => !NEUTRAL_WORDS.has(word));
  // "Y is the one that X chose" says that X determines Y.
  if (["is", "was"].includes(verb) && ["the", "what", "where", "who"].includes(next)) return false;
  if (between.some((word) => DETERMINERS.get(word) === "theirs")) return true;
  if (actsOn && between.at(-1)?.endsWith("ing")) return false;
  const preposition = lastPreposition(between);
  if (isAgent(concept.kind) && preposition) return DESCRIBES_FIRST.get(preposition);
  // A language "is spoken by" the one whose language it is.
  if (preposition === "by") return concept.kind === "organisation";
  // In "Y made X famous" the link comes last, and tells what became of X.
  return preposition !== "" || !(actsOn || (!COPULAS.has(verb) && !FUNCTION_WORDS.has(after[0] ?? "the")));
}

/** "Ann took Tom's car", "Ann is a manager at Acme" and "Peru's capital is in the Andes" only have the words of a link. */
function misleads({ between, after }: Frame, concept: Concept, isFirstDescribed: boolean, actsOn: boolean): boolean {
  if (isFirstDescribed) {
    const isLocated = ["in", "at", "on", "within"].includes(between.at(-1) ?? "");
    const isFigurative = between.at(-1) === "on" && concept.kind === "place";
    const isRoleActing = between[0] === "'s" && isAgent(concept.kind) && between.at(-1) === "to";
    return (
      isFigurative ||
      isRoleActing ||
      (isLocated && (isAgent(concept.kind) || concept.kind === "city" || concept.kind === "thing"))
    );
  }
  const equates = [...between, ...after].some((word) => ["is", "are", "was", "were", "as", "holds"].includes(word));
  const isOneOfMany = between.includes("a") || between.includes("an");
  return isOneOfMany || (!equates && !actsOn && (after[0] === "'s" || between.includes("the")));
}

/** `spare` is how many of its words may go unexplained. */
export function readByFrame(sentence: Words, spare: number): NamedLink | undefined {
  const frame = frameOf(sentence);
  if (!frame) return undefined;
  const { names, before, between, after } = frame;
  const words = [...before, ...between, ...after];
  const hasInfinitive = words.some((word, at) => word === "to" && thesaurus().verbs.has(words[at + 1] ?? ""));
  const isInDoubt = words.some((word) => isHedge(word) || UNREALISED.has(word)) || hasInfinitive;
  if (words.length > MOST_WORDS || isInDoubt || isAttitude(between[0] ?? "")) return undefined;

  const clues = cluesIn(words);
  const places = words.map((word) => thesaurus().kinds.get(wordKey(word))).filter(isPlace);
  const givesPlace = places.length > 0 || words.includes("where") || between.at(-1) === "in";
  const concept = conceptOf(clues, givesPlace, spare);
  if (!concept) return undefined;
  const actsOn = clues.some(({ senses, isNoun }) => !isNoun && senses.get(concept.id)?.inverse);
  const isFirstDescribed = describesFirst(frame, concept, actsOn);
  if (isFirstDescribed === undefined || misleads(frame, concept, isFirstDescribed, actsOn)) return undefined;
  const [subject, value] = isFirstDescribed ? names : [names[1], names[0]];
  const verb = words.find((word) => ["is", "are", "has"].includes(word) || isPastVerb(word)) ?? "";
  const meaning = { key: concept.id, label: concept.name, concept, kind: places.find((kind) => kind !== "place") };
  return { subject, value, meaning, past: isPastVerb(verb) };
}
