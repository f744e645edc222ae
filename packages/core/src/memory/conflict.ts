import type { ContradictionType } from "./check.js";
import type { Memory } from "./memory.js";

export const CONFLICT_TYPES = ["preference_evolution", "factual_correction", "context_dependent"] as const;
export type ConflictType = "preference_evolution" | "factual_correction" | "context_dependent";
export type ConflictStrategy = "supersede" | "replace" | "coexist" | "flag";

export const CONFLICT_STATES = ["applied", "pending", "resolved", "undone"] as const;
export type ConflictState = (typeof CONFLICT_STATES)[number];

/** One reason for a decision. */
export interface Evidence {
  source: "claims" | "model" | "judge" | "trust" | "caller" | "check";
  /** A plain sentence. It may quote either memory, so it is removed when one of them is forgotten. */
  detail: string;
  score?: number;
}

/** What is left of a forgotten memory in a conflict that involved it. */
export interface ErasedMemory {
  id: string;
  text: "";
  status: "erased";
}

/** How a conflict was closed after it was logged. */
export interface Review {
  /** The reviewing agent; `null` for the operator or for Mnemos itself. */
  agentId: string | null;
  at: string;
  /** A memory id, `"both"`, or `null` when a later change made the question moot. */
  keep: string | null;
}

export interface Conflict {
  id: string;
  workspaceId: string;
  userId: string | null;
  type: ConflictType;
  strategy: ConflictStrategy;
  state: ConflictState;
  confidence: number;
  evidence: Evidence[];
  /** Both sides as they are now. */
  older: Memory | ErasedMemory;
  newer: Memory | ErasedMemory;
  detectedAt: string;
  /** The consistency check that found it; `null` when a write did. */
  checkId: string | null;
  /** What kind that check took it for. */
  contradictionType: ContradictionType | null;
  review: Review | null;
  /** When it was last decided or undone; until then, `detectedAt`. */
  decidedAt: string;
  /** Changes with every decision and undo. Pass it as `ifVersion` to act only on the conflict as you saw it. */
  version: string;
  summary(): string;
}
