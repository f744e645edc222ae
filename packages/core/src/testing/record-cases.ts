import assert from "node:assert/strict";
import type { ConflictQuery } from "../store/port.js";
import {
  ALL,
  ANA,
  ANA_ELSEWHERE,
  assertClose,
  BEN,
  bytewise,
  type Cases,
  check,
  conflict,
  day,
  everything,
  ids,
  logEntry,
  memory,
  SHARED,
  vectorAt,
  WORKSPACE,
  write,
} from "./fixtures.js";

/** Bytewise order differs here from both a locale's and JavaScript's, which compares UTF-16 units. */
const AWKWARD_ORDER = ["b", "B", "a-1", "a1", "a", "_", "10", "9", "é", "z", "～", "😀", "a b"];

export const recordCases: Cases = {
  async "returns a record exactly as it was given"({ open }) {
    const text = "Line\r\nbreaks, \"quotes\", 'more', \\ \\u0000 $1 $$ {a,b} NULL 日本語 👩‍👩‍👧 e\u0301 ".repeat(200);
    const entry = memory(ANA, "a", {
      text,
      confidence: 0.1 + 0.2,
      tags: ["b", "a", ""],
      metadata: { z: 1e21, a: [null, 5e-324, { "": "\u0000" }], date: "2024-01-01", nested: { b: 1, a: "1" } },
    });
    await write(await open(), ANA, { memories: [entry] });
    const reader = await open();
    assert.deepEqual(await reader.getMemories([ANA], ["a", "a", "missing"]), [entry.record]);
    assert.deepEqual(await reader.getMemories([ANA], []), []);
    assert.deepEqual(await reader.getMemories([], ["a"]), []);
  },

  async "returns the vectors of the memories that exist"({ open }) {
    const store = await open();
    await write(store, ANA, { memories: [memory(ANA, "a", { cosine: 0.6 })] });
    await write(store, SHARED, { memories: [memory(SHARED, "s")] });
    const vectors = await store.getVectors([ANA, SHARED], ["a", "s", "missing"]);
    assert.deepEqual([...vectors.keys()].sort(), ["a", "s"]);
    for (const [i, value] of vectorAt(0.6).entries()) assertClose(vectors.get("a")?.[i], value, 0.002);
    assert.equal(vectors.get("a")?.length, vectorAt(0.6).length);
  },

  async "pages through memories of several scopes in bytewise order"({ open }) {
    const store = await open();
    for (const [i, id] of AWKWARD_ORDER.entries()) {
      const scope = i % 3 ? ANA : SHARED;
      await write(store, scope, { memories: [memory(scope, id)] });
    }
    const sorted = AWKWARD_ORDER.toSorted(bytewise);
    for (const [i, afterId] of [undefined, ...sorted].entries()) {
      const page = await store.listMemories({ scopes: [ANA, SHARED], filter: {}, page: { afterId, limit: 3 } });
      assert.deepEqual(ids(page), sorted.slice(i, i + 3));
    }
  },

  async "lists scopes by workspace, then user, with the shared scope first"({ open }) {
    const store = await open();
    const scopes = [SHARED, { ...ANA, userId: "!" }, ANA, BEN, { ...ANA_ELSEWHERE, userId: null }, ANA_ELSEWHERE];
    for (const scope of scopes.toReversed()) await write(store, scope, everything(scope, `${scopes.indexOf(scope)}`));
    for (const [i, after] of [undefined, ...scopes].entries()) {
      assert.deepEqual(await store.listScopes({ after, limit: 2 }), scopes.slice(i, i + 2));
    }
    assert.deepEqual(await store.listScopes({ workspaceId: WORKSPACE, after: ANA, ...ALL }), [BEN]);
    assert.deepEqual(await store.listScopes({ workspaceId: ANA_ELSEWHERE.workspaceId, ...ALL }), scopes.slice(4));
  },

  async "finds conflicts by scope, id, memory and state"({ open }) {
    const store = await open();
    const shared = { id: "shared", userId: null };
    await write(store, ANA, {
      conflicts: [conflict(ANA, "4", { state: "pending", older: shared }), conflict(ANA, "1")],
    });
    await write(store, BEN, { conflicts: [conflict(BEN, "2", { state: "pending" })] });
    await write(store, SHARED, { conflicts: [conflict(SHARED, "3", { newer: shared })] });
    await write(store, ANA_ELSEWHERE, { conflicts: [conflict(ANA_ELSEWHERE, "5", { older: shared })] });
    const expectations: [Omit<ConflictQuery, "workspaceId">, string][] = [
      [{}, "1234"],
      [{ userIds: ["ana"] }, "14"],
      [{ userIds: ["ben", null] }, "23"],
      [{ ids: ["3", "1", "5"] }, "13"],
      [{ ids: ["2"], userIds: ["ana"] }, ""],
      [{ memoryIds: ["shared"] }, "34"],
      [{ memoryIds: ["shared", "newer"], state: "pending" }, "24"],
      [{ page: { afterId: "1", limit: 2 } }, "23"],
      [{ state: "pending", page: { limit: 1 } }, "2"],
      [{ descending: true }, "4321"],
      [{ descending: true, userIds: ["ana", "ben"], page: { limit: 2 } }, "42"],
      [{ descending: true, page: { afterId: "4", limit: 2 } }, "32"],
      [{ userIds: [] }, ""],
      [{ ids: [] }, ""],
      [{ memoryIds: [] }, ""],
    ];
    for (const [query, expected] of expectations) {
      const found = await store.listConflicts({ workspaceId: WORKSPACE, ...query });
      assert.equal(ids(found).join(""), expected, JSON.stringify(query));
    }
  },

  async "replaces a conflict by id"({ open }) {
    const store = await open();
    const resolved = conflict(ANA, "c", { state: "resolved", evidence: [] });
    await write(store, ANA, { conflicts: [conflict(ANA, "c", { state: "pending" })] });
    await write(store, ANA, { conflicts: [resolved] });
    assert.deepEqual(await store.listConflicts({ workspaceId: WORKSPACE }), [resolved]);
    assert.deepEqual(await store.listConflicts({ workspaceId: WORKSPACE, state: "pending" }), []);
  },

  async "reads the log in order of revision"({ open }) {
    const store = await open();
    const log = [2, 9, 10, 11].map((revision) => logEntry(revision));
    await write(store, ANA, { revision: 11, log });
    assert.deepEqual(await store.readLog(ANA, { afterRevision: 0, limit: 3 }), log.slice(0, 3));
    assert.deepEqual(await store.readLog(ANA, { afterRevision: 9, limit: 3 }), log.slice(2));
  },

  async "replaces marks without moving the revision"({ open }) {
    const store = await open();
    const marks = [null, "text", "1", 1, { nested: [false] }].map((value, i) => ({ key: `k${i}`, value }));
    await write(store, ANA, { marks: [{ key: "k0", value: "first" }] });
    await write(store, ANA, { revision: 1, marks });
    assert.equal((await store.scopeState(ANA)).revision, 1);
    assert.deepEqual(new Set(await store.getMarks(ANA)), new Set(marks));
    assert.deepEqual(await store.getMarks(ANA, ["k0", "missing"]), [marks[0]]);
    assert.deepEqual(await store.getMarks(ANA, []), []);
  },

  async "adds up usage from racing stores, outside the revision"({ open }) {
    const [store, other] = [await open(), await open()];
    await write(store, ANA, { memories: [memory(ANA, "a"), memory(ANA, "unused")] });
    const use = (memoryId: string, count: number, when: number) => ({ memoryId, count, lastRecalledAt: day(when) });
    await Promise.all([
      store.addUsage(ANA, [use("a", 1, 9), use("missing", 1, 9), use("a", 2, 1)]),
      other.addUsage(ANA, [use("a", 4, 3)]),
      other.addUsage(BEN, [use("a", 100, 20)]),
    ]);
    await store.addUsage(ANA, [use("a", 8, 2)]);
    assert.equal((await store.scopeState(ANA)).revision, 1);
    await write(store, ANA, { memories: [memory(ANA, "a", { text: "Rewritten" })] });
    assert.deepEqual(await other.getUsage([ANA, BEN], ["a", "unused", "missing"]), [use("a", 15, 9)]);
  },

  async "keeps checks by workspace, and pages through them"({ open }) {
    const store = await open();
    const checks = [check(ANA, "1"), check(SHARED, "2", { status: "complete", conflictIds: ["c"] }), check(BEN, "3")];
    await store.putCheck(check(SHARED, "2"));
    for (const each of [check(ANA_ELSEWHERE, "4"), ...checks.toReversed()]) await store.putCheck(each);
    assert.deepEqual(await store.getCheck(WORKSPACE, "2"), checks[1]);
    assert.equal(await store.getCheck(WORKSPACE, "4"), undefined);
    assert.deepEqual(await store.listChecks(WORKSPACE, ALL), checks);
    assert.deepEqual(await store.listChecks(WORKSPACE, { afterId: "1", limit: 1 }), [checks[1]]);
  },

  async "tells one of several racing callers that it swapped a setting"({ open }) {
    const [store, other] = [await open(), await open()];
    assert.equal(await store.swapSetting("run", "absent", "x"), false);
    for (const round of ["first", "second"]) {
      const expected = await store.getSetting("run");
      assert.equal(expected === undefined, round === "first");
      const won = await Promise.all(
        [store, other, store, other].map((each, i) => each.swapSetting("run", expected, `${round} ${i}`)),
      );
      assert.equal(won.filter(Boolean).length, 1);
      assert.equal(await other.getSetting("run"), `${round} ${won.indexOf(true)}`);
    }
  },
};
