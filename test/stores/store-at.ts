import { sqliteStore } from "@mnemos/core";
import type { MemoryStore } from "@mnemos/core/store";
import { postgresStore } from "@mnemos/postgres";
import type { Location } from "./backends.ts";

export function storeAt(location: Location): MemoryStore {
  return "path" in location ? sqliteStore(location) : postgresStore(location);
}
