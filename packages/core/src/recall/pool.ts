import type { RecallHit } from "../memory/api.js";
import type { MemoryRecord } from "../memory/records.js";

export interface Candidate {
  record: MemoryRecord;
  /** From 0 to 1, before any decay. */
  relevance: number;
  foundBy: RecallHit["foundBy"];
  /** The retired memory whose wording found this one. */
  predecessor?: MemoryRecord;
  /** It was said on a day that the query names. */
  isOfNamedDay?: boolean;
}

export type Pool = Map<string, Candidate>;

export interface Ranked extends Candidate {
  score: number;
}
