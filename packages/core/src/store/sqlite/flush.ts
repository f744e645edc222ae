// SQLite waits for the disk on the calling thread, at every commit. Where it can be, that wait is moved off it.
import { closeSync, fdatasync, openSync } from "node:fs";
import { promisify } from "node:util";
import { MnemosError, messageOf } from "../../memory/errors.js";
import type { Connection } from "./connection.js";
import { storeError } from "./errors.js";

/** Resolves once every commit so far is on the disk. */
export type Flush = () => Promise<void>;

/**
 * In WAL mode `NORMAL` differs from `FULL` only in not syncing the WAL after a commit. SQLite holds no lock on that
 * file, so closing a descriptor of it is safe. On macOS Node's sync is a far slower one than SQLite's.
 */
export function takeOverFlushing(db: Connection): Flush {
  const path = db.value<string>("SELECT file FROM pragma_database_list WHERE name = 'main'");
  if (!path || process.platform !== "linux") return () => Promise.resolve();
  db.run("PRAGMA synchronous = NORMAL");
  // A failed sync may leave a hole in the WAL, which would undo every later commit too. Emptying it mends that.
  let mayHaveHole = false;
  return async () => {
    try {
      if (mayHaveHole) {
        emptyWal(db);
        mayHaveHole = false;
      } else await syncFile(`${path}-wal`);
    } catch (cause) {
      mayHaveHole = true;
      const message = `The change is committed to "${path}", but could not be forced onto the disk (${messageOf(cause)}), so a power cut may undo it. Check the disk, and that the store's files have not been moved.`;
      const { code } = storeError(cause, path);
      throw new MnemosError({ code, message, details: { path, committed: true, outcome: "unknown" }, cause });
    }
  };
}

/** Moves the WAL into the database file, and syncs that. Fails as busy while another connection is using it. */
export function emptyWal(db: Connection): void {
  if (db.value("PRAGMA wal_checkpoint(TRUNCATE)") === 0) return;
  throw Object.assign(new Error("another connection is using the WAL"), { code: "SQLITE_BUSY" });
}

async function syncFile(path: string): Promise<void> {
  const descriptor = openSync(path, "r");
  try {
    await promisify(fdatasync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
