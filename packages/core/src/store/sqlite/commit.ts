import { MnemosError } from "../../memory/errors.js";
import type { LogEntry, Scope } from "../../memory/records.js";
import type { ChangeSet, Mark, ScopeChanges } from "../port.js";
import type { IndexedMemory } from "../search/scope-index.js";
import { putConflict } from "./conflicts.js";
import type { Connection } from "./connection.js";
import { noteErasure } from "./erasure.js";
import { embedderMismatch, wrongDimensions } from "./errors.js";
import { deleteMemory, putMemory } from "./memories.js";
import { createScope, findScope, markDigest } from "./scopes.js";
import { putContent } from "./slots.js";
import { readStoreRow } from "./store-row.js";

/** What a commit did to one scope, so that its index can follow without reading it back. */
export interface ScopeWrite {
  scope: Scope;
  key: number;
  version: number;
  memories: IndexedMemory[];
  deletedIds: readonly string[];
}

/** Runs inside a write transaction. */
export function applyChanges(db: Connection, changes: ChangeSet): ScopeWrite[] {
  const { embedderId, dimensions } = readStoreRow(db);
  if (embedderId !== null && embedderId !== changes.embedderId) throw embedderMismatch(embedderId, changes.embedderId);
  for (const { vector } of changes.scopes.flatMap((scope) => scope.memories)) {
    if (vector && dimensions !== null && vector.length !== dimensions) throw wrongDimensions(dimensions, vector.length);
  }
  return changes.scopes.flatMap((scope) => applyToScope(db, scope) ?? []);
}

function applyToScope(db: Connection, changes: ScopeChanges): ScopeWrite | undefined {
  const { scope, deletedMemoryIds } = changes;
  const existing = findScope(db, scope);
  const revision = existing?.revision ?? 0;
  if (revision !== changes.expectedRevision) throw staleRevision(changes.expectedRevision, revision);
  if (changesNothing(changes)) return undefined;

  const row = existing ?? createScope(db, scope);
  const { key } = row;
  const version = row.version + 1;
  let { size } = row;
  const memories = changes.memories.map((memory) => {
    const { inserted, contentLength } = putMemory(db, key, version, memory);
    if (inserted) size++;
    return { record: memory.record, vector: memory.vector, contentLength };
  });
  for (const id of deletedMemoryIds) {
    if (!deleteMemory(db, key, id)) continue;
    size--;
    db.run("INSERT INTO removals (scope, version, memory_id) VALUES (?, ?, ?)", key, version, id);
  }
  if (deletedMemoryIds.length > 0) noteErasure(db, key);
  for (const conflict of changes.conflicts) putConflict(db, key, conflict);
  for (const entry of changes.log) appendLog(db, key, entry);
  for (const mark of changes.marks) putMark(db, key, mark);

  const content = row.content ?? putContent(db, JSON.stringify(scope.userId));
  const sql = "UPDATE scopes SET content = ?, revision = ?, size = ?, version = ? WHERE scope = ?";
  db.run(sql, content, changes.revision, size, version, key);
  return { scope, key, version, memories, deletedIds: deletedMemoryIds };
}

function appendLog(db: Connection, scope: number, entry: LogEntry): void {
  const { revision, recordedAt, action, cause, agentId, memoryId, conflictId, standing } = entry;
  db.run(
    `INSERT INTO log (scope, revision, recorded_at, action, cause, agent_id, memory_id, conflict_id, standing)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[scope, revision, recordedAt, action, cause, agentId, memoryId, conflictId],
    standing && JSON.stringify(standing),
  );
}

function putMark(db: Connection, scope: number, { key, value }: Mark): void {
  const digest = markDigest(key);
  const previous = db.value<number>("SELECT content FROM marks WHERE scope = ? AND digest = unhex(?)", scope, digest);
  const content = putContent(db, JSON.stringify({ key, value }), previous);
  db.run("INSERT OR REPLACE INTO marks (scope, digest, content) VALUES (?, unhex(?), ?)", scope, digest, content);
}

function changesNothing(changes: ScopeChanges): boolean {
  const { memories, deletedMemoryIds, conflicts, log, marks } = changes;
  const lists = [memories, deletedMemoryIds, conflicts, log, marks];
  return changes.revision === changes.expectedRevision && lists.every((list) => list.length === 0);
}

function staleRevision(expected: number, actual: number): MnemosError {
  const message = `The scope is at revision ${actual}, not ${expected}: another writer came first. Nothing was written. Read again and retry.`;
  return new MnemosError({ code: "STALE_REVISION", message, details: { expected, actual } });
}
