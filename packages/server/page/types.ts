// From the core's plain type files, since its entry point would bring Node's types into the browser's.
import type { Conflict as LibraryConflict } from "../../core/src/memory/conflict.js";

export type { RecallHit } from "../../core/src/memory/api.js";
export type { ConsistencyCheck } from "../../core/src/memory/check.js";
export type { Memory } from "../../core/src/memory/memory.js";
export type { Tier } from "../../core/src/memory/tiers.js";

export type Conflict = Omit<LibraryConflict, "summary">;
export type Side = Conflict["older"];

export interface Identity {
  workspaceId: string;
  agentId: string;
  permissions: string[];
  keyless: boolean;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}
