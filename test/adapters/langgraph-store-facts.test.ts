// What MnemosStore adds to the contract: its texts are facts on the hub.
import { MnemosStore } from "@mnemos/langchain/store";
import { describe, expect, it } from "vitest";
import { describeOnBothStores, SQLITE } from "../stores/backends.ts";
import { activeTexts, hubAt, listAll } from "../stores/hubs.ts";
import { faultyEmbedder } from "./support.ts";

const NS = ["memories", "ada"];
const [OLD, NEW, OTHER] = ["My budget is 500 euros", "My budget is 800 euros", "I am allergic to peanuts"];
const userId = (namespace) => namespace[1];

function open(location, hubOptions = {}, storeOptions = {}) {
  const { hub, agent } = hubAt(location, hubOptions);
  const store = new MnemosStore({ agent: hub.agent("graph"), userId, ...storeOptions });
  return {
    ...{ hub, agent, store },
    values: async (options) => (await store.search(NS, options)).map(({ value }) => value),
    facts: () => activeTexts(agent, "ada"),
    exported: async (options) => (await Array.fromAsync(hub.export(options))).join(""),
    idOf: async (text) => (await listAll(agent, "ada", { status: "all" })).find((each) => each.text === text).id,
  };
}

describeOnBothStores("MnemosStore's facts", (backend) => {
  it("leaves out of a search what another item or another agent has ended, and still returns it by key", async () => {
    const { store, agent, values, facts } = open(backend.create());
    await store.put(NS, "a", { text: OLD, source: "chat" });
    await store.put(NS, "b", { text: NEW });
    expect(await values({ limit: 1 })).toEqual([{ text: NEW }]);
    expect(await values({ query: OLD })).toEqual([{ text: NEW }]);
    expect((await store.get(NS, "a")).value).toEqual({ text: OLD, source: "chat" });
    expect(await facts()).toEqual([NEW]);

    const { conflicts } = await agent.remember("ada", "My budget is 900 euros");
    expect(await values()).toEqual([]);
    await agent.undo("ada", conflicts[0].id);
    expect(await values()).toEqual([{ text: NEW }]);
  });

  it("brings an item back when it is said again, or put again as it was", async () => {
    const { store, agent, values } = open(backend.create());
    await store.put(NS, "a", { text: OLD });
    await store.put(NS, "b", { text: NEW });
    await agent.remember("ada", OLD);
    expect(await values()).toEqual([{ text: OLD }]);
    await store.put(NS, "b", { text: NEW });
    expect(await values()).toEqual([{ text: NEW }]);
  });

  it("hides only the outdated part of an item, which an edit beside it does not revive", async () => {
    const { store, agent, values, facts } = open(backend.create());
    await store.put(NS, "profile", { notes: [OLD, OTHER], visits: 1 });
    await store.put(NS, "both", { text: `${OLD}. I play the cello.` });
    await agent.remember("ada", NEW);
    await store.put(NS, "profile", { ...(await store.get(NS, "profile")).value, visits: 2 });
    expect(await values()).toEqual([
      { notes: [OTHER], visits: 2 },
      { text: expect.stringMatching(/^I play the cello/) },
    ]);
    expect((await store.search(NS))[0].partial).toBe(true);
    expect(await facts()).not.toContain(OLD);
  });

  it("keeps as history what an overwrite contradicts, takes back what it drops, and deletes all of it", async () => {
    const { store, agent, facts, exported } = open(backend.create());
    await agent.remember("ada", OTHER);
    await store.put(NS, "k", { notes: [OLD, OTHER, "I play the cello"] });
    await store.put(NS, "k", { notes: [NEW] });
    expect(await facts()).toEqual([OTHER, NEW]);
    expect(await agent.listConflicts("ada")).toMatchObject([{ older: { text: OLD }, newer: { text: NEW } }]);
    expect(await exported()).not.toContain("cello");
    await store.delete(NS, "k");
    expect(await facts()).toEqual([OTHER]);
    expect(await exported()).not.toMatch(/budget|earlier value/);
  });

  it("erases an item with a fact that it states, but not with one that it used to", async () => {
    const { store, agent, hub, idOf, exported } = open(backend.create());
    await store.put(NS, "k", { text: OLD });
    await store.put(NS, "k", { text: NEW });
    await agent.forget("ada", await idOf(OLD));
    expect((await store.get(NS, "k")).value).toEqual({ text: NEW });
    await agent.forget("ada", await idOf(NEW));
    expect(await exported()).not.toContain("budget");

    await store.put(NS, "k", { text: OTHER }, false);
    await hub.eraseUser("ada");
    expect(await store.get(NS, "k")).toBeNull();
  });

  it('keeps the item that corrects itself, under corrections: "delete"', async () => {
    const { store, facts } = open(backend.create(), { corrections: "delete" });
    await store.put(NS, "k", { notes: [OLD, OTHER] });
    await store.put(NS, "k", { notes: [OLD, OTHER, NEW] });
    expect((await store.get(NS, "k")).value.notes).toContain(NEW);
    expect(await facts()).toEqual([OTHER, NEW]);
    await store.delete(NS, "k");
    expect(await facts()).toEqual([]);
  });

  it("travels in an export, where the later put of a key wins", async () => {
    const [source, target] = [open(SQLITE.create()), open(backend.create())];
    await source.store.put(NS, "a", { text: OLD });
    await source.store.put(NS, "b", { text: NEW });
    await source.store.put(NS, "bytes", { content: new Uint8Array([1]) });
    await target.hub.import(await source.exported());
    expect(await target.store.search(NS)).toEqual(await source.store.search(NS));

    await target.store.put(NS, "twice", { n: 1 });
    await source.store.put(NS, "bytes", { content: new Uint8Array([2]) });
    await source.store.put(NS, "twice", { n: 2 });
    await target.hub.import(await source.exported());
    expect(await target.values()).toEqual([{ text: NEW }, { content: new Uint8Array([2]) }, { n: 2 }]);
  });

  it("holds one value for a key that two hubs put at once", async () => {
    const location = backend.create();
    const hubs = [open(location), open(location)];
    await Promise.all([OLD, NEW, OTHER, OLD].map((text, n) => hubs[n % 2].store.put(NS, "k", { text })));
    const { value } = await hubs[0].store.get(NS, "k");
    expect([await hubs[1].values(), await hubs[1].facts()]).toEqual([[value], [value.text]]);
  });

  it("keeps users apart unless told otherwise", async () => {
    const { store, agent } = open(backend.create());
    await store.put(NS, "k", { text: OLD });
    await store.put(["memories", "bo"], "k", { text: NEW });
    await store.put(["memories"], "nobody's", { text: OTHER });
    for (const prefix of [[], ["memories"]]) {
      expect(await store.search(prefix, { query: "budget" })).toMatchObject([{ key: "nobody's" }]);
    }
    expect([await activeTexts(agent, "ada"), await activeTexts(agent, "bo")]).toEqual([[OLD], [NEW]]);
    expect(await new MnemosStore({ agent, userId, searchAcrossUsers: true }).search(["memories"])).toHaveLength(3);
    expect(await new MnemosStore({ agent, userId: "bo" }).search([])).toMatchObject([{ value: { text: NEW } }]);
  });
});

