import type { ConflictRecord } from "../../memory/records.js";
import type { ConflictQuery } from "../port.js";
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
  const { workspaceId, ids, memoryIds, state, page, descending } = query;
  const conditions: [string, Value | undefined][] = [
    ["workspace_id = ?", workspaceId],
    [`scope IN ${LIST}`, scopes && JSON.stringify(scopes)],
    [`id IN ${LIST}`, ids && JSON.stringify(ids)],
    // As with LIMIT, a bare parameter would be compared with the partial index at every run.
    ["state = concat(?)", state],
    [descending ? "id < ?" : "id > ?", page?.afterId],
  ];
  const given = conditions.filter((condition): condition is [string, Value] => condition[1] !== undefined);
  const where = given.map(([test]) => test).join(" AND ");
  const values = given.map(([, value]) => value);
  const select = (source: string, test: string) => `SELECT id, scope, content FROM ${source} WHERE ${test}`;

  let found = select(sourceFor(query), state === "pending" ? `${where} AND state = 'pending'` : where);
  if (memoryIds) {
    const bySide = (side: string) =>
      select(`conflicts INDEXED BY conflicts_by_${side}`, `${where} AND ${side}_id IN ${LIST}`);
    found = `${bySide("older")} UNION ${bySide("newer")}`;
    values.push(JSON.stringify(memoryIds));
    values.push(...values);
  }
  const order = descending ? "ORDER BY id DESC" : "ORDER BY id";
  const sql = `SELECT body FROM (${found} ${order} ${LIMIT}) JOIN contents ON slot = content ${order}`;
  return db.values<string>(sql, ...values, page?.limit ?? -1).map((body) => JSON.parse(body));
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
