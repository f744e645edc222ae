// `training/mnemos_training/reader_model.py` must encode an exchange the same.
import type { Encoded } from "./graph.js";
import type { Exchange } from "./ports.js";
import { CLS, firstWords, SEP, type Vocabulary, type Word } from "./vocabulary.js";

const [EARLIER_USER, EARLIER_ASSISTANT, USER, TOOL, REPLY] = [0, 1, 2, 3, 4];
const PIECES = { earlier: 48, earlierTurn: 36, user: 192, opening: 32, call: 40, result: 24, reply: 80 };
const MOST_CALLS = 3;
/** Of a longer turn the start and the end are read: what lies between is a paste. */
const MOST_WINDOWS = 8;
/** More characters than fit in any of the budgets above. */
const LONGEST_EARLIER_TURN = 1000;
const LONGEST_END = 3000;
const SENTENCE_END = /^[.!?\n]$/;

/** A word that may be quoted or labelled, and where its first piece stands in the input. */
export interface PlacedWord extends Word {
  turn: number;
  place: number;
}

/** One run of the reader. */
export class Window implements Encoded {
  readonly ids = [CLS];
  readonly segments = [USER];
  readonly quotable: PlacedWord[] = [];
  labelled: PlacedWord[] = [];

  add(words: readonly Word[], segment: number, turn?: number): PlacedWord[] {
    const placed = words.map((word) => {
      const place = this.ids.length;
      this.ids.push(...word.ids);
      return { ...word, turn: turn ?? -1, place };
    });
    this.ids.push(SEP);
    while (this.segments.length < this.ids.length) this.segments.push(segment);
    if (turn !== undefined) this.quotable.push(...placed);
    return placed;
  }
}

function lastWords(vocabulary: Vocabulary, text: string, characters: number, pieces: number): Word[] {
  const from = Math.max(0, text.length - characters);
  const words = [...vocabulary.wordsOf(text.slice(from))].reverse();
  return firstWords(words, pieces)
    .reverse()
    .map((word) => ({ ...word, start: word.start + from, end: word.end + from }));
}

function afterEarlierTurns(vocabulary: Vocabulary, { earlier }: Exchange): Window {
  const kept: { turn: number; words: Word[] }[] = [];
  let room = PIECES.earlier;
  for (const [turn, { content }] of [...earlier.entries()].reverse()) {
    const words = lastWords(vocabulary, content, LONGEST_EARLIER_TURN, Math.min(room, PIECES.earlierTurn));
    if (words.length === 0) break;
    room -= words.reduce((sum, { ids }) => sum + ids.length, 0);
    kept.unshift({ turn, words });
  }
  const window = new Window();
  for (const { turn, words } of kept) {
    window.add(words, earlier[turn]?.role === "user" ? EARLIER_USER : EARLIER_ASSISTANT, turn);
  }
  return window;
}

/** The user's words in stretches that fit a run, each ending with a sentence where it can. */
function stretchesOf(vocabulary: Vocabulary, text: string): Word[][] {
  let rest = firstWords(vocabulary.wordsOf(text), (MOST_WINDOWS - 1) * PIECES.user);
  const stretches: Word[][] = [];
  while (rest.length > 0 && stretches.length < MOST_WINDOWS - 1) {
    const fitting = firstWords(rest, PIECES.user);
    const sentences = fitting.findLastIndex((word) => SENTENCE_END.test(word.text)) + 1;
    const length = fitting.length < rest.length && sentences > fitting.length / 2 ? sentences : fitting.length;
    stretches.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  const readTo = stretches.at(-1)?.at(-1)?.end ?? 0;
  const ending = lastWords(vocabulary, text, Math.min(LONGEST_END, text.length - readTo), PIECES.user);
  return ending.some(({ text: word }) => word !== "\n") ? [...stretches, ending] : stretches;
}

function outcomeWindow(vocabulary: Vocabulary, exchange: Exchange, outcome: Required<Exchange>["outcome"]): Window {
  const wordsOf = (text: string, pieces: number): Word[] => firstWords(vocabulary.wordsOf(text), pieces);
  // Quotes and brackets would use up the room.
  const bare = (text: string): string => text.slice(0, LONGEST_END).replace(/[{}[\]"_]/g, " ");
  const window = afterEarlierTurns(vocabulary, exchange);
  window.add(wordsOf(exchange.user, PIECES.user), USER, exchange.earlier.length);
  for (const { request, result } of outcome.calls.slice(-MOST_CALLS)) {
    window.add([...wordsOf(bare(request), PIECES.call), ...wordsOf(`= ${bare(result)}`, PIECES.result)], TOOL);
  }
  window.labelled = window.add(wordsOf(outcome.reply, PIECES.reply), REPLY, exchange.earlier.length + 1);
  return window;
}

export function windowsOf(vocabulary: Vocabulary, exchange: Exchange): Window[] {
  if (exchange.outcome) return [outcomeWindow(vocabulary, exchange, exchange.outcome)];
  const stretches = stretchesOf(vocabulary, exchange.user);
  // How a turn opens tells whether its later words are the user's own, so every run sees that.
  const opening = firstWords(stretches[0] ?? [], PIECES.opening);
  return stretches.map((words, index) => {
    const window = index === 0 ? afterEarlierTurns(vocabulary, exchange) : new Window();
    const lead = index === 0 ? [] : opening;
    window.labelled = window.add([...lead, ...words], USER, exchange.earlier.length).slice(lead.length);
    window.quotable.splice(0, lead.length);
    return window;
  });
}
