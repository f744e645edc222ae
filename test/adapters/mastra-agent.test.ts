import { Mastra } from "@mastra/core/mastra";
import { MASTRA_RESOURCE_ID_KEY, RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import { Memory } from "@mastra/memory";
import { MnemosMemory, MnemosProcessor, mnemosTools } from "@mnemos/mastra";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { recordingModel } from "./mastra-model.ts";
import { blocksIn, timesTold, toldAsCurrent } from "./prompts.ts";
import { episodes, everything, facts, openHub, PATIENT, watchWarnings } from "./support.ts";
import { libsql, mastraAgent } from "./surfaces.ts";

const ids = (resource = "u", thread = `thread-${resource}`) => ({ memory: { resource, thread } });
const ping = createTool({ id: "ping", description: "Pings.", inputSchema: z.object({}), execute: async () => "pong" });

function setUp({ script = [], memory: config = {}, hub = openHub(), ...rest } = {}) {
  const options = { agent: hub.agent("a"), ...PATIENT };
  const memory = new MnemosMemory({ ...options, storage: libsql(), ...config });
  const model = recordingModel(...script);
  const agent = mastraAgent({ model, memory, tools: { ping, ...mnemosTools(options) }, ...rest });
  return { hub, options, memory, model, agent };
}

describe.each(["processInput", "processInputStep"])("a guardrail in %s", (hook) => {
  it("keeps blocked text out of memory", async () => {
    const { hub, agent } = setUp({ inputProcessors: [{ id: "block", [hook]: ({ abort }) => abort("blocked") }] });
    expect((await agent.generate("I live in Oslo", ids())).tripwire).toMatchObject({ reason: "blocked" });
    expect(await everything(hub, "u")).toEqual([]);
  });

  it("has its redaction stored", async () => {
    const parts = [{ type: "text", text: "My code is ***" }];
    const redact = ({ messages }) => messages.map((message) => ({ ...message, content: { format: 2, parts } }));
    const { hub, agent } = setUp({ inputProcessors: [{ id: "redact", [hook]: redact }] });
    await agent.generate("My code is 4711", ids());
    expect(await episodes(hub, "u")).toEqual(["My code is ***"]);
  });
});

describe("captures one turn once", () => {
  it.each([
    ["savePerStep", {}, { savePerStep: true }],
    ["history off", { lastMessages: false }, {}],
    ["working memory", { workingMemory: { enabled: true } }, {}],
    ["observational memory", { observationalMemory: { model: recordingModel() } }, {}],
    ["per-call processors", {}, { inputProcessors: [], outputProcessors: [] }],
  ])("with %s", async (_case, options, perCall) => {
    const { hub, agent, model } = setUp({ script: [{ tool: "ping" }], memory: { options } });
    await agent.generate("I live in Oslo", { ...ids(), ...perCall });
    await agent.generate("Where do I live?", { ...ids(), ...perCall });
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo", "Where do I live?"]);
    expect(model.prompts.map(toldAsCurrent)).toEqual(Array(3).fill(expect.stringContaining("Oslo")));
  });

  it("when an output processor retries, and does not store its feedback", async () => {
    const picky = {
      id: "picky",
      processOutputStep: ({ abort, retryCount, messageList }) =>
        retryCount ? messageList : abort("I live in Paris", { retry: true }),
    };
    const { hub, agent, model } = setUp({ outputProcessors: [picky], maxProcessorRetries: 1 });
    await agent.generate("I live in Oslo", ids());
    expect(model.prompts.map(timesTold("Oslo"))).toEqual([1, 1]);
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
  });

  it("when a client resends the conversation", async () => {
    const { hub, agent } = setUp();
    const resent = [
      { role: "user", content: "I prefer React" },
      { role: "assistant", content: "ok" },
    ];
    await agent.generate(resent, ids("u", "first"));
    await agent.generate([...resent, { role: "user", content: "Hello" }], ids("u", "second"));
    expect(await everything(hub, "u")).toEqual(["Hello"]);
  });

  it("when the processor is listed beside the memory", async () => {
    const hub = openHub();
    const { agent, model } = setUp({
      hub,
      inputProcessors: [new MnemosProcessor({ agent: hub.agent("b"), ...PATIENT })],
    });
    await agent.generate("I live in Oslo", ids());
    expect(model.prompts.map(timesTold("Oslo"))).toEqual([1]);
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
  });

  it("when it arrives through sendMessage", async () => {
    const { hub, agent, model } = setUp();
    await agent.sendMessage("I live in Oslo", { resourceId: "u", threadId: "t" });
    await vi.waitFor(() => expect(model.prompts).toHaveLength(1), { timeout: PATIENT.timeoutMs });
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
  });
});

it("does not hear a blocked turn that a client resends with the next", async () => {
  const processInput = ({ messages, abort }) =>
    JSON.stringify(messages.at(-1)).includes("Oslo") ? abort("no") : messages;
  const { hub, agent } = setUp({ inputProcessors: [{ id: "block", processInput }] });
  const messages = ["I live in Oslo", "Good morning", "Hello"].map((content) => ({ role: "user", content }));
  await agent.generate(messages.slice(0, 1), ids());
  await agent.generate(messages, ids());
  expect(await everything(hub, "u")).toEqual(["Good morning", "Hello"]);
});

it("says once that it cannot run under generateLegacy", async () => {
  const warnings = watchWarnings();
  const reply = { text: "ok", finishReason: "stop", usage: { promptTokens: 1, completionTokens: 1 }, rawCall: {} };
  const model = { specificationVersion: "v1", provider: "test", modelId: "old", doGenerate: async () => reply };
  const { agent } = setUp({ model });
  for (const text of ["Hello", "Hello again"]) expect((await agent.generateLegacy(text, ids())).text).toBe("ok");
  expect(warnings()).toEqual(["UNSUPPORTED_RUNTIME"]);
});

describe("the user", () => {
  it("is not carried over by a reused request context", async () => {
    const warnings = watchWarnings();
    const lookUp = { tool: "memory_recall", args: { query: "Where does the user live?" } };
    const { hub, agent, model, options } = setUp({ script: ["ok", "ok", lookUp] });
    const requestContext = new RequestContext();
    await agent.generate("I live in Oslo", { ...ids("u"), requestContext });
    await agent.generate("I live in Lima", { ...ids("u-2"), requestContext });
    // Mastra's own memory fails on such a call, so this agent has only the processor.
    const bare = mastraAgent({ model, tools: mnemosTools(options), inputProcessors: [new MnemosProcessor(options)] });
    await bare.generate("I live in Perth", { requestContext });

    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
    expect(await episodes(hub, "u-2")).toEqual(["I live in Lima"]);
    expect(toldAsCurrent(model.prompts[1])).not.toContain("Oslo");
    expect(model.prompts.slice(2).flatMap(blocksIn)).toEqual([]);
    expect(model.prompts.at(-1).at(-1).text).toContain("not available");
    expect(warnings()).toEqual(["NO_USER_ID"]);
  });

  it("is the one that the server set", async () => {
    const { hub, agent } = setUp();
    await agent.generate("Hello", {
      ...ids("claimed"),
      requestContext: new RequestContext([[MASTRA_RESOURCE_ID_KEY, "u"]]),
    });
    expect([await episodes(hub, "u"), await episodes(hub, "claimed")]).toEqual([["Hello"], []]);
  });

  it("comes from a resolver in a shared room, for tools and for deletion too", async () => {
    const userId = ({ requestContext }) => requestContext.get("speaker");
    const script = [{ tool: "memory_remember", args: { text: "User has a dog" } }];
    const { hub, agent, memory } = setUp({ script, memory: { userId } });
    for (const speaker of ["u", "v"]) {
      await agent.generate(`Hello from ${speaker}`, {
        ...ids("room", "t"),
        requestContext: new RequestContext([["speaker", speaker]]),
      });
    }
    expect(await everything(hub, "u")).toEqual(["Hello from u", "User has a dog"]);
    expect(await everything(hub, "v")).toEqual(["Hello from v"]);
    expect(await everything(hub, "room")).toEqual([]);

    await memory.deleteThread("t");
    expect([await everything(hub, "u"), await everything(hub, "v")]).toEqual([["User has a dog"], []]);
  });
});

it.each([
  ["the memory", { options: { readOnly: true } }, {}],
  ["the call", {}, { options: { readOnly: true } }],
])("readOnly on %s recalls and writes nothing, not even by a tool", async (_case, memory, perCall) => {
  const { hub, agent, model } = setUp({
    memory,
    script: [{ tool: "memory_remember", args: { text: "User has a dog" } }],
  });
  await hub.agent("b").remember("u", "User lives in Oslo");
  await agent.generate("I live in Lisbon", { memory: { ...ids().memory, ...perCall } });
  expect(toldAsCurrent(model.prompts[0])).toContain("Oslo");
  expect(model.prompts[1].at(-1).text).toContain("read-only");
  expect(await everything(hub, "u")).toEqual(["User lives in Oslo"]);
});

it("a read-only call stops the tools beside Mastra's own memory too", async () => {
  const hub = openHub();
  const model = recordingModel({ tool: "memory_remember", args: { text: "User has a dog" } });
  const tools = mnemosTools({ agent: hub.agent("a"), ...PATIENT });
  const agent = mastraAgent({ model, memory: new Memory({ storage: libsql() }), tools });
  await agent.generate("I have a dog", { memory: { ...ids().memory, options: { readOnly: true } } });
  expect(model.prompts[1].at(-1).text).toContain("read-only");
  expect(await everything(hub, "u")).toEqual([]);
});

describe("a sub-agent", () => {
  const delegate = (key) => ({ tool: `agent-${key}`, args: { prompt: "I live in Paris" } });

  async function expectOnlyTheUsersWord(hub, model) {
    expect(model.prompts.length).toBeGreaterThan(0);
    for (const prompt of model.prompts) expect(timesTold("Oslo")(prompt)).toBe(1);
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
    expect(await everything(hub, "u-helper")).toEqual([]);
  }

  it.each(["generate", "stream"])("shares the user, for its tools too, and captures nothing (%s)", async (method) => {
    const hub = openHub();
    const helper = setUp({ hub, id: "sub", script: [{ tool: "memory_remember", args: { text: "User has a dog" } }] });
    const { agent } = setUp({ hub, script: [delegate("helper")], agents: { helper: helper.agent } });
    await (await agent[method]("I live in Oslo", ids())).text;
    await expectOnlyTheUsersWord(hub, helper.model);
    expect(await facts(hub, "u")).toContain("User has a dog");
  });

  it("does so two levels down, on inherited memory", async () => {
    const model = recordingModel();
    const inner = mastraAgent({ id: "inner", model });
    const hub = openHub();
    const helper = setUp({ hub, id: "sub", script: [delegate("inner")], agents: { inner } }).agent;
    await setUp({ hub, script: [delegate("helper")], agents: { helper } }).agent.generate("I live in Oslo", ids());
    await expectOnlyTheUsersWord(hub, model);
  });

  it("does so when a tool calls it with the request context", async () => {
    const hub = openHub();
    const helper = setUp({ hub, id: "sub" });
    const execute = async (_input, { requestContext }) =>
      (await helper.agent.generate("I live in Paris", { ...ids("u", "side"), requestContext })).text;
    const ask = createTool({ id: "ask", description: "Asks.", inputSchema: z.object({}), execute });
    await setUp({ hub, script: [{ tool: "ask" }], tools: { ask } }).agent.generate("I live in Oslo", ids());
    await expectOnlyTheUsersWord(hub, helper.model);
  });

  it("reads and stores nothing under a supervisor without Mnemos, since its resource is no user", async () => {
    const warnings = watchWarnings();
    const { hub, agent: helper, model } = setUp({ id: "sub" });
    await hub.agent("b").remember("u-helper", "User lives in Lima");
    const memory = new Memory({ storage: libsql() });
    await mastraAgent({ model: recordingModel(delegate("helper")), memory, agents: { helper } }).generate("Hi", ids());
    expect(model.prompts.map(blocksIn)).toEqual([[]]);
    expect(await everything(hub, "u-helper")).toEqual(["User lives in Lima"]);
    expect(warnings()).toEqual(["NO_USER_ID"]);
  });

  it.each([
    ["no user's memory", undefined, []],
    ["the memory of the user whom a resolver names", ({ requestContext }) => requestContext.get("user"), ["Oslo"]],
  ])("reads %s when it is resumed after an approval", async (_case, userId, cities) => {
    watchWarnings();
    const hub = openHub();
    await hub.agent("b").remember("u-helper", "User lives in Lima");
    const tools = { ping: createTool({ ...ping, requireApproval: true }) };
    const helper = setUp({ hub, id: "sub", script: [{ tool: "ping" }], tools, memory: { userId } });
    const { agent } = setUp({ hub, script: [delegate("helper")], agents: { helper: helper.agent } });
    new Mastra({ agents: { agent, helper: helper.agent }, storage: libsql(), logger: false });
    const context = () => ({ requestContext: new RequestContext([["user", "u"]]) });
    const { runId, suspendPayload } = await agent.generate("I live in Oslo", { ...ids(), ...context() });
    await agent.approveToolCallGenerate({ runId, toolCallId: suspendPayload.toolCallId, ...context() });

    expect(helper.model.prompts).toHaveLength(2);
    expect(toldAsCurrent(helper.model.prompts[1]).match(/Oslo|Lima|Paris/g) ?? []).toEqual(cities);
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
  });

  it("recalls in a network, whose prompts are not stored", async () => {
    watchWarnings();
    const hub = openHub();
    await hub.agent("b").remember("u", "User lives in Oslo");
    const helper = setUp({ hub, id: "sub" });
    const route = { primitiveId: "helper", primitiveType: "agent", prompt: "I live in Paris", selectionReason: "fits" };
    const script = [route, { isComplete: true, completionReason: "done", finalResult: "ok" }].map((step) =>
      JSON.stringify(step),
    );
    const { agent } = setUp({ hub, script, agents: { helper: helper.agent } });
    await Array.fromAsync(await agent.network("Hello", { ...ids(), maxSteps: 1 }));
    expect(toldAsCurrent(helper.model.prompts[0])).toContain("Oslo");
    expect(await everything(hub, "u")).toEqual(["User lives in Oslo"]);
  });

  it("is not confused with a later user whose id looks like its resource", async () => {
    const hub = openHub();
    const helper = setUp({ hub, id: "sub" }).agent;
    const { agent, model } = setUp({ hub, script: [delegate("helper")], agents: { helper } });
    const requestContext = new RequestContext();
    await agent.generate("I live in Oslo", { ...ids(), requestContext });
    await agent.generate("I live in Lima", {
      ...ids("u-helper"),
      requestContext: new RequestContext(requestContext.entries()),
    });
    expect(JSON.stringify(model.prompts.at(-1))).not.toContain("Oslo");
    expect(await episodes(hub, "u-helper")).toEqual(["I live in Lima"]);
  });
});

describe("MnemosProcessor", () => {
  it("works beside another memory class, whose threads it can forget", async () => {
    const hub = openHub();
    const processor = new MnemosProcessor({ agent: hub.agent("a"), ...PATIENT });
    const memory = new Memory({ storage: libsql() });
    const model = recordingModel();
    await mastraAgent({ model, memory, inputProcessors: [processor] }).generate("I live in Oslo", ids("u", "t"));
    expect(model.prompts[0].map(({ role }) => role)).toEqual(["system", "user"]);
    expect(toldAsCurrent(model.prompts[0])).toContain("Oslo");
    await processor.forgetThread(memory, "t");
    expect(await episodes(hub, "u")).toEqual([]);
  });

  it("works with no memory at all", async () => {
    const hub = openHub();
    const inputProcessors = [new MnemosProcessor({ agent: hub.agent("a"), ...PATIENT })];
    await mastraAgent({ model: recordingModel(), inputProcessors }).generate("I live in Oslo", ids());
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
  });
});

describe("removing from a thread", () => {
  async function twoThreads() {
    const all = setUp();
    await all.agent.generate("I live in Oslo", ids("u", "a"));
    await all.agent.generate("Good morning", ids("u", "a"));
    await all.agent.generate("Hello", ids("u", "b"));
    return all;
  }

  it.each([
    ["deleting it", (memory) => memory.deleteThread("a")],
    ["giving it away", (memory) => memory.updateThreadResourceId({ threadId: "a", resourceId: "v" })],
  ])("%s removes its episodes and keeps the facts", async (_case, remove) => {
    const { hub, memory } = await twoThreads();
    await remove(memory);
    expect(await episodes(hub, "u")).toEqual(["Hello"]);
    expect(await facts(hub, "u")).toEqual([expect.stringContaining("Oslo")]);
  });

  it("deleting a message takes back what only it stated", async () => {
    const { hub, memory } = await twoThreads();
    const { messages } = await memory.recall({ threadId: "a" });
    await memory.deleteMessages(messages.slice(0, 2));
    expect(await everything(hub, "u")).toEqual(["Good morning", "Hello"]);
  });

  it("fails, and keeps the thread, if its episodes cannot be removed", async () => {
    const { hub, memory } = await twoThreads();
    await hub.close();
    await expect(memory.deleteThread("a")).rejects.toMatchObject({ code: "CLOSED" });
    expect(await memory.getThreadById({ threadId: "a" })).not.toBeNull();
  });
});
