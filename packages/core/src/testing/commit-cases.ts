import assert from "node:assert/strict";
import { MnemosError } from "../memory/errors.js";
import type { Scope } from "../memory/records.js";
import {
  ALL,
  ANA,
  assertClose,
  assertCode,
  BEN,
  type Cases,
  changeSet,
  changes,
  everything,
  ids,
  logEntry,
  matchIds,
  memory,
  rejectsWith,
  SHARED,
  snapshot,
  vectorAt,
  WHOLE_LOG,
  write,
} from "./fixtures.js";

export const commitCases: Cases = {
  async "opens from several stores at once, and again, and keeps its data"({ connect, open }) {
    const stores = [connect(), connect(), connect(), connect()];
    await Promise.all([...stores, ...stores].map((store) => store.open()));
    const store = await open();
    await write(store, ANA, everything(ANA, "a"));
    const before = await snapshot(store, ANA);
    await store.open();
    await Promise.all([...stores, store].map((each) => each.close()));
    assert.deepEqual(await snapshot(await open(), ANA), before);
  },

  async "rejects with a MnemosError once closed, and can be closed twice"({ open }) {
    const store = await open();
    await store.close();
    await store.close();
    await assert.rejects(store.scopeState(ANA), (error) => error instanceof MnemosError);
  },

  async "counts the revision and the memories of any status"({ open }) {
    const store = await open();
    assert.deepEqual(await store.scopeState(ANA), { revision: 0, size: 0 });
    await write(store, ANA, { revision: 5, memories: [memory(ANA, "a"), memory(ANA, "b", { status: "replaced" })] });
    assert.deepEqual(await store.scopeState(ANA), { revision: 5, size: 2 });
    await write(store, ANA, { memories: [memory(ANA, "a"), memory(ANA, "c")] });
    assert.deepEqual(await store.scopeState(ANA), { revision: 6, size: 3 });
    await write(store, ANA, { deletedMemoryIds: ["b", "b", "never-there"] });
    assert.deepEqual(await store.scopeState(ANA), { revision: 7, size: 2 });
  },

  async "replaces a record by id, and keeps its vector unless given another"({ open }) {
    const store = await open();
    const query = { scopes: [ANA], filter: {}, vector: vectorAt(1), limit: 5 };
    await write(store, ANA, { memories: [memory(ANA, "a", { cosine: 0.8, keys: ["old"], terms: ["old"] })] });
    await store.nearest(query);
    const { record } = memory(ANA, "a", { status: "superseded", keys: ["new"], terms: ["new"] });
    await write(store, ANA, { memories: [{ record }] });
    const [kept, ...others] = await store.nearest(query);
    assert.deepEqual([kept?.record, others], [record, []]);
    assertClose(kept?.similarity, 0.8);
    for (const [word, expected] of Object.entries({ old: [], new: ["a"] })) {
      assert.deepEqual(matchIds(await store.findByKeys({ ...query, keys: [word], limitPerKey: 5 })), expected);
      assert.deepEqual(matchIds(await store.matchTerms({ ...query, terms: [word] })), expected);
    }
    await write(store, ANA, { memories: [memory(ANA, "a", { cosine: 0.3 })] });
    assertClose((await store.nearest(query))[0]?.similarity, 0.3);
  },

  async "writes nothing in any scope when one revision is stale"({ open }) {
    const store = await open();
    const scopes = [SHARED, ANA, BEN];
    for (const scope of scopes) await write(store, scope, everything(scope, "a"));
    const before = await Promise.all(scopes.map((scope) => snapshot(store, scope)));
    for (const stale of scopes) {
      for (const wrongRevision of [0, 2]) {
        const all = scopes.map((scope) =>
          changes(scope, scope === stale ? wrongRevision : 1, {
            ...everything(scope, "b", 2),
            deletedMemoryIds: ["a"],
          }),
        );
        await rejectsWith(store.commit(changeSet(...all)), "STALE_REVISION");
      }
    }
    assert.deepEqual(await Promise.all(scopes.map((scope) => snapshot(store, scope))), before);
  },

  async "applies a large commit whole or not at all"({ open }) {
    const store = await open();
    const names = Array.from({ length: 1200 }, (_, i) => `m${String(i).padStart(4, "0")}`);
    const large = changes(ANA, 0, {
      revision: names.length,
      memories: names.map((id) => memory(ANA, id)),
      log: names.map((id, i) => logEntry(i + 1, id)),
    });
    await rejectsWith(store.commit(changeSet(large, changes(BEN, 1))), "STALE_REVISION");
    assert.deepEqual(await store.listMemories({ scopes: [ANA], filter: {}, page: ALL }), []);
    await store.commit(changeSet(large, changes(BEN, 0)));
    assert.deepEqual(await store.scopeState(ANA), { revision: names.length, size: names.length });
    assert.deepEqual(ids(await store.getMemories([ANA], names)).sort(), names);
    assert.deepEqual(await store.readLog(ANA, WHOLE_LOG), large.log);
  },

  async "checks the revision of a scope that it does not change"({ open }) {
    const store = await open();
    const unchanged = changes(SHARED, 0, { revision: 0 });
    await store.commit(changeSet(changes(ANA, 0, everything(ANA, "a")), unchanged));
    assert.deepEqual(await store.scopeState(SHARED), { revision: 0, size: 0 });
    assert.deepEqual(await store.listScopes(ALL), [ANA]);
    await write(store, SHARED, everything(SHARED, "s"));
    await rejectsWith(store.commit(changeSet(changes(ANA, 1, everything(ANA, "b", 2)), unchanged)), "STALE_REVISION");
    assert.equal((await store.scopeState(ANA)).size, 1);
  },

  async "lets one of several writers from the same revision win"({ open }) {
    const stores = [await open(), await open(), await open()];
    const reader = await open();
    const winners: string[] = [];
    for (let revision = 0; revision < 5; revision++) {
      const attempts = [...stores, ...stores].map(async (store, writer) => {
        const id = `${revision}-${writer}`;
        await store.commit(changeSet(changes(ANA, revision, everything(ANA, id, revision + 1))));
        winners.push(id);
      });
      for (const outcome of await Promise.allSettled(attempts)) {
        if (outcome.status === "rejected") assertCode(outcome.reason, "STALE_REVISION");
      }
      assert.equal(winners.length, revision + 1);
    }
    assert.deepEqual(ids(await reader.listMemories({ scopes: [ANA], filter: {}, page: ALL })), winners);
  },

  async "lets one writer win when each changes the scope that the other only checks"({ open }) {
    const [first, second] = [await open(), await open()];
    const crossing = async (changed: Scope, checked: Scope) => {
      const { revision } = await first.scopeState(checked);
      const unchanged = changes(checked, revision, { revision });
      return changeSet(changes(changed, (await first.scopeState(changed)).revision), unchanged);
    };
    for (let round = 0; round < 10; round++) {
      const [one, other] = [await crossing(ANA, SHARED), await crossing(SHARED, ANA)];
      const outcomes = await Promise.allSettled([first.commit(one), second.commit(other)]);
      const [loser, ...others] = outcomes.filter((outcome) => outcome.status === "rejected");
      assertCode(loser?.reason, "STALE_REVISION");
      assert.deepEqual(others, []);
    }
  },

  async "shows each commit to the next read of another store"({ open }) {
    const [writer, reader] = [await open(), await open()];
    const steps = [
      () => write(writer, ANA, everything(ANA, "a")),
      () => write(writer, ANA, everything(ANA, "b", 2)),
      () => write(writer, ANA, { memories: [memory(ANA, "a", { status: "archived" })] }),
      () => write(writer, ANA, { deletedMemoryIds: ["b"], memories: [memory(ANA, "c", { keys: ["key"] })] }),
      () => write(writer, ANA, { revision: 4, marks: [{ key: "a", value: "changed" }] }),
      () => writer.eraseScope(ANA).then(() => write(writer, ANA, everything(ANA, "d"))),
      () => writer.eraseScope(ANA),
    ];
    for (const step of steps) {
      const before = await snapshot(reader, ANA);
      await step();
      const after = await snapshot(reader, ANA);
      assert.notDeepEqual(after, before);
      assert.deepEqual(after, await snapshot(await open(), ANA));
    }
  },
};
