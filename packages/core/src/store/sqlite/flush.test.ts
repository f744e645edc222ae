import { fdatasync, fstatSync, readFileSync, statSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { ann, openStore, randomVector, record, seeded, temporaryPath, write } from "./fixtures.test-util.js";

vi.mock(import("node:fs"), async (original) => {
  const fs = await original();
  return { ...fs, fdatasync: vi.fn(fs.fdatasync) };
});

const memories = [{ record: record(ann, "m1", "first"), vector: randomVector(seeded(1)) }];

/** The next sync waits until the test ends it. */
function holdNextSync() {
  const { promise, resolve } = Promise.withResolvers();
  vi.mocked(fdatasync).mockImplementationOnce((descriptor, end) => resolve({ inode: fstatSync(descriptor).ino, end }));
  return promise;
}

function failNextSync() {
  void holdNextSync().then(({ end }) => end(Object.assign(new Error("EIO: i/o error"), { code: "EIO" })));
}

describe.runIf(process.platform === "linux")("an SQLite write", () => {
  it.each([
    ["a commit", (store) => write(store, ann, { memories })],
    ["a setting", (store) => store.swapSetting("key", undefined, "value")],
    ["an erasure", (store) => store.eraseScope(ann)],
  ])("acknowledges %s only once the WAL is on the disk, and lets reads go on meanwhile", async (_, change) => {
    const path = temporaryPath();
    const store = await openStore({ path });
    const sync = holdNextSync();
    const acknowledged = vi.fn();
    const writing = change(store).then(acknowledged);
    const { inode, end } = await sync;
    expect(inode).toBe(statSync(`${path}-wal`).ino);
    await store.scopeState(ann);
    await nextTurn();
    expect(acknowledged).not.toHaveBeenCalled();
    end(null);
    await writing;
  });

  it("says that it is committed but not safe when the disk fails, and empties the WAL before the next", async () => {
    const path = temporaryPath();
    const store = await openStore({ path });
    failNextSync();
    await expect(write(store, ann, { memories })).rejects.toMatchObject({
      code: "STORE_UNAVAILABLE",
      message: expect.stringContaining("a power cut may undo it"),
      details: { committed: true },
    });
    await store.swapSetting("key", undefined, "value");
    expect([statSync(`${path}-wal`).size, (await store.scopeState(ann)).size]).toEqual([0, 1]);
  });

  it("takes deleted text out of the WAL although its sync fails", async () => {
    const path = temporaryPath();
    const store = await openStore({ path });
    await write(store, ann, { memories: [{ ...memories[0], record: record(ann, "m1", "Zanzibar") }] });
    expect(readFileSync(`${path}-wal`).includes("Zanzibar")).toBe(true);
    failNextSync();
    await expect(store.eraseScope(ann)).rejects.toMatchObject({ details: { committed: true } });
    expect(readFileSync(`${path}-wal`).includes("Zanzibar")).toBe(false);
  });
});
