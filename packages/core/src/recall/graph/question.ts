import { type Senses, sensesOf } from "../../claims/relation/senses.js";
import type { Kind } from "../../claims/relation/tables/entry.js";
import { NEUTRAL_WORDS } from "../../claims/relation/tables/words.js";
import { thesaurus, wordKey } from "../../claims/relation/thesaurus.js";
import {
  ARTICLES,
  AUXILIARIES,
  COPULAS,
  FIRST_PERSON,
  FUNCTION_WORDS,
  MODALS,
  QUESTION_WORDS,
} from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { fold, WORD } from "../../text/tokenizer.js";
import { wordSet } from "../../text/word-lists.js";

/** A word of the question that a chain of facts has to account for. */
export interface Cue {
  /** Its place among the question's words. */
  index: number;
  word: string;
  key: string;
  weight: number;
  senses: Senses;
  /** The class of thing that it names, as "city" does. */
  kind: Kind | undefined;
  /** A name, or a link in "the R of X" or "X's R": without it the question is another question. */
  essential: boolean;
  proper: boolean;
  /** How often the same role has been named before it. "The manager of Tom's manager" takes two links. */
  repeats: number;
  /** A link may use it, and none has to. */
  padding: boolean;
}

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

const PADDING = wordSet(`name named called type kind sort tell remind remember recall know known exactly again now today
  nowadays days usually really actually specific particular main primary serve serves served serving act acts hold holds
  held holding title considered recognised recognized regarded responsible associated connected related linked
  affiliated belong belongs belonged located situated found used use uses receive received take took takes get got go
  goes went come comes came make makes made many much one ones thing original according part fall falls previous previously formerly don doesn didn isn user`);
const NEGATIONS = wordSet("not t never dislike dislikes hate hates avoid avoids");
const EXPECTED: Record<string, Kind> = { who: "agent", whom: "agent", whose: "agent", where: "place", when: "time" };
const MEASURES = wordSet("many much old long tall big far high heavy large often");

const WEIGHTS = { padding: 0.15, kind: 0.5, unknown: 0.7, known: 1 };
/** A longer query is a message and not a question, and only its end is walked. */
const MAX_WORDS = 60;

function isPadding(word: string): boolean {
  return PADDING.has(word) || NEUTRAL_WORDS.has(word);
}

/** Words that only introduce a name or an office: "the TV series Lost", "the post of treasurer". */
function introduces(words: string[], capitalised: boolean[], senses: Senses[], index: number): boolean {
  const office = /^(?:position|post|role|office|rank)$/.test(words[index] ?? "") && words[index + 1] === "of";
  if (office) return !capitalised[index + 2] && (senses[index + 2]?.size ?? 0) > 0;
  if (senses[index]?.size !== 0 || isPastForm(words[index] ?? "")) return false;
  const common = (at: number) => at < words.length && !capitalised[at] && !FUNCTION_WORDS.has(words[at] ?? "");
  const last = common(index + 1) ? index + 1 : index;
  const opened = words[index - 1] === "the" || (last === index && words[index - 2] === "the");
  return opened && common(last) && capitalised[last + 1] === true && (last > index || !capitalised[index]);
}

function cuesOf(words: string[], capitalised: boolean[]): Cue[] {
  const keys = words.map(wordKey);
  const senses = sensesOf(keys);
  const cues: Cue[] = [];
  for (const [index, word] of words.entries()) {
    if (FUNCTION_WORDS.has(word)) continue;
    const [key, own] = [keys[index] ?? word, senses[index] ?? new Map()];
    const kind = thesaurus().kinds.get(key);
    const padding = (!capitalised[index] && isPadding(word)) || introduces(words, capitalised, senses, index);
    const proper = capitalised[index] === true && !padding;
    const owned = /^(?:s|my|our)$/.test(words[index - 1] ?? "") && !QUESTION_WORDS.has(words[index - 2] ?? "");
    const general = kind !== undefined && kind !== "language";
    const essential = proper || ((owned || words[index + 1] === "of") && !padding && !general);
    const weight = WEIGHTS[padding ? "padding" : general ? "kind" : own.size > 0 || proper ? "known" : "unknown"];
    const other = cues.at(-1);
    // "Coach or manager" asks for one link, by either name.
    if (other && words[index - 1] === "or" && other.index === index - 2 && !proper && !general) {
      for (const [id, sense] of own)
        if (sense.weight > (other.senses.get(id)?.weight ?? 0)) other.senses.set(id, sense);
    } else {
      const repeats =
        essential && !proper ? cues.filter((cue) => cue.essential && !cue.proper && cue.key === key).length : 0;
      cues.push({ index, word, key, weight, senses: own, kind, padding, proper, essential, repeats });
    }
  }
  return cues;
}