describe("which texts become facts", () => {
  it.each([
    ["a text field, without its labels", { memory: OTHER, source: "the chat of May" }, undefined, [OTHER]],
    ["every string otherwise", { a: { b: [OTHER, "chess"] }, visits: 3 }, undefined, [OTHER, "memories/k, a b: chess"]],
    [
      "an index's paths",
      { a: [OLD, OTHER], b: { age: 36, c: "x" } },
      ["a[-1]", "b.{age}"],
      [OTHER, "memories/k, b age: 36"],
    ],
    ["nothing with no index", { text: OTHER }, false, []],
    ["nothing of a file", { content: OTHER, created_at: "2026-01-01", modified_at: "2026-01-01" }, ["content"], []],
    ["nothing of a document", { text: `${OTHER}. `.repeat(400) }, undefined, []],
    [
      "no credential",
      { password: "hunter2!x9", note: "My password is hunter2!x9" },
      undefined,
      [expect.not.stringContaining("hunter")],
    ],
  ])("%s", async (_name, value, index, expected) => {
    const { store, facts, values } = open(
      { path: ":memory:" },
      {},
      { index: (_namespace, key) => (key === "k" ? index : false) },
    );
    await store.put(NS, "k", value);
    expect([await facts(), await values()]).toEqual([expected, [value]]);
  });

  it("never lets one record's field retire another's", async () => {
    const { store, values, facts } = open({ path: ":memory:" });
    await store.put(NS, "c-1", { name: "Alice", address: "12 Baker Street" });
    await store.put(NS, "C_1", { name: "Bob", address: "14 Baker Street" });
    await store.put(NS, "c-1", { name: "Alice", address: "3 Baker Street" });
    expect(await values()).toEqual([
      { name: "Alice", address: "3 Baker Street" },
      { name: "Bob", address: "14 Baker Street" },
    ]);
    expect(await facts()).toHaveLength(4);
  });

  it("shows no agent an item itself, and upkeep leaves it alone", async () => {
    const { store, hub, agent, values } = open({ path: ":memory:" });
    await store.put(NS, "peanuts", { text: OTHER }, false);
    await hub.consolidate();
    await hub.checkConsistency();
    expect(await listAll(agent, "ada", { status: "all" })).toEqual([]);
    expect(await agent.history("ada", "peanuts")).toEqual([]);
    expect(await agent.recallForPrompt("ada", "peanuts", { recentFacts: 10, includeHistory: true })).toBe("");
    expect(await values()).toEqual([{ text: OTHER }]);
  });
});

