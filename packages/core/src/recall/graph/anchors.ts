// Where in the graph a question starts.
import { wordKey } from "../../claims/relation/thesaurus.js";
import { AUXILIARIES, COPULAS, FUNCTION_WORDS, PREPOSITIONS, QUESTION_WORDS } from "../../text/function-words.js";
import { wordSet } from "../../text/word-lists.js";
import { type Cue, mentions } from "./cues.js";
import type { Link } from "./link.js";
import type { Question } from "./question.js";

/** The words of the question that name a chain's first thing. */
export interface Anchor {
  cues: readonly Cue[];
  /** Its part in the sentence: the doer of the verb, the object of a verb whose subject is asked for, or neither. */
  role: "doer" | "object" | "owner";
  /** One of `CERTAINTY`. */
  certainty: number;
}

/** A run of the question's words. */
interface Span {
  start: number;
  end: number;
  role: Anchor["role"];
}

export const CERTAINTY = { exact: 1, reworded: 0.95, partial: 0.7 };
const MOST_NAME_WORDS = 14;
const MOST_COMMON_WORDS = 4;
const MOST_OPENING_WORDS = 5;
const BEFORE_NAME = wordSet("the my our");
const BEFORE_DOER = wordSet("do does did has");
/** A name in lower case is a plain compound, such as "field hockey", with no other function words than these. */
const JOINTS = wordSet("s and of");

/** "Who manages", "which team works on" and "who is a citizen of" ask for the verb's subject. */
function asksForSubject([asker = "", ...rest]: string[]): boolean {
  const last = rest.at(-1) ?? "";
  if (last === "of") return asker === "who" && rest.length === 4 && ["a", "an"].includes(rest[1] ?? "");
  const verb = PREPOSITIONS.has(last) ? rest.slice(0, -1) : rest;
  const words = verb.filter((word) => !COPULAS.has(word));
  const most = asker === "who" ? 1 : 2;
  const isVerb = words.length > 0 && words.length <= most && !words.some((word) => FUNCTION_WORDS.has(word));
  return isVerb && ["who", "what", "which"].includes(asker);
}

function roleOf({ words }: Question, start: number, end: number): Anchor["role"] {
  const from = BEFORE_NAME.has(words[start - 1] ?? "") ? start - 1 : start;
  const before = words[from - 1] ?? "";
  if (words[end] === "s") return "owner";
  if (before === "by" || (BEFORE_DOER.has(before) && end < words.length)) return "doer";
  // "Whose boss is Ann?" and "What is Ann the author of?"
  if (words[0] === "whose" || (words[end] === "the" && words.at(-1) === "of")) return "object";
  if (from > MOST_OPENING_WORDS || AUXILIARIES.has(before)) return "owner";
  return asksForSubject(words.slice(0, from)) ? "object" : "owner";
}

/** Every run of the question's words that could be a name, by its `nameKey`. */
export function namesIn(question: Question): Map<string, Span> {
  const { words, capitalised } = question;
  const names = new Map<string, Span>();
  const minor = words.map((word, index) => !capitalised[index] && FUNCTION_WORDS.has(word));
  for (let start = 0; start < words.length; start += 1) {
    if (minor[start] || words[start] === "the") continue;
    let key = "";
    let common = 0;
    for (let at = start; at < Math.min(words.length, start + MOST_NAME_WORDS); at += 1) {
      const word = words[at] as string;
      if (!capitalised[at]) common += minor[at] ? 0.5 : 1;
      const breaks = minor[at] && (capitalised[start] ? QUESTION_WORDS.has(word) : !JOINTS.has(word));
      if (common > MOST_COMMON_WORDS || breaks) break;
      key = key === "" ? word : `${key} ${word}`;
      // "Macy's" and "Elizabeth I" end in what look like function words.
      const mayEnd = !minor[at] || word === "s" || word === "i";
      if (mayEnd) names.set(key, { start, end: at + 1, role: roleOf(question, start, at + 1) });
    }
  }
  return names;
}

export function anchorAt({ cues }: Question, { start, end, role }: Span): Anchor {
  return { cues: cues.filter(({ index }) => index >= start && index < end), role, certainty: CERTAINTY.exact };
}

/** A question that names nobody may still be about the user. */
function userAnchor({ aboutUser, cues }: Question): Anchor | undefined {
  if (!aboutUser && cues.some((cue) => cue.proper)) return undefined;
  return { cues: [], role: "owner", certainty: aboutUser ? CERTAINTY.exact : CERTAINTY.partial };
}

/** The `wordKey`s of the words of a `nameKey` that carry its meaning. */
export const tellingKeys = (name: string): string[] =>
  name
    .split(" ")
    .filter((word) => word !== "" && word !== "user" && !FUNCTION_WORDS.has(word))
    .map(wordKey);

/** A common noun is known by its last word, a person by either name, and a longer name only whole. */
function shortFormsOf(subject: string, keys: string[]): string[] {
  if (subject.split(" ").some((word) => !FUNCTION_WORDS.has(word) && /^\p{Ll}/u.test(word))) {
    return keys.slice(-1);
  }
  const isPersonal = keys.length <= 3 && !subject.includes(" of ");
  return isPersonal ? [...keys.slice(0, 1), ...keys.slice(-1)] : [];
}

/** Whether the question is about this link's subject in other words: "my sister" for "user's sister Anna". */
export function looseAnchor(
  question: Question,
  { stated: { subject, subjectKey }, isPlain }: Link,
): Anchor | undefined {
  if (subjectKey === "user") return userAnchor(question);
  const isAtEitherEnd = (word: string): boolean => subjectKey.startsWith(word) || subjectKey.endsWith(word);
  if (isPlain && !question.cues.some(({ word }) => isAtEitherEnd(word))) return undefined;
  const possessive = subjectKey.lastIndexOf(" s ");
  const owner = tellingKeys(subjectKey.slice(0, possessive + 1));
  const owned = tellingKeys(subjectKey.slice(possessive + 1));
  const isNamed = (key: string): boolean => question.cues.some((cue) => mentions(cue, key));
  const namesOwned = (owned.length > 0 && owned.every(isNamed)) || shortFormsOf(subject, owned).some(isNamed);
  if (!namesOwned || (owner.length > 0 && !owner.some(isNamed))) return undefined;
  const keys = [...owner, ...owned];
  const cues = question.cues.filter((cue) => keys.some((key) => mentions(cue, key)));
  const role = roleOf(question, cues[0]?.index ?? 0, (cues.at(-1)?.index ?? 0) + 1);
  return { cues, role, certainty: keys.every(isNamed) ? CERTAINTY.reworded : CERTAINTY.partial };
}
