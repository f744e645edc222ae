// The arguments and results of the methods with which a person looks into memory.
import type { ContradictionType } from "./check.js";
import type { Conflict, ConflictState, ConflictType } from "./conflict.js";
import type { Memory, Role } from "./memory.js";
import type { Tier } from "./tiers.js";

interface Paging {
  /** Default 100. */
  limit?: number;
  /** The `nextCursor` of the previous page. */
  cursor?: string;
}

interface Counted {
  /** How many match, on all pages together. */
  total: number;
  /** Absent on the last page. */
  nextCursor?: string;
}

export interface ConflictSearch extends Paging {
  /** `null` for the conflicts among shared memories. Left out, the whole workspace. */
  userId?: string | null;
  conflictId?: string;
  state?: ConflictState;
  /** Its `type`, or its `contradictionType`. */
  type?: ConflictType | ContradictionType;
  /** Words that must all occur in its two texts, or in the ids of its user, its agents and its reviewer. */
  query?: string;
  /** Default `"decided"`, the latest decision first. `"oldest"` is the order of a queue. */
  order?: "decided" | "oldest";
}

export interface ConflictPage extends Counted {
  conflicts: Conflict[];
}

export interface BrowseOptions extends Paging {
  /** Memories that hold all of its words come first, and then those that recall would find. */
  query?: string;
  tiers?: Tier[];
  /** Whose chat turns are listed. Default: everyone's. */
  roles?: Role[];
  pinned?: boolean;
  disputed?: boolean;
  includeRetired?: boolean;
}

export interface BrowsePage extends Counted {
  entries: { memory: Memory; disputed: boolean }[];
  /** How many memories of any status are the user's own. 0 for an unknown user. */
  stored: number;
}

export interface MemoryTrace {
  /** With all of its assertions. */
  memory: Memory;
  disputed: boolean;
  /** For its first source and its latest four, oldest first: that source, with the chat turns around it. */
  exchanges: { sourceId: string; turns: Memory[] }[];
  /** What was drawn from it. */
  facts: Memory[];
  /** Itself, what it retired and what retired it, the latest first. */
  timeline: Memory[];
  /** Its own and those of its facts, newest first. */
  conflicts: Conflict[];
}
