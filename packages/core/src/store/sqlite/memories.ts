import type { MemoryRecord } from "../../memory/records.js";
import type { MemoryFilter } from "../filter.js";
import type { ScopeChanges } from "../port.js";
import type { IndexedMemory } from "../search/scope-index.js";
import { type Connection, LIMIT, LIST, type Value } from "./connection.js";
import { columnsOf, contentOf, MEMORY_COLUMNS, type MemoryRow, recordOf } from "./memory-rows.js";
import type { StoredScope } from "./scopes.js";
import { decodeVector, freeContents, freeVectors, putContent, putVector } from "./slots.js";

interface Slots {
  memory: number;
  content: number;
  vector: number | null;
}

const WITH_CONTENT = "memories JOIN contents ON contents.slot = content";
const SELECT = `SELECT contents.body, ${MEMORY_COLUMNS} FROM ${WITH_CONTENT}`;
const WRITTEN = `scope, version, content, vector, ${MEMORY_COLUMNS}`;
const PUT = `INSERT OR REPLACE INTO memories (memory, ${WRITTEN}) VALUES (?, ${WRITTEN.replace(/\w+/g, "?")})`;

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
  freeContents(db, "?", old.content);
  freeVectors(db, "?", old.vector);
  dropStaged(db, old.memory);
  db.run("DELETE FROM memories WHERE memory = ?", old.memory);
  db.run("DELETE FROM usage WHERE scope = ? AND memory_id = ?", scope, id);
  return true;
}

function dropStaged(db: Connection, memory: number): void {
  const slots = db.values<number>("DELETE FROM staged_vectors WHERE memory = ? RETURNING vector", memory);
  for (const slot of slots) freeVectors(db, "?", slot);
}

export function getMemories(db: Connection, { scope, key }: StoredScope, ids: readonly string[]): MemoryRecord[] {
  const rows = db.tuples<MemoryRow>(`${SELECT} WHERE scope = ? AND id IN ${LIST}`, key, JSON.stringify(ids));
  return rows.map((row) => recordOf(scope, row));
}

export function getVectors(db: Connection, { key }: StoredScope, ids: readonly string[]): [string, Float32Array][] {
  const sql = `SELECT id, body FROM memories JOIN vectors ON slot = vector WHERE scope = ? AND id IN ${LIST}`;
  return db.tuples<[string, Buffer]>(sql, key, JSON.stringify(ids)).map(([id, body]) => [id, decodeVector(body)]);
}

/** The next records by id that pass the part of the filter that columns can answer. */
export function scanMemories(
  db: Connection,
  { scope, key }: StoredScope,
  filter: MemoryFilter,
  page: { afterId: string; limit: number },
): MemoryRecord[] {
  const conditions: [string, Value | undefined][] = [
    ["scope = ?", key],
    ["id > ?", page.afterId],
    [`status IN ${LIST}`, filter.statuses && JSON.stringify(filter.statuses)],
    [`tier IN ${LIST}`, filter.tiers && JSON.stringify(filter.tiers)],
    [`kind IN ${LIST}`, filter.kinds && JSON.stringify(filter.kinds)],
    ["expires_at <= ?", filter.expiredAt],
    ["revision > ?", filter.changedAfterRevision],
  ];
  const given = conditions.filter((condition): condition is [string, Value] => condition[1] !== undefined);
  const sql = `${SELECT} WHERE ${given.map(([test]) => test).join(" AND ")} ORDER BY id ${LIMIT}`;
  return db.tuples<MemoryRow>(sql, ...given.map(([, value]) => value), page.limit).map((row) => recordOf(scope, row));
}

export type VersionedMemory = IndexedMemory & { version: number };
type IndexRow = [...MemoryRow, vector: Buffer | null, version: number];

/** Places in an `IndexRow`. */
const VECTOR = 18;
const VERSION = 19;

const SELECT_FOR_INDEX = `SELECT contents.body, ${MEMORY_COLUMNS}, vectors.body, version
  FROM ${WITH_CONTENT} LEFT JOIN vectors ON vectors.slot = vector`;

/** The next memories by id, or with a version the next that were written after that version and id. */
export function readForIndex(
  db: Connection,
  { scope, key }: StoredScope,
  after: { version?: number; id: string },
  limit: number,
): VersionedMemory[] {
  const rows =
    after.version === undefined
      ? db.tuples<IndexRow>(`${SELECT_FOR_INDEX} WHERE scope = ? AND id > ? ORDER BY id ${LIMIT}`, key, after.id, limit)
      : db.tuples<IndexRow>(
          `${SELECT_FOR_INDEX} WHERE scope = ? AND (version, id) > (?, ?) ORDER BY version, id ${LIMIT}`,
          key,
          after.version,
          after.id,
          limit,
        );
  return rows.map((row) => ({
    record: recordOf(scope, row),
    vector: row[VECTOR] ? decodeVector(row[VECTOR]) : undefined,
    contentLength: row[0].length,
    version: row[VERSION],
  }));
}
