import { hash } from "node:crypto";
import type { Scope } from "../../memory/records.js";
import { type Connection, LIMIT } from "./connection.js";

export interface ScopeRow {
  /** What the other tables call this scope. */
  key: number;
  content: number | null;
  revision: number;
  size: number;
  version: number;
  erasedVersion: number;
}

/** A scope that has a row. */
export interface StoredScope {
  scope: Scope;
  key: number;
}

export function scopeName({ workspaceId, userId }: Scope): string {
  return JSON.stringify([workspaceId, userId]);
}

export function digestOf(text: string): Buffer {
  return hash("sha256", text, "buffer");
}

export function findScope(db: Connection, scope: Scope): ScopeRow | undefined {
  return db.get<ScopeRow>(
    "SELECT scope AS key, content, revision, size, version, erased_version AS erasedVersion FROM scopes WHERE digest = ?",
    digestOf(scopeName(scope)),
  );
}

export function createScope(db: Connection, scope: Scope): ScopeRow {
  const sql = "INSERT INTO scopes (digest, workspace_id) VALUES (?, ?)";
  const key = Number(db.run(sql, digestOf(scopeName(scope)), scope.workspaceId).lastInsertRowid);
  return { key, content: null, revision: 0, size: 0, version: 0, erasedVersion: 0 };
}

function distinctScopes(scopes: readonly Scope[]): Scope[] {
  return [...new Map(scopes.map((scope) => [scopeName(scope), scope])).values()];
}

export function storedScopes(db: Connection, scopes: readonly Scope[]): StoredScope[] {
  return distinctScopes(scopes).flatMap((scope) => {
    const row = findScope(db, scope);
    return row ? [{ scope, key: row.key }] : [];
  });
}

export function listScopes(db: Connection, options: { workspaceId?: string; after?: Scope; limit: number }): Scope[] {
  const { workspaceId, after, limit } = options;
  // The shared scope sorts first as the number 0, since SQLite puts numbers before text.
  const rows = db.tuples<[string, string]>(
    `SELECT workspace_id, body FROM scopes JOIN contents ON slot = content
     WHERE ${workspaceId === undefined ? "? IS NULL" : "workspace_id = ?"}
       AND (workspace_id, coalesce(body ->> '$', 0)) > (?, ?)
     ORDER BY workspace_id, coalesce(body ->> '$', 0) ${LIMIT}`,
    workspaceId ?? null,
    after?.workspaceId ?? "",
    after ? (after.userId ?? 0) : -1,
    limit,
  );
  return rows.map(([workspace, user]) => ({ workspaceId: workspace, userId: JSON.parse(user) }));
}
