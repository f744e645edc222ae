// What any BaseStore does. LangGraph's own store runs the same cases, which shows that they are the contract.
import { InMemoryStore, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { localEmbedder } from "@mnemos/core";
import { MnemosStore } from "@mnemos/langchain/store";
import { createAgent, tool } from "langchain";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { describeOnBothStores } from "../stores/backends.ts";
import { hubAt } from "../stores/hubs.ts";
import { RecordingModel } from "./langchain-model.ts";

const NS = ["memories", "ada"];
const keys = (items) => items.map(({ key }) => key);
const file = (content) => ({ content, created_at: "2026-01-01T00:00:00Z", modified_at: "2026-01-01T00:00:00Z" });

function contract(open) {
  it("returns a value whole, overwrites it and deletes it", async () => {
    const store = open();
    const value = {
      text: "I play the cello",
      nested: { list: [1, null, { deep: true }], empty: {}, odd: "a\0b \ud83d", missing: undefined },
      $mnemos: "date",
      other: [
        new Date(5),
        new Uint8Array([0, 255]),
        Buffer.from("x"),
        10n ** 30n,
        Number.NaN,
        new Set([new Map([[1, 2]])]),
      ],
      ...JSON.parse('{ "__proto__": { "own": true } }'),
    };
    expect(await store.get(NS, "k")).toBeNull();
    await store.put(NS, "k", value);
    const first = await store.get(NS, "k");
    const { createdAt } = first;
    expect(first).toStrictEqual({ namespace: NS, key: "k", value, createdAt: expect.any(Date), updatedAt: createdAt });

    await store.put(NS, "k", {});
    expect(await store.get(NS, "k")).toMatchObject({ createdAt });
    expect((await store.search(NS)).map((item) => item.value)).toEqual([{}]);
    await store.delete(NS, "k");
    await store.delete(NS, "k");
    expect([await store.get(NS, "k"), await store.search(NS)]).toEqual([null, []]);
  });

  it("matches keys and labels exactly", async () => {
    const store = open();
    const names = ["a", "A", "a ", "ａ", "", "a:b/c.d"];
    for (const key of names) await store.put([...NS, "x"], key, { key }, false);
    await store.put([...NS, "xy"], "a", { key: "longer label" }, false);
    await store.put(["memories", "adam", "x"], "a", { key: "another user" }, false);
    for (const key of names) expect((await store.get([...NS, "x"], key)).value).toEqual({ key });
    expect(keys(await store.search([...NS, "x"]))).toEqual(names);
    expect(await store.search(NS)).toHaveLength(names.length + 1);
    await expect(store.put(["memories", "a.b"], "k", {})).rejects.toThrow("periods");
  });

  it("filters", async () => {
    const store = open();
    for (const n of [1, 2, 3]) await store.put(NS, `k${n}`, { n, odd: n % 2 === 1, ...(n > 1 && { tag: "t" }) }, false);
    const found = async (filter, options) => keys(await store.search(NS, { filter, ...options })).join();
    expect(await found({ odd: true, tag: "t" })).toBe("k3");
    expect(await found({ n: { $eq: 2 } })).toBe("k2");
    expect(await found({ tag: { $ne: "t" } })).toBe("k1");
    expect(await found({ n: { $gt: 1, $lte: 2 } })).toBe("k2");
    expect(await found({ n: { $gte: "2", $lt: 10 } })).toBe("k2,k3");
    expect(await found({ n: { $in: [1, 3], $nin: [1] } })).toBe("k3");
    expect(await found({ n: "1" })).toBe("");
    expect(await found({ odd: true }, { offset: 1, limit: 1 })).toBe("k3");
  });

  it("pages files in full pages and in an order that edits do not change", async () => {
    const store = open();
    const paths = Array.from({ length: 205 }, (_, n) => `/notes/${205 - n}.md`);
    await store.batch(paths.map((key) => ({ namespace: ["filesystem"], key, value: file("I live in Oslo") })));
    await store.put(["filesystem"], paths[0], file("I moved to Lisbon"));
    const pages = await Promise.all(
      [0, 100, 200].map((offset) => store.search(["filesystem"], { limit: 100, offset })),
    );
    expect(pages.map(keys)).toEqual([paths.slice(0, 100), paths.slice(100, 200), paths.slice(200)]);
    expect(await store.search(["filesystem"])).toHaveLength(10);
  });

  it.each([[NS], [["docs"]]])("ranks %j by meaning, with unindexed items last", async (namespace) => {
    const store = open();
    await store.put(namespace, "hidden", { text: "My favourite food is pizza" }, false);
    await store.put(namespace, "music", { text: "I play the cello", n: 1 });
    await store.put(namespace, "food", { text: "I love Italian cooking", n: 2 });
    await store.put(namespace, "pet", { notes: [{ body: "My dog is called Rex" }] }, ["notes[*].body"]);
    const found = await store.search(namespace, { query: "What do I like to eat?" });
    expect([found[0].key, found.at(-1).key, found.at(-1).score]).toEqual(["food", "hidden", undefined]);
    expect(found[0].score).toBeGreaterThan(found[1].score);
    expect(keys(await store.search(namespace, { query: "animals", limit: 1 }))).toEqual(["pet"]);
    expect(keys(await store.search(namespace, { query: "food", filter: { n: 1 } }))).toEqual(["music"]);
    const second = await store.search(namespace, { query: "What do I like to eat?", offset: 1, limit: 1 });
    expect(keys(second)).toEqual([found[1].key]);
  });

  it("lists namespaces", async () => {
    const store = open();
    for (const path of ["m/bo/notes", "m/ada/notes", "m/ada/files/old", "docs"])
      await store.put(path.split("/"), "k", {});
    const listed = async (options) => (await store.listNamespaces(options)).map((each) => each.join("/"));
    expect(await listed()).toEqual(["docs", "m/ada/files/old", "m/ada/notes", "m/bo/notes"]);
    expect(await listed({ prefix: ["m", "ada"] })).toEqual(["m/ada/files/old", "m/ada/notes"]);
    expect(await listed({ prefix: ["m", "*", "notes"] })).toEqual(["m/ada/notes", "m/bo/notes"]);
    expect(await listed({ suffix: ["files", "*"] })).toEqual(["m/ada/files/old"]);
    expect(await listed({ maxDepth: 2, offset: 1, limit: 1 })).toEqual(["m/ada"]);
  });

  it("serves a graph, whose concurrent calls arrive as one batch", async () => {
    const store = open();
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("node", async (_state, { store: inner }) => {
        await Promise.all([inner.put(NS, "a", { text: "I play the cello" }), inner.put(NS, "b", { n: 1 })]);
        const [item, found] = await Promise.all([inner.get(NS, "a"), inner.search(NS), inner.delete(NS, "b")]);
        return { messages: [`${item.value.text} ${keys(found)}`] };
      })
      .addEdge(START, "node")
      .compile({ store });
    expect((await graph.invoke({ messages: [] })).messages[0].text).toBe("I play the cello a,b");
    expect(keys(await store.search(NS))).toEqual(["a"]);
  });

  it("serves the tools of createAgent", async () => {
    const store = open();
    const save = tool((value, runtime) => runtime.store.put(NS, "k", value).then(() => "saved"), {
      name: "save",
      schema: z.object({ text: z.string() }),
    });
    const model = new RecordingModel({ tool: "save", args: { text: "I play the cello" } });
    await createAgent({ model, tools: [save], store }).invoke({ messages: "Remember that I play the cello" });
    expect((await store.get(NS, "k")).value).toEqual({ text: "I play the cello" });
  });
}

describe("InMemoryStore", () => {
  const embedder = localEmbedder();
  const embedDocuments = async (texts) => (await embedder.embed(texts)).map((vector) => [...vector]);
  const embeddings = { embedDocuments, embedQuery: async (text) => (await embedDocuments([text]))[0] };
  contract(() => new InMemoryStore({ index: { dims: embedder.dimensions, embeddings, fields: ["text"] } }));
});

describeOnBothStores("MnemosStore", (backend) => {
  contract(() => new MnemosStore({ agent: hubAt(backend.create()).hub.agent("graph"), userId: (labels) => labels[1] }));
});
