// Reads a sentence from its two names outwards, for wordings that the clause grammar has no rule for. The words around
// the names must all belong to one link, and how each name is marked tells which is being described.

import { ARTICLES, FUNCTION_WORDS, MODALS, PREPOSITIONS } from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import type { Link } from "./clause.js";
import { VAGUE } from "./meaning.js";
import { hasCapital, readName } from "./name-phrase.js";
import { type Senses, sensesOf } from "./senses.js";
import type { Kind } from "./tables/entry.js";
import { LINKING_WORDS, NEUTRAL_WORDS, PARTICLES, QUALIFIERS, UNREALISED } from "./tables/words.js";
import { type Concept, isPlace, lookUp, thesaurus, wordKey } from "./thesaurus.js";

/** The sentence's words in lower case, with `NAME` where each name stood. */
interface Frame {
  words: string[];
  names: [string, string];
  places: [number, number];
}

const NAME = "_";
const MAX_WORDS = 16;
const JOINERS = /^(?:of|the|and|&|-)$/;

function isFrameWord(word: string, index: number, next: string): boolean {
  if (!hasCapital(word)) return true;
  const lower = word.toLowerCase().replace(/,$/, "");
  if (/^[A-Z]{2,3}$/.test(word)) return lookUp("nouns", wordKey(lower)) !== undefined;
  // The first word has its capital anyway.
  const opens = FUNCTION_WORDS.has(lower) || lower === "one" || /ly,$/.test(word);
  const noun =
    /^(?:of|for)$/.test(next) &&
    (lower === "credit" ||
      (/(?:ing|tion|ment|ship)$/.test(lower) && !isLinking(lower) && (sensesOf([wordKey(lower)])[0]?.size ?? 0) > 0));
  return index === 0 && (noun || (opens && (lower !== "the" || !hasCapital(next))));
}

