import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { MemoryRecord, Scope } from "../../memory/records.js";
import type { MemoryStore, ScopeChanges } from "../port.js";
import { type SqliteStoreOptions, sqliteStore } from "./store.js";

export const AT = "2025-01-01T00:00:00.000Z";
const DIMENSIONS = 48;
export const ann: Scope = { workspaceId: "w", userId: "ann" };

export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    const again = (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)) ^ mixed;
    return ((again ^ (again >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function unit(values: ArrayLike<number>): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(cosine(vector, vector));
  return vector.map((value) => value / length);
}

export function randomVector(random: () => number, dimensions = DIMENSIONS): Float32Array {
  return unit(Array.from({ length: dimensions }, () => random() - 0.5));
}

export function cosine(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, i) => sum + value * (b[i] ?? 0), 0);
}

export function temporaryPath(): string {
  const folder = mkdtempSync(join(tmpdir(), "mnemos-sqlite-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "memory.db");
}

export async function openStore(options: SqliteStoreOptions): Promise<MemoryStore> {
  const store = sqliteStore(options);
  onTestFinished(() => store.close());
  await store.open();
  await store.adoptEmbedder({ id: "test", dimensions: DIMENSIONS });
  return store;
}

/** Its words are its terms and keys. */
export function record(scope: Scope, id: string, text: string, rest: Partial<MemoryRecord> = {}): MemoryRecord {
  const words = [...new Set(text.split(" "))];
  return {
    ...scope,
    ...{ id, text, status: "active", tier: "user-profile", kind: "statement", role: null, agentId: "agent" },
    ...{ sessionId: null, at: AT, recordedAt: AT, validFrom: AT, validTo: null, expiresAt: null },
    ...{ mistaken: false, outdated: false, successorId: null, factIds: [], category: null, tags: [], context: null },
    ...{ confidence: 1, cardinality: null, metadata: {}, claim: null, revision: 1, givenClaim: null },
    assertions: [
      { text, at: AT, recordedAt: AT, agentId: "agent", trust: 0.5, mayShare: false, sessionId: null, sourceIds: [] },
    ],
    derived: { version: 1, reading: null, keys: words, terms: words },
    ...rest,
  };
}

export async function write(store: MemoryStore, scope: Scope, changes: Partial<ScopeChanges>): Promise<void> {
  const { revision } = await store.scopeState(scope);
  const nothing = { memories: [], deletedMemoryIds: [], conflicts: [], log: [], marks: [] };
  const scopes = [{ scope, expectedRevision: revision, revision: revision + 1, ...nothing, ...changes }];
  await store.commit({ embedderId: "test", scopes });
}
