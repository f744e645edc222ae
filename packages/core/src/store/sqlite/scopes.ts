import { hash } from "node:crypto";
import type { Scope } from "../../memory/records.js";
import { scopeKey } from "../../memory/scopes.js";
import type { Connection } from "./connection.js";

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

const digestOf = (scope: Scope): string => hash("sha256", scopeKey(scope));

/** In hexadecimal, which SQL turns into bytes for less than a buffer costs. */
export const markDigest = (key: string): string => hash("sha256", JSON.stringify(key));

export function findScope(db: Connection, scope: Scope): ScopeRow | undefined {
  return db.get<ScopeRow>(
    `SELECT scope AS key, content, revision, size, version, erased_version AS erasedVersion FROM scopes
     WHERE digest = unhex(?)`,
    digestOf(scope),
  );
}

export function createScope(db: Connection, scope: Scope): ScopeRow {
  const sql = "INSERT INTO scopes (digest, workspace_id) VALUES (unhex(?), ?)";
  const key = Number(db.run(sql, digestOf(scope), scope.workspaceId).lastInsertRowid);
  return { key, content: null, revision: 0, size: 0, version: 0, erasedVersion: 0 };
}

export function storedScopes(db: Connection, scopes: readonly Scope[]): StoredScope[] {
  const distinct = new Map(scopes.map((scope) => [scopeKey(scope), scope]));
  return [...distinct.values()].flatMap((scope) => {
    const row = findScope(db, scope);
    return row ? [{ scope, key: row.key }] : [];
  });
}
