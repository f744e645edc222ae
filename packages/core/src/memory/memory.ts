import type { Tier } from "./tiers.js";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type Metadata = { [key: string]: Json };

export const STATUSES = ["active", "superseded", "replaced", "archived"] as const;
export type MemoryStatus = (typeof STATUSES)[number];

export const ROLES = ["user", "assistant", "system", "tool"] as const;
export type Role = (typeof ROLES)[number];

/** A `compound` keeps the original words of a statement that was split. Only `get` and `export` return it. */
export type MemoryKind = "statement" | "turn" | "compound";

/** The caller's word that an attribute holds one value or several. */
export type Cardinality = "one" | "many";

/** A claim supplied by a caller or an extractor, which is taken as it is. */
export interface GivenClaim {
  subject: string;
  attribute: string;
  value: string;
}

/** What a memory asserts. `subject` is `"user"` for the speaker; `value` is in the words of the memory's text. */
export interface Claim extends GivenClaim {
  polarity: "positive" | "negative";
  modality: "stated" | "past" | "planned" | "hypothetical";
  context: string | null;
}

/** One occasion on which a memory was said. */
export interface Assertion {
  text: string;
  at: string;
  recordedAt: string;
  agentId: string;
  trust: number;
  /** Its agent had `share` permission and was not passing on chat, so it may outweigh a shared memory. */
  mayShare: boolean;
  sessionId: string | null;
  /** The turns, episodes or compound statement that it was drawn from. */
  sourceIds: string[];
}

/** Plain data. Times are ISO 8601 in UTC with milliseconds, so they sort as strings. */
export interface Memory {
  /** Ids sort in order of arrival. */
  id: string;
  text: string;
  status: MemoryStatus;
  tier: Tier;
  kind: MemoryKind;
  /** Who spoke, for a chat turn. */
  role: Role | null;
  workspaceId: string;
  /** `null` for a memory shared with the whole workspace. */
  userId: string | null;
  /** `agentId`, `sessionId` and `at` are those of the latest assertion. */
  agentId: string;
  sessionId: string | null;
  at: string;
  recordedAt: string;
  validFrom: string;
  validTo: string | null;
  expiresAt: string | null;
  /** It was an error and never held, so only `history` shows it. */
  mistaken: boolean;
  /** An episode from which a fact was drawn that has since been retired. Plain recall leaves it out. */
  outdated: boolean;
  /** The memory that retired this one. */
  successorId: string | null;
  /** The facts drawn from this episode or compound. */
  factIds: string[];
  /** It is told on every turn, whatever the turn is about. */
  pinned: boolean;
  category: string | null;
  tags: string[];
  context: string | null;
  confidence: number;
  cardinality: Cardinality | null;
  metadata: Metadata;
  claim: Claim | null;
  /** Oldest first; never empty. Beyond `LIMITS.listedAssertions`, only `get` and `export` give them all. */
  assertions: Assertion[];
}
