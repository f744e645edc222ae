import type { ConflictRecord } from "../../memory/records.js";
import type { ConflictQuery } from "../port.js";
import { compareIds } from "../search/order.js";
import { type Connection, LIMIT, LIST, type Value } from "./connection.js";
import { putContent } from "./slots.js";

export function putConflict(db: Connection, scope: number, conflict: ConflictRecord): void {
  const { id, workspaceId, state, older, newer } = conflict;
  const previous = db.value<number>("SELECT content FROM conflicts WHERE scope = ? AND id = ?", scope, id);
  const content = putContent(db, JSON.stringify(conflict), previous);
  db.run(
    `INSERT OR REPLACE INTO conflicts (scope, id, workspace_id, state, older_id, newer_id, content)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    ...[scope, id, workspaceId, state, older.id, newer.id, content],
  );
}

/** `scopes` stands for the query's `userIds`. */
export function listConflicts(db: Connection, query: ConflictQuery, scopes: number[] | undefined): ConflictRecord[] {
  if (query.memoryIds) return listInvolving(db, query, scopes);
  const { workspaceId, ids, state, page, descending } = query;
  const conditions: [string, Value | undefined][] = [
    ["workspace_id = ?", workspaceId],
    [`scope IN ${LIST}`, scopes && JSON.stringify(scopes)],
    [`id IN ${LIST}`, ids && JSON.stringify(ids)],
    // As with LIMIT, a bare parameter would be compared with the partial index at every run.
    [`state = concat(?)${state === "pending" ? " AND state = 'pending'" : ""}`, state],
    [descending ? "id < ?" : "id > ?", page?.afterId],
  ];
  const given = conditions.filter((condition): condition is [string, Value] => condition[1] !== undefined);
  const where = given.map(([test]) => test).join(" AND ");
  const sql = `SELECT content FROM ${sourceFor(query)} WHERE ${where} ORDER BY id ${descending ? "DESC" : ""} ${LIMIT}`;
  const slots = db.values<number>(sql, ...given.map(([, value]) => value), page?.limit ?? -1);
  return slots.map((slot) => readConflict(db, slot));
}

const INVOLVING = ["older", "newer"]
  .map(
    (
      side,
    ) => `SELECT c.id, scope, state, content FROM json_each(?) CROSS JOIN conflicts c INDEXED BY conflicts_by_${side}
      WHERE ${side}_id = value AND workspace_id = ?`,
  )
  .join(" UNION ALL ");

/** Every write and recall asks this, and few rows answer. Narrowing them here saves SQLite four temporary tables. */
function listInvolving(db: Connection, query: ConflictQuery, scopes: number[] | undefined): ConflictRecord[] {
  const { workspaceId, ids, state, page, descending } = query;
  const memoryIds = JSON.stringify(query.memoryIds);
  const compare = (a: string, b: string) => (descending ? compareIds(b, a) : compareIds(a, b));
  const rows = db
    .tuples<[string, number, string, number]>(INVOLVING, memoryIds, workspaceId, memoryIds, workspaceId)
    .filter(
      ([id, scope, itsState]) =>
        (scopes?.includes(scope) ?? true) &&
        (ids?.includes(id) ?? true) &&
        (state === undefined || itsState === state) &&
        (page?.afterId === undefined || compare(id, page.afterId) > 0),
    )
    .sort(([a], [b]) => compare(a, b));
  const slots = [...new Set(rows.map(([, , , slot]) => slot))];
  return slots.slice(0, page?.limit).map((slot) => readConflict(db, slot));
}

function readConflict(db: Connection, slot: number): ConflictRecord {
  return JSON.parse(db.value("SELECT body FROM contents WHERE slot = ?", slot) as string);
}

// With no statistics, the planner would walk the whole workspace in id order to save itself a sort.
function sourceFor({ userIds, ids, state }: ConflictQuery): string {
  if (state === "pending" && !ids) return "conflicts INDEXED BY conflicts_pending";
  return `conflicts INDEXED BY ${userIds ? "sqlite_autoindex_conflicts_1" : "conflicts_by_workspace"}`;
}

export function hasPendingConflicts(db: Connection, workspaceId: string, scope: number): boolean {
  const sql =
    "SELECT 1 FROM conflicts INDEXED BY conflicts_pending WHERE workspace_id = ? AND scope = ? AND state = 'pending'";
  return db.value(sql, workspaceId, scope) !== undefined;
}
