import type { MemoryRecord } from "../../memory/records.js";
import { matchesFilter } from "../filter.js";
import type { Page, Query } from "../port.js";
import { compareIds } from "../search/order.js";
import { scanMemories } from "./memories.js";
import { type StoredScope, storedScopes } from "./scopes.js";
import type { Session } from "./session.js";

const ROWS_PER_TURN = 512;

/** Reads the file, not an index, so that exports and sweeps do not push searched scopes out of the cache. */
export async function listMemories(session: Session, query: Query & { page: Page }): Promise<MemoryRecord[]> {
  const scopes = await session.read((db) => storedScopes(db, query.scopes));
  const lists = await Promise.all(scopes.map((scope) => listScope(session, scope, query)));
  return lists
    .flat()
    .sort((a, b) => compareIds(a.id, b.id))
    .slice(0, query.page.limit);
}

async function listScope(
  session: Session,
  scope: StoredScope,
  { filter, page }: Query & { page: Page },
): Promise<MemoryRecord[]> {
  const found: MemoryRecord[] = [];
  const slice = { afterId: page.afterId ?? "", limit: Math.min(page.limit, ROWS_PER_TURN) };
  for (;;) {
    const records = await session.use((db) => scanMemories(db, scope, filter, slice));
    found.push(...records.filter((record) => matchesFilter(record, filter)));
    const last = records[slice.limit - 1];
    if (!last || found.length >= page.limit) return found;
    slice.afterId = last.id;
    slice.limit = ROWS_PER_TURN;
    await session.takeTurn();
  }
}
