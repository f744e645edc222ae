import type { Reading } from "../claims/reading.js";
import type { ConflictStrategy, ConflictType, Evidence } from "../memory/conflict.js";
import type { Cardinality } from "../memory/memory.js";
import type { ContradictionModel, Judge } from "../models/ports.js";
import type { PairModel } from "../models/trained/ports.js";

/** One statement, as the engine sees it. */
export interface Side {
  text: string;
  reading: Reading;
  at: string;
  category: string | null;
  tags: readonly string[];
  cardinality: Cardinality | null;
}

export interface ConflictVerdict {
  kind: "conflict";
  type: ConflictType;
  strategy: ConflictStrategy;
  confidence: number;
  /** The older statement was an error that never held, as opposed to something that changed. */
  mistaken: boolean;
  evidence: Evidence[];
}

/** `suspicion` is the pair model's probability that the older has ended all the same. */
export type Verdict = { kind: "compatible"; suspicion?: number } | { kind: "repeat" } | ConflictVerdict;

/** Who is asked about pairs that exact evidence cannot settle. */
export interface Arbiters {
  pairModel: PairModel | null;
  secondOpinion: ContradictionModel | null;
  judge: Judge | null;
  /** Hears of a judge's failure, after which the pair is flagged. */
  onJudgeError(error: unknown): void;
}

export const COMPATIBLE: Verdict = { kind: "compatible" };
export const REPEAT: Verdict = { kind: "repeat" };

/** The same conflict, left for review for this further reason. */
export function flagged(verdict: ConflictVerdict, reason: Evidence): ConflictVerdict {
  return { ...verdict, strategy: "flag", evidence: [...verdict.evidence, reason] };
}
