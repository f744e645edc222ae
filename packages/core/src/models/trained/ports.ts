// What the rest of the core knows of the two trained models. They are no part of the public API.
import type { EarlierTurn, StatementPair } from "../ports.js";

export const RELATIONS = ["same", "holds", "context", "changed", "preference", "corrected", "partly"] as const;

/** Calibrated probabilities of what a newer statement does to an older one. They add up to 1. */
export type Relations = Record<(typeof RELATIONS)[number], number>;

export interface PairModel {
  /** `rank` is how many likelier rivals the statement has. */
  relate(pairs: readonly StatementPair[], rank?: number): Promise<Relations[]>;
}

/** How likely it is that the older statement, as a whole, no longer holds. */
export function endedShare({ changed, preference, corrected }: Relations): number {
  return changed + preference + corrected;
}

export const WORD_LABELS = [
  "nothing",
  "lasting",
  "standing",
  "passing",
  "foreign",
  "forget",
  "private",
  "action",
] as const;
export type WordLabel = (typeof WORD_LABELS)[number];

export interface Exchange {
  /** Oldest first. */
  earlier: readonly EarlierTurn[];
  user: string;
  /** With it, the reply's words are labelled instead of the user's. */
  outcome?: { calls: readonly { request: string; result: string }[]; reply: string };
}

/** Characters of one turn of an exchange: an index into `earlier`, or its length for the user's turn and one more for the reply. */
export interface Quotation {
  turn: number;
  start: number;
  end: number;
}

export interface LabelledWord {
  start: number;
  end: number;
  labels: Record<WordLabel, number>;
  /** How likely it is that a new span begins here. */
  opens: number;
}

export interface LabelledTurn {
  words: LabelledWord[];
  /** The earlier words that the span from word `first` to word `last` needs in order to stand alone. */
  contextOf(first: number, last: number): Quotation | undefined;
}

export interface ReaderModel {
  label(exchange: Exchange): Promise<LabelledTurn>;
}

export interface TrainedModels {
  pairModel: PairModel;
  reader: ReaderModel;
  load(): Promise<void>;
}
