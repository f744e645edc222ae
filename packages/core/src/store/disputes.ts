import type { ConflictRecord, MemoryRecord, Scope } from "../memory/records.js";
import type { MemoryStore } from "./port.js";

const idsOf = ({ id, factIds }: MemoryRecord): string[] => [id, ...factIds];

/**
 * The pending conflicts of these scopes, or only those that bear on `records`. A memory is disputed if it is a side of
 * one, and a turn if a fact drawn from it is.
 */
export async function disputesIn(
  { store, workspaceId }: { store: MemoryStore; workspaceId: string },
  scopes: readonly Scope[],
  records?: readonly MemoryRecord[],
): Promise<{ pending: ConflictRecord[]; isDisputed(record: MemoryRecord): boolean }> {
  const userIds = scopes.map(({ userId }) => userId);
  const pending = await store.listConflicts({
    workspaceId,
    userIds,
    memoryIds: records?.flatMap(idsOf),
    state: "pending",
  });
  const sides = new Set(pending.flatMap(({ older, newer }) => [older.id, newer.id]));
  return { pending, isDisputed: (record) => idsOf(record).some((id) => sides.has(id)) };
}
