// Where in the graph a question starts.
import { wordKey } from "../../claims/relation/thesaurus.js";
import { FUNCTION_WORDS, PREPOSITIONS } from "../../text/function-words.js";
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
const BEFORE_DOER = wordSet("do does did has by");
const ASKERS = wordSet("who what which");
/** "Which team works on" is the longest opening that asks for its verb's subject. */
const MOST_OPENING_WORDS = 4;

/** The part played by the name that begins at `start`. */
function roleOf({ words }: Question, start: number): Anchor["role"] {
  const from = ["the", "my", "our"].includes(words[start - 1] ?? "") ? start - 1 : start;
  const [asker = "", before = ""] = [words[0], words[from - 1]];
  if (BEFORE_DOER.has(before)) return "doer";
  const verb = before !== "of" && PREPOSITIONS.has(before) ? words[from - 2] : before;
  const asksForSubject = ASKERS.has(asker) && from <= MOST_OPENING_WORDS && !FUNCTION_WORDS.has(verb ?? "");
  return asksForSubject || asker === "whose" ? "object" : "owner";
}

/** Every run of the question's words that could be a name, by its `nameKey`. */
export function namesIn(question: Question): Map<string, Span> {
  const { words, capitalised } = question;
  const names = new Map<string, Span>();
  const isMinor = words.map((word, at) => !capitalised[at] && FUNCTION_WORDS.has(word));
  for (let start = 0; start < words.length; start += 1) {
    if (isMinor[start]) continue;
    const role = roleOf(question, start);
    let [key, common] = ["", 0];
    for (let at = start; at < Math.min(words.length, start + MOST_NAME_WORDS); at += 1) {
      const word = words[at] as string;
      common += Number(!capitalised[at]);
      // A name in lower case is a plain compound, such as "field hockey".
      const breaksCompound = isMinor[at] && !capitalised[start] && word !== "s" && word !== "of";
      if (common > MOST_COMMON_WORDS || breaksCompound) break;
      key = key === "" ? word : `${key} ${word}`;
      // "Macy's" and "Elizabeth I" end in what look like function words.
      const mayEnd = !isMinor[at] || word === "s" || word === "i";
      if (mayEnd) names.set(key, { start, end: at + 1, role: words[at + 1] === "s" ? "owner" : role });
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
const tellingKeys = (name: string): string[] =>
  name
    .split(" ")
    .filter((word) => word !== "" && word !== "user" && !FUNCTION_WORDS.has(word))
    .map(wordKey);

/** A common noun is known by its last word, a person by either name, and a longer name only whole. */
function shortFormsOf(subject: string, keys: string[]): string[] {
  if (subject.split(" ").some((word) => /^\p{Ll}/u.test(word))) return keys.slice(-1);
  return keys.length <= 3 ? [...keys.slice(0, 1), ...keys.slice(-1)] : [];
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
  const role = roleOf(question, cues[0]?.index ?? 0);
  return { cues, role, certainty: keys.every(isNamed) ? CERTAINTY.reworded : CERTAINTY.partial };
}
