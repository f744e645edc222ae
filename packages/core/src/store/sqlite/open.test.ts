import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { ann, openStore, randomVector, record, seeded, temporaryPath, write } from "./fixtures.test-util.js";
import { MIGRATIONS } from "./schema.js";
import { type SqliteStoreOptions, sqliteStore } from "./store.js";

const memories = [{ record: record(ann, "m", "hello"), vector: randomVector(seeded(1)) }];

function execute(path: string, sql: string): void {
  new Database(path).exec(sql).close();
}

function folderContent(path: string): Record<string, string> {
  const names = readdirSync(dirname(path)).filter((name) => !name.endsWith("-shm"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(dirname(path), name), "base64")]));
}

async function expectRefusal(path: string, code: string): Promise<void> {
  const before = folderContent(path);
  await expect(sqliteStore({ path }).open()).rejects.toMatchObject({ code, message: expect.stringContaining(path) });
  expect(folderContent(path)).toEqual(before);
}

describe("opening a file", () => {
  it("creates its folders, and keeps the file and its WAL private", async () => {
    const path = join(temporaryPath(), "a", "memory.db");
    await write(await openStore({ path }), ann, { memories });
    const modes = [dirname(path), path, `${path}-wal`, `${path}-shm`].map((file) => statSync(file).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
  });

  it("takes an empty file, and finds its memories again after closing", async () => {
    const path = temporaryPath();
    writeFileSync(path, "");
    const store = await openStore({ path });
    await write(store, ann, { memories });
    await store.close();
    await expect(store.scopeState(ann)).rejects.toMatchObject({ code: "CLOSED" });
    await store.open();
    expect(await store.getMemories([ann], ["m"])).toEqual([memories[0]?.record]);
  });

  it.each<[string, (path: string) => void]>([
    ["one byte", (path) => writeFileSync(path, "\n")],
    ["text", (path) => writeFileSync(path, "Dear diary. ".repeat(500))],
    ["another program's database", (path) => execute(path, "CREATE TABLE memories (id)")],
    ["another program's WAL database", (path) => execute(path, "PRAGMA journal_mode = WAL; CREATE TABLE t (id)")],
    ["another program's empty database", (path) => execute(path, "PRAGMA application_id = 7")],
    [
      "a database whose WAL was left by a crash",
      (path) => {
        const running = new Database(temporaryPath()).exec("PRAGMA journal_mode = WAL; CREATE TABLE t (id)");
        for (const suffix of ["", "-wal"]) copyFileSync(running.name + suffix, path + suffix);
        running.close();
      },
    ],
  ])("refuses %s and leaves it untouched", async (_, create) => {
    const path = temporaryPath();
    create(path);
    await expectRefusal(path, "NOT_A_STORE");
  });

  it("refuses a newer format, also when it arrives while the store is open", async () => {
    const path = temporaryPath();
    const store = await openStore({ path });
    execute(path, `PRAGMA user_version = ${MIGRATIONS.length + 1}`);
    await expect(write(store, ann, { memories })).rejects.toMatchObject({ code: "FORMAT_TOO_NEW" });
    await store.close();
    await expectRefusal(path, "FORMAT_TOO_NEW");
  });

  it("reports a path that cannot hold a file, and opens once that is mended", async () => {
    const folder = temporaryPath();
    mkdirSync(folder);
    await expect(sqliteStore({ path: folder }).open()).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
    const path = join(folder, "memory.db");
    writeFileSync(path, "x");
    const below = sqliteStore({ path: join(path, "memory.db") });
    await expect(below.open()).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });

    const store = sqliteStore({ path });
    await expect(store.open()).rejects.toMatchObject({ code: "NOT_A_STORE" });
    writeFileSync(path, "");
    await store.open();
    await store.close();
  });

  it("reports a damaged store", async () => {
    const path = temporaryPath();
    await (await openStore({ path })).close();
    writeFileSync(path, readFileSync(path).fill(0xff, 8192));
    await expect(sqliteStore({ path }).open()).rejects.toMatchObject({
      code: "STORE_FAILED",
      message: expect.stringContaining("damaged"),
    });
  });

  it("refuses a Node.js that would crash the driver", async () => {
    const napi = Object.getOwnPropertyDescriptor(process.versions, "napi") ?? {};
    onTestFinished(() => void Object.defineProperty(process.versions, "napi", napi));
    Object.defineProperty(process.versions, "napi", { value: "9" });
    await expect(sqliteStore({ path: ":memory:" }).open()).rejects.toMatchObject({ code: "UNSUPPORTED_RUNTIME" });
  });

  it.each([{}, { path: "" }, { path: "a\0b" }, { path: "a " }, { path: "a", cacheBytes: -1 }, { path: "a", size: 1 }])(
    "refuses the options %j",
    (options) => {
      const create = () => sqliteStore(options as SqliteStoreOptions);
      expect(create).toThrow(expect.objectContaining({ code: "INVALID_CONFIG" }));
    },
  );

  it("never changes format 1: a change to the schema is a new migration", () => {
    const digest = createHash("sha256")
      .update(MIGRATIONS[0] ?? "")
      .digest("hex");
    expect(digest.slice(0, 16)).toMatchInlineSnapshot(`"23479f9375d8978a"`);
  });
});

describe("a file that another connection has locked", () => {
  it("is read meanwhile, and written once the lock is gone, without blocking timers", async () => {
    const path = temporaryPath();
    const store = await openStore({ path });
    const other = new Database(path).exec("BEGIN IMMEDIATE");
    const writing = write(store, ann, { memories });
    expect(await (await openStore({ path })).scopeState(ann)).toEqual({ revision: 0, size: 0 });
    setTimeout(() => other.close(), 50);
    await writing;
    expect(await store.scopeState(ann)).toEqual({ revision: 1, size: 1 });
  });

  it("gives STORE_BUSY after the timeout, and works afterwards", async () => {
    const path = temporaryPath();
    const store = await openStore({ path, busyTimeoutMs: 20 });
    const other = new Database(path).exec("BEGIN IMMEDIATE");
    await expect(write(store, ann, { memories })).rejects.toMatchObject({ code: "STORE_BUSY" });
    other.close();
    await write(store, ann, { memories });
    expect(await store.scopeState(ann)).toEqual({ revision: 1, size: 1 });
  });
});
