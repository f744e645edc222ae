// Where in the graph a question starts.
import { AUXILIARIES, FUNCTION_WORDS, QUESTION_WORDS } from "../../claims/relation/function-words.js";
import { lookUp, wordKey } from "../../claims/relation/thesaurus.js";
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

const MAX_NAME_WORDS = 14;
const MAX_COMMON_WORDS = 4;

function roleOf({ words }: Question, start: number, end: number): Anchor["role"] {
  const from = /^(?:the|my|our)$/.test(words[start - 1] ?? "") ? start - 1 : start;
  const before = words[from - 1] ?? "";
  if (words[end] === "s") return "owner";
  if (/^(?:do|does|did|has|by)$/.test(before) && (before === "by" || end < words.length)) return "doer";
  if (words[0] === "whose" || (words.at(-1) === "of" && end < words.length && words[end] === "the")) return "object";
  const opening = words.slice(0, from);
  const asksSubject =
    /^(?:who (?:is |are |was |were )?(?:an? )?|wh(?:at|ich) (?:\w+ )?(?:is |are )?)\w+(?: (?:in|at|on|for|to|with))?$/;
  const verb = opening.findLast((word) => !FUNCTION_WORDS.has(word));
  const isObject = verb !== undefined && !opening.includes("the") && !AUXILIARIES.has(before);
  return isObject && (asksSubject.test(opening.join(" ")) || /^who (?:is|are) an? \w+ of$/.test(opening.join(" ")))
    ? "object"
    : "owner";
}

/** Every run of the question's words that could be a name, by its `nameKey`. */
export function namesIn(question: Question): Map<string, () => Anchor> {
  const { words, capitalised, cues } = question;
  const names = new Map<string, () => Anchor>();
  const minor = words.map((word, index) => !capitalised[index] && FUNCTION_WORDS.has(word));
  for (let start = 0; start < words.length; start += 1) {
    if (minor[start] || (words[start] === "the" && start + 1 < words.length)) continue;
    let key = "";
    let common = 0;
    for (let end = start + 1; end <= Math.min(words.length, start + MAX_NAME_WORDS); end += 1) {
      const word = words[end - 1] ?? "";
      if (!capitalised[end - 1]) common += minor[end - 1] ? 0.5 : 1;
      if (common > MAX_COMMON_WORDS || (minor[end - 1] && QUESTION_WORDS.has(word))) break;
      key = key === "" ? word : `${key} ${word}`;
      if (minor[end - 1] && word !== "s" && word !== "i") continue;
      names.set(key, () => ({
        cues: new Set(cues.filter(({ index }) => index >= start && index < end)),
        role: roleOf(question, start, end),
        certainty: 1,
      }));
    }
  }
  return names;
}

/** Whether the cue is the word with this `wordKey`, or means the same. */
export function mentions(cue: Cue, key: string): boolean {
  return cue.key === key || (cue.senses.get(lookUp("nouns", key)?.id ?? "")?.weight ?? 0) >= 0.8;
}

/** Whether the question is about this link's subject in other words: "my sister" for "user's sister Anna". */
export function looseAnchor(question: Question, { claim, subjectKey }: Link): Anchor | undefined {
  if (subjectKey === "user") {
    const implied = !question.cues.some((cue) => cue.proper);
    return question.aboutUser || implied
      ? { cues: new Set(), role: "owner", certainty: question.aboutUser ? 1 : 0.7 }
      : undefined;
  }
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