/** `known` is a name that the grammar has found and capitals would not, such as "field hockey". */
function frameOf(sentence: string, known: string | undefined): Frame | undefined {
  const tokens = (known ? sentence.replace(known, " \0 ") : sentence)
    .replace(/['’]s\b/g, " 's")
    .trim()
    .split(/ +/);
  const named = tokens.map((token, index) => token === "\0" || !isFrameWord(token, index, tokens[index + 1] ?? ""));
  const words: string[] = [];
  const names: string[] = [];
  for (let index = 0; index < tokens.length; index += 1) {
    if (!named[index]) {
      words.push((tokens[index] ?? "").toLowerCase().replace(/^'|,$/g, ""));
      continue;
    }
    const start = index;
    for (let next = index + 1; next < tokens.length && tokens[start] !== "\0" && tokens[next] !== "\0"; next += 1) {
      const token = tokens[next] ?? "";
      const joins =
        JOINERS.test(token) || (next === index + 1 && PREPOSITIONS.has(token) && start === 0 && named[next + 1]);
      if (named[next]) index = next;
      else if (!joins && !PARTICLES.has(token) && !(token === "'s" && named[next + 1])) break;
    }
    const name = tokens
      .slice(start, index + 1)
      .join(" ")
      .replace(/ 's/g, "'s")
      .replace(/,$/, "");
    names.push(name === "\0" ? (known ?? "") : name);
    words.push(NAME);
  }
  const [first, second] = names;
  if (names.length !== 2 || !first || !second || words.length > MAX_WORDS) return undefined;
  return { words, names: [first, second], places: [words.indexOf(NAME), words.lastIndexOf(NAME)] };
}

function isAgent({ kind }: Concept): boolean {
  return kind === "person" || kind === "agent";
}

function isLinking(word: string): boolean {
  const { lightVerbs, kinds } = thesaurus();
  return (
    LINKING_WORDS.has(word) || NEUTRAL_WORDS.has(word) || lightVerbs.has(wordKey(word)) || kinds.has(wordKey(word))
  );
}

/** The preposition that governs the name at `place`, seen past "the city of". */
function prepositionBefore({ words }: Frame, place: number): string {
  const classed = words[place - 1] === "of" && isPlace(thesaurus().kinds.get(wordKey(words[place - 2] ?? "")));
  const before = words.slice(0, classed ? place - 2 : place).findLast((word) => !ARTICLES.has(word)) ?? "";
  if (before === "of" && words[place - 2] === "out") return "from";
  return PREPOSITIONS.has(before) ? before : "";
}

/** The link that the most words point to, and that accounts for all but `spare` of the telling ones. */
function conceptOf(frame: Frame, senses: Senses[], spare: number): Concept | undefined {
  const content = [...frame.words.keys()].filter(
    (index) => frame.words[index] !== NAME && !FUNCTION_WORDS.has(frame.words[index] ?? ""),
  );
  const telling = content.filter((index) => !isLinking(frame.words[index] ?? ""));
  const located = /^(?:in|within)$/.test(prepositionBefore(frame, frame.places[1])) || frame.words.includes("where");
  const placed = located || content.some((index) => isPlace(thesaurus().kinds.get(wordKey(frame.words[index] ?? ""))));
  let best: { concept: Concept; score: number } | undefined;
  for (const id of new Set(content.flatMap((index) => [...(senses[index]?.keys() ?? [])]))) {
    const concept = thesaurus().concepts.get(id);
    const weightAt = (index: number) => senses[index]?.get(id)?.weight ?? 0;
    const strays = telling.filter((index) => weightAt(index) < 0.6);
    // A stray word must not name a second link, as "born" does in "the author of X was born in Y".
    const rivalled = strays.some((index) =>
      [...(senses[index] ?? [])].some(([other, { weight }]) => weight === 1 && !VAGUE.has(other)),
    );
    if (!concept || /^(?:time|number)$/.test(concept.kind) || strays.length > spare || rivalled) continue;
    const words =
      telling.length > 0
        ? telling.filter((index) => !strays.includes(index))
        : content.filter((index) => senses[index]?.get(id)?.inPhrase);
    // A mere hint will do only as a noun, as in "Ann's death": "Ann learns Python" names no school.
    const sure = (index: number) =>
      weightAt(index) === 1 ||
      (spare > 0 && words.length > 1) ||
      index > frame.places[1] ||
      /^(?:the|s|its|his|her|their)$/.test(frame.words[index - 1] ?? "");
    if (!words.some(sure)) continue;
    const support = words.reduce((sum, index) => sum + weightAt(index), 0) / words.length;
    const score =
      support + (isPlace(concept.kind) === placed ? 0.35 : 0) - (VAGUE.has(id) ? 0.35 : 0) - 0.4 * strays.length;
    if (!best || score > best.score) best = { concept, score };
  }
  return best?.concept;
}

/** Positive if the name at `place` is marked as the thing described, and negative if it is marked as the value. */
function marking(frame: Frame, place: number, concept: Concept, senses: Senses[]): number {
  const { words } = frame;
  const preposition = prepositionBefore(frame, place);
  const head = words.lastIndexOf(preposition, place) - 1;
  const pointsAt = (index: number) => (senses[index]?.get(concept.id)?.weight ?? 0) >= 0.6;
  // Of "a citizen of Y" and "on Y's payroll", Y is the value.
  const predicative = (index: number) =>
    ["", "in "].some((lead) => lookUp("verbs", `${lead}${wordKey(words[index] ?? "")} of`) === concept);
  if (words[place + 1] === "s") return predicative(place + 2) ? -2 : 2;
  // In "X runs its main office from Y", the possessive points back to X.
  if (/^(?:its|his|her|their)$/.test(words[place + 2] ?? "") && !PREPOSITIONS.has(words[place + 1] ?? "")) return 3;
  // "In the employ of Y" and "under the care of Y" put the other name in Y's hands, unlike "at the head of".
  if (preposition === "of" && words[head - 1] === "the" && /^(?:in|on|under)$/.test(words[head - 2] ?? "")) return -2;
  if (preposition === "by") return concept.kind === "language" || concept.kind === "thing" ? 2 : -2;
  const counted =
    /^(?:has|had|counts|took)$/.test(words[place - 1] ?? "") && /^(?:as|among|on)$/.test(words[place + 1] ?? "");
  if (counted) return predicative(words.length - 1) ? 2 : -2;
  const titled =
    pointsAt(place - 1) &&
    !/(?:ing|ed|s)$/.test(words[place - 1] ?? "") &&
    words[place - 2] !== NAME &&
    words[place - 2] !== "to";
  if (preposition === "") return titled ? -2 : 0;
  if (isAgent(concept)) return /^(?:of|behind|at|in|for|over)$/.test(preposition) ? 2 : -1;
  if (preposition !== "of") return -1;
  const equated = /^(?:is|was)$/.test(words[1] ?? "") && words[2] === "the";
  return predicative(head) || (concept.kind === "thing" && !equated && place === words.length - 1) ? -2 : 2;
}

function subjectSide(frame: Frame, concept: Concept, senses: Senses[]): 0 | 1 {
  const { words, places } = frame;
  const lead = marking(frame, places[0], concept, senses) - marking(frame, places[1], concept, senses);
  const [verb = "", after = ""] = words.slice(places[0] + 1).filter((word) => !NEUTRAL_WORDS.has(word));
  // "A is the ... B ..." says that A is the one thing which B determines.
  const identified = /^(?:is|was)$/.test(verb) && /^(?:the|what|where|who|a)$/.test(after) && places[0] === 0;
  if (Math.abs(lead) >= 2 && !(identified && places[1] < words.length - 1)) return lead > 0 ? 0 : 1;
  if (identified && (after !== "a" || places[1] < words.length - 1)) return 1;
  if (lead !== 0) return lead > 0 ? 0 : 1;
  const acts =
    senses.some((own) => own.get(concept.id)?.inverse) || (isAgent(concept) && !concept.mutual && words.includes("as"));
  // In "A made B famous", A is the cause.
  return acts || (places[1] < words.length - 1 && /^(?:made|brought|earned|won)$/.test(verb)) ? 1 : 0;
}

/** "Ann took Tom's car" and "the capital of Peru is in the Andes" have the words of a link and state none. */
function misleads(frame: Frame, concept: Concept, side: 0 | 1): boolean {
  const { words, places } = frame;
  const copular = words.some((word) => /^(?:is|are|was|were|as)$/.test(word));
  const role = words.find(
    (word) => lookUp("nouns", wordKey(word)) === concept && !/(?:ing|tion|ment|ship|ance|chair|ed)$/.test(word),
  );
  const handled =
    side === 1 &&
    role !== undefined &&
    words.indexOf(role) < places[1] &&
    !/^(?:holds|held|occupies)$/.test(words[1] ?? "");
  const oneOfMany =
    side === 1 && isAgent(concept) && words.slice(0, places[1]).some((word) => word === "a" || word === "an");
  if (oneOfMany) return true;
  if (!copular && (words[places[1] + 1] === "s" || handled)) return true;
  const located = /^(?:in|at|on|within)$/.test(prepositionBefore(frame, places[side === 0 ? 1 : 0]));
  return (
    located &&
    (isAgent(concept) || concept.kind === "city" || (concept.kind === "thing" && concept.id !== "fame" && copular))
  );
}

/** `spare` is how many of its words may go unexplained. */
export function readFrame(sentence: string, known: string | undefined, spare: number): Link | undefined {
  const frame = /\bused to\b|n['’]t\b/.test(sentence) ? undefined : frameOf(sentence, known);
  if (!frame?.names.every((name) => readName(name, false) !== undefined)) return undefined;
  const { words, names } = frame;
  const hedged = (word: string) =>
    QUALIFIERS.has(word) || (MODALS.has(word) && word !== "can") || /^(?:i|me|my|we|our|your|and|or)$/.test(word);
  const unrealised = words.some(
    (word, index) =>
      UNREALISED.has(word) || (word === "to" && spare > 0 && thesaurus().verbs.has(words[index + 1] ?? "")),
  );
  if (
    unrealised ||
    words.some(hedged) ||
    thesaurus().attitudes.has(wordKey(words[frame.places[0] + 1] ?? "").replace(/^(?:go|becom)$/, ""))
  )
    return undefined;
  const senses = sensesOf(words.map(wordKey));
  const concept = conceptOf(frame, senses, spare);
  if (!concept) return undefined;
  const side = subjectSide(frame, concept, senses);
  if (misleads(frame, concept, side)) return undefined;
  const kind = words
    .map((word) => thesaurus().kinds.get(wordKey(word)))
    .find((found?: Kind) => isPlace(found) && found !== "place");
  const official = concept.kind === "language" && words.some((word) => word.startsWith("official"));
  const meaning = {
    key: official ? `official ${concept.id}` : concept.id,
    label: official ? `official ${concept.name}` : concept.name,
    concept,
    kind,
  };
  const verb = words.find((word) => /^(?:is|are|has|was|were|had)$/.test(word) || isPastForm(word)) ?? "";
  return {
    subject: names[side],
    value: names[side === 0 ? 1 : 0],
    meaning,
    past: /^(?:was|were|had)$/.test(verb) || isPastForm(verb),
  };
}
