import type { Scope } from "../../memory/records.js";
import { ScopeIndex } from "../search/scope-index.js";
import type { ScopeWrite } from "./commit.js";
import type { Connection } from "./connection.js";
import { readForIndex } from "./memories.js";
import { findScope, type ScopeRow } from "./scopes.js";
import { StringPool } from "./string-pool.js";

/** A few milliseconds of work. */
const ROWS_PER_STEP = 256;

/** One scope's index, and how far it has followed the file. */
export class CachedScope {
  readonly scope: Scope;
  index = new ScopeIndex();
  /** The scope's number in the file, once it has one. */
  key: number | undefined;
  /** The cache's epoch when this was last known to match the file. */
  freshAt: number | undefined;
  /** Searches that are waiting for it to load, during which it is not evicted. */
  waiting = 0;

  /** Every change up to this version of the scope is in the index. */
  #version = 0;
  /** Deletions up to this version are too. */
  #removedVersion = 0;
  /** Where to go on reading: by id on the first pass, by version and id after it. `undefined` between passes. */
  #cursor: { version?: number; id: string } | undefined;

  constructor(scope: Scope) {
    this.scope = { workspaceId: scope.workspaceId, userId: scope.userId };
  }

  reset(): void {
    this.index = new ScopeIndex();
    this.freshAt = undefined;
    this.#version = 0;
    this.#removedVersion = 0;
    this.#cursor = undefined;
  }

  /**
   * Reads one slice of what the index lacks, inside a snapshot, and says whether the index now equals that snapshot.
   * Nothing is held between steps: a row written meanwhile has a higher version, and a later step finds it.
   */
  step(db: Connection): boolean {
    const row = findScope(db, this.scope);
    if (!row) return true;
    this.key = row.key;
    if (row.erasedVersion > this.#version || this.index.isMostlyHoles) this.reset();
    if (this.#version === row.version && !this.#cursor) return true;
    if (this.#version === 0) {
      this.#version = this.#removedVersion = row.version;
      this.#cursor = { id: "" };
      this.index.vectors.expect(row.size);
    }
    this.#dropRemoved(db, row);

    const cursor = this.#cursor ?? { version: this.#version + 1, id: "" };
    const memories = readForIndex(db, { scope: this.scope, key: row.key }, cursor, ROWS_PER_STEP);
    const pool = new StringPool();
    for (const memory of memories) {
      pool.share(memory.record);
      this.index.put(memory);
    }
    const byId = cursor.version === undefined;
    const last = memories[ROWS_PER_STEP - 1];
    this.#cursor = last && { version: byId ? undefined : last.version, id: last.record.id };
    if (last) return false;
    if (!byId) this.#version = row.version;
    return this.#version === row.version;
  }

  /** Applies this connection's own commit, if the index stood just before it and the commit is no work of many steps. */
  follow(write: ScopeWrite): void {
    if (this.#cursor || this.#version !== write.version - 1 || write.memories.length > 4 * ROWS_PER_STEP) {
      this.freshAt = undefined;
      return;
    }
    this.key = write.key;
    for (const memory of write.memories) this.index.put(memory);
    for (const id of write.deletedIds) this.index.remove(id);
    this.#version = this.#removedVersion = write.version;
    if (this.index.isMostlyHoles) this.reset();
  }

  // Before any row is read, so that an id that was deleted and then written again ends up present.
  #dropRemoved(db: Connection, { key, version }: ScopeRow): void {
    const sql = "SELECT memory_id FROM removals WHERE scope = ? AND version > ?";
    for (const id of db.values<string>(sql, key, this.#removedVersion)) this.index.remove(id);
    this.#removedVersion = version;
  }
}
