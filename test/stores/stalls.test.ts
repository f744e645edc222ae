import { PassThrough } from "node:stream";
import { type Agent, type Embedder, type Judge, MemoryHub, type MnemosError } from "@mnemos/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeOnBothStores } from "./backends.ts";
import { activeTexts, hubAt, listAll } from "./hubs.ts";
import { storeAt } from "./store-at.ts";
import { fact, WITHOUT_MODELS, wordEmbedder } from "./word-embedder.ts";

/** A port that never answers, and the means to abort a call once it is waiting there. */
function stall() {
  const controller = new AbortController();
  const { promise: reached, resolve } = Promise.withResolvers<void>();
  const never = vi.fn((..._given: unknown[]) => {
    resolve();
    return new Promise<never>(() => undefined);
  });
  return { never, reached, signal: controller.signal, abort: () => reached.then(() => controller.abort()) };
}

const stallingOn = (word: string, never: () => Promise<never>): Embedder => ({
  ...wordEmbedder,
  embed: (texts) => (texts.some((text) => text.includes(word)) ? never() : wordEmbedder.embed(texts)),
});

function errorsOf(hub: MemoryHub): MnemosError[] {
  const errors: MnemosError[] = [];
  hub.on("error", (error) => errors.push(error));
  return errors;
}

const turn = (content: string) => [{ role: "user" as const, content }];

const CALLS: Record<string, (hub: MemoryHub, agent: Agent, signal?: AbortSignal) => Promise<unknown>> = {
  remember: (_, agent, signal) => agent.remember("ana", "I like tea", { signal }),
  rememberMany: (_, agent, signal) => agent.rememberMany("ana", [{ text: "I like tea" }], { signal }),
  observe: (_, agent, signal) => agent.observe("ana", turn("I like tea"), { signal }),
  recall: (_, agent, signal) => agent.recall("ana", "tea", { signal }),
  import: (hub, _, signal) => hub.import("I like tea", { userId: "ana", signal }),
};

describeOnBothStores("a stalled embedder", (backend) => {
  it.each(Object.entries(CALLS))("gives way to the signal of %s, which frees the user and close", async (_, call) => {
    const { never, signal, abort } = stall();
    const { hub, agent } = hubAt(backend.create(), {
      ...WITHOUT_MODELS,
      embedder: stallingOn("tea", never),
      stallTimeoutMs: 2 ** 30,
    });
    await Promise.all([expect(call(hub, agent, signal)).rejects.toMatchObject({ code: "ABORTED" }), abort()]);
    await agent.remember("ana", "I have a dog");
    expect(await activeTexts(agent, "ana")).toEqual(["I have a dog"]);
    await hub.close();
  });

  it("times out every call, by name, while close waits", async () => {
    const { hub, agent } = hubAt(backend.create(), {
      ...WITHOUT_MODELS,
      embedder: stallingOn("tea", stall().never),
      stallTimeoutMs: 20,
    });
    const timedOut = { code: "TIMEOUT", message: expect.stringMatching(/embedder "words".*stallTimeoutMs/) };
    const calls = Object.values(CALLS).map((call) => expect(call(hub, agent)).rejects.toMatchObject(timedOut));
    await Promise.all([...calls, hub.close()]);
  });

  it("leaves the batches before it, says how many, and lets a call that waits behind it give up", async () => {
    const { never, reached, signal, abort } = stall();
    const { agent } = hubAt(backend.create(), { ...WITHOUT_MODELS, embedder: stallingOn("69", never) });
    const items = Array.from({ length: 70 }, (_, i) => ({ text: `Note ${i}`, tier: "session" as const }));
    const bulk = agent.rememberMany("ana", items, { signal }).catch((error) => error);
    await reached;
    const waiting = agent.remember("ana", "I have a dog", { signal: AbortSignal.timeout(10) });
    await expect(waiting).rejects.toMatchObject({ code: "ABORTED" });
    await abort();
    expect(await bulk).toMatchObject({ code: "ABORTED", details: { done: 64, total: 70 } });
    expect(await listAll(agent, "ana")).toHaveLength(64);
  });

  it("gives way to the signal of reembed", async () => {
    const { never, signal, abort } = stall();
    const { hub, agent } = hubAt(backend.create(), WITHOUT_MODELS);
    await agent.remember("ana", "I like tea");
    const moving = hub.reembed({ embedder: { ...wordEmbedder, id: "next", embed: never }, signal });
    await Promise.all([expect(moving).rejects.toMatchObject({ code: "ABORTED" }), abort()]);
    expect(await agent.recall("ana", "tea")).toHaveLength(1);
  });
});

