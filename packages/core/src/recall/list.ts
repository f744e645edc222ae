import type { HubContext } from "../context.js";
import type { ListOptions, MemoryPage, UserListOptions } from "../memory/api.js";
import type { MemoryRecord } from "../memory/records.js";
import { visibleScopes } from "../memory/scopes.js";
import { toMemory } from "../memory/views.js";

const DEFAULT_PAGE_SIZE = 100;

/** The user's or a shared memory, whatever its status. */
export async function findVisible(context: HubContext, userId: string, id: string): Promise<MemoryRecord | undefined> {
  return (await context.store.getMemories(visibleScopes(context.workspaceId, userId), [id]))[0];
}

/** In order of arrival. */
export async function list(context: HubContext, userId: string, options: ListOptions): Promise<MemoryPage> {
  const { status = "active", scope = "all", limit = DEFAULT_PAGE_SIZE, cursor, ...filters } = options;
  const scopes = visibleScopes(context.workspaceId, userId).filter(
    (visible) => scope === "all" || (visible.userId === null) === (scope === "shared"),
  );
  const records = await context.store.listMemories({
    scopes,
    filter: {
      ...filters,
      kinds: ["statement", "turn"],
      statuses: status === "all" ? undefined : [status],
      unexpiredAt: status === "active" ? context.now() : undefined,
    },
    page: { afterId: cursor, limit: limit + 1 },
  });
  const memories = records.slice(0, limit).map(toMemory);
  return records.length > limit ? { memories, nextCursor: memories.at(-1)?.id } : { memories };
}

export async function listUsers({ store, workspaceId }: HubContext, options: UserListOptions): Promise<string[]> {
  const { after = null, limit = DEFAULT_PAGE_SIZE } = options;
  // The shared scope sorts first, so starting after it leaves only users.
  const scopes = await store.listScopes({ workspaceId, after: { workspaceId, userId: after }, limit });
  return scopes.flatMap(({ userId }) => userId ?? []);
}
