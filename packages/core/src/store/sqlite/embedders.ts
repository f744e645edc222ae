import type { MemoryRecord, Scope } from "../../memory/records.js";
import type { EmbedderIdentity } from "../port.js";
import { type Connection, LIMIT } from "./connection.js";
import { wrongDimensions } from "./errors.js";
import { MEMORY_COLUMNS, type MemoryRow, recordOf } from "./memory-rows.js";
import { findScope } from "./scopes.js";
import { freeVectors, putVector } from "./slots.js";
import { readStoreRow } from "./store-row.js";

export function storedEmbedder(db: Connection): EmbedderIdentity | undefined {
  const { embedderId, dimensions } = readStoreRow(db);
  return embedderId === null || dimensions === null ? undefined : { id: embedderId, dimensions };
}

export function recordEmbedder(db: Connection, { id, dimensions }: EmbedderIdentity): EmbedderIdentity {
  db.run("UPDATE store SET embedder_id = ?, dimensions = ?", id, dimensions);
  return { id, dimensions };
}

const UNSTAGED = "NOT EXISTS (SELECT 1 FROM staged_vectors s WHERE s.memory = m.memory AND embedder_id = ?)";

/** Starts at row `from` and wraps around, so that a long run does not keep walking over what it has staged. */
export function listUnstaged(
  db: Connection,
  embedderId: string,
  limit: number,
  from: number,
): { records: MemoryRecord[]; from: number } {
  const read = (side: ">=" | "<", count: number) =>
    db.tuples<[memory: number, workspaceId: string, user: string, ...MemoryRow]>(
      `SELECT memory, workspace_id, owner.body, contents.body, ${MEMORY_COLUMNS.replace(/\w+/g, "m.$&")}
       FROM memories m CROSS JOIN contents ON contents.slot = m.content
         CROSS JOIN scopes USING (scope) CROSS JOIN contents owner ON owner.slot = scopes.content
       WHERE memory ${side} ? AND ${UNSTAGED} ORDER BY memory ${LIMIT}`,
      ...[from, embedderId, count],
    );
  const ahead = read(">=", limit);
  const rows = ahead.length < limit ? [...ahead, ...read("<", limit - ahead.length)] : ahead;
  const records = rows.map(([, workspaceId, user, ...row]) => recordOf({ workspaceId, userId: JSON.parse(user) }, row));
  return { records, from: rows[0]?.[0] ?? 0 };
}

export function stageVector(
  db: Connection,
  embedderId: string,
  { scope, id, revision, vector }: { scope: Scope; id: string; revision: number; vector: Float32Array },
): void {
  const key = findScope(db, scope)?.key ?? null;
  const memory = db.value<number>(
    "SELECT memory FROM memories WHERE scope = ? AND id = ? AND revision = ?",
    key,
    id,
    revision,
  );
  if (memory === undefined) return;
  const sql = "SELECT vector FROM staged_vectors WHERE memory = ? AND embedder_id = ?";
  const slot = putVector(db, vector, db.value<number>(sql, memory, embedderId));
  db.run(
    "INSERT OR REPLACE INTO staged_vectors (memory, embedder_id, vector) VALUES (?, ?, ?)",
    memory,
    embedderId,
    slot,
  );
}

export function switchEmbedder(db: Connection, embedder: EmbedderIdentity): boolean {
  if (db.value(`SELECT 1 FROM memories m WHERE ${UNSTAGED}`, embedder.id) !== undefined) return false;
  const stray = db.value<number>(
    `SELECT octet_length(body) / 4 AS dimensions FROM staged_vectors JOIN vectors ON slot = vector
     WHERE embedder_id = ? AND dimensions != ?`,
    ...[embedder.id, embedder.dimensions],
  );
  if (stray !== undefined) throw wrongDimensions(stray, embedder.dimensions);

  const unused = "SELECT vector FROM memories UNION ALL SELECT vector FROM staged_vectors WHERE embedder_id != ?";
  freeVectors(db, unused, embedder.id);
  db.run(
    "UPDATE memories SET vector = s.vector FROM staged_vectors s WHERE s.memory = memories.memory AND embedder_id = ?",
    embedder.id,
  );
  db.run("DELETE FROM staged_vectors");
  db.run("UPDATE store SET vector_generation = vector_generation + 1");
  recordEmbedder(db, embedder);
  return true;
}
