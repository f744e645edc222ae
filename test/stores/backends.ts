import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { describe, it, onTestFinished } from "vitest";

export const POSTGRES_URL = process.env.MNEMOS_TEST_POSTGRES_URL ?? "";

/** Declares the tests if what they need is here. Otherwise it reports a skip, which MNEMOS_REQUIRE_POSTGRES=1 fails. */
export function describeIf(missing: string | false, name: string, body: () => void): void {
  if (!missing) {
    describe(name, body);
    return;
  }
  it(name, ({ skip }) => {
    if (process.env.MNEMOS_REQUIRE_POSTGRES === "1") throw new Error(`These tests are required, but ${missing}.`);
    process.stderr.write(`Skipped "${name}": ${missing}.\n`);
    skip(missing);
  });
}

export const NO_POSTGRES =
  !POSTGRES_URL && "MNEMOS_TEST_POSTGRES_URL is not set (scripts/postgres.sh run COMMAND provides a server)";

export function newSchemaName(): string {
  return `test_${randomUUID().replaceAll("-", "")}`;
}

export async function runSql(text: string, values: unknown[] = [], url = POSTGRES_URL) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

async function dropSchema(schema: string): Promise<void> {
  await runSql(`drop schema if exists ${pg.escapeIdentifier(schema)} cascade`);
}

/** Where a store is, as plain data that can be handed to another process. */
export type Location = { path: string } | { connectionString: string; schema: string };

export interface Backend {
  name: "SQLite" | "PostgreSQL";
  /** An empty store, removed when the test ends. */
  create(): Location;
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mnemos-stores-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const SQLITE = {
  name: "SQLite",
  create: () => ({ path: join(temporaryFolder(), "memory.db") }),
} satisfies Backend;

export const POSTGRES = {
  name: "PostgreSQL",
  create() {
    const schema = newSchemaName();
    onTestFinished(() => dropSchema(schema));
    return { connectionString: POSTGRES_URL, schema };
  },
} satisfies Backend;

export function describeOnBothStores(name: string, body: (backend: Backend) => void): void {
  describe(`${name} on SQLite`, () => body(SQLITE));
  describeIf(NO_POSTGRES, `${name} on PostgreSQL`, () => body(POSTGRES));
}
