import type { Scope } from "../../memory/records.js";
import type { Connection } from "./connection.js";
import { emptyWal } from "./flush.js";
import { findScope } from "./scopes.js";
import { free } from "./slots.js";
import { readStoreRow } from "./store-row.js";

const WITH_CONTENT = ["memories", "conflicts", "marks", "checks"];
const WITHOUT_CONTENT = ["log", "removals", "usage"];

/** Runs inside a write transaction. The scope's row stays, with a digest for a name, to carry the revision on. */
export function eraseScope(db: Connection, scope: Scope): void {
  const row = findScope(db, scope);
  if (!row) return;
  const { key } = row;
  const staged = "staged_vectors WHERE memory IN (SELECT memory FROM memories WHERE scope = ?)";
  free(db, "vectors", `SELECT vector FROM ${staged}`, key);
  db.run(`DELETE FROM ${staged}`, key);
  free(db, "vectors", "SELECT vector FROM memories WHERE scope = ?", key);
  for (const table of ["scopes", ...WITH_CONTENT])
    free(db, "contents", `SELECT content FROM ${table} WHERE scope = ?`, key);
  for (const table of [...WITH_CONTENT, ...WITHOUT_CONTENT]) db.run(`DELETE FROM ${table} WHERE scope = ?`, key);
  db.run(
    `UPDATE scopes SET content = NULL, size = 0, revision = revision + 1, version = version + 1,
       erased_version = version + 1 WHERE scope = ?`,
    key,
  );
  noteErasure(db, key);
}

/** Tells other connections to purge their caches, and leaves word that the WAL must be emptied, even after a crash. */
export function noteErasure(db: Connection, scope: number): void {
  db.run("UPDATE store SET erasures = erasures + 1");
  db.run("UPDATE scopes SET last_erasure = (SELECT erasures FROM store) WHERE scope = ?", scope);
}

/** Empties the WAL if it may hold erased text. Fails as busy while another connection is using it. */
export function scrubWal(db: Connection): void {
  const { erasures, scrubbed } = readStoreRow(db);
  if (scrubbed >= erasures) return;
  emptyWal(db);
  db.write(() => db.run("UPDATE store SET scrubbed = max(scrubbed, ?)", erasures));
}
