// From the core's plain type files, since its entry point would bring Node's types into the browser's.
import type { Conflict as LibraryConflict } from "../../core/src/memory/conflict.js";
import type { MemoryTrace } from "../../core/src/memory/review.js";

export type { PromptParts } from "../../core/src/memory/api.js";
export type { ConsistencyCheck } from "../../core/src/memory/check.js";
export type { Assertion, Memory } from "../../core/src/memory/memory.js";
export type { BrowsePage } from "../../core/src/memory/review.js";
export type { Tier } from "../../core/src/memory/tiers.js";

export type Conflict = Omit<LibraryConflict, "summary">;
export type Side = Conflict["older"];
export type Trace = Omit<MemoryTrace, "conflicts"> & { conflicts: Conflict[] };
export type Permission = "read" | "write" | "share" | "review" | "admin";

export interface Identity {
  workspaceId: string;
  agentId: string;
  permissions: Permission[];
  keyless: boolean;
  corrections: "keep" | "delete";
}

export interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor: string | null;
}
