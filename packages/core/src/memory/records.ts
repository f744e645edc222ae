import type { AutoResolve, CheckStatus, ContradictionType } from "./check.js";
import type { Conflict } from "./conflict.js";
import type { GivenClaim, Json, Memory } from "./memory.js";
import type { Tier } from "./tiers.js";

/** One user in one workspace, or with a `null` user the workspace's shared memory. */
export interface Scope {
  workspaceId: string;
  userId: string | null;
}

/** Everything computed from a memory's text. It can be rebuilt, and is when `version` is behind. */
export interface Derived {
  version: number;
  /** The parser's full reading, opaque to a store. */
  reading: Json;
  /** Exact-match keys: claim slots, entities, and a digest of the text. No duplicates. */
  keys: string[];
  /** Keyword tokens. No duplicates. */
  terms: string[];
}

/** A memory as stored. Records are never changed in place: a store may hand out the ones that it caches. */
export interface MemoryRecord extends Omit<Memory, "pinned"> {
  /** Absent unless someone has decided it. `false` is a caller's word, which the reader does not overrule. */
  pinned?: boolean;
  /** The scope's revision when this record last changed. */
  revision: number;
  givenClaim: GivenClaim | null;
  derived: Derived;
}

/** The part of a memory that a decision changes and `undo` restores. */
export type Standing = Pick<Memory, "status" | "validFrom" | "validTo" | "mistaken" | "successorId">;

/** A memory in the same workspace as the record that points to it. */
export interface MemoryRef {
  id: string;
  userId: string | null;
}

/** A conflict as stored. It lives in the user's scope unless both sides are shared. Only `evidence` holds text. */
export interface ConflictRecord
  extends Omit<Conflict, "older" | "newer" | "summary" | "contradictionType" | "decidedAt" | "version"> {
  /** The time of an undo, or of a check's later decision, which neither `detectedAt` nor `review` holds. */
  revisedAt?: string;
  older: MemoryRef;
  newer: MemoryRef;
  /** One entry for each decision that stands, oldest first: what it changed, as it was before. */
  undoStack: { state: Conflict["state"]; review: Conflict["review"]; before: (MemoryRef & Standing)[] }[];
  /** Set when a consistency check found it. */
  finding: {
    type: ContradictionType;
    scannedId: string;
    tierA: Tier;
    tierB: Tier;
    mode: AutoResolve;
    /** The engine was unsure, so no mode settles it. */
    doubtful: boolean;
  } | null;
}

export type LogAction = "add" | "confirm" | "retire" | "restore" | "amend" | "forget" | "conflict" | "review" | "undo";

/** One change. It holds ids and states and never text, so it can outlive what it describes. */
export interface LogEntry {
  /** Unique and rising within a scope. */
  revision: number;
  recordedAt: string;
  action: LogAction;
  /** The operation behind it, such as `remember` or `consolidate`. */
  cause: string;
  /** `null` for the operator. */
  agentId: string | null;
  memoryId: string | null;
  conflictId: string | null;
  /** The memory's standing after the change. */
  standing: Standing | null;
}

/** A consistency check as stored. Its contradictions are conflicts, so it holds no memory text. */
export interface CheckRecord {
  checkId: string;
  workspaceId: string;
  userId: string | null;
  status: CheckStatus;
  autoResolve: AutoResolve;
  startedAt: string;
  /** Renewed while it runs, so that others can tell a live check from a crashed one. */
  heartbeatAt: string;
  finishedAt: string | null;
  error: string | null;
  conflictIds: string[];
}
