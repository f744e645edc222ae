import type { Tier } from "./tiers.js";

export const AUTO_RESOLVE_MODES = ["keep-newest", "keep-highest-confidence", "flag-for-review"] as const;
export type AutoResolve = (typeof AUTO_RESOLVE_MODES)[number];

export const CONTRADICTION_TYPES = ["factual-conflict", "temporal-conflict", "identity-conflict"] as const;
export type ContradictionType = "factual-conflict" | "temporal-conflict" | "identity-conflict";
export type CheckStatus = "running" | "complete" | "failed";

export interface Contradiction {
  /** The id of its entry in the conflict log, for `resolveConflict` and `undo`. */
  id: string;
  type: ContradictionType;
  /** The scanned entry is side A. */
  tierA: Tier;
  tierB: Tier;
  memoryIdA: string;
  memoryIdB: string;
  userId: string | null;
  description: string;
  confidence: number;
  resolution: "pending" | "kept-newest" | "kept-highest-confidence" | "reviewed";
}

export interface ConsistencyCheck {
  checkId: string;
  status: CheckStatus;
  workspaceId: string;
  /** `null` when it covers the whole workspace. */
  userId: string | null;
  startedAt: string;
  finishedAt: string | null;
  /** Why it failed. */
  error: string | null;
  contradictions: Contradiction[];
}
