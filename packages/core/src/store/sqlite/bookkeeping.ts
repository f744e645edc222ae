// The small tables: log, marks, usage, checks and settings.
import type { CheckRecord, LogEntry } from "../../memory/records.js";
import type { Mark, Page, Usage } from "../port.js";
import { type Connection, LIMIT, LIST } from "./connection.js";
import { createScope, digestOf, findScope } from "./scopes.js";
import { putContent } from "./slots.js";

export function appendLog(db: Connection, scope: number, entry: LogEntry): void {
  const { revision, recordedAt, action, cause, agentId, memoryId, conflictId, standing } = entry;
  db.run(
    `INSERT INTO log (scope, revision, recorded_at, action, cause, agent_id, memory_id, conflict_id, standing)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[scope, revision, recordedAt, action, cause, agentId, memoryId, conflictId],
    standing && JSON.stringify(standing),
  );
}

export function readLog(db: Connection, scope: number, page: { afterRevision: number; limit: number }): LogEntry[] {
  const rows = db.all<Omit<LogEntry, "standing"> & { standing: string | null }>(
    `SELECT revision, recorded_at AS recordedAt, action, cause, agent_id AS agentId, memory_id AS memoryId,
       conflict_id AS conflictId, standing
     FROM log WHERE scope = ? AND revision > ? ORDER BY revision ${LIMIT}`,
    ...[scope, page.afterRevision, page.limit],
  );
  return rows.map((row) => ({ ...row, standing: row.standing === null ? null : JSON.parse(row.standing) }));
}

export function putMark(db: Connection, scope: number, { key, value }: Mark): void {
  const digest = digestOf(JSON.stringify(key));
  const previous = db.value<number>("SELECT content FROM marks WHERE scope = ? AND digest = ?", scope, digest);
  const content = putContent(db, JSON.stringify({ key, value }), previous);
  db.run("INSERT OR REPLACE INTO marks (scope, digest, content) VALUES (?, ?, ?)", scope, digest, content);
}

export function getMarks(db: Connection, scope: number, keys: readonly string[] | undefined): Mark[] {
  const all = "SELECT body FROM marks JOIN contents ON slot = content WHERE scope = ?";
  const one = (key: string) => db.values<string>(`${all} AND digest = ?`, scope, digestOf(JSON.stringify(key)));
  const bodies = keys ? [...new Set(keys)].flatMap(one) : db.values<string>(all, scope);
  return bodies.map((body) => JSON.parse(body));
}

export function addUsage(db: Connection, scope: number, { memoryId, count, lastRecalledAt }: Usage): void {
  db.run(
    `INSERT INTO usage (scope, memory_id, count, last_recalled_at)
     SELECT scope, id, ?, ? FROM memories WHERE scope = ? AND id = ?
     ON CONFLICT DO UPDATE
     SET count = count + excluded.count, last_recalled_at = max(last_recalled_at, excluded.last_recalled_at)`,
    ...[count, lastRecalledAt, scope, memoryId],
  );
}

export function getUsage(db: Connection, scope: number, memoryIds: readonly string[]): Usage[] {
  const sql = `SELECT memory_id, count, last_recalled_at FROM usage WHERE scope = ? AND memory_id IN ${LIST}`;
  const rows = db.tuples<[string, number, string]>(sql, scope, JSON.stringify(memoryIds));
  return rows.map(([memoryId, count, lastRecalledAt]) => ({ memoryId, count, lastRecalledAt }));
}

export function putCheck(db: Connection, check: CheckRecord): void {
  const { workspaceId, checkId } = check;
  const { key } = findScope(db, check) ?? createScope(db, check);
  const previous = db.value<number>(
    "SELECT content FROM checks WHERE workspace_id = ? AND id = ?",
    workspaceId,
    checkId,
  );
  const content = putContent(db, JSON.stringify(check), previous);
  const sql = "INSERT OR REPLACE INTO checks (workspace_id, id, scope, content) VALUES (?, ?, ?, ?)";
  db.run(sql, workspaceId, checkId, key, content);
}

const SELECT_CHECKS = "SELECT body FROM checks JOIN contents ON slot = content WHERE workspace_id = ?";

export function getCheck(db: Connection, workspaceId: string, checkId: string): CheckRecord | undefined {
  const body = db.value<string>(`${SELECT_CHECKS} AND id = ?`, workspaceId, checkId);
  return body === undefined ? undefined : JSON.parse(body);
}

export function listChecks(db: Connection, workspaceId: string, { afterId = "", limit }: Page): CheckRecord[] {
  const bodies = db.values<string>(`${SELECT_CHECKS} AND id > ? ORDER BY id ${LIMIT}`, workspaceId, afterId, limit);
  return bodies.map((body) => JSON.parse(body));
}

export function getSetting(db: Connection, key: string): string | undefined {
  return db.value<string>("SELECT value FROM settings WHERE key = ?", key);
}

export function swapSetting(db: Connection, key: string, expected: string | undefined, next: string): boolean {
  if (getSetting(db, key) !== expected) return false;
  db.run("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", key, next);
  return true;
}
