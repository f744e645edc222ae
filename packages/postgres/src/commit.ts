import type { ChangeSet, ConflictRecord, Scope, ScopeChanges } from "@mnemos/core/store";
import { inScope } from "./conditions.js";
import type { Database } from "./database.js";
import { keyOf, labelsOfRecord, tokensOf, userKeyOf, vectorText } from "./encoding.js";
import { FORMAT } from "./migrate.js";
import { identifier, sql } from "./sql.js";

/** Keeps a statement far below the size limits of a string and of `jsonb`. */
const ROWS_PER_STATEMENT = 500;

export async function commit({ connections, schema }: Database, { embedderId, scopes }: ChangeSet): Promise<void> {
  const batches = inBatches(inLockOrder(scopes).flatMap(inPieces));
  const apply = (batch: ScopeChanges[]) => sql`
    select ${schema}.commit_scope(${FORMAT}, ${embedderId}, changes)
    from jsonb_array_elements(${JSON.stringify(batch.map(encode))}) as changes`;
  if (batches.length <= 1) {
    await connections.write(apply(batches[0] ?? []));
    return;
  }
  await connections.transaction(async (run) => {
    for (const batch of batches) await run(apply(batch));
  });
}

export async function eraseScope({ connections, schema }: Database, scope: Scope): Promise<void> {
  await connections.transaction(async (run) => {
    // The same locks as a commit, in the same order. The new revision turns away writers that read before this.
    await run(sql`lock table only ${schema}.memories in row exclusive mode`);
    await run(sql`
      insert into ${schema}.scopes as scope (workspace_key, user_key)
      values (${keyOf(scope.workspaceId)}, ${userKeyOf(scope.userId)})
      on conflict (workspace_key, user_key) do update
      set revision = scope.revision + (scope.workspace_id is not null)::int, size = 0, workspace_id = null, user_id = null`);
    for (const table of ["memories", "conflicts", "log", "marks", "checks"]) {
      await run(sql`delete from ${schema}.${identifier(table)} where ${inScope(scope)}`);
    }
  });
}

/** Every writer locks scopes in the same order, so two commits never deadlock. */
function inLockOrder(scopes: readonly ScopeChanges[]): ScopeChanges[] {
  const nameOf = ({ scope }: ScopeChanges) => JSON.stringify([scope.workspaceId, scope.userId]);
  return scopes.toSorted((a, b) => Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b)));
}

function rowCount({ memories, deletedMemoryIds, conflicts, log, marks }: ScopeChanges): number {
  return memories.length + deletedMemoryIds.length + conflicts.length + log.length + marks.length;
}

/** Splits a large change into consecutive ones with the same effect. */
function inPieces(changes: ScopeChanges): ScopeChanges[] {
  if (rowCount(changes) <= ROWS_PER_STATEMENT) return [changes];
  const nothing = { memories: [], deletedMemoryIds: [], conflicts: [], log: [], marks: [] };
  const pieces: ScopeChanges[] = [];
  for (const list of ["memories", "deletedMemoryIds", "conflicts", "log", "marks"] as const) {
    for (let start = 0; start < changes[list].length; start += ROWS_PER_STATEMENT) {
      const expectedRevision = pieces.length === 0 ? changes.expectedRevision : changes.revision;
      const rows = changes[list].slice(start, start + ROWS_PER_STATEMENT);
      pieces.push({ ...changes, ...nothing, expectedRevision, [list]: rows });
    }
  }
  return pieces;
}

function inBatches(pieces: readonly ScopeChanges[]): ScopeChanges[][] {
  const batches: ScopeChanges[][] = [];
  let room = 0;
  for (const piece of pieces) {
    const rows = Math.max(1, rowCount(piece));
    if (rows > room) {
      batches.push([]);
      room = ROWS_PER_STATEMENT;
    }
    batches.at(-1)?.push(piece);
    room -= rows;
  }
  return batches;
}

/** The argument of `commit_scope`. Records travel as text, because `jsonb` would reorder keys and refuse `\u0000`. */
function encode(changes: ScopeChanges): object {
  const { scope, expectedRevision, revision } = changes;
  return {
    workspaceId: scope.workspaceId,
    userId: scope.userId,
    workspaceKey: keyOf(scope.workspaceId),
    userKey: userKeyOf(scope.userId),
    expectedRevision,
    revision,
    // A scope that is only checked takes a shared lock, so that users' writes never queue on the shared scope.
    writes: revision !== expectedRevision || rowCount(changes) > 0,
    memories: changes.memories.map((memory) => encodeMemory(scope, memory)),
    deletedIds: changes.deletedMemoryIds,
    conflicts: changes.conflicts.map(encodeConflict),
    log: changes.log.map((entry) => ({ revision: entry.revision, record: JSON.stringify(entry) })),
    marks: changes.marks.map((mark) => ({ key: keyOf(mark.key), record: JSON.stringify(mark) })),
  };
}

function encodeMemory(scope: Scope, { record, vector }: ScopeChanges["memories"][number]): object {
  const { id, revision, status, tier, kind, role, outdated, mistaken } = record;
  return {
    ...{ id, revision, status, tier, kind, role, outdated, mistaken },
    said_at: record.at,
    expires_at: record.expiresAt,
    valid_from: record.validFrom,
    valid_to: record.validTo,
    labels: labelsOfRecord(record),
    keys: tokensOf(scope, record.derived.keys),
    terms: tokensOf(scope, record.derived.terms),
    embedding: vector && vectorText(vector),
    record: JSON.stringify(record),
  };
}

function encodeConflict(conflict: ConflictRecord): object {
  const { id, state, older, newer } = conflict;
  return { id, state, older_id: older.id, newer_id: newer.id, record: JSON.stringify(conflict) };
}
