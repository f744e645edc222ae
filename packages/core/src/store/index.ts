// The entry point `@mnemos/core/store`: what the author of a store needs. All of it is experimental.
export type { CheckRecord, ConflictRecord, LogEntry, MemoryRecord, Scope } from "../memory/records.js";
export { type MemoryFilter, matchesFilter } from "./filter.js";
export type * from "./port.js";
