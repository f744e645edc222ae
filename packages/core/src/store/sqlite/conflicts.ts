import type { ConflictRecord } from "../../memory/records.js";
import type { ConflictQuery } from "../port.js";
import { compareIds } from "../search/order.js";
import { allOf, type Connection, LIMIT, LIST } from "./connection.js";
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
  const slots = query.memoryIds ? slotsInvolving(db, query, scopes) : slotsMatching(db, query, scopes);
  return slots.map((slot) => JSON.parse(db.value("SELECT body FROM contents WHERE slot = ?", slot) as string));
}

function slotsMatching(db: Connection, query: ConflictQuery, scopes: number[] | undefined): number[] {
  const { workspaceId, ids, state, page, descending } = query;
  const [where, values] = allOf({
    "workspace_id = ?": workspaceId,
    [`scope IN ${LIST}`]: scopes,
    [`id IN ${LIST}`]: ids,
    // As with LIMIT, a bare parameter would be compared with the partial index at every run.
    [`state = concat(?)${state === "pending" ? " AND state = 'pending'" : ""}`]: state,
    [descending ? "id < ?" : "id > ?"]: page?.afterId,
  });
  const sql = `SELECT content FROM ${sourceFor(query)} WHERE ${where} ORDER BY id ${descending ? "DESC" : ""} ${LIMIT}`;
  return db.values(sql, ...values, page?.limit ?? -1);
}

const withMemoryAs = (side: string): string => `SELECT c.id, scope, state, content
  FROM json_each(?) CROSS JOIN conflicts c INDEXED BY conflicts_by_${side} WHERE ${side}_id = value AND workspace_id = ?`;
const INVOLVING = `${withMemoryAs("older")} UNION ALL ${withMemoryAs("newer")}`;

/** Every write and recall asks this, and few rows answer. Narrowing them here takes half the time that SQLite would. */
function slotsInvolving(db: Connection, query: ConflictQuery, scopes: number[] | undefined): number[] {
  const { workspaceId, ids, state, page, descending } = query;
  const side = [JSON.stringify(query.memoryIds), workspaceId];
  const compare = (a: string, b: string) => (descending ? compareIds(b, a) : compareIds(a, b));
  const rows = db
    .all<{ id: string; scope: number; state: string; content: number }>(INVOLVING, ...side, ...side)
    .filter(
      (row) =>
        (scopes?.includes(row.scope) ?? true) &&
        (ids?.includes(row.id) ?? true) &&
        (state === undefined || row.state === state) &&
        (page?.afterId === undefined || compare(row.id, page.afterId) > 0),
    )
    .sort((a, b) => compare(a.id, b.id));
  return [...new Set(rows.map(({ content }) => content))].slice(0, page?.limit);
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
