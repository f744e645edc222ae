import assert from "node:assert/strict";
import type { MemoryRecord } from "../memory/records.js";
import type { MemoryStore } from "../store/port.js";
import {
  ANA,
  ANA_ELSEWHERE,
  assertClose,
  type Cases,
  changeSet,
  changes,
  EMBEDDER,
  ids,
  memory,
  rejectsWith,
  SHARED,
  vectorAt,
  write,
} from "./fixtures.js";

const NEXT = { id: "next", dimensions: 32 };
const QUERY = { scopes: [ANA], filter: {}, limit: 1, limitPerKey: 1, keys: ["key"], terms: ["term"] };

async function fill(store: MemoryStore): Promise<MemoryStore> {
  const fields = { cosine: 0.9, keys: ["key"], terms: ["term"] };
  await write(store, ANA, {
    memories: [memory(ANA, "a", fields), memory(ANA, "b", { cosine: 0, status: "replaced" })],
  });
  await write(store, SHARED, { memories: [memory(SHARED, "c")] });
  await write(store, ANA_ELSEWHERE, { memories: [memory(ANA_ELSEWHERE, "d")] });
  return store;
}

function stage(store: MemoryStore, records: readonly MemoryRecord[]): Promise<void> {
  const vector = vectorAt(0.4, NEXT.dimensions);
  const vectors = records.map(({ workspaceId, userId, id, revision }) => ({
    scope: { workspaceId, userId },
    id,
    revision,
    vector,
  }));
  return store.stageVectors(NEXT.id, vectors);
}

export const embedderCases: Cases = {
  async "records the first embedder, even when stores race"({ connect }) {
    const stores = [connect(), connect(), connect()];
    for (const store of stores) await store.open();
    const offers = stores.map((_, i) => ({ id: `embedder ${i}`, dimensions: 16 + i }));
    const adopted = await Promise.all(offers.map((offer, i) => stores[i]?.adoptEmbedder(offer)));
    const winner = offers.find(({ id }) => id === adopted[0]?.id);
    assert.ok(winner);
    assert.deepEqual(adopted, [winner, winner, winner]);
  },

  async "refuses a commit from another embedder"({ open }) {
    const store = await open();
    const scopes = [changes(ANA, 0, { memories: [memory(ANA, "a")] })];
    await rejectsWith(store.commit({ embedderId: "other", scopes }), "EMBEDDER_MISMATCH");
    assert.deepEqual(await store.scopeState(ANA), { revision: 0, size: 0 });
  },

  async "refuses a vector of another size"({ open }) {
    const store = await fill(await open());
    const vector = vectorAt(1, EMBEDDER.dimensions + 2);
    await rejectsWith(write(store, ANA, { memories: [{ ...memory(ANA, "new"), vector }] }), "EMBEDDER_MISMATCH");
    await rejectsWith(store.nearest({ ...QUERY, vector }), "EMBEDDER_MISMATCH");
    assert.deepEqual(await store.scopeState(ANA), { revision: 1, size: 2 });
  },

  async "stages every memory once, resuming in another store, while searches ignore it"({ open }) {
    const store = await fill(await open());
    const first = await store.listUnstaged(NEXT.id, 3);
    assert.equal(first.length, 3);
    await stage(store, [...first, memory(ANA, "missing").record]);
    await stage(store, first);
    const resumed = await open();
    const rest = await resumed.listUnstaged(NEXT.id, 3);
    assert.deepEqual(ids([...first, ...rest]).sort(), ["a", "b", "c", "d"]);
    await stage(resumed, rest);
    assert.deepEqual(await store.listUnstaged(NEXT.id, 3), []);
    assert.equal((await store.listUnstaged("a third", 10)).length, 4);
    assertClose((await store.nearest({ ...QUERY, vector: vectorAt(1) }))[0]?.similarity, 0.9);
  },

  async "does not switch while a new or re-embedded memory has no staged vector"({ open }) {
    const store = await fill(await open());
    for (const id of ["0", "z", "a"]) {
      await stage(store, await store.listUnstaged(NEXT.id, 10));
      await write(store, ANA, { memories: [memory(ANA, id, { text: "Other words" })] });
      assert.equal(await store.switchEmbedder(NEXT), false);
      assert.deepEqual(ids(await store.listUnstaged(NEXT.id, 10)), [id]);
    }
    assert.deepEqual(await store.adoptEmbedder(NEXT), EMBEDDER);
  },

  async "does not stage a vector for a memory that has changed since it was listed"({ open }) {
    const store = await fill(await open());
    const listed = await store.listUnstaged(NEXT.id, 10);
    await write(store, ANA, { memories: [memory(ANA, "a", { text: "Other words", revision: 2 })] });
    await stage(store, listed);
    assert.deepEqual(ids(await store.listUnstaged(NEXT.id, 10)), ["a"]);
  },

  async "switches all vectors at once, and turns away stores on the earlier embedder"({ open }) {
    const [store, earlier] = [await fill(await open()), await open()];
    const oldQuery = { ...QUERY, vector: vectorAt(1) };
    await earlier.nearest(oldQuery);
    await store.nearest(oldQuery);
    await stage(store, await store.listUnstaged(NEXT.id, 10));
    assert.equal(await store.switchEmbedder(NEXT), true);

    await rejectsWith(earlier.nearest(oldQuery), "EMBEDDER_MISMATCH");
    await rejectsWith(earlier.findByKeys(oldQuery), "EMBEDDER_MISMATCH");
    await rejectsWith(earlier.matchTerms(oldQuery), "EMBEDDER_MISMATCH");
    const { revision } = await earlier.scopeState(ANA);
    await rejectsWith(earlier.commit(changeSet(changes(ANA, revision))), "EMBEDDER_MISMATCH");

    for (const each of [store, earlier]) {
      assert.deepEqual(await each.adoptEmbedder(NEXT), NEXT);
      assertClose((await each.nearest({ ...QUERY, vector: vectorAt(1, NEXT.dimensions) }))[0]?.similarity, 0.4);
      assert.equal((await each.getVectors([ANA_ELSEWHERE], ["d"])).get("d")?.length, NEXT.dimensions);
    }
  },

  async "never both switches and accepts a racing commit from the earlier embedder"({ open }) {
    const [store, writer] = [await fill(await open()), await open()];
    await stage(store, await store.listUnstaged(NEXT.id, 10));
    const [switched, committed] = await Promise.allSettled([
      store.switchEmbedder(NEXT),
      writer.commit(changeSet(changes(ANA, 1, { memories: [memory(ANA, "late")] }))),
    ]);
    assert.deepEqual(switched, { status: "fulfilled", value: committed.status === "rejected" });
  },

  async "switches an empty store"({ open }) {
    const store = await open();
    assert.equal(await store.switchEmbedder(NEXT), true);
    assert.deepEqual(await store.adoptEmbedder(NEXT), NEXT);
  },
};
