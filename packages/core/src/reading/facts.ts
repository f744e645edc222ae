// Words the spans of a turn so that each stands alone. Nothing is generated: every word is quoted.
import type { LabelledTurn, Quotation } from "../models/trained/ports.js";
import { REDACTED } from "../privacy/credentials.js";
import { isWordlike } from "../text/tokenizer.js";
import type { Span } from "./span.js";

/** The marks and words between two clauses, which belong to neither. */
const SEPARATOR = /^(?:[,;:.!\n–—]|and|but|so)$/;
/** A span may end inside "don't", "2.10" or an address, where the reader sees several words. */
const REST_OF_WORD = /^(?:[-'’._@/:,]?[\p{L}\p{N}]){1,80}/u;
const START_OF_WORD = /(?:[\p{L}\p{N}][-'’._@/]?){1,80}$/u;
const LONGEST_WORD = 160;
const LONGEST_FACT = 1000;

export interface Worded {
  text: string;
  /** The same, with no context. */
  words: string;
  /** Where its own words stand in the turn. */
  start: number;
  end: number;
  /** The words put before them. */
  context: Quotation | undefined;
}

function wholeWords(text: string, start: number, end: number): { start: number; end: number } {
  const isInsideWord = isWordlike(text.slice(start, start + 2));
  const before = isInsideWord ? START_OF_WORD.exec(text.slice(Math.max(0, start - LONGEST_WORD), start)) : null;
  const after = REST_OF_WORD.exec(text.slice(end, end + LONGEST_WORD));
  return { start: start - (before?.[0].length ?? 0), end: end + (after?.[0].length ?? 0) };
}

/** `training/mnemos_training/stores.py` must join them the same, since the pair model learns from such texts. */
function joined(context: string, words: string): string {
  return context.endsWith("?") ? `${context} ${words}` : `${context.replace(/[.,:;!]$/, "")}: ${words}`;
}

const inOneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** `turns` are the exchange's texts, the labelled one last. A span with no word, or a fact with a credential, gives nothing. */
export function wordSpan(span: Span, labelled: LabelledTurn, turns: readonly string[]): Worded | undefined {
  const turn = turns.at(-1) ?? "";
  const own = labelled.words.slice(span.first, span.last + 1);
  const isKept = ({ start, end }: { start: number; end: number }): boolean => !SEPARATOR.test(turn.slice(start, end));
  const [first, last] = [own.find(isKept), own.findLast(isKept)];
  if (!first || !last || !isWordlike(turn.slice(first.start, last.end))) return undefined;
  const { start, end } = wholeWords(turn, first.start, last.end);
  const words = inOneLine(turn.slice(start, end));

  const pointed = labelled.contextOf(span.first, span.last);
  const source = pointed ? (turns[pointed.turn] ?? "") : "";
  const context = pointed && { ...pointed, ...wholeWords(source, pointed.start, pointed.end) };
  const quoted = context ? inOneLine(source.slice(context.start, context.end)) : "";
  const isNeeded = isWordlike(quoted) && !words.includes(quoted);
  const text = isNeeded ? joined(quoted, words) : words;
  if ((text.includes(REDACTED) && span.kind !== "forget") || text.length > LONGEST_FACT) return undefined;
  return { text, words, start, end, context: isNeeded ? context : undefined };
}
