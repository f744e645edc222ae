import assert from "node:assert/strict";
import type { Scope } from "../memory/records.js";
import type { MemoryStore } from "../store/port.js";
import {
  ALL,
  ANA,
  ANA_ELSEWHERE,
  BEN,
  type Cases,
  chance,
  changeSet,
  changes,
  check,
  day,
  EMBEDDER,
  everything,
  ids,
  memory,
  rejectsWith,
  SHARED,
  snapshot,
  vectorAt,
  WORKSPACE,
  write,
} from "./fixtures.js";

/** 256 characters of four bytes each, which do not compress. */
const LONGEST = String.fromCodePoint(
  ...Array.from({ length: 256 }, (_, i) => 0x20000 + Math.floor(chance(i) * 40_000)),
);

const AWKWARD_IDS = [
  ...["u", "u1", "U", "u ", "u%", "u_", "%", "*", "u'", 'u"', "u\\", "u\n", "{u,v}", "'; drop table memories; --"],
  ...["null", "NULL", "__proto__", "1", "01", "1.0", "\u00e9", "e\u0301", LONGEST, `${LONGEST.slice(0, -2)}x`],
];

const AWKWARD_SCOPES: Scope[] = [
  SHARED,
  ...AWKWARD_IDS.map((userId) => ({ workspaceId: WORKSPACE, userId })),
  ...["w", "W", "w%", LONGEST].flatMap((workspaceId) => [null, LONGEST].map((userId) => ({ workspaceId, userId }))),
  // Pairs that collide if workspace and user are joined with a separator.
  ...["", ":", "/", "\u001f", '","'].flatMap((separator) => [
    { workspaceId: `a${separator}b`, userId: "c" },
    { workspaceId: "a", userId: `b${separator}c` },
  ]),
];

async function fill(store: MemoryStore, scope: Scope, id: string): Promise<void> {
  await write(store, scope, everything(scope, id));
  await store.addUsage(scope, [{ memoryId: id, count: 1, lastRecalledAt: day(1) }]);
  await store.putCheck(check(scope, id));
}

/** Which of `allIds` each read method finds in the scope. */
async function visibleIds(store: MemoryStore, scope: Scope, allIds: string[]): Promise<unknown[]> {
  const { nearest, byKey, byTerm } = await snapshot(store, scope);
  const checks = (await store.listChecks(scope.workspaceId, ALL)).filter(({ userId }) => userId === scope.userId);
  return [
    ...[nearest, byKey, byTerm],
    ids(await store.getMemories([scope], allIds)),
    ids(await store.listMemories({ scopes: [scope], filter: {}, page: ALL })),
    [...(await store.getVectors([scope], allIds)).keys()],
    ids(await store.listConflicts({ workspaceId: scope.workspaceId, userIds: [scope.userId], memoryIds: allIds })),
    (await store.readLog(scope, { afterRevision: 0, ...ALL })).map((entry) => entry.memoryId),
    (await store.getMarks(scope, allIds)).map((mark) => mark.key),
    (await store.getUsage([scope], allIds)).map((usage) => usage.memoryId),
    checks.map(({ checkId }) => checkId),
  ];
}

export const isolationCases: Cases = {
  async "keeps scopes with awkward ids apart in every read and in erasure"({ open }) {
    const store = await open();
    const allIds = AWKWARD_SCOPES.map((_, i) => `${i}`);
    const isErased = (i: number) => i % 3 === 1;
    for (const [i, scope] of AWKWARD_SCOPES.entries()) await fill(store, scope, `${i}`);
    for (const [i, scope] of AWKWARD_SCOPES.entries()) if (isErased(i)) await store.eraseScope(scope);
    for (const [i, scope] of AWKWARD_SCOPES.entries()) {
      for (const found of await visibleIds(store, scope, allIds)) {
        assert.deepEqual({ scope, found }, { scope, found: isErased(i) ? [] : [`${i}`] });
      }
    }
    assert.deepEqual(new Set(await store.listScopes(ALL)), new Set(AWKWARD_SCOPES.filter((_, i) => !isErased(i))));
  },

  async "matches awkward ids of memories, conflicts, marks, checks and settings exactly"({ open }) {
    const store = await open();
    const scope = { workspaceId: LONGEST, userId: LONGEST };
    for (const [i, id] of AWKWARD_IDS.entries()) {
      await write(store, scope, everything(scope, id, i + 1));
      await store.putCheck(check(scope, id));
      assert.equal(await store.swapSetting(id, undefined, id), true);
    }
    for (const id of AWKWARD_IDS) {
      const found = [
        ...ids(await store.getMemories([scope], [id])),
        ...ids(await store.listConflicts({ workspaceId: LONGEST, ids: [id] })),
        ...ids(await store.listConflicts({ workspaceId: LONGEST, memoryIds: [id] })),
        ...(await store.getMarks(scope, [id])).map((mark) => mark.key),
        (await store.getCheck(LONGEST, id))?.checkId,
        await store.getSetting(id),
      ];
      assert.deepEqual(found, Array(6).fill(id));
    }
  },

  async "keeps one memory id apart in different scopes"({ open }) {
    const store = await open();
    const others = [BEN, SHARED, ANA_ELSEWHERE];
    for (const scope of others) await write(store, scope, { memories: [memory(scope, "same", { keys: ["key"] })] });
    const before = await Promise.all(others.map((scope) => snapshot(store, scope)));
    await write(store, ANA, { memories: [memory(ANA, "same", { text: "Ana's" })] });
    await write(store, ANA, { deletedMemoryIds: ["same"] });
    assert.deepEqual(await Promise.all(others.map((scope) => snapshot(store, scope))), before);
  },

  async "deletes a memory with its vectors and usage"({ open }) {
    const store = await open();
    await fill(store, ANA, "a");
    await store.stageVectors("next", [{ scope: ANA, id: "a", revision: 1, vector: vectorAt(1) }]);
    await write(store, ANA, { deletedMemoryIds: ["a"] });
    const { memories, nearest, byKey, byTerm } = await snapshot(store, ANA);
    assert.deepEqual([memories, nearest, byKey, byTerm], [[], [], [], []]);
    assert.equal((await store.getVectors([ANA], ["a"])).size, 0);
    await write(store, ANA, { memories: [memory(ANA, "a")] });
    assert.deepEqual(await store.getUsage([ANA], ["a"]), []);
    assert.deepEqual(ids(await store.listUnstaged("next", 5)), ["a"]);
  },

  async "raises the revision on erasure, so that a write begun earlier cannot bring anything back"({ open }) {
    const store = await open();
    await fill(store, ANA, "a");
    await store.eraseScope(ANA);
    await store.eraseScope(ANA);
    const { revision, size } = await store.scopeState(ANA);
    assert.ok(revision > 1);
    assert.equal(size, 0);
    await rejectsWith(store.commit(changeSet(changes(ANA, 1, everything(ANA, "a", 2)))), "STALE_REVISION");
    assert.deepEqual(await store.listUnstaged(EMBEDDER.id, 5), []);
    await write(store, ANA, everything(ANA, "a", revision + 1));
    assert.deepEqual(await store.listScopes(ALL), [ANA]);
    assert.deepEqual(await store.getUsage([ANA], ["a"]), []);
  },

  async "erases the checks of a scope that was never written"({ open }) {
    const store = await open();
    await store.putCheck(check(ANA, "c"));
    await store.eraseScope(ANA);
    assert.equal(await store.getCheck(WORKSPACE, "c"), undefined);
    assert.deepEqual(await store.listScopes(ALL), []);
  },
};
