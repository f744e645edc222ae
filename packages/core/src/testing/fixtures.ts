import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { type ErrorCode, MnemosError } from "../memory/errors.js";
import type { Assertion } from "../memory/memory.js";
import type { CheckRecord, ConflictRecord, LogEntry, MemoryRecord, Scope } from "../memory/records.js";
import type { ChangeSet, EmbedderIdentity, Match, MemoryStore, ScopeChanges } from "../store/port.js";

interface Stores {
  /** Another store on the test's database, unopened. */
  connect(): MemoryStore;
  /** The same, opened, with `EMBEDDER` adopted. */
  open(): Promise<MemoryStore>;
}

/** Tests, by the behaviour that each checks. */
export type Cases = Record<string, (stores: Stores) => Promise<void>>;

export const EMBEDDER: EmbedderIdentity = { id: "conformance", dimensions: 48 };
export const WORKSPACE = "workspace";
export const ANA: Scope = { workspaceId: WORKSPACE, userId: "ana" };
export const BEN: Scope = { workspaceId: WORKSPACE, userId: "ben" };
export const SHARED: Scope = { workspaceId: WORKSPACE, userId: null };
export const ANA_ELSEWHERE: Scope = { workspaceId: "workspace-2", userId: "ana" };
export const ALL = { limit: 10_000 };
export const WHOLE_LOG = { afterRevision: 0, ...ALL };

export function day(number: number): string {
  return new Date(Date.UTC(2024, 0, number)).toISOString();
}

/** From 0 up to 1, and always the same for the same seed. */
export function chance(...seed: unknown[]): number {
  return createHash("sha256").update(JSON.stringify(seed)).digest().readUInt32BE() / 2 ** 32;
}

/** A unit vector with this cosine to `vectorAt(1)`. */
export function vectorAt(cosine: number, dimensions = EMBEDDER.dimensions): Float32Array {
  const sine = Math.sqrt(1 - cosine ** 2);
  return Float32Array.from({ length: dimensions }, (_, i) => (cosine + (i % 2 ? sine : -sine)) / Math.sqrt(dimensions));
}

export function assertion(fields: Partial<Assertion> = {}): Assertion {
  const said = { text: "said", at: day(1), recordedAt: day(1) };
  return { ...said, agentId: "agent", trust: 0.5, mayShare: false, sessionId: null, sourceIds: [], ...fields };
}

type MemoryFields = Partial<MemoryRecord> & { keys?: string[]; terms?: string[]; cosine?: number };
type Entry = ScopeChanges["memories"][number] & { vector: Float32Array };

export function memory(
  scope: Scope,
  id: string,
  { keys = [], terms = [], cosine = 1, ...rest }: MemoryFields = {},
): Entry {
  const record: MemoryRecord = {
    ...{ id, text: `Memory ${id}`, status: "active", tier: "user-profile", kind: "statement", role: null, ...scope },
    ...{ agentId: "agent", sessionId: null, at: day(1), recordedAt: day(1), validFrom: day(1), validTo: null },
    ...{ expiresAt: null, mistaken: false, outdated: false, successorId: null, factIds: [], category: null, tags: [] },
    ...{ context: null, confidence: 1, cardinality: null, metadata: {}, claim: null, assertions: [assertion()] },
    ...{ revision: 1, givenClaim: null, derived: { version: 1, reading: null, keys, terms } },
    ...rest,
  };
  return { record, vector: vectorAt(cosine) };
}

export function conflict(scope: Scope, id: string, fields: Partial<ConflictRecord> = {}): ConflictRecord {
  return {
    ...{ id, ...scope, type: "factual_correction", strategy: "replace", state: "applied", confidence: 0.9 },
    evidence: [{ source: "claims", detail: "One value at a time.", score: 0.9 }],
    older: { id: "older", userId: scope.userId },
    newer: { id: "newer", userId: scope.userId },
    ...{ detectedAt: day(1), checkId: null, review: null, undoStack: [], finding: null },
    ...fields,
  };
}