describeOnBothStores("a stalled stream", (backend) => {
  it.each(["ABORTED", "TIMEOUT"])("ends its import with %s, is destroyed, and frees close", async (code) => {
    const { hub } = hubAt(backend.create(), { ...WITHOUT_MODELS, stallTimeoutMs: code === "TIMEOUT" ? 20 : 2 ** 30 });
    await hub.ready();
    const source = new PassThrough();
    source.write("I like tea\n");
    const signal = code === "ABORTED" ? AbortSignal.timeout(50) : undefined;
    const importing = hub.import(source, { userId: "ana", signal });
    await Promise.all([expect(importing).rejects.toMatchObject({ code }), hub.close()]);
    expect(source.destroyed).toBe(true);
  });
});

describeOnBothStores("a stalled extractor or judge", (backend) => {
  it("loses no turn and no fact when it times out, and is told to stop", async () => {
    const { never } = stall();
    const ports = { extractor: { extract: never, timeoutMs: 20 }, judge: { judge: never, timeoutMs: 20 } };
    const { hub, agent } = hubAt(backend.create(), { ...WITHOUT_MODELS, ...ports });
    const errors = errorsOf(hub);
    await agent.remember("ana", "I like tea");
    const { facts, conflicts } = await agent.observe("ana", turn("I like coffee"));
    expect([facts.map(({ text }) => text), conflicts.map(({ state }) => state)]).toEqual([
      ["I like coffee"],
      ["pending"],
    ]);
    expect(errors.map(({ code, message }) => `${code} ${message.split(" did")[0]}`)).toEqual([
      "TIMEOUT The extractor",
      "TIMEOUT The judge",
    ]);
    expect(never.mock.calls.map(([, options]) => (options as { signal: AbortSignal }).signal.aborted)).toEqual([
      true,
      true,
    ]);
  });

  it.each(["extractor", "judge"])("writes and reports nothing when the call is aborted in the %s", async (port) => {
    const { never, signal, abort } = stall();
    const { hub, agent } = hubAt(backend.create(), { ...WITHOUT_MODELS, [port]: { extract: never, judge: never } });
    const errors = errorsOf(hub);
    await agent.remember("ana", "I like tea");
    const observing = agent.observe("ana", turn("I like coffee"), { signal });
    await Promise.all([expect(observing).rejects.toMatchObject({ code: "ABORTED" }), abort()]);
    expect([await activeTexts(agent, "ana"), errors]).toEqual([["I like tea"], []]);
  });

  it("is asked about a pair once, however often the commit is tried", async () => {
    const location = backend.create();
    const rival = hubAt(location, WITHOUT_MODELS).agent;
    const store = storeAt(location);
    const judge = vi.fn<Judge["judge"]>(async () => ({ verdict: "changed", confidence: 1, reason: "It changed." }));
    const hub = new MemoryHub({ ...WITHOUT_MODELS, store, judge: { judge } });
    onTestFinished(() => hub.close());
    await rival.remember("ana", "I like tea");
    const commit = store.commit.bind(store);
    let races = 0;
    store.commit = async (changes) => {
      if (races++ < 3) await rival.remember("ana", ...fact("desk", `d${races}`));
      return commit(changes);
    };
    await hub.agent("writer").remember("ana", "I like coffee");
    expect([races, judge.mock.calls.length]).toEqual([4, 1]);
    expect(await activeTexts(rival, "ana")).toEqual(["I like coffee", "My desk is d3"]);
  });
});
