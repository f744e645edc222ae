import { describeMemoryStore } from "@mnemos/core/testing";
import { postgresStore } from "@mnemos/postgres";
import pg from "pg";
import { afterAll, beforeAll, describe, it } from "vitest";
import { describeIf, describeOnBothStores, NO_POSTGRES, newSchemaName } from "./backends.ts";
import { NO_PGBOUNCER, startPgBouncer, unusualDatabase } from "./servers.ts";
import { storeAt } from "./store-at.ts";

describeOnBothStores("conformance", (backend) => {
  describeMemoryStore({
    name: backend.name,
    describe,
    it,
    create() {
      const location = backend.create();
      return { connect: () => storeAt(location) };
    },
  });
});

describeIf(NO_POSTGRES || NO_PGBOUNCER, "conformance behind a transaction pooler", () => {
  let database: Awaited<ReturnType<typeof unusualDatabase>>;
  let pooler: Awaited<ReturnType<typeof startPgBouncer>>;
  let pool: pg.Pool;
  beforeAll(async () => {
    database = await unusualDatabase();
    pooler = await startPgBouncer(database.url);
    const types = { getTypeParser: () => () => "the application's own parser" } as pg.CustomTypesConfig;
    pool = new pg.Pool({ connectionString: pooler.url, types });
  });
  afterAll(async () => {
    await pool?.end();
    await pooler?.stop();
    await database?.drop();
  });
  describeMemoryStore({
    name: "the caller's pool, in a database with unusual defaults",
    describe,
    it,
    create() {
      const schema = `A "$$; ${newSchemaName()}`;
      return { connect: () => postgresStore({ pool, schema }) };
    },
  });
});