export function logEntry(revision: number, memoryId: string | null = null): LogEntry {
  const change = { action: "add", cause: "remember", agentId: "agent" } as const;
  return { revision, recordedAt: day(1), ...change, memoryId, conflictId: null, standing: null };
}

export function check(scope: Scope, checkId: string, fields: Partial<CheckRecord> = {}): CheckRecord {
  return {
    ...{ checkId, ...scope, status: "running", autoResolve: "flag-for-review" },
    ...{ startedAt: day(1), heartbeatAt: day(1), finishedAt: null, error: null, conflictIds: [] },
    ...fields,
  };
}

/** Takes a scope from `expectedRevision` to the next, and stamps its memories with that, as the write path does. */
export function changes(scope: Scope, expectedRevision: number, fields: Partial<ScopeChanges> = {}): ScopeChanges {
  const revision = fields.revision ?? expectedRevision + 1;
  for (const { record } of fields.memories ?? []) record.revision = revision;
  const nothing = { memories: [], deletedMemoryIds: [], conflicts: [], log: [], marks: [] };
  return { scope, expectedRevision, revision, ...nothing, ...fields };
}

export function changeSet(...scopes: ScopeChanges[]): ChangeSet {
  return { embedderId: EMBEDDER.id, scopes };
}

/** Commits on top of the scope's current revision. */
export async function write(store: MemoryStore, scope: Scope, fields: Partial<ScopeChanges>): Promise<void> {
  const { revision } = await store.scopeState(scope);
  await store.commit(changeSet(changes(scope, revision, fields)));
}

/** One of everything that a commit can hold, each named `id`. */
export function everything(scope: Scope, id: string, revision = 1): Partial<ScopeChanges> {
  return {
    memories: [memory(scope, id, { keys: ["key"], terms: ["term"] })],
    conflicts: [conflict(scope, id, { older: { id, userId: scope.userId } })],
    log: [logEntry(revision, id)],
    marks: [{ key: id, value: [scope.workspaceId, scope.userId] }],
  };
}

/** All that the read methods tell of a scope that was filled by `everything`. */
export async function snapshot(store: MemoryStore, scope: Scope): Promise<Record<string, unknown>> {
  const query = { scopes: [scope], filter: {}, ...ALL };
  return {
    state: await store.scopeState(scope),
    memories: await store.listMemories({ ...query, page: ALL }),
    nearest: matchIds(await store.nearest({ ...query, vector: vectorAt(1) })).sort(),
    byKey: matchIds(await store.findByKeys({ ...query, keys: ["key"], limitPerKey: ALL.limit })).sort(),
    byTerm: matchIds(await store.matchTerms({ ...query, terms: ["term"] })),
    conflicts: await store.listConflicts({ workspaceId: scope.workspaceId, userIds: [scope.userId] }),
    log: await store.readLog(scope, WHOLE_LOG),
    marks: (await store.getMarks(scope)).map((mark) => JSON.stringify(mark)).sort(),
  };
}

export function ids(records: readonly { id: string }[]): string[] {
  return records.map(({ id }) => id);
}

export function matchIds(matches: readonly Match[]): string[] {
  return matches.map(({ record }) => record.id);
}

export function bytewise(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

export function assertClose(actual: number | undefined, expected: number, tolerance = 0.01): void {
  assert.ok(actual !== undefined && Math.abs(actual - expected) <= tolerance, `${actual} is not close to ${expected}`);
}

export function assertCode(error: unknown, code: ErrorCode): true {
  assert.ok(error instanceof MnemosError, `${error} is not a MnemosError`);
  assert.equal(error.code, code, error.message);
  return true;
}

export function rejectsWith(call: Promise<unknown>, code: ErrorCode): Promise<void> {
  return assert.rejects(call, (error) => assertCode(error, code));
}
