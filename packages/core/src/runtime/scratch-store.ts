import type { MemoryStore } from "../store/port.js";
import { sqliteStore } from "../store/sqlite/store.js";

/** An empty store that leaves nothing behind, for a dry run. */
export function scratchStore(): MemoryStore {
  return sqliteStore({ path: ":memory:" });
}
