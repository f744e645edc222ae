// What a question asks for.
import { isPastVerb } from "../../claims/relation/sentence.js";
import type { Kind } from "../../claims/relation/tables/entry.js";
import { ARTICLES, AUXILIARIES, COPULAS, FIRST_PERSON, MODALS, QUESTION_WORDS } from "../../text/function-words.js";
import { fold, WORD, wordsOf } from "../../text/tokenizer.js";
import { wordSet } from "../../text/word-lists.js";
import { type Cue, cuesOf } from "./cues.js";

export interface Question {
  /** Folded. */
  words: string[];
  capitalised: boolean[];
  cues: Cue[];
  /** What the question word asks for. */
  expects: Kind | undefined;
  /** The noun that the answer must be an instance of. */
  focus: Cue | undefined;
  /** It asks for a value, and not for yes, no or a reason. */
  open: boolean;
  aboutUser: boolean;
  negated: boolean;
  past: boolean;
  /** It asks for what held before and no longer does. */
  former: boolean;
  future: boolean;
}

const NEGATIONS = wordSet("not t never dislike dislikes hate hates avoid avoids");
const FORMER = wordSet("previous previously former formerly");
const FUTURE = wordSet("will ll going plan plans planning planned next intend want moving");
const MEASURES = wordSet("many much old long tall big far high heavy large often");
const EXPECTED: Record<string, Kind> = { who: "agent", whom: "agent", whose: "agent", where: "place", when: "time" };
/** Of a longer question, only the end is read. */
const MOST_WORDS = 60;
const MOST_CHARACTERS = 1200;

/** The last noun of the phrase that starts at `start`: of "my sister's job" the job, of "the capital of X" the capital. */
function headOf(words: string[], cues: Cue[], start: number): Cue | undefined {
  let head: Cue | undefined;
  let isInsideNoun = false;
  for (let index = start; index < words.length; index += 1) {
    const word = words[index] as string;
    // After "sister's" or "kind of", the head is still to come.
    const startsOver: boolean = word === "s" || (word === "of" && !head && isInsideNoun);
    if (startsOver || (!isInsideNoun && (FIRST_PERSON.has(word) || ARTICLES.has(word)))) {
      isInsideNoun = false;
      continue;
    }
    const cue = cues.find((each) => each.index === index);
    if (!cue) break;
    isInsideNoun = true;
    if (!cue.padding) head = cue;
  }
  return head?.proper ? undefined : head;
}

function focusOf(words: string[], cues: Cue[], asking: number): Cue | undefined {
  const [asker, next = "", third = ""] = [words[asking], words[asking + 1], words[asking + 2]];
  if (asker === undefined || asker === "where" || asker === "when") return undefined;
  if (asker === "how") return next === "many" || next === "much" ? headOf(words, cues, asking + 2) : undefined;
  if (COPULAS.has(next) || next === "s") {
    const isDescribed = ["the", "my", "our"].includes(third) || words.includes("s", asking + 2);
    return isDescribed ? headOf(words, cues, asking + 2) : undefined;
  }
  return asker === "what" || asker === "which" ? headOf(words, cues, asking + 1) : undefined;
}

/** In "the country where X lives, what is its capital?" the first question word only opens a relative clause. */
function findQuestionWord(text: string, words: string[]): number {
  const first = words.findIndex((word) => QUESTION_WORDS.has(word));
  const pause = Math.max(...[". ", ", ", "; ", ": "].map((mark) => text.lastIndexOf(mark)));
  if (pause === -1) return first;
  const clause = wordsOf(text.slice(pause));
  const place = clause.slice(0, 2).findIndex((word) => QUESTION_WORDS.has(word));
  const isAskedFirst = first <= 1 && clause[0] !== "and";
  return place === -1 || isAskedFirst ? first : words.length - clause.length + place;
}

export function readQuestion(query: string): Question {
  const text = query.slice(-MOST_CHARACTERS);
  const written = (text.match(WORD) ?? []).slice(-MOST_WORDS);
  const words = written.map(fold);
  const capitalised = written.map((word, index) => index > 0 && word !== "I" && /^\p{Lu}|\d/u.test(word));
  const cues = cuesOf(words, capitalised);
  const asking = findQuestionWord(text, words);
  const [opener = "", asker = ""] = [words[0], words[asking]];
  const common = words.filter((_, index) => !capitalised[index]);
  const isPolar = (AUXILIARIES.has(opener) || MODALS.has(opener)) && words[1] !== "you";
  const saysFormer = common.some((word) => FORMER.has(word));
  const saysUsedTo = common.some((word, index) => (word === "use" || word === "used") && common[index + 1] === "to");
  return {
    words,
    capitalised,
    cues,
    expects: asker === "how" && MEASURES.has(words[asking + 1] ?? "") ? "number" : EXPECTED[asker],
    focus: focusOf(words, cues, asking),
    open: !isPolar && asker !== "why",
    aboutUser: common.some((word) => FIRST_PERSON.has(word)) || words.includes("user"),
    negated: common.some((word) => NEGATIONS.has(word)),
    former: (saysFormer || saysUsedTo) && common.some((word) => ["did", "was", "were", "used"].includes(word)),
    future: common.some((word) => FUTURE.has(word)),
    past: saysFormer || common.some((word) => word === "did" || isPastVerb(word)),
  };
}
