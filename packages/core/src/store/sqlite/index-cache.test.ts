import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { MemoryRecord, Scope } from "../../memory/records.js";
import type { MemoryStore } from "../port.js";
import { Connection } from "./connection.js";
import { ann, cosine, openStore, randomVector, record, seeded, temporaryPath, write } from "./fixtures.test-util.js";
import { IndexCache } from "./index-cache.js";
import { openDatabase } from "./open.js";

type Model = Map<string, { record: MemoryRecord; vector: Float32Array }>;
const WORDS = ["a", "b", "c", "d", "e", "f", "g", "h"];

async function expectSearchesToMatch(store: MemoryStore, scope: Scope, model: Model, random: () => number) {
  const query = { scopes: [scope], filter: { statuses: ["active" as const] } };
  const all = [...model.values()].sort((a, b) => (a.record.id < b.record.id ? 1 : -1));
  const active = all.filter(({ record }) => record.status === "active");

  const key = WORDS[Math.floor(random() * WORDS.length)] as string;
  const keyed = await store.findByKeys({ ...query, keys: [key], limitPerKey: 5000 });
  const carriers = active.map(({ record }) => record).filter(({ derived }) => derived.keys.includes(key));
  expect(keyed.map(({ record }) => [record.id, record.text])).toEqual(carriers.map(({ id, text }) => [id, text]));

  const vector = randomVector(random);
  const near = await store.nearest({ ...query, vector, limit: 5 });
  const best = active.map((memory) => cosine(memory.vector, vector)).sort((a, b) => b - a);
  expect(near.map(({ similarity }) => similarity)).toEqual(best.slice(0, 5).map((value) => expect.closeTo(value, 2)));

  const weighted = WORDS.filter(() => random() < 0.5)
    .map((term) => {
      const carrying = all.filter(({ record }) => record.derived.terms.includes(term)).length;
      return { term, weight: Math.log(1 + all.length / Math.max(1, carrying)) };
    })
    .sort((a, b) => b.weight - a.weight);
  const expected = active
    .map(({ record: { id, derived } }) => ({
      id,
      weight: weighted.reduce((sum, { term, weight }) => sum + (derived.terms.includes(term) ? weight : 0), 0),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const matched = await store.matchTerms({ ...query, terms: weighted.map(({ term }) => term), limit: 20 });
  expect(matched.map(({ record }) => record.id)).toEqual(expected.slice(0, 20).map(({ id }) => id));
}

async function changeAtRandom(store: MemoryStore, scope: Scope, model: Model, random: () => number) {
  const roll = random();
  if (roll < 0.04) {
    model.clear();
    return store.eraseScope(scope);
  }
  const count = random() < 0.3 ? 600 : 3;
  const ids = [...new Set(Array.from({ length: count }, () => `m${Math.floor(random() * 1500)}`))];
  if (roll < 0.35) {
    for (const id of ids) model.delete(id);
    return write(store, scope, { deletedMemoryIds: ids });
  }
  const memories = ids.map((id) => {
    const text = WORDS.filter((_, i) => random() < 0.9 / (i + 1)).join(" ");
    const next = record(scope, id, text, { status: random() < 0.8 ? "active" : "archived" });
    const kept = random() < 0.5 ? model.get(id)?.vector : undefined;
    const vector = kept ?? randomVector(random);
    model.set(id, { record: next, vector });
    return { record: next, vector: kept ? undefined : vector };
  });
  return write(store, scope, { memories });
}

function fill(store: MemoryStore, scope: Scope, count: number) {
  const random = seeded(count);
  const memories = Array.from({ length: count }, (_, i) => ({
    record: record(scope, `m${String(i).padStart(5, "0")}`, "first"),
    vector: randomVector(random),
  }));
  return write(store, scope, { memories });
}

describe("the in-memory index", () => {
  it.each([
    ["a large budget", undefined],
    ["a budget smaller than any scope", 1],
  ])("follows random writes from two connections, with %s", async (_, cacheBytes) => {
    const path = temporaryPath();
    const stores = [await openStore({ path, cacheBytes }), await openStore({ path, cacheBytes })];
    const scopes = [ann, { ...ann, userId: null }].map((scope) => ({ scope, model: new Map() as Model }));
    const random = seeded(7);
    const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)] as Item;
    for (let round = 0; round < 120; round++) {
      const { scope, model } = pick(scopes);
      await changeAtRandom(pick(stores), scope, model, random);
      if (random() < 0.6) await expectSearchesToMatch(pick(stores), scope, model, random);
    }
  });

  it.each(["the same", "another"])("shows whole commits that %s connection makes while it loads", async (which) => {
    const path = temporaryPath();
    const reader = await openStore({ path });
    const writer = which === "another" ? await openStore({ path }) : reader;
    await fill(writer, ann, 3000);

    let loaded = false;
    const search = reader.findByKeys({ scopes: [ann], filter: {}, keys: ["first", "second"], limitPerKey: 5000 });
    void search.then(() => (loaded = true));
    for (let turn = 0; turn < 4; turn++) await nextTurn();
    expect(loaded).toBe(false);
    const memories = ["m00000", "m02999"].map((id) => ({ record: record(ann, id, "second") }));
    await write(writer, ann, { memories, deletedMemoryIds: ["m00001", "m02998"] });

    const found = (await search).map(({ record }) => record);
    expect(found).toHaveLength(2998);
    expect(found.filter(({ text }) => text === "second").map(({ id }) => id)).toEqual(["m02999", "m00000"]);
  });

  it("finishes loading although another connection deletes at every turn", async () => {
    const path = temporaryPath();
    const [reader, writer] = [await openStore({ path }), await openStore({ path })];
    await fill(writer, ann, 2000);
    let loaded = false;
    void reader.findByKeys({ scopes: [ann], filter: {}, keys: ["first"], limitPerKey: 1 }).then(() => (loaded = true));
    for (let turn = 10; turn < 40 && !loaded; turn++) {
      await write(writer, ann, { deletedMemoryIds: [`m000${turn}`] });
      await nextTurn();
    }
    expect(loaded).toBe(true);
  });

  it("lists a searched scope's pins without reading a row of the file", async () => {
    const store = await openStore({ path: ":memory:" });
    await fill(store, ann, 1000);
    const pin = { record: record(ann, "pin", "first", { pinned: true }), vector: randomVector(seeded(1)) };
    await write(store, ann, { memories: [pin] });
    await store.findByKeys({ scopes: [ann], filter: {}, keys: ["first"], limitPerKey: 1 });
    const reads = vi.spyOn(Connection.prototype, "all");
    onTestFinished(() => reads.mockRestore());
    const list = (pinned: boolean) => store.listMemories({ scopes: [ann], filter: { pinned }, page: { limit: 5 } });
    expect((await list(true)).map(({ id }) => id)).toEqual(["pin"]);
    expect(reads).not.toHaveBeenCalled();
    await list(false);
    expect(reads).toHaveBeenCalled();
  });

  it("loads two scopes at once that each exceed the budget", async () => {
    const store = await openStore({ path: ":memory:", cacheBytes: 1 });
    const scopes = [ann, { ...ann, userId: "bob" }];
    for (const scope of scopes) await fill(store, scope, 1000);
    const found = await Promise.all(
      scopes.map((scope) => store.findByKeys({ scopes: [scope], filter: {}, keys: ["first"], limitPerKey: 5000 })),
    );
    expect(found.map((matches) => matches.length)).toEqual([1000, 1000]);
  });

  it("evicts the least recently searched scope, and drops what others erase without being searched", async () => {
    const path = temporaryPath();
    const writer = await openStore({ path });
    const [a, b, c] = ["a", "b", "c"].map((userId) => ({ ...ann, userId })) as [Scope, Scope, Scope];
    for (const scope of [a, b, c]) await fill(writer, scope, 100);
    const db = new Connection(await openDatabase({ path, busyTimeoutMs: 1000 }));
    const oneScope = new IndexCache(db, Number.POSITIVE_INFINITY).step([a])?.[0]?.bytes ?? 0;

    const cache = new IndexCache(db, 2.5 * oneScope);
    cache.notice();
    for (const scope of [a, b, a, c]) cache.step([scope]);
    expect([a, b, c].map((scope) => cache.fresh([scope]) !== undefined)).toEqual([true, false, true]);

    const [index] = cache.fresh([a]) ?? [];
    await write(writer, a, { deletedMemoryIds: ["m00007"] });
    cache.notice();
    expect(index?.records.filter(Boolean)).toHaveLength(99);
    db.close();
  });
});
