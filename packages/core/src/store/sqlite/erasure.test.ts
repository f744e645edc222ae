import { execFileSync } from "node:child_process";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import type { ConflictRecord, Scope } from "../../memory/records.js";
import { textCache } from "../../memory/text-caches.js";
import { AT, ann, openStore, randomVector, record, seeded, temporaryPath, write } from "./fixtures.test-util.js";

// In another process: reading the file here would drop this process's SQLite locks.
function bytesOnDisk(path: string): Buffer {
  const script = `for (const file of process.argv.slice(1)) if (fs.existsSync(file)) process.stdout.write(fs.readFileSync(file))`;
  return execFileSync(process.execPath, ["-e", script, path, `${path}-wal`, `${path}-shm`], { maxBuffer: 2 ** 28 });
}

function secretsOnDisk(path: string): Set<string> {
  return new Set(
    bytesOnDisk(path)
      .toString("latin1")
      .match(/secret\d+x/g),
  );
}

function conflict(scope: Scope, id: string, detail: string): ConflictRecord {
  return {
    ...scope,
    ...{ id, type: "factual_correction", strategy: "flag", state: "pending", confidence: 0.5, detectedAt: AT },
    ...{ older: { id: "a", userId: scope.userId }, newer: { id: "b", userId: scope.userId } },
    ...{ evidence: [{ source: "claims", detail }], checkId: null, review: null, undoStack: [], finding: null },
  };
}

describe("erasure", () => {
  it.each([1, 2])("leaves exactly the live text on disk after many rewrites and deletions (seed %i)", async (seed) => {
    const path = temporaryPath();
    const stores = [await openStore({ path }), await openStore({ path })] as const;
    const random = seeded(seed);
    const live = new Map<string, string>();
    let serial = 0;
    const someIds = (count: number) => [
      ...new Set(Array.from({ length: count }, () => `m${Math.floor(random() * 2500)}`)),
    ];
    // From a few bytes to several pages, so that rows change size, split pages and overflow.
    const rewrite = (id: string) => {
      const secret = `secret${serial++}x`;
      live.set(id, secret);
      return `${secret} `.repeat(1 + Math.floor(random() ** 8 * 900)).trim();
    };

    for (let round = 0; round < 12; round++) {
      const store = stores[round % 2 === 0 ? 0 : 1];
      await write(store, ann, {
        memories: someIds(500).map((id) => ({ record: record(ann, id, rewrite(id)), vector: randomVector(random) })),
        conflicts: someIds(100).map((id) => conflict(ann, id, rewrite(`conflict ${id}`))),
        marks: someIds(100).map((key) => ({ key, value: rewrite(`mark ${key}`) })),
      });
      const deletedMemoryIds = someIds(400);
      for (const id of deletedMemoryIds) live.delete(id);
      await write(store, ann, { deletedMemoryIds });
      expect([...secretsOnDisk(path)].sort()).toEqual([...live.values()].sort());
    }
  });

  it("leaves nothing of an erased scope, not even the user's id or a vector", async () => {
    const path = temporaryPath();
    const [store, other] = [await openStore({ path }), await openStore({ path })];
    const random = seeded(3);
    const users = Array.from({ length: 150 }, (_, i) => {
      const secret = `secret${i}x`;
      const scope = { workspaceId: "w", userId: secret };
      return { secret, scope, vector: randomVector(random), staged: randomVector(random), erased: random() < 0.6 };
    });
    for (const { secret, scope, vector, staged } of users) {
      const labels = { sessionId: secret, category: secret, tags: [secret], metadata: { [secret]: secret } };
      await write(store, scope, {
        memories: ["a", "b", "c"].map((id) => ({ record: record(scope, id, secret, labels), vector })),
        conflicts: [conflict(scope, "c", secret)],
        marks: [{ key: secret, value: secret }],
      });
      await store.stageVectors("next", [{ scope, id: "a", revision: 1, vector: staged }]);
      await store.putCheck({
        ...scope,
        ...{ checkId: String(random()), status: "failed", autoResolve: "keep-newest", error: secret, conflictIds: [] },
        ...{ startedAt: AT, heartbeatAt: AT, finishedAt: AT },
      });
      await other.nearest({ scopes: [scope], filter: {}, vector, limit: 1 });
    }
    for (const { scope, erased } of users) if (erased) await store.eraseScope(scope);

    const bytes = bytesOnDisk(path);
    for (const { secret, scope, vector, staged, erased } of users) {
      const traces = [Buffer.from(secret), Buffer.from(vector.buffer), Buffer.from(staged.buffer)];
      expect(traces.map((trace) => bytes.includes(trace))).toEqual([!erased, !erased, !erased]);
      expect(await other.nearest({ scopes: [scope], filter: {}, vector, limit: 9 })).toHaveLength(erased ? 0 : 3);
    }
  });

  it("reuses the space of what it deleted", async () => {
    const path = temporaryPath();
    const store = await openStore({ path });
    const random = seeded(4);
    const sizes: number[] = [];
    for (let round = 0; round < 4; round++) {
      const memories = Array.from({ length: 500 }, (_, i) => ({
        record: record(ann, `m${i}`, "some words"),
        vector: randomVector(random),
      }));
      await write(store, ann, { memories });
      await store.eraseScope(ann);
      sizes.push(bytesOnDisk(path).length);
    }
    expect(sizes[3]).toBeLessThan(1.1 * (sizes[0] ?? 0));
  });

  describe("while another connection holds a read transaction", () => {
    async function deleteUnderReader(busyTimeoutMs: number) {
      const path = temporaryPath();
      const store = await openStore({ path, busyTimeoutMs });
      await write(store, ann, {
        memories: [{ record: record(ann, "m", "secret1x"), vector: randomVector(seeded(1)) }],
      });
      const reader = new Database(path);
      reader.exec("BEGIN; SELECT count(*) FROM memories");
      return { path, store, reader, deletion: write(store, ann, { deletedMemoryIds: ["m"] }) };
    }

    it("waits for it to end", async () => {
      const { path, reader, deletion } = await deleteUnderReader(60_000);
      setTimeout(() => reader.close(), 50);
      await deletion;
      expect(secretsOnDisk(path).size).toBe(0);
    });

    it("says so if it never ends, and finishes at the next opening", async () => {
      const { path, store, reader, deletion } = await deleteUnderReader(30);
      await expect(deletion).rejects.toMatchObject({ code: "STORE_BUSY", details: { committed: true } });
      expect(await store.getMemories([ann], ["m"])).toEqual([]);
      expect(secretsOnDisk(path).size).toBe(1);
      reader.close();
      await openStore({ path });
      expect(secretsOnDisk(path).size).toBe(0);
    });
  });
});

it("empties this process's caches of text once it sees another connection's erasure", async () => {
  const path = temporaryPath();
  const [here, there] = [await openStore({ path }), await openStore({ path })];
  await write(there, ann, { memories: [{ record: record(ann, "m", "Zanzibar"), vector: randomVector(seeded(1)) }] });
  const cache = textCache(1).set("Zanzibar", {});
  await here.scopeState(ann);
  expect(cache.size).toBe(1);
  await there.eraseScope(ann);
  await here.scopeState(ann);
  expect(cache.size).toBe(0);
});
