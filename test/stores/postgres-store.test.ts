import { inspect } from "node:util";
import type { ChangeSet, MemoryStore, Scope } from "@mnemos/core/store";
import { type PostgresStoreOptions, postgresStore } from "@mnemos/postgres";
import pg from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeIf, NO_POSTGRES, newSchemaName, POSTGRES, POSTGRES_URL, runSql } from "./backends.ts";
import { freePort, newDatabase, unreliableLink, urlWith } from "./servers.ts";

const ANA = { workspaceId: "w", userId: "ana" };
const BEN = { workspaceId: "w", userId: "ben" };
const SHARED = { workspaceId: "w", userId: null };

function storeWith(options: PostgresStoreOptions): MemoryStore {
  const store = postgresStore(options);
  onTestFinished(() => store.close());
  return store;
}

async function opened(options: PostgresStoreOptions): Promise<MemoryStore> {
  const store = storeWith(options);
  await store.open();
  return store;
}

/** A scope's first commit, which also checks that the shared scope is unchanged. */
function firstCommit(scope: Scope, markCount = 1): ChangeSet {
  const nothing = { expectedRevision: 0, memories: [], deletedMemoryIds: [], conflicts: [], log: [], marks: [] };
  const marks = Array.from({ length: markCount }, (_, value) => ({ key: `${value}`, value }));
  const scopes = [
    { ...nothing, scope, revision: 1, marks },
    { ...nothing, scope: SHARED, revision: 0 },
  ];
  return { embedderId: "e", scopes };
}

async function emptyDatabase(settings?: string) {
  const database = await newDatabase(settings);
  onTestFinished(database.drop);
  return database;
}

const LOCAL = "postgres://127.0.0.1/unused";

it.each([
  [undefined, /connectionString/],
  [{ connectionString: undefined }, /environment variable/],
  [{ connectionString: "" }, /must be a URL/],
  [{ connectionString: "host=localhost" }, /must be a URL/],
  [{ connectionString: LOCAL, pool: new pg.Pool() }, /either/],
  [{ pool: new pg.Client() }, /pg\.Pool/],
  [{ url: LOCAL }, /no option "url"/],
  [{ connectionString: LOCAL, schema: "" }, /schema/],
  [{ connectionString: LOCAL, schema: "é".repeat(32) }, /63 bytes/],
  [{ connectionString: LOCAL, timeoutMs: 0 }, /timeoutMs/],
])("postgresStore refuses bad options (%#)", (options, message) => {
  expect(() => postgresStore(options as PostgresStoreOptions)).toThrow(
    expect.objectContaining({ code: "INVALID_CONFIG", message: expect.stringMatching(message) }),
  );
});

it("says that no server answers, without showing the password", async () => {
  const store = storeWith({ connectionString: `postgres://user:hunter2@127.0.0.1:${await freePort()}/database` });
  const error = await store.open().catch((failure) => failure);
  expect(error).toMatchObject({ code: "STORE_UNAVAILABLE", message: expect.stringContaining("ECONNREFUSED") });
  expect(inspect(error)).not.toContain("hunter2");
});

it("says that a URL is malformed, without showing the password", async () => {
  const store = storeWith({ connectionString: "postgres://user:hunter2#@127.0.0.1:port/database" });
  const error = await store.open().catch((failure) => failure);
  expect(error).toMatchObject({ code: "INVALID_CONFIG", message: expect.stringContaining("percent-encode") });
  expect(inspect(error)).not.toContain("hunter2");
});

describeIf(NO_POSTGRES, "opening a PostgreSQL store", () => {
  it("installs pgvector and migrates once when stores in two schemas race in a new database", async () => {
    const { url } = await emptyDatabase();
    await Promise.all(["a", "b", "a", "b", "a", "b"].map((schema) => opened({ connectionString: url, schema })));
    expect(await runSql("select version from a.mnemos_format", [], url)).toEqual([{ version: 1 }]);
  });

  it("refuses a schema that holds something else, leaves it alone, and opens once it is empty", async () => {
    const location = POSTGRES.create();
    await runSql(
      `create schema ${location.schema}; create table ${location.schema}.memories as select 'theirs' as text`,
    );
    const store = storeWith(location);
    await expect(store.open()).rejects.toMatchObject({ code: "NOT_A_STORE" });
    expect(await runSql(`select * from ${location.schema}.memories`)).toEqual([{ text: "theirs" }]);
    await runSql(`drop table ${location.schema}.memories`);
    await store.open();
    expect(await store.scopeState(ANA)).toEqual({ revision: 0, size: 0 });
  });

  it("refuses a newer format, also in a store that was open during the upgrade", async () => {
    const location = POSTGRES.create();
    const running = await opened(location);
    await runSql(`insert into ${location.schema}.mnemos_format values (99)`);
    const refusal = { code: "FORMAT_TOO_NEW", details: { schema: location.schema, found: 99 } };
    await expect(opened(location)).rejects.toMatchObject(refusal);
    await expect(running.commit(firstCommit(ANA))).rejects.toMatchObject(refusal);
  });

  it("names a missing database, and one that cannot hold all text", async () => {
    const missing = urlWith(POSTGRES_URL, { pathname: "missing" });
    await expect(opened({ connectionString: missing })).rejects.toMatchObject({ code: "INVALID_CONFIG" });
    const { url } = await emptyDatabase("encoding 'LATIN1' locale 'C'");
    await expect(opened({ connectionString: url })).rejects.toThrow(/LATIN1.*UTF8/);
  });

  it("needs no right to create once the schema exists", async () => {
    const role = newSchemaName();
    await runSql(`create role ${role} login password 'test'`);
    onTestFinished(async () => void (await runSql(`drop role ${role}`)));
    const { url } = await emptyDatabase();
    const limited = storeWith({ connectionString: urlWith(url, { username: role, password: "test" }) });
    await expect(limited.open()).rejects.toMatchObject({
      code: "INVALID_CONFIG",
      message: expect.stringContaining("permission denied"),
    });

    await opened({ connectionString: url });
    const grants = `grant usage on schema mnemos to ${role};
      grant select, insert, update, delete on all tables in schema mnemos to ${role}`;
    await runSql(grants, [], url);
    await limited.open();
    await limited.commit(firstCommit(ANA));
    await limited.eraseScope(ANA);
    expect(await limited.switchEmbedder({ id: "next", dimensions: 3 })).toBe(true);
  });

  it("leads the key of every table of users' data with workspace and user", async () => {
    const location = POSTGRES.create();
    await opened(location);
    const keys = await runSql(
      `select relname from pg_constraint join pg_class on pg_class.oid = conrelid
       where connamespace = $1::regnamespace and contype in ('p', 'u')
         and pg_get_constraintdef(pg_constraint.oid) !~ '\\(workspace_key, user_key' order by relname`,
      [location.schema],
    );
    expect(keys.map(({ relname }) => relname)).toEqual(["embedder", "mnemos_format", "settings"]);
  });
});

