import { MemorySaver } from "@langchain/langgraph";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosMemory } from "@mnemos/mastra";
import { createAgent } from "langchain";
import { describe, expect, it } from "vitest";
import { RecordingModel } from "./langchain-model.ts";
import { recordingModel } from "./mastra-model.ts";
import { episodes, everything, facts, openHub, PATIENT } from "./support.ts";
import { libsql, mastraAgent } from "./surfaces.ts";

const config = { context: { userId: "u" }, configurable: { thread_id: "t" } };

function langchainThread(agent, ...script) {
  const middleware = [mnemosMiddleware({ agent, ...PATIENT })];
  const bot = createAgent({ model: new RecordingModel(...script), middleware, checkpointer: new MemorySaver() });
  const send = (id, content) => bot.invoke({ messages: [{ id, role: "user", content }] }, config);
  return { bot, send, edit: send };
}

function updatedThread(agent) {
  const { bot, send } = langchainThread(agent);
  async function edit(id, content) {
    await bot.graph.updateState(config, { messages: [{ id, role: "user", content }] });
    await bot.invoke({ messages: [{ role: "user", content: " " }] }, config);
  }
  return { send, edit };
}

function mastraThread(agent, storage = libsql()) {
  const memory = new MnemosMemory({ agent, ...PATIENT, storage });
  const bot = mastraAgent({ model: recordingModel(), memory });
  const parts = (text) => [{ type: "text", text }];
  return {
    memory,
    send: (id, text) =>
      bot.generate([{ id, role: "user", parts: parts(text) }], { memory: { resource: "u", thread: "t" } }),
    edit: (id, text) => memory.updateMessages({ messages: [{ id, content: { format: 2, parts: parts(text) } }] }),
  };
}

describe.each([
  ["a replaced LangGraph message", langchainThread],
  ["LangGraph's updateState", updatedThread],
  ["Mastra's updateMessages", mastraThread],
])("%s", (_name, thread) => {
  it.each([true, false])("replaces the turn and its facts, also back again (read: %s)", async (read) => {
    const hub = openHub();
    const { send, edit } = thread(hub.agent("a", { read }));
    await send("m1", "I live in Bern");
    for (const text of ["I live in Berlin", "I live in Bern", "I live in Berlin"]) {
      await edit("m1", text);
      expect(await everything(hub, "u")).toEqual([text, text]);
    }
  });

  it("does not outrank what was said after the message", async () => {
    const hub = openHub();
    const { send, edit } = thread(hub.agent("a"));
    await send("m1", "I live in Bern");
    await hub.agent("b").remember("u", "I moved to Lisbon");
    await edit("m1", "I live in Berlin");
    expect(await episodes(hub, "u")).toEqual(["I live in Berlin"]);
    expect(await facts(hub, "u")).toEqual(["I moved to Lisbon"]);
  });
});

it("follows an edit of a LangGraph message whose model call failed", async () => {
  const hub = openHub();
  const { send, edit } = langchainThread(hub.agent("a"), new Error("overloaded"));
  await expect(send("m1", "I live in Bern")).rejects.toThrow("overloaded");
  await edit("m1", "Hello");
  expect(await everything(hub, "u")).toEqual(["Hello"]);
});

describe("Mastra's deleteMessages", () => {
  it.each([true, false])("removes that message, though edited, and not its twin (read: %s)", async (read) => {
    const hub = openHub();
    const { memory, send, edit } = mastraThread(hub.agent("a", { read }));
    await send("m1", "Hello");
    const [twin] = (await hub.agent("b").list("u")).memories;
    await send("m2", "I live in Oslo");
    await edit("m2", "Hello");
    await memory.deleteMessages(["m2"]);
    expect((await hub.agent("b").list("u", { status: "all" })).memories).toMatchObject([{ id: twin.id }]);
  });

  it("throws, and keeps the message, if the agent may not remove its turn", async () => {
    const [hub, storage] = [openHub(), libsql()];
    await mastraThread(hub.agent("a"), storage).send("m1", "I live in Oslo");
    const { memory } = mastraThread(hub.agent("reader", { write: false }), storage);
    await expect(memory.deleteMessages(["m1"])).rejects.toMatchObject({ code: "PERMISSION_DENIED" });
    await expect(memory.deleteThread("t")).rejects.toMatchObject({ code: "PERMISSION_DENIED" });
    expect((await memory.recall({ threadId: "t" })).messages).toHaveLength(2);
  });

  it("finds a turn with no id by its words, which takes an agent that may read", async () => {
    const [hub, storage] = [openHub(), libsql()];
    await mastraThread(hub.agent("reader", { write: false }), storage).send("m1", "I live in Oslo");
    await hub.agent("a").observe("u", [{ role: "user", content: "I live in Oslo" }], { sessionId: "t" });
    const remove = (permissions) => mastraThread(hub.agent("a", permissions), storage).memory.deleteMessages(["m1"]);
    await expect(remove({ read: false })).rejects.toMatchObject({ code: "PERMISSION_DENIED" });
    await remove({});
    expect(await everything(hub, "u")).toEqual([]);
  });
});
