import { probabilitiesOf } from "../softmax.js";
import { type Graph, outputOf } from "./graph.js";
import type { Exchange, LabelledTurn, LabelledWord, Quotation, WordLabel } from "./ports.js";
import { type PlacedWord, type Window, windowsOf } from "./reader-input.js";

/** The place that a span points at when it needs no context. */
const NO_CONTEXT = 0;
/** In nats for each word. A fact that lacks its context is lost, while a needless one only makes it longer. */
const BIAS_TO_CONTEXT = 2;
const LONGEST_CONTEXT_WORDS = 30;

export interface ReaderSettings {
  labels: WordLabel[];
}

interface Run {
  window: Window;
  /** For each piece, a score for each place where its span's context could start, and end. */
  starts: Float32Array;
  ends: Float32Array;
}

/** The stretch of one earlier turn, or of earlier words of this one, that the span's words point at together. */
function contextIn({ window, starts, ends }: Run, span: readonly PlacedWord[]): Quotation | undefined {
  const width = window.ids.length;
  const score = (scores: Float32Array, place: number): number =>
    span.reduce((sum, word) => sum + (scores[word.place * width + place] as number), 0);
  const before = window.quotable.filter(({ place }) => place < (span[0]?.place ?? 0));
  const endScores = before.map(({ place }) => score(ends, place));
  const alone = score(starts, NO_CONTEXT) + score(ends, NO_CONTEXT) - BIAS_TO_CONTEXT * span.length;
  let best: { total: number; quotation?: Quotation } = { total: alone };
  for (const [index, first] of before.entries()) {
    const startScore = score(starts, first.place);
    for (const [offset, last] of before.slice(index, index + LONGEST_CONTEXT_WORDS).entries()) {
      const total = startScore + (endScores[index + offset] as number);
      if (last.turn === first.turn && total > best.total) {
        best = { total, quotation: { turn: first.turn, start: first.start, end: last.end } };
      }
    }
  }
  return best.quotation;
}

export async function label(graph: Graph<ReaderSettings>, exchange: Exchange): Promise<LabelledTurn> {
  const { labels } = graph.settings;
  const words: LabelledWord[] = [];
  const origins: { run: Run; word: PlacedWord }[] = [];
  for (const window of windowsOf(graph.vocabulary, exchange)) {
    const outputs = await graph.run(window);
    const [logits, opens] = [outputOf(outputs, "labels"), outputOf(outputs, "opens")];
    const run = { window, starts: outputOf(outputs, "starts"), ends: outputOf(outputs, "ends") };
    for (const word of window.labelled) {
      const { start, end, place } = word;
      words.push({
        start,
        end,
        labels: probabilitiesOf(labels, [...logits.subarray(place * labels.length, (place + 1) * labels.length)]),
        // A span never runs on from one window into the next, which may lie far from it.
        opens: word === window.labelled[0] ? 1 : 1 / (1 + Math.exp(-(opens[place] as number))),
      });
      origins.push({ run, word });
    }
  }
  return {
    words,
    contextOf(first, last) {
      const run = origins[first]?.run;
      const span = origins.slice(first, last + 1).filter((origin) => origin.run === run);
      return (
        run &&
        contextIn(
          run,
          span.map(({ word }) => word),
        )
      );
    },
  };
}