describeIf(NO_POSTGRES, "a PostgreSQL store's connections", () => {
  it("leaves the caller's pool as it found it, after finishing the calls under way", async () => {
    const pool = new pg.Pool({ connectionString: POSTGRES_URL, max: 1 });
    onTestFinished(() => pool.end());
    const store = await opened({ pool, schema: POSTGRES.create().schema });
    const writes = [store.commit(firstCommit(ANA)), store.commit(firstCommit(BEN))];
    await store.close();
    expect([pool.waitingCount, pool.idleCount, pool.listenerCount("error")]).toEqual([0, 1, 0]);
    await Promise.all(writes);
    expect((await pool.query("show lock_timeout")).rows).toEqual([{ lock_timeout: "0" }]);
  });

  it("says that it is busy when the pool has no connection to spare", async () => {
    const pool = new pg.Pool({ connectionString: POSTGRES_URL, max: 1 });
    onTestFinished(() => pool.end());
    const store = await opened({ pool, schema: POSTGRES.create().schema });
    const taken = await pool.connect();
    pool.options.connectionTimeoutMillis = 20;
    await expect(store.scopeState(ANA).finally(() => taken.release())).rejects.toMatchObject({ code: "STORE_BUSY" });
  });

  it("survives the server ending its idle connections", async () => {
    const { schema } = POSTGRES.create();
    const pool = new pg.Pool({ connectionString: POSTGRES_URL, application_name: schema });
    onTestFinished(() => pool.end());
    const store = await opened({ pool, schema });
    await runSql("select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1", [schema]);
    await vi.waitFor(() => expect(pool.totalCount).toBe(0), { timeout: 30_000 });
    await store.commit(firstCommit(ANA));
    expect((await store.scopeState(ANA)).revision).toBe(1);
  });

  it("writes one user's scope while a commit to another's is held up", async () => {
    const { schema } = POSTGRES.create();
    const store = await opened({ connectionString: POSTGRES_URL, schema });
    await store.commit(firstCommit({ ...ANA, userId: "earlier" }));
    const blocker = new pg.Client(POSTGRES_URL);
    await blocker.connect();
    onTestFinished(() => blocker.end());
    await blocker.query(`begin; lock table ${schema}.marks`);
    const held = store.commit(firstCommit(ANA));
    const waiting = () =>
      runSql("select from pg_locks where not granted and relation = $1::regclass", [`${schema}.marks`]);
    await vi.waitFor(async () => expect(await waiting()).toHaveLength(1), { timeout: 30_000 });
    await store.commit(firstCommit(BEN, 0));
    expect([(await store.scopeState(ANA)).revision, (await store.scopeState(BEN)).revision]).toEqual([0, 1]);
    await blocker.query("rollback");
    await held;
  });

  it("commits in one round trip", async () => {
    const link = await unreliableLink();
    const store = await opened({ ...POSTGRES.create(), connectionString: link.url });
    const before = link.roundTrips();
    await store.commit(firstCommit(ANA));
    expect(link.roundTrips() - before).toBe(1);
  });

  it.each([
    { marker: "commit_scope", mishap: "lose the answer", marks: 1, outcome: "unknown", stored: 1 },
    { marker: "commit_scope", mishap: "lose the request", marks: 1, outcome: "unknown", stored: 0 },
    { marker: "commit\0", mishap: "lose the answer", marks: 600, outcome: "unknown", stored: 600 },
    { marker: "commit_scope", mishap: "lose the answer", marks: 600, outcome: undefined, stored: 0 },
  ] as const)("says truly whether the outcome of a cut-off commit is known (%#)", async (test) => {
    const link = await unreliableLink();
    const store = await opened({ ...POSTGRES.create(), connectionString: link.url });
    link.atNext(test.marker, test.mishap);
    const error = await store.commit(firstCommit(ANA, test.marks)).catch((failure) => failure);
    expect([error.code, error.details.outcome]).toEqual(["STORE_UNAVAILABLE", test.outcome]);
    expect(error.message.includes("outcome of this write is unknown")).toBe(test.outcome === "unknown");
    expect(await store.getMarks(ANA)).toHaveLength(test.stored);
  });

  it("gives up on a connection that has gone silent", async () => {
    const link = await unreliableLink();
    const location = POSTGRES.create();
    await opened(location);
    const store = await opened({ ...location, connectionString: link.url, timeoutMs: 2000 });
    link.atNext("revision", "go silent");
    await expect(store.scopeState(ANA)).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
    expect(await store.scopeState(ANA)).toEqual({ revision: 0, size: 0 });
  });
});
