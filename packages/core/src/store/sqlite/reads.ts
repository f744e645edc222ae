import type { LogEntry, MemoryRecord } from "../../memory/records.js";
import { matchesFilter } from "../filter.js";
import type { Page, Query, StoreReads } from "../port.js";
import { compareIds } from "../search/order.js";
import { hasPendingConflicts, listConflicts } from "./conflicts.js";
import { LIMIT, LIST } from "./connection.js";
import { getMemories, scanMemories } from "./memories.js";
import { findScope, markDigest, type StoredScope, storedScopes } from "./scopes.js";
import type { Session } from "./session.js";
import { decodeVector } from "./slots.js";

const ROWS_PER_TURN = 512;

export function reads(session: Session): StoreReads {
  return {
    async scopeState(scope) {
      const { revision = 0, size = 0 } = (await session.use((db) => findScope(db, scope))) ?? {};
      return { revision, size };
    },

    listScopes: ({ workspaceId, after, limit }) =>
      session.use((db) => {
        // The shared scope sorts first as the number 0, since SQLite puts numbers before text.
        const sql = `SELECT workspace_id AS workspaceId, body ->> '$' AS userId FROM scopes JOIN contents ON slot = content
          WHERE ${workspaceId === undefined ? "? IS NULL" : "workspace_id = ?"}
            AND (workspace_id, coalesce(userId, 0)) > (?, ?)
          ORDER BY workspace_id, coalesce(userId, 0) ${LIMIT}`;
        return db.all(sql, workspaceId ?? null, after?.workspaceId ?? "", after ? (after.userId ?? 0) : -1, limit);
      }),

    getMemories: (scopes, ids) =>
      session.use((db, cache) => {
        const cached = cache.peek(scopes);
        if (cached)
          return cached.flatMap(({ index }) =>
            [...new Set(ids)].map((id) => index.get(id)).filter((record) => !!record),
          );
        return db.snapshot(() => storedScopes(db, scopes).flatMap((scope) => getMemories(db, scope, ids)));
      }),

    async listMemories(query) {
      const found = await (query.filter.pinned ? listIndexed : listFromFile)(session, query);
      return found.sort((a, b) => compareIds(a.id, b.id)).slice(0, query.page.limit);
    },

    async getVectors(scopes, ids) {
      const sql = `SELECT id, body FROM memories JOIN vectors ON slot = vector WHERE scope = ? AND id IN ${LIST}`;
      const rows = await session.readEach(scopes, (db, { key }) =>
        db.all<{ id: string; body: Buffer }>(sql, key, JSON.stringify(ids)),
      );
      return new Map(rows.map(({ id, body }) => [id, decodeVector(body)]));
    },

    listConflicts: (query) =>
      session.use((db, cache) => {
        const { workspaceId, userIds, state } = query;
        const scopes = userIds?.map((userId) => ({ workspaceId, userId }));
        let keys = scopes && (cache.peek(scopes) ?? storedScopes(db, scopes)).flatMap(({ key }) => key ?? []);
        // Every recall asks which of its hits are disputed, and in most scopes nothing is.
        if (state === "pending") keys = keys?.filter((key) => hasPendingConflicts(db, workspaceId, key));
        return keys?.length === 0 ? [] : db.snapshot(() => listConflicts(db, query, keys));
      }),

    readLog: (scope, { afterRevision, limit }) =>
      session.readEach([scope], (db, { key }) => {
        const sql = `SELECT revision, recorded_at AS recordedAt, action, cause, agent_id AS agentId,
            memory_id AS memoryId, conflict_id AS conflictId, standing
          FROM log WHERE scope = ? AND revision > ? ORDER BY revision ${LIMIT}`;
        const rows = db.all<Omit<LogEntry, "standing"> & { standing: string | null }>(sql, key, afterRevision, limit);
        return rows.map((row) => ({ ...row, standing: row.standing && JSON.parse(row.standing) }));
      }),

    getMarks: (scope, keys) =>
      session.readEach([scope], (db, { key }) => {
        const all = "SELECT body FROM marks JOIN contents ON slot = content WHERE scope = ?";
        const named = `${all} AND digest IN (SELECT unhex(value) FROM json_each(?))`;
        const digests = keys?.map(markDigest);
        const bodies = digests ? db.values<string>(named, key, JSON.stringify(digests)) : db.values<string>(all, key);
        return bodies.map((body) => JSON.parse(body));
      }),
  };
}

/** Every prompt asks for the pins, which no column marks, and searches the same scopes anyway. */
function listIndexed(session: Session, { scopes, filter, page }: Query & { page: Page }): Promise<MemoryRecord[]> {
  const isWanted = (record: MemoryRecord | undefined): record is MemoryRecord =>
    record?.pinned === true && compareIds(record.id, page.afterId ?? "") > 0 && matchesFilter(record, filter);
  return session.search(scopes, (indexes) => indexes.flatMap(({ records }) => records.filter(isWanted)));
}

/** So that exports and sweeps do not push searched scopes out of the cache. */
async function listFromFile(session: Session, query: Query & { page: Page }): Promise<MemoryRecord[]> {
  const scopes = await session.read((db) => storedScopes(db, query.scopes));
  return (await Promise.all(scopes.map((scope) => listScope(session, scope, query)))).flat();
}

async function listScope(
  session: Session,
  scope: StoredScope,
  { filter, page }: Query & { page: Page },
): Promise<MemoryRecord[]> {
  const found: MemoryRecord[] = [];
  const slice = { afterId: page.afterId, limit: Math.min(page.limit, ROWS_PER_TURN) };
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
