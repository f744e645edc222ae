// From a text to tagged tokens, in which a fixed phrase, a figure or a date is one token.
import { textCache } from "../memory/text-caches.js";
import { timeAt } from "./dates.js";
import { amountAt } from "./figures.js";
import { isEnglish } from "./language.js";
import { tag } from "./tag.js";
import type { Measure, Token } from "./token.js";
import { piecesOf } from "./tokenizer.js";
import { phraseGroups } from "./word-lists.js";

/** Beyond this a text is a document, whose parts say too little about the whole to retire it or anything else. */
const MOST_CHARACTERS = 1200;

/** By their part of speech. */
const FIXED_PHRASES = phraseGroups({
  ADV: `no longer, no more, any more, right now, for now, from now on, going forward, these days, at the moment, as well,
    at all, by the way, more than, less than, fewer than, at least, at most`,
  ADP: "instead of, rather than, in place of, as of, out of, next to, because of, due to",
});
const PHRASE_LENGTHS = [3, 2];

type Joining = Partial<Token> & { length: number };

const lowerOf = (run: readonly Token[]): string => run.map(({ lower }) => lower).join(" ");

/** Puts one token in the place of each run that `find` reports. */
function joinRuns(tokens: readonly Token[], find: (at: number) => Joining | undefined): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const first = tokens[at] as Token;
    const found = find(at);
    const { length, ...traits } = found ?? { length: 1 };
    const run = tokens.slice(at, at + length);
    const whole = found && { text: run.map(({ text }) => text).join(" "), lower: lowerOf(run), end: run.at(-1)?.end };
    joined.push(whole ? ({ ...first, ...whole, isName: false, isKnown: true, ...traits } as Token) : first);
    at += length;
  }
  return joined;
}

function withPhrases(tokens: readonly Token[]): Token[] {
  return joinRuns(tokens, (at) => {
    const runs = PHRASE_LENGTHS.map((length) => tokens.slice(at, at + length));
    const run = runs.find((each) => FIXED_PHRASES.has(lowerOf(each)));
    return run && { length: run.length, key: lowerOf(run), pos: FIXED_PHRASES.get(lowerOf(run)) };
  });
}

function keyOf({ dimension, fields, unit }: Measure): string {
  return [dimension, dimension === "money" ? unit : "", ...Object.entries(fields).flat()].join(":");
}

function withMeasures(tokens: readonly Token[], saidAt: string): Token[] {
  return joinRuns(tokens, (at) => {
    const found = timeAt(tokens, at, saidAt) ?? amountAt(tokens, at);
    return found && { ...found, key: keyOf(found.measure), pos: "NUM" };
  });
}

function tokenize(text: string, saidAt: string): Token[] {
  if (text.length > MOST_CHARACTERS || !/\p{L}/u.test(text)) return [];
  const tokens = tag(piecesOf(text));
  return isEnglish(tokens) ? withMeasures(withPhrases(tokens), saidAt) : [];
}

// Tokens are too large to store, and a write compares its statement's with those of the same few neighbours.
const recent = textCache<readonly Token[]>(2000);

/** None for a document, or for a text that is not English. Dates such as "tomorrow" resolve against `saidAt`. */
export function tokensOf(text: string, saidAt: string): readonly Token[] {
  const key = `${saidAt.slice(0, 10)}${text}`;
  const tokens = recent.get(key) ?? tokenize(text, saidAt);
  recent.set(key, tokens);
  return tokens;
}
