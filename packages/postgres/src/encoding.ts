// How values become columns. All of it is part of the stored format: a change here needs a migration.
import { hash } from "node:crypto";
import type { MemoryFilter, MemoryRecord, Scope } from "@mnemos/core/store";

/** Three ids of 256 characters would overflow an index entry, so keys hold 128 bits of their SHA-256, as a `uuid`. */
export function keyOf(id: string): string {
  return hash("sha256", id).slice(0, 32);
}

const SHARED_SCOPE = "0".repeat(32);

export function userKeyOf(userId: string | null): string {
  return userId === null ? SHARED_SCOPE : keyOf(userId);
}

/**
 * Index entries for a scope's keys or terms. Each begins with a digest of the scope, so that a scope's entries lie
 * together in the index and a common word never leads to other users' rows.
 */
export function tokensOf({ workspaceId, userId }: Scope, words: readonly string[]): string[] {
  const prefix = keyOf(JSON.stringify([workspaceId, userId])).slice(0, 16);
  return words.map((word) => prefix + keyOf(prefix + word).slice(0, 16));
}

/** A record matches a filter's labels when it has all of them. */
export function labelsOfRecord({ category, tags, assertions, metadata, pinned }: MemoryRecord): string[] {
  const said = assertions.flatMap(({ agentId, sessionId }) =>
    labelsOfFilter({ agentId, sessionId: sessionId ?? undefined }),
  );
  return [...new Set([...labelsOfFilter({ category: category ?? undefined, tags, metadata, pinned }), ...said])];
}

export function labelsOfFilter(filter: MemoryFilter): string[] {
  const { category, tags = [], agentId, sessionId, metadata = {}, pinned } = filter;
  const labels = [
    ...Object.entries({ category, agentId, sessionId }).filter(([, value]) => value !== undefined),
    ...(pinned ? [["pinned"]] : []),
    ...tags.map((tag) => ["tag", tag]),
    ...Object.entries(metadata).map((entry) => ["metadata", ...entry]),
  ];
  return labels.map((label) => keyOf(canonicalJson(label)));
}

/** The same text for equal values, whatever the order of their keys. */
function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}:${canonicalJson(member)}`);
  return `{${members.sort().join(",")}}`;
}

/** Six decimals are more than half precision keeps, and much quicker to print and parse than seventeen. */
export function vectorText(vector: Float32Array): string {
  return `[${Array.from(vector, (value) => `${Math.round(value * 1e6)}e-6`).join(",")}]`;
}

export function parseVector(text: string): Float32Array {
  return Float32Array.from(JSON.parse(text));
}

export function parseRecords<Stored>(rows: readonly { record: string }[]): Stored[] {
  return rows.map(({ record }) => JSON.parse(record));
}
