// `training/mnemos_training/pair_model.py` must encode a pair the same.
import type { StatementPair } from "../ports.js";
import { probabilitiesOf } from "../softmax.js";
import { type Encoded, type Graph, outputOf } from "./graph.js";
import type { Relations } from "./ports.js";
import { CLS, firstWords, SEP, type Vocabulary, type Word } from "./vocabulary.js";

const PIECES_PER_STATEMENT = 96;
const [OLDER, NEWER, ALSO_IN_THE_OTHER] = [0, 1, 2];

export interface PairSettings {
  labels: (keyof Relations)[];
  /** The calibration: the probabilities are softmax(scale * logits + offsets). */
  scale: number;
  offsets: number[];
  /** Times ln(1 + rank), it is added to "holds": a farther neighbour is less often a rival. */
  rarity: number;
}

function encodeSide(words: readonly Word[], other: readonly Word[], segment: number): Encoded {
  // A rare name falls into pieces that mean little, so the model is told which words both statements have.
  const shared = new Set(other.map(({ text }) => text.toLowerCase()));
  const segmentOf = ({ text }: Word): number => segment + (shared.has(text.toLowerCase()) ? ALSO_IN_THE_OTHER : 0);
  return {
    ids: [...words.flatMap(({ ids }) => ids), SEP],
    segments: [...words.flatMap((word) => word.ids.map(() => segmentOf(word))), segment],
  };
}

export function encodePair(vocabulary: Vocabulary, pair: StatementPair): Encoded {
  const wordsOf = (text: string): Word[] => firstWords(vocabulary.wordsOf(text), PIECES_PER_STATEMENT);
  const [older, newer] = [wordsOf(pair.older), wordsOf(pair.newer)];
  const [first, second] = [encodeSide(older, newer, OLDER), encodeSide(newer, older, NEWER)];
  return { ids: [CLS, ...first.ids, ...second.ids], segments: [OLDER, ...first.segments, ...second.segments] };
}

/** One pair a run: an 8-bit model scales by the whole batch, so its neighbours would change a pair's result. */
export async function logitsOf(graph: Graph<PairSettings>, pair: StatementPair): Promise<number[]> {
  return [...outputOf(await graph.run(encodePair(graph.vocabulary, pair)), "relations")];
}

export function calibrated(
  { labels, scale, offsets, rarity }: PairSettings,
  logits: number[],
  rank: number,
): Relations {
  const priorOf = (index: number): number =>
    (offsets[index] ?? 0) + (labels[index] === "holds" ? rarity * Math.log1p(rank) : 0);
  return probabilitiesOf(
    labels,
    logits.map((logit, index) => scale * logit + priorOf(index)),
  );
}
