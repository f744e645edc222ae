import { breathe } from "../memory/breathe.js";
import type { ConflictRecord, LogEntry, MemoryRecord, Scope } from "../memory/records.js";
import type { ConflictQuery, MemoryStore, Query } from "./port.js";

const PAGE_SIZE = 200;

/** A page at a time. `read` is given the last item of the page before. */
async function* pagesOf<Item>(read: (last: Item | undefined) => Promise<Item[]>): AsyncGenerator<Item[]> {
  for (let last: Item | undefined; ; await breathe()) {
    const items = await read(last);
    last = items.at(-1);
    if (items.length > 0) yield items;
    if (items.length < PAGE_SIZE) return;
  }
}

export function eachPage(store: MemoryStore, query: Query): AsyncGenerator<MemoryRecord[]> {
  return pagesOf((last) => store.listMemories({ ...query, page: { afterId: last?.id, limit: PAGE_SIZE } }));
}

export async function* eachMemory(store: MemoryStore, query: Query): AsyncGenerator<MemoryRecord> {
  for await (const records of eachPage(store, query)) yield* records;
}

export async function* eachLogEntry(store: MemoryStore, scope: Scope, after = 0): AsyncGenerator<LogEntry> {
  const pages = pagesOf<LogEntry>((last) =>
    store.readLog(scope, { afterRevision: last?.revision ?? after, limit: PAGE_SIZE }),
  );
  for await (const entries of pages) yield* entries;
}

export function eachConflictPage(store: MemoryStore, query: ConflictQuery): AsyncGenerator<ConflictRecord[]> {
  return pagesOf((last) => store.listConflicts({ ...query, page: { afterId: last?.id, limit: PAGE_SIZE } }));
}

/** The one scope that `userId` names, else every scope of the workspace, else every scope of the store. */
export async function* eachScope(store: MemoryStore, workspaceId?: string, userId?: string): AsyncGenerator<Scope> {
  if (workspaceId !== undefined && userId !== undefined) {
    yield { workspaceId, userId };
    return;
  }
  const pages = pagesOf<Scope>((after) => store.listScopes({ workspaceId, after, limit: PAGE_SIZE }));
  for await (const scopes of pages) {
    for (const scope of scopes) {
      await breathe();
      yield scope;
    }
  }
}