/** The last noun of the phrase that starts at `start`: of "my sister's job" the job, of "the capital of X" the capital. */
function headOf(words: string[], cues: Cue[], start: number): Cue | undefined {
  let head: Cue | undefined;
  let length = 0;
  for (let index = start; index < words.length; index += 1) {
    const word = words[index] ?? "";
    const cue = cues.find((candidate) => candidate.index === index);
    const classifies = word === "of" && head === undefined && length > 0;
    if (classifies || word === "s" || FIRST_PERSON.has(word) || ARTICLES.has(word)) {
      if (length > 0 && !classifies && word !== "s") break;
      length = 0;
      continue;
    }
    const verb =
      head !== undefined &&
      length > 0 &&
      (isPastForm(word) || (/[^su]s$/.test(word) && thesaurus().verbs.has(wordKey(word))));
    const startsClause = cue?.proper && head !== undefined && !head.proper && length > 0;
    if (!cue || (verb && !cue.proper) || startsClause) break;
    length += 1;
    if (!cue.padding) head = cue;
  }
  return head?.proper ? undefined : head;
}

function focusOf(words: string[], cues: Cue[], asking: number): Cue | undefined {
  const [word = "", next = ""] = [words[asking], words[asking + 1]];
  if (asking < 0) return undefined;
  if (word === "how") return next === "many" || next === "much" ? headOf(words, cues, asking + 2) : undefined;
  if (word === "where" || word === "when") return undefined;
  if (COPULAS.has(next) || next === "s") {
    const head = headOf(words, cues, asking + 2);
    const described = /^(?:the|my|our)$/.test(words[asking + 2] ?? "") || words.includes("s", asking + 2);
    return described ? head : undefined;
  }
  return word === "what" || word === "which" ? headOf(words, cues, asking + 1) : undefined;
}

/** The question word. In "the country where X lives, what is its capital?" the first one only opens a relative clause. */
function findQuestionWord(text: string, words: string[]): number {
  const lastSentence = /[.,;:] +((?:\p{L}+ )?(?:wh(?:at|ich|o|ere|en)|how) [^.,;:]*)$/iu.exec(text)?.[1];
  const first = words.findIndex((word) => QUESTION_WORDS.has(word));
  if (lastSentence === undefined || (first <= 1 && !lastSentence.startsWith("and "))) return first;
  const from = words.length - (lastSentence.match(WORD)?.length ?? 0);
  return words.findIndex((word, index) => index >= from && QUESTION_WORDS.has(word));
}

export function readQuestion(query: string): Question {
  const text = query.slice(-MAX_WORDS * 20).replace(/(?<= [a-z]+)\/(?=[a-z]+\b)/g, " or ");
  const written = (text.match(WORD) ?? []).slice(-MAX_WORDS);
  const words = written.map(fold);
  const capitalised = written.map((word, index) => index > 0 && word !== "I" && /^\p{Lu}|\d/u.test(word));
  const cues = cuesOf(words, capitalised);
  const asking = findQuestionWord(text, words);
  const [opener = "", asker = ""] = [words[0], words[asking]];
  const plain = words.filter((_, index) => !capitalised[index]);
  const polar = (AUXILIARIES.has(opener) || MODALS.has(opener)) && words[1] !== "you";
  return {
    words,
    capitalised,
    cues,
    expects: asker === "how" && MEASURES.has(words[asking + 1] ?? "") ? "number" : EXPECTED[asker],
    focus: focusOf(words, cues, asking),
    open: !polar && asker !== "why",
    aboutUser: words.some((word, index) => (FIRST_PERSON.has(word) && !capitalised[index]) || word === "user"),
    negated: plain.some((word) => NEGATIONS.has(word)),
    former: /\b(?:used? to|previous(?:ly)?|formerly)\b/.test(text) && /\b(?:did|was|were|used)\b/.test(text),
    future: plain.some((word) => /^(?:will|ll|going|plans?|planning|planned|next|intend|want|moving)$/.test(word)),
    past: plain.some(
      (word) => /^(?:was|were|did|had|used|previous|previously|former|formerly)$/.test(word) || isPastForm(word),
    ),
  };
}
