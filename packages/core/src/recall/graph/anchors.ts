// Where in the graph a question starts.

import { lookUp, wordKey } from "../../claims/relation/thesaurus.js";
import { AUXILIARIES, FUNCTION_WORDS, QUESTION_WORDS } from "../../text/function-words.js";
import { wordSet } from "../../text/word-lists.js";
import type { Link } from "./link.js";
import type { Cue, Question } from "./question.js";
import { contentWords } from "./wording.js";

/** The words of the question that name a chain's first thing. */
export interface Anchor {
  cues: ReadonlySet<Cue>;
  /** Its part in the sentence: the doer of the verb, the object of a verb whose subject is asked for, or neither. */
  role: "doer" | "object" | "owner";
  /** Under 1 when the question names it only in part, or only implies it. */
  certainty: number;
}

/** A run of the question's words. */
interface Span {
  start: number;
  end: number;
  role: Anchor["role"];
}

const MAX_NAME_WORDS = 14;
const MAX_COMMON_WORDS = 4;
const DETERMINERS = wordSet("the my our");
const BEFORE_DOER = wordSet("do does did has by");
/** Openings that ask for a verb's subject: "who manages", "which team works on", "who is a citizen of". */
const ASKS_SUBJECT =
  /^(?:(?:who (?:is |are |was |were )?|wh(?:at|ich) (?:\w+ )?(?:is |are )?)\w+(?: (?:in|at|on|for|to|with))?|who (?:is|are) an? \w+ of)$/;
const MAX_OPENING_WORDS = 5;

function roleOf({ words }: Question, start: number, end: number): Anchor["role"] {
  const from = DETERMINERS.has(words[start - 1] ?? "") ? start - 1 : start;
  const before = words[from - 1] ?? "";
  if (words[end] === "s") return "owner";
  if (BEFORE_DOER.has(before) && (before === "by" || end < words.length)) return "doer";
  if (words[0] === "whose" || (words[end] === "the" && words.at(-1) === "of")) return "object";
  if (from > MAX_OPENING_WORDS || AUXILIARIES.has(before)) return "owner";
  const opening = words.slice(0, from);
  const hasVerb = opening.some((word) => !FUNCTION_WORDS.has(word)) && !opening.includes("the");
  return hasVerb && ASKS_SUBJECT.test(opening.join(" ")) ? "object" : "owner";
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
    for (let end = start + 1; end <= Math.min(words.length, start + MAX_NAME_WORDS); end += 1) {
      const word = words[end - 1] ?? "";
      if (!capitalised[end - 1]) common += minor[end - 1] ? 0.5 : 1;
      // A name in lower case is a plain compound, such as "field hockey".
      const breaks =
        minor[end - 1] &&
        (QUESTION_WORDS.has(word) || (!capitalised[start] && word !== "s" && word !== "and" && word !== "of"));
      if (common > MAX_COMMON_WORDS || breaks) break;
      key = key === "" ? word : `${key} ${word}`;
      if (!minor[end - 1] || word === "s" || word === "i")
        names.set(key, { start, end, role: roleOf(question, start, end) });
    }
  }
  return names;
}

export function anchorAt({ cues }: Question, { start, end, role }: Span): Anchor {
  return { cues: new Set(cues.filter(({ index }) => index >= start && index < end)), role, certainty: 1 };
}

/** Whether the cue is the word with this `wordKey`, or means the same. */
export function mentions(cue: Cue, key: string): boolean {
  return cue.key === key || (cue.senses.get(lookUp("nouns", key)?.id ?? "")?.weight ?? 0) >= 0.8;
}

/** Whether the question is about this link's subject in other words: "my sister" for "user's sister Anna". */
export function looseAnchor(question: Question, { claim, subjectKey, wording }: Link): Anchor | undefined {
  if (subjectKey === "user") {
    const implied = !question.cues.some((cue) => cue.proper);
    return question.aboutUser || implied
      ? { cues: new Set(), role: "owner", certainty: question.aboutUser ? 1 : 0.7 }
      : undefined;
  }
  const tail = subjectKey.slice(subjectKey.lastIndexOf(" ") + 1);
  if (wording.plain && !question.words.some((word) => word === tail || subjectKey.startsWith(word))) return undefined;
  const [, owner = "", owned = claim.subject] = /^(.*)['’]s? (.+)$/.exec(claim.subject) ?? [];
  const named = (word: string) => question.cues.some((cue) => mentions(cue, wordKey(word)));
  const words = contentWords(owned);
  const ownerWords = contentWords(owner);
  const lowerCase = words.filter((word) => owned.includes(word));
  const personal = lowerCase.length === 0 && /^\S+ \S+(?: \S+)?$/.test(owned) && !/ of /.test(owned);
  const heads = lowerCase.length > 0 ? [words.at(-1), lowerCase.at(-1)] : personal ? [words[0], words.at(-1)] : [];
  const whole = words.length > 0 && words.every(named);
  if (!(whole || heads.some((head) => head && named(head))) || (ownerWords.length > 0 && !ownerWords.some(named)))
    return undefined;
  const all = [...ownerWords, ...words];
  const cues = question.cues.filter((cue) => all.some((word) => mentions(cue, wordKey(word))));
  const [first, last] = [cues[0]?.index ?? 0, cues.at(-1)?.index ?? 0];
  return { cues: new Set(cues), role: roleOf(question, first, last + 1), certainty: all.every(named) ? 0.95 : 0.7 };
}
