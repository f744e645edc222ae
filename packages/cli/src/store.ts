// Where `--db` points.
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { type HubOptions, MnemosError } from "@mnemos/core";
import { mistake } from "./arguments.js";

export async function storeOptions(db: string, mayCreate: boolean): Promise<Pick<HubOptions, "path" | "store">> {
  if (/^postgres(ql)?:\/\//i.test(db)) {
    const { postgresStore } = await import("@mnemos/postgres");
    return { store: postgresStore({ connectionString: db }) };
  }
  // Any other URL would become a file of that name, password and all. One letter and a colon is a Windows drive.
  const [scheme] = /^[a-z][\w+]+:/i.exec(db) ?? [];
  if (scheme)
    throw mistake(`The store is an SQLite file's path or a postgres:// URL, and this one begins "${scheme}".`);
  // An MCP client starts the command with no shell to expand this.
  const path = db.replace(/^~(?=[/\\])/, homedir);
  if (mayCreate || path === ":memory:" || existsSync(path)) return { path };
  const message = `There is no store at ${JSON.stringify(path)}. Check --db, or create one with remember or import.`;
  throw new MnemosError({ code: "NOT_FOUND", message, details: { path } });
}

/** Whether `file` is, by any name or link, the SQLite file or one of the two that SQLite keeps beside it. */
export function isPartOfStore(file: string, storePath: string): boolean {
  const identity = (path: string): string | undefined => {
    if (!existsSync(path)) return undefined;
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  };
  const wanted = identity(file);
  return wanted !== undefined && ["", "-wal", "-shm"].some((ending) => identity(storePath + ending) === wanted);
}
