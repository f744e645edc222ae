import type { MemoryRecord } from "../../memory/records.js";
import type { MemoryFilter } from "../filter.js";
import type { Page, ScopeChanges } from "../port.js";
import type { IndexedMemory } from "../search/scope-index.js";
import { allOf, type Connection, LIMIT, LIST } from "./connection.js";
import { COLUMNS, columnsOf, contentOf, type MemoryRow, ROW, recordOf } from "./memory-rows.js";
import type { StoredScope } from "./scopes.js";
import { decodeVector, free, putContent, putVector } from "./slots.js";

interface Slots {
  memory: number;
  content: number;
  vector: number | null;
}

const WITH_CONTENT = "memories m JOIN contents ON contents.slot = content";
const WRITTEN = `memory, scope, version, content, vector, ${COLUMNS}`;
const PUT = `INSERT OR REPLACE INTO memories (${WRITTEN}) VALUES (${WRITTEN.replace(/\w+/g, "?")})`;

function findSlots(db: Connection, scope: number, id: string): Slots | undefined {
  return db.get<Slots>("SELECT memory, content, vector FROM memories WHERE scope = ? AND id = ?", scope, id);
}

/** Inserts or replaces, and says which, and how long the content is. */
export function putMemory(
  db: Connection,
  scope: number,
  version: number,
  { record, vector }: ScopeChanges["memories"][number],
): { inserted: boolean; contentLength: number } {
  const old = findSlots(db, scope, record.id);
  const json = JSON.stringify(contentOf(record));
  const content = putContent(db, json, old?.content);
  const vectorSlot = vector ? putVector(db, vector, old?.vector) : (old?.vector ?? null);
  // A new vector means new text, of which a staged vector knows nothing.
  if (old && vector) dropStaged(db, old.memory);
  db.run(PUT, old?.memory ?? null, scope, version, content, vectorSlot, ...columnsOf(record));
  return { inserted: !old, contentLength: json.length };
}

/** Says whether it existed. */
export function deleteMemory(db: Connection, scope: number, id: string): boolean {
  const old = findSlots(db, scope, id);
  if (!old) return false;
  free(db, "contents", "?", old.content);
  free(db, "vectors", "?", old.vector);
  dropStaged(db, old.memory);
  db.run("DELETE FROM memories WHERE memory = ?", old.memory);
  db.run("DELETE FROM usage WHERE scope = ? AND memory_id = ?", scope, id);
  return true;
}

function dropStaged(db: Connection, memory: number): void {
  const slots = db.values<number>("DELETE FROM staged_vectors WHERE memory = ? RETURNING vector", memory);
  for (const slot of slots) free(db, "vectors", "?", slot);
}

export function getMemories(db: Connection, { scope, key }: StoredScope, ids: readonly string[]): MemoryRecord[] {
  const sql = `SELECT ${ROW} FROM ${WITH_CONTENT} WHERE scope = ? AND id IN ${LIST}`;
  return db.all<MemoryRow>(sql, key, JSON.stringify(ids)).map((row) => recordOf(scope, row));
}

/** The next records by id that pass the part of the filter that columns can answer. */
export function scanMemories(
  db: Connection,
  { scope, key }: StoredScope,
  filter: MemoryFilter,
  page: Page,
): MemoryRecord[] {
  const [where, values] = allOf({
    "scope = ?": key,
    "id > ?": page.afterId,
    [`status IN ${LIST}`]: filter.statuses,
    [`tier IN ${LIST}`]: filter.tiers,
    [`kind IN ${LIST}`]: filter.kinds,
    "expires_at <= ?": filter.expiredAt,
    "revision > ?": filter.changedAfterRevision,
  });
  const sql = `SELECT ${ROW} FROM ${WITH_CONTENT} WHERE ${where} ORDER BY id ${LIMIT}`;
  return db.all<MemoryRow>(sql, ...values, page.limit).map((row) => recordOf(scope, row));
}

/** The next memories by id, or with a version the next that were written after that version and id. */
export function readForIndex(
  db: Connection,
  { scope, key }: StoredScope,
  after: { version?: number; id: string },
  limit: number,
): (IndexedMemory & { version: number })[] {
  const [order, place] = after.version === undefined ? ["id", [after.id]] : ["version, id", [after.version, after.id]];
  const rows = db.all<MemoryRow & { vector: Buffer | null; version: number }>(
    `SELECT ${ROW}, vectors.body AS vector, version FROM ${WITH_CONTENT} LEFT JOIN vectors ON vectors.slot = m.vector
     WHERE scope = ? AND (${order}) > (${place.map(() => "?")}) ORDER BY ${order} ${LIMIT}`,
    ...[key, ...place, limit],
  );
  return rows.map((row) => ({
    record: recordOf(scope, row),
    vector: row.vector ? decodeVector(row.vector) : undefined,
    contentLength: row.body.length,
    version: row.version,
  }));
}
