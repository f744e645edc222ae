import type { StoreBookkeeping, Usage } from "../port.js";
import { type Connection, LIMIT, LIST } from "./connection.js";
import { createScope, findScope } from "./scopes.js";
import type { Session } from "./session.js";
import { putContent } from "./slots.js";

const ADD_USAGE = `INSERT INTO usage (scope, memory_id, count, last_recalled_at)
  SELECT scope, id, ?, ? FROM memories WHERE scope = ? AND id = ?
  ON CONFLICT DO UPDATE
  SET count = count + excluded.count, last_recalled_at = max(last_recalled_at, excluded.last_recalled_at)`;
const SELECT_USAGE = `SELECT memory_id AS memoryId, count, last_recalled_at AS lastRecalledAt FROM usage
  WHERE scope = ? AND memory_id IN ${LIST}`;
const SELECT_CHECKS = "SELECT body FROM checks JOIN contents ON slot = content WHERE workspace_id = ?";

const settingOf = (db: Connection, key: string) => db.value<string>("SELECT value FROM settings WHERE key = ?", key);

export function bookkeeping(session: Session): StoreBookkeeping {
  return {
    addUsage: (scope, usage) =>
      session.write((db) => {
        const key = findScope(db, scope)?.key ?? null;
        for (const { memoryId, count, lastRecalledAt } of usage)
          db.run(ADD_USAGE, count, lastRecalledAt, key, memoryId);
      }),

    getUsage: (scopes, memoryIds) =>
      session.readEach(scopes, (db, { key }) => db.all<Usage>(SELECT_USAGE, key, JSON.stringify(memoryIds))),

    putCheck: (check) =>
      session.write((db) => {
        const id = [check.workspaceId, check.checkId];
        const { key } = findScope(db, check) ?? createScope(db, check);
        const previous = db.value<number>("SELECT content FROM checks WHERE workspace_id = ? AND id = ?", ...id);
        const content = putContent(db, JSON.stringify(check), previous);
        db.run(
          "INSERT OR REPLACE INTO checks (workspace_id, id, scope, content) VALUES (?, ?, ?, ?)",
          ...id,
          key,
          content,
        );
      }),

    getCheck: (workspaceId, checkId) =>
      session.use((db) => {
        const body = db.value<string>(`${SELECT_CHECKS} AND id = ?`, workspaceId, checkId);
        return body && JSON.parse(body);
      }),

    listChecks: (workspaceId, { afterId = "", limit }) =>
      session.use((db) => {
        const sql = `${SELECT_CHECKS} AND id > ? ORDER BY id ${LIMIT}`;
        return db.values<string>(sql, workspaceId, afterId, limit).map((body) => JSON.parse(body));
      }),

    getSetting: (key) => session.use((db) => settingOf(db, key)),

    swapSetting: (key, expected, next) =>
      session.write((db) => {
        if (settingOf(db, key) !== expected) return false;
        db.run("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", key, next);
        return true;
      }),
  };
}
