import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { Command, END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { mnemosTools } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import {
  createAgent,
  createMiddleware,
  dynamicSystemPromptMiddleware,
  humanInTheLoopMiddleware,
  modelRetryMiddleware,
  piiMiddleware,
  summarizationMiddleware,
  tool,
} from "langchain";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { RecordingModel } from "./langchain-model.ts";
import { timesTold, toldAsCurrent } from "./prompts.ts";
import { episodes, everything, facts, openHub, PATIENT } from "./support.ts";

const call = { context: { userId: "u" }, configurable: { thread_id: "t" } };
const ping = tool(() => "pong", { name: "ping", description: "Pings.", schema: z.object({}) });

function setUp(options = {}) {
  const hub = openHub();
  return { hub, mnemos: mnemosMiddleware({ agent: hub.agent("a"), ...PATIENT, ...options }) };
}

describe("guardrails", () => {
  it.each(["before", "after"])("stores redacted text when the PII middleware is listed %s it", async (order) => {
    const { hub, mnemos } = setUp();
    const pii = piiMiddleware("email", { strategy: "redact" });
    const middleware = order === "before" ? [pii, mnemos] : [mnemos, pii];
    await createAgent({ model: new RecordingModel(), middleware }).invoke({ messages: "Mail a@example.com" }, call);
    expect(new Set(await everything(hub, "u"))).toEqual(new Set(["Mail [REDACTED_EMAIL]"]));
  });

  it("stores what an outer wrapModelCall left of the text", async () => {
    const { hub, mnemos } = setUp();
    const redactor = createMiddleware({
      name: "redactor",
      wrapModelCall: (request, handler) => handler({ ...request, messages: [new HumanMessage("My code is ***")] }),
    });
    const agent = createAgent({ model: new RecordingModel(), middleware: [redactor, mnemos] });
    await agent.invoke({ messages: "My code is 4711" }, call);
    expect(await episodes(hub, "u")).toEqual(["My code is ***"]);
  });

  it("shows memory nothing that was redacted, nor a blocked reply that stays in the thread", async () => {
    const agent = openHub().agent("a");
    const observe = vi.spyOn(agent, "observe");
    const guards = [
      piiMiddleware("email", { strategy: "redact" }),
      piiMiddleware("ip", { strategy: "block", applyToOutput: true }),
    ];
    const middleware = [...guards, mnemosMiddleware({ agent, ...PATIENT })];
    const bot = createAgent({
      model: new RecordingModel("Is it 192.0.2.1?"),
      middleware,
      checkpointer: new MemorySaver(),
    });
    await expect(bot.invoke({ messages: "Mail a@example.com" }, call)).rejects.toThrow();
    await bot.invoke({ messages: "yes" }, call);
    expect(observe).toHaveBeenCalledTimes(2);
    expect(JSON.stringify(observe.mock.calls)).not.toMatch(/example\.com|192\.0/);
  });

  it("does not store a blocked turn, even when it stays in the thread", async () => {
    const { hub, mnemos } = setUp();
    const blocker = createMiddleware({
      name: "blocker",
      beforeModel({ messages }) {
        if (messages.at(-1).text.includes("Oslo")) throw new Error("blocked");
      },
    });
    const model = new RecordingModel();
    const agent = createAgent({ model, middleware: [mnemos, blocker], checkpointer: new MemorySaver() });
    await expect(agent.invoke({ messages: "I live in Oslo" }, call)).rejects.toThrow("blocked");
    await agent.invoke({ messages: "Hello" }, call);
    expect(model.prompts[0]).toContainEqual({ role: "human", text: "I live in Oslo" });
    expect(await everything(hub, "u")).toEqual(["Hello"]);
  });
});

describe("whose messages are heard", () => {
  const human = (content, fields = {}) => new HumanMessage({ content, ...fields });

  it.each([undefined, "sync", "exit"])(
    "each new one, and none that was blocked (durability: %s)",
    async (durability) => {
      const { hub, mnemos } = setUp();
      const pii = piiMiddleware("email", { strategy: "block" });
      const agent = createAgent({
        model: new RecordingModel(),
        middleware: [pii, mnemos],
        checkpointer: new MemorySaver(),
      });
      const send = (...texts) => agent.invoke({ messages: texts.map((text) => human(text)) }, { ...call, durability });
      await send("one", "two");
      await expect(send("Mail a@example.com")).rejects.toThrow();
      await send("three", "four");
      expect(await episodes(hub, "u")).toEqual(["four", "one", "three", "two"]);
    },
  );

  it("the user's, when a middleware appends a marked message", async () => {
    const { hub, mnemos } = setUp();
    const skill = human("<skill>I live in Paris</skill>", { additional_kwargs: { lc_source: "pinned_skill" } });
    const pinner = createMiddleware({ name: "pinner", beforeModel: () => ({ messages: [skill] }) });
    await createAgent({ model: new RecordingModel(), middleware: [pinner, mnemos] }).invoke(
      { messages: "Hello" },
      call,
    );
    expect(await everything(hub, "u")).toEqual(["Hello"]);
  });

  it("none with another speaker's name", async () => {
    const { hub, mnemos } = setUp({ userNames: ["Ada"] });
    const messages = ["Ada", "User", "u", "researcher"].map((name) => human(`Hello from ${name}`, { name }));
    await createAgent({ model: new RecordingModel(), middleware: [mnemos] }).invoke({ messages }, call);
    expect(await episodes(hub, "u")).toEqual(["Hello from Ada", "Hello from User", "Hello from u"]);
  });
});

describe("one capture for one turn", () => {
  it("under an outer retry", async () => {
    const { hub, mnemos } = setUp();
    const model = new RecordingModel(new Error("overloaded"));
    const middleware = [modelRetryMiddleware({ initialDelayMs: 1 }), mnemos];
    await createAgent({ model, middleware }).invoke({ messages: "I live in Oslo" }, call);
    expect(model.prompts.map(timesTold("Oslo"))).toEqual([1, 1]);
    const { memories } = await hub.agent("a").list("u");
    expect(memories.map((memory) => memory.assertions.length)).toEqual([1, 1]);
  });

  it("across an interrupt", async () => {
    const { hub, mnemos } = setUp();
    const model = new RecordingModel({ tool: "ping" });
    const middleware = [mnemos, humanInTheLoopMiddleware({ interruptOn: { ping: true } })];
    const agent = createAgent({ model, tools: [ping], middleware, checkpointer: new MemorySaver() });
    await agent.invoke({ messages: "I live in Oslo" }, call);
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
    await agent.invoke(new Command({ resume: { decisions: [{ type: "approve" }] } }), call);
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
    expect(toldAsCurrent(model.prompts[1])).toContain("Oslo");
  });

  it("when a client resends the conversation", async () => {
    const { hub, mnemos } = setUp();
    await hub.agent("b").remember("u", "User switched to Vue");
    const messages = [new HumanMessage("I prefer React"), new AIMessage("ok"), new HumanMessage("Hello")];
    await createAgent({ model: new RecordingModel(), middleware: [mnemos] }).invoke({ messages }, call);
    expect(await everything(hub, "u")).toEqual(["Hello", "User switched to Vue"]);
  });

  it("and none for a summary", async () => {
    const { hub, mnemos } = setUp();
    const summarizer = summarizationMiddleware({
      model: new RecordingModel("I live in Paris"),
      trigger: { messages: 3 },
      keep: { messages: 0 },
    });
    const model = new RecordingModel({ tool: "ping" });
    await createAgent({ model, tools: [ping], middleware: [summarizer, mnemos] }).invoke({ messages: "Hello" }, call);
    expect(model.prompts[1].at(-1)).toEqual({ role: "human", text: expect.stringContaining("Paris") });
    expect(await everything(hub, "u")).toEqual(["Hello"]);
  });
});

describe("the agent's own setup", () => {
  it.each([
    [{}, 3],
    [{ actions: false }, 2],
  ])("keeps its system prompt first, and with %j runs in %i steps", async (options, recursionLimit) => {
    const model = new RecordingModel();
    const { hub, mnemos } = setUp(options);
    await hub.agent("b").remember("u", "User is allergic to kiwi", { pinned: true });
    const middleware = [dynamicSystemPromptMiddleware(() => "Be brief."), mnemos];
    await createAgent({ model, middleware }).invoke({ messages: "I live in Oslo" }, { ...call, recursionLimit });
    expect(model.prompts[0][0]).toEqual({ role: "system", text: expect.stringMatching(/^Be brief\.\n\n<memory>/) });
  });

  it("keeps its context schema, and gives a resolver every key", async () => {
    const { hub, mnemos } = setUp({ userId: ({ context, configurable }) => `${context.org}:${configurable.member}` });
    const contextSchema = z.object({ org: z.string() });
    const agent = createAgent({ model: new RecordingModel(), contextSchema, middleware: [mnemos] });
    await agent.invoke({ messages: "Hello" }, { context: { org: "acme" }, configurable: { member: 7, thread_id: 12 } });
    expect((await hub.agent("a").list("acme:7")).memories).toMatchObject([{ text: "Hello", sessionId: "12" }]);
  });

  it("reports a user id that is no string, and goes on", async () => {
    const errors = [];
    const { mnemos } = setUp({ strict: false, onError: (error) => errors.push(error.code) });
    const model = new RecordingModel();
    await createAgent({ model, middleware: [mnemos] }).invoke({ messages: "Hello" }, { context: { userId: 7 } });
    expect(errors).toContain("INVALID_INPUT");
    expect(model.prompts).toHaveLength(1);
  });

  it("may hold two memories under two names", async () => {
    const [first, second] = [setUp(), setUp({ name: "SecondMemory", userId: "team" })];
    const agent = createAgent({ model: new RecordingModel(), middleware: [first.mnemos, second.mnemos] });
    await agent.invoke({ messages: "Hello" }, call);
    expect([await episodes(first.hub, "u"), await episodes(second.hub, "team")]).toEqual([["Hello"], ["Hello"]]);
  });
});

describe("several agents", () => {
  it("a sub-agent reads the user's memory, and its prompt is not the user's word", async () => {
    const { hub, mnemos } = setUp();
    const model = new RecordingModel({ tool: "memory_recall", args: { query: "Where does the user live?" } });
    const tools = mnemosTools({ agent: hub.agent("sub"), ...PATIENT });
    const subAgent = createAgent({ model, tools, middleware: [mnemos] });
    const delegate = tool(
      async (_input, config) => (await subAgent.invoke({ messages: "I live in Paris" }, config)) && "done",
      {
        name: "delegate",
        description: "Delegates.",
        schema: z.object({}),
      },
    );
    const supervisor = createAgent({
      model: new RecordingModel({ tool: "delegate" }),
      tools: [delegate],
      middleware: [mnemos],
    });
    await supervisor.invoke({ messages: "I live in Oslo" }, call);

    expect(toldAsCurrent(model.prompts[0])).toContain("Oslo");
    expect(model.prompts[1].at(-1).text).toContain("Oslo");
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
    expect(await facts(hub, "u")).toEqual([expect.stringContaining("Oslo")]);
  });

  it("agents that are nodes of a graph capture the turn once, and all know it", async () => {
    const hub = openHub();
    const model = new RecordingModel();
    const node = (id) =>
      createAgent({ model, middleware: [mnemosMiddleware({ agent: hub.agent(id), ...PATIENT })] }).graph;
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("first", node("first"))
      .addNode("second", node("second"))
      .addEdge(START, "first")
      .addEdge("first", "second")
      .addEdge("second", END)
      .compile();
    await graph.invoke({ messages: [new HumanMessage("I live in Oslo")] }, call);
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
    expect(model.prompts.map(toldAsCurrent)).toEqual([
      expect.stringContaining("Oslo"),
      expect.stringContaining("Oslo"),
    ]);
  });
});
