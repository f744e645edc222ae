import type { HubContext } from "../context.js";
import type { ConflictListOptions } from "../memory/api.js";
import type { Conflict } from "../memory/conflict.js";
import { LIMITS } from "../memory/fields.js";
import type { ConflictRecord, MemoryRecord } from "../memory/records.js";
import { visibleScopes } from "../memory/scopes.js";
import { toConflict } from "../memory/views.js";

/** One user's conflicts, or with no user the whole workspace's. */
export async function listConflicts(
  context: HubContext,
  { userId, state, order, limit, after }: ConflictListOptions & { userId?: string | null },
): Promise<Conflict[]> {
  const isPaged = limit !== undefined || after !== undefined;
  const records = await context.store.listConflicts({
    workspaceId: context.workspaceId,
    userIds: userId === undefined ? undefined : [userId],
    state,
    descending: order === "newest",
    page: isPaged ? { afterId: after, limit: limit ?? LIMITS.results } : undefined,
  });
  const sides = await loadSides(context, records);
  return records.map((record) => toConflict(record, sides));
}

/** The memories of these conflicts that still exist, by id. */
export async function loadSides(
  { store, workspaceId }: HubContext,
  conflicts: readonly ConflictRecord[],
): Promise<Map<string, MemoryRecord>> {
  const sides = new Map<string, MemoryRecord>();
  for (const [userId, group] of Map.groupBy(conflicts, (conflict) => conflict.userId)) {
    const ids = new Set(group.flatMap(({ older, newer }) => [older.id, newer.id]));
    for (const record of await store.getMemories(visibleScopes(workspaceId, userId), [...ids]))
      sides.set(record.id, record);
  }
  return sides;
}
