import { closeSync, existsSync, mkdirSync, openSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type Driver from "better-sqlite3";
import { MnemosError, messageOf } from "../../memory/errors.js";
import { codeOf, formatTooNew, notAStore } from "./errors.js";
import { retryWhileBusy, type Target } from "./retry.js";
import { APPLICATION_ID, MIGRATIONS } from "./schema.js";

export const IN_MEMORY = ":memory:";
/** What the WAL shrinks back to after a large transaction. */
const IDLE_WAL_BYTES = 32 * 2 ** 20;
const SMALLEST_DATABASE_BYTES = 512;

/** Opens the file, creating or migrating it if need be. */
export async function openDatabase(target: Target): Promise<Driver.Database> {
  const Database = await loadDriver();
  const { path } = target;
  return retryWhileBusy(target, () => {
    if (path !== IN_MEMORY) prepareFile(Database, path);
    const database = new Database(path, { timeout: 0 });
    try {
      const format = readFormat(database, path);
      configure(database);
      if (format < MIGRATIONS.length) database.transaction(() => migrate(database, path)).immediate();
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  });
}

async function loadDriver(): Promise<typeof Driver> {
  // On an older Node-API the driver crashes the process instead of throwing.
  if (Number(process.versions.napi) < 10) {
    const message = `The SQLite store needs Node.js 22.14 or later, and this is ${process.version}. Upgrade Node.js.`;
    throw new MnemosError({ code: "UNSUPPORTED_RUNTIME", message, details: { node: process.version } });
  }
  try {
    const { default: Database } = await import("better-sqlite3");
    // Its binary loads with the first database.
    new Database(IN_MEMORY).close();
    return Database;
  } catch (cause) {
    const remedy = /GLIBC(?:XX)?_\d/.test(messageOf(cause))
      ? "This system's glibc is older than its binary needs. Build it from source, or use the PostgreSQL store"
      : "Reinstall it, and keep it out of bundles";
    const message = `better-sqlite3 could not be loaded (${messageOf(cause)}). ${remedy}.`;
    throw new MnemosError({ code: "UNSUPPORTED_RUNTIME", message, cause });
  }
}

// An existing file is only ever opened through SQLite: closing any other descriptor would drop this process's locks.
function prepareFile(Database: typeof Driver, path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, "wx", 0o600));
    return;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
  const file = statSync(path);
  if (file.isFile() && file.size > 0 && file.size < SMALLEST_DATABASE_BYTES) throw notAStore(path);
  if (!existsSync(`${realpathSync(path)}-wal`)) return;
  // A writable connection would fold that WAL into the file on closing, even if the file is not ours.
  const probe = new Database(path, { readonly: true, timeout: 0 });
  try {
    readFormat(probe, path);
  } finally {
    probe.close();
  }
}

/** 0 for an empty database. */
function readFormat(database: Driver.Database, path: string): number {
  const { owner, format, objects } = database
    .prepare(
      `SELECT application_id AS owner, user_version AS format, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    )
    .get() as { owner: number; format: number; objects: number };
  if (owner === 0 && format === 0 && objects === 0) return 0;
  if (owner !== APPLICATION_ID || format < 1) throw notAStore(path);
  if (format > MIGRATIONS.length) throw formatTooNew(path, format, MIGRATIONS.length);
  return format;
}

function configure(database: Driver.Database): void {
  // Five vectors of 384 dimensions fill a page of this size; the default size holds two and wastes a quarter.
  database.pragma("page_size = 8192");
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  database.pragma(`journal_size_limit = ${IDLE_WAL_BYTES}`);
  // Searches have their own index, so pages are rarely read twice; the driver's default is four times this.
  database.pragma("cache_size = -4096");
  database.pragma("secure_delete = ON");
  // Sorts and statement journals would otherwise spill text into temporary files.
  database.pragma("temp_store = MEMORY");
}

function migrate(database: Driver.Database, path: string): void {
  // Read again under the write lock, since another process may have got here first.
  for (const migration of MIGRATIONS.slice(readFormat(database, path))) database.exec(migration);
  database.pragma(`application_id = ${APPLICATION_ID}`);
  database.pragma(`user_version = ${MIGRATIONS.length}`);
}
