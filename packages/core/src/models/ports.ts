import type { GivenClaim } from "../memory/memory.js";

export interface Embedder {
  /** Recorded by the store, which then refuses vectors from any other. */
  readonly id: string;
  readonly dimensions: number;
  embed(texts: string[]): Promise<Float32Array[]>;
  /** Loads ahead of the first call, for `hub.ready()`. */
  load?(): Promise<void>;
}

export interface StatementPair {
  older: string;
  newer: string;
}

export interface ContradictionModel {
  readonly id: string;
  /** For each pair, from 0 to 1: how surely the two cannot both hold. */
  score(pairs: StatementPair[]): Promise<number[]>;
  /** For each pair, from 0 to 1: how surely `newer` follows from `older`. It finds paraphrases and refinements. */
  entailment?(pairs: StatementPair[]): Promise<number[]>;
  load?(): Promise<void>;
}

/** @experimental */
export interface Judgement {
  /** `changed`: the older held once and no longer does. `corrected`: the older never held. */
  verdict: "changed" | "corrected" | "compatible" | "unsure";
  confidence: number;
  reason: string;
}

/**
 * Settles borderline pairs. If it rejects, both facts stay and the pair is flagged.
 * @experimental
 */
export interface Judge {
  /** `signal` fires when the answer is no longer awaited. */
  judge(pair: StatementPair, options?: { signal?: AbortSignal }): Promise<Judgement>;
  /** In place of the hub's `stallTimeoutMs`. */
  readonly timeoutMs?: number;
}

/** @experimental */
export interface ExtractedFact {
  /** Short and self-contained. */
  text: string;
  claim?: GivenClaim;
  /** It is to be told on every turn. */
  pinned?: boolean;
}

/** @experimental */
export interface EarlierTurn {
  role: "user" | "assistant";
  content: string;
}

/**
 * Draws facts from one turn by the user, in place of the built-in reader.
 * @experimental
 */
export interface Extractor {
  /** `earlier` holds the turns just before it, oldest first, for what a short answer or a pronoun means. */
  extract(
    turn: { content: string; at: string; earlier?: EarlierTurn[] },
    options?: { signal?: AbortSignal },
  ): Promise<ExtractedFact[]>;
  /** In place of the hub's `stallTimeoutMs`. */
  readonly timeoutMs?: number;
}

/**
 * The least that `llmJudge` and `llmExtractor` need of a chat model.
 * @experimental
 */
export interface ChatModel {
  complete(request: { system: string; user: string; signal: AbortSignal }): Promise<string>;
}
