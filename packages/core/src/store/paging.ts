import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { ConflictRecord, LogEntry, MemoryRecord, Scope } from "../memory/records.js";
import type { MemoryStore, Query } from "./port.js";

const PAGE_SIZE = 200;

/** Every match, a page at a time, with a turn of the event loop between pages. */
export async function* eachPage(store: MemoryStore, query: Query): AsyncGenerator<MemoryRecord[]> {
  for (let afterId: string | undefined; ; await yieldToEventLoop()) {
    const records = await store.listMemories({ ...query, page: { afterId, limit: PAGE_SIZE } });
    if (records.length > 0) yield records;
    if (records.length < PAGE_SIZE) return;
    afterId = records.at(-1)?.id;
  }
}

export async function* eachLogPage(store: MemoryStore, scope: Scope, after: number): AsyncGenerator<LogEntry[]> {
  for (let afterRevision = after; ; await yieldToEventLoop()) {
    const entries = await store.readLog(scope, { afterRevision, limit: PAGE_SIZE });
    if (entries.length > 0) yield entries;
    if (entries.length < PAGE_SIZE) return;
    afterRevision = entries.at(-1)?.revision ?? afterRevision;
  }
}

export async function* eachConflictPage(
  store: MemoryStore,
  { workspaceId, userId }: Scope,
): AsyncGenerator<ConflictRecord[]> {
  for (let afterId: string | undefined; ; await yieldToEventLoop()) {
    const records = await store.listConflicts({ workspaceId, userIds: [userId], page: { afterId, limit: PAGE_SIZE } });
    if (records.length > 0) yield records;
    if (records.length < PAGE_SIZE) return;
    afterId = records.at(-1)?.id;
  }
}

/** The one scope that `userId` names, else every scope of the workspace, else every scope of the store. */
export async function* eachScope(store: MemoryStore, workspaceId?: string, userId?: string): AsyncGenerator<Scope> {
  if (workspaceId !== undefined && userId !== undefined) {
    yield { workspaceId, userId };
    return;
  }
  for (let after: Scope | undefined; ; await yieldToEventLoop()) {
    const scopes = await store.listScopes({ workspaceId, after, limit: PAGE_SIZE });
    yield* scopes;
    if (scopes.length < PAGE_SIZE) return;
    after = scopes.at(-1);
  }
}
