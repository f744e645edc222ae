import { MnemosError } from "@mnemos/core";
import type { Pool } from "pg";

interface CommonOptions {
  /** The PostgreSQL schema that holds the store, and nothing else. Default `"mnemos"`. */
  schema?: string;
  /** How long to wait for an answer, and with `connectionString` for a connection. Default 30,000. */
  timeoutMs?: number;
}

export type PostgresStoreOptions = CommonOptions &
  (
    | {
        /** Such as `postgres://user:password@host/database`. The store opens up to 10 connections. */
        connectionString: string;
        pool?: undefined;
      }
    | {
        /** It stays the caller's: closing the store does not end it. */
        pool: Pool;
        connectionString?: undefined;
      }
  );

export type Settings = PostgresStoreOptions & Required<CommonOptions>;

const NAMES = ["connectionString", "pool", "schema", "timeoutMs"];
/** PostgreSQL would cut a longer name short, and two stores could end up in one schema. */
const MAX_NAME_BYTES = 63;
const MAX_TIMER_MS = 2 ** 31 - 1;

export function readOptions(options: PostgresStoreOptions): Settings {
  if (typeof options !== "object" || options === null) refuse("pass { connectionString } or { pool }.");
  const { connectionString, pool, schema = "mnemos", timeoutMs = 30_000 } = options;
  const unknown = Object.keys(options).find((name) => !NAMES.includes(name));
  if (unknown !== undefined) refuse(`there is no option "${unknown}". The options are ${NAMES.join(", ")}.`);
  if ((connectionString === undefined) === (pool === undefined)) {
    refuse("pass either connectionString or pool. If it comes from an environment variable, check that it is set.");
  }
  if (pool !== undefined && (typeof pool?.connect !== "function" || !("totalCount" in pool))) {
    refuse("pool must be a pg.Pool. A single pg.Client will not do.");
  }
  // pg would read other text as the name of a database on a host called "base".
  if (connectionString !== undefined && !/^(postgres(ql)?:\/\/|socket:|\/)/i.test(connectionString)) {
    refuse("connectionString must be a URL such as postgres://user:password@host/database.");
  }
  if (!isSchemaName(schema)) refuse(`schema must be a name of 1 to ${MAX_NAME_BYTES} bytes that does not begin "pg_".`);
  if (!Number.isInteger(timeoutMs) || timeoutMs < 1 || timeoutMs > MAX_TIMER_MS) {
    refuse(`timeoutMs must be a whole number from 1 to ${MAX_TIMER_MS}.`);
  }
  return { ...options, schema, timeoutMs };
}

function isSchemaName(name: unknown): boolean {
  if (typeof name !== "string" || name.includes("\0") || !name.isWellFormed()) return false;
  return name !== "" && Buffer.byteLength(name) <= MAX_NAME_BYTES && !name.startsWith("pg_");
}

function refuse(remedy: string): never {
  throw new MnemosError({ code: "INVALID_CONFIG", message: `postgresStore: ${remedy}` });
}
