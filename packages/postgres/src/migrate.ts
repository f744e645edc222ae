import { MnemosError } from "@mnemos/core";
import type { Connections, Run } from "./connections.js";
import type { Schemas } from "./database.js";
import { formatTooNew } from "./errors.js";
import { format1 } from "./format-1.js";
import { identifier, sql } from "./sql.js";

/** Entry `n` takes a store from format `n` to `n + 1`. */
const MIGRATIONS = [format1];
export const FORMAT = MIGRATIONS.length;

/** "mnemos" in ASCII. One lock for the database, since stores in different schemas share the extension. */
const MIGRATION_LOCK = 0x6d6e656d6f73;

interface Survey {
  hasSchema: boolean;
  /** 0 before the first migration. */
  format: number;
  pgvectorSchema: string | null;
}

/** Brings the schema to the current format. A store that is already there takes no lock and no right to create. */
export async function migrate(connections: Connections, name: string): Promise<Schemas> {
  const { format, pgvectorSchema } = await survey((statement) => connections.read(statement), name);
  if (format === FORMAT && pgvectorSchema !== null) {
    return { schema: identifier(name), pgvector: identifier(pgvectorSchema) };
  }
  return connections.transaction((run) => upgrade(run, name), { unhurried: true });
}

async function upgrade(run: Run, name: string): Promise<Schemas> {
  await run(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const found = await survey(run, name);
  const schema = identifier(name);
  const schemas = { schema, pgvector: identifier(found.pgvectorSchema ?? (await installPgvector(run, name))) };
  if (!found.hasSchema) await run(sql`create schema ${schema}`);
  if (found.format === 0) {
    await run(sql`
      create table ${schema}.mnemos_format (
        version integer primary key, applied_at timestamptz not null default now()
      )`);
  }
  for (const [from, migration] of MIGRATIONS.entries()) {
    if (from < found.format) continue;
    for (const statement of migration(schemas)) await run(statement);
    await run(sql`insert into ${schema}.mnemos_format (version) values (${from + 1})`);
  }
  return schemas;
}

async function installPgvector(run: Run, name: string): Promise<string> {
  const available = await run(sql`select from pg_available_extensions where name = 'vector'`);
  if (available.length > 0) await run(sql`create extension if not exists vector`);
  const { pgvectorSchema } = await survey(run, name);
  if (pgvectorSchema !== null) return pgvectorSchema;
  throw unsuitable("This PostgreSQL server does not have the pgvector extension. Install pgvector 0.7 or later on it.");
}

interface CatalogRow {
  encoding: string;
  /** A JSON array; null when there is no such schema. */
  tables: string | null;
  pgvector_schema: string | null;
  pgvector_version: string | null;
  /** Null unless this role lacks the right to use pgvector's schema. */
  missing_grant: string | null;
}

/** Reads the catalogues as tables: `to_regclass` could answer from a cache that predates a rival's migration. */
async function survey(run: Run, name: string): Promise<Survey> {
  const [found] = await run<CatalogRow>(sql`
    select current_setting('server_encoding') as encoding,
      (select to_json(array(select relname from pg_class where relnamespace = pg_namespace.oid))
        from pg_namespace where nspname = ${name}) as tables,
      (select nspname from pg_namespace where oid = extnamespace) as pgvector_schema, extversion as pgvector_version,
      case when not has_schema_privilege(extnamespace, 'usage')
        then format('grant usage on schema %s to %I', extnamespace::regnamespace, current_user) end as missing_grant
    from (select) as one left join pg_extension on extname = 'vector'`);
  if (found?.encoding !== "UTF8") {
    throw unsuitable(`This database's encoding is ${found?.encoding}. Create one with ENCODING 'UTF8'.`);
  }
  if (/^0\.[0-6]\./.test(found.pgvector_version ?? "")) {
    throw unsuitable(
      `pgvector ${found.pgvector_version} is too old. Install 0.7 or later: ALTER EXTENSION vector UPDATE.`,
    );
  }
  if (found.missing_grant !== null) {
    throw unsuitable(
      `This role may not use the schema that holds pgvector. Have its owner run: ${found.missing_grant};`,
    );
  }
  const tables: string[] = JSON.parse(found.tables ?? "[]");
  const format = tables.length === 0 ? 0 : await readFormat(run, name, tables);
  return { hasSchema: found.tables !== null, format, pgvectorSchema: found.pgvector_schema };
}

async function readFormat(run: Run, schema: string, tables: string[]): Promise<number> {
  const [row] = tables.includes("mnemos_format")
    ? await run<{ version: string | null }>(
        sql`select max(version) as version from ${identifier(schema)}.mnemos_format`,
      )
    : [];
  if (!row?.version) {
    const message = `Schema "${schema}" holds tables that are not a Mnemos store's. Set the schema option to a new or empty one.`;
    throw new MnemosError({ code: "NOT_A_STORE", message, details: { schema } });
  }
  const found = Number(row.version);
  if (found > FORMAT) throw formatTooNew({ schema, found, supported: FORMAT });
  return found;
}

function unsuitable(message: string): MnemosError {
  return new MnemosError({ code: "INVALID_CONFIG", message });
}