describe("refusals", () => {
  it("follows the agent's permissions and trust", async () => {
    const { hub, store } = open({ path: ":memory:" });
    const as = (options) => new MnemosStore({ agent: hub.agent("other", options), userId });
    await store.put(NS, "k", { n: 1 });
    for (const call of [
      () => as({ read: false }).get(NS, "k"),
      () => as({ read: false }).search(NS),
      () => as({ read: false }).listNamespaces(),
      () => as({ write: false }).put(NS, "new", {}),
      () => as({ write: false }).delete(NS, "k"),
      () => as({ trust: 0.1 }).put(NS, "k", {}),
      () => as({ trust: 0.1 }).delete(NS, "k"),
    ]) {
      await expect(call()).rejects.toMatchObject({ code: "PERMISSION_DENIED" });
    }
  });

  it("names what is wrong, and writes nothing of a batch that holds it", async () => {
    const { hub, agent, store, values } = open({ path: ":memory:" });
    const loop = { inner: {} };
    loop.inner.loop = loop;
    for (const [operation, message] of [
      [{ namespace: NS, key: "k", value: { a: [() => 1] } }, "value.a[0] is a function"],
      [{ namespace: NS, key: "k", value: loop }, "value.inner.loop holds itself"],
      [{ namespace: NS, key: "k", value: "text" }, "put.value: must be an object"],
      [{ namespace: ["memories", undefined], key: "k", value: {} }, "put.namespace.1"],
      [{ namespacePrefix: NS, limit: -1 }, "search.limit"],
      [{ namespacePrefix: NS, filter: { n: { $regex: "a" } } }, 'unknown operator "$regex"'],
    ]) {
      await expect(store.batch([{ namespace: NS, key: "fine", value: {} }, operation])).rejects.toThrow(message);
    }
    expect(await values()).toEqual([]);
    expect(() => new MnemosStore({ agent })).toThrow("options.userId");
    expect(() => new MnemosStore({ agent: hub, userId })).toThrow("must be a Mnemos agent");
    await expect(new MnemosStore({ agent, userId: async () => "ada" }).get(NS, "k")).rejects.toThrow("at once");
  });

  it("keeps the old value and its facts when a put fails", async () => {
    const embedder = faultyEmbedder();
    const { store, values, facts } = open({ path: ":memory:" }, { embedder });
    await store.put(NS, "k", { text: OLD });
    embedder.broken = true;
    await expect(store.put(NS, "k", { text: NEW })).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
    expect([await values(), await facts()]).toEqual([[{ text: OLD }], [OLD]]);
    // What is only stored needs no model.
    await store.put(NS, "plain", { text: NEW }, false);
    expect(await values()).toHaveLength(2);
  });
});
