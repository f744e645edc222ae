import { resolve } from "node:path";
import { z } from "zod";
import { optionsObject, parse } from "../../memory/fields.js";
import type { MemoryStore } from "../port.js";
import { bookkeeping } from "./bookkeeping.js";
import { applyChanges } from "./commit.js";
import { embeddersAndSearches } from "./embedders.js";
import { eraseScope } from "./erasure.js";
import { IN_MEMORY } from "./open.js";
import { reads } from "./reads.js";
import { Session } from "./session.js";

export interface SqliteStoreOptions {
  /** A file, which is created with its folders, or `":memory:"`. */
  path: string;
  /** The budget for in-memory search indexes; default 256 MiB. The scopes being searched stay even if they exceed it. */
  cacheBytes?: number;
  /** How long to wait for another connection's lock before `STORE_BUSY`; default 30,000. */
  busyTimeoutMs?: number;
}

const DEFAULT_CACHE_BYTES = 256 * 2 ** 20;

const storeOptions = optionsObject({
  path: z
    .string()
    .min(1)
    // The driver trims its path, and would open another file than the one that was checked.
    .refine((path) => !/\0|\s$/.test(path), "must not hold NUL or end in white space")
    .transform((path) => (path === IN_MEMORY ? path : resolve(path))),
  cacheBytes: z.number().nonnegative().default(DEFAULT_CACHE_BYTES),
  busyTimeoutMs: z.number().nonnegative().default(30_000),
});

/** A store in one SQLite file, which any number of processes on one machine can share. */
export function sqliteStore(options: SqliteStoreOptions): MemoryStore {
  const session = new Session(parse(storeOptions, options, "sqliteStore options", "INVALID_CONFIG"));
  return {
    open: () => session.open(),
    close: () => session.close(),

    async commit(changes) {
      const writing = session.write(
        (db) => applyChanges(db, changes),
        (cache, writes) => cache.follow(writes),
      );
      const deletes = changes.scopes.some((scope) => scope.deletedMemoryIds.length > 0);
      await (deletes ? session.scrubAfter(writing) : writing);
    },

    eraseScope: (scope) => session.scrubAfter(session.writeUnfollowed((db) => eraseScope(db, scope))),

    ...reads(session),
    ...bookkeeping(session),
    ...embeddersAndSearches(session),
  };
}
