import { createTool } from "@mastra/core/tools";
import { MnemosMemory as ChainMemory } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosMemory } from "@mnemos/mastra";
import { AIMessage, createAgent, createMiddleware, piiMiddleware, tool } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { RecordingModel } from "./langchain-model.ts";
import { recordingModel } from "./mastra-model.ts";
import { episodes, openHub, PATIENT } from "./support.ts";
import { AGENT_SURFACES, libsql, mastraAgent, SURFACES } from "./surfaces.ts";

const OFFER = "Shall I move you to the Team plan?";
const DONE = "Done. You are now on the Team plan.";
const upgrade = { tool: "change_plan", args: { plan: "Team" } };
const actions = { change_plan: () => "plan changed" };

/** A real agent, and the messages of each `observe` call that it has had. */
function watchedAgent() {
  const hub = openHub();
  const agent = hub.agent("a");
  const observe = vi.spyOn(agent, "observe");
  return { hub, agent, observed: () => observe.mock.calls.map(([, messages]) => messages) };
}

const EXCHANGE = [
  { role: "assistant", content: OFFER, keep: false },
  { role: "user", content: "Yes please", keep: false },
  {
    role: "tool",
    content: "plan changed",
    call: { name: "change_plan", arguments: { plan: "Team" }, failed: false },
    keep: false,
  },
  { role: "assistant", content: DONE, id: expect.any(String), keep: false },
];

it.each(SURFACES)("%s passes on the question that a turn answers", async (_name, surface) => {
  const { hub, agent, observed } = watchedAgent();
  const { send } = surface({ agent, ...PATIENT }, { script: ["Any allergies?"] });
  await send("u", "Hello");
  await send("u", "peanuts");
  expect(observed()[1]).toEqual([
    { role: "assistant", content: "Any allergies?", keep: false },
    { role: "user", content: "peanuts", id: expect.any(String) },
  ]);
  expect(await episodes(hub, "u")).toEqual(["Hello", "peanuts"]);
});

describe.each(AGENT_SURFACES)("%s", (_name, surface) => {
  it.each([false, true])("passes on what a tool did, less its own tools (streaming: %s)", async (stream) => {
    const { hub, agent, observed } = watchedAgent();
    const script = [OFFER, { tool: "memory_recall", args: { query: "plan" } }, upgrade, DONE];
    const { send } = surface({ agent, ...PATIENT }, { script, stream, tools: true, actions });
    for (const text of ["Hello", "Yes please", "Thanks"]) await send("u", text);
    expect(observed()).toHaveLength(4);
    expect(observed()[2]).toEqual(EXCHANGE);
    expect(await episodes(hub, "u")).toEqual(["Hello", "Thanks", "Yes please"]);
  });

  it.each([
    ["actions: false", { actions: false }, actions, 1],
    ["capture: false", { capture: false }, actions, 0],
    ["a tool that failed", {}, { change_plan: () => Promise.reject(new Error("card declined")) }, 1],
  ])("passes on no action with %s", async (_case, options, tools, calls) => {
    const { agent, observed } = watchedAgent();
    const { send } = surface({ agent, ...PATIENT, ...options }, { script: [upgrade, DONE], actions: tools });
    expect(await send("u", "Move me to the Team plan")).toBe(DONE);
    expect(observed()).toHaveLength(calls);
  });

  it("still replies when the action cannot be stored", async () => {
    const hub = openHub();
    const onError = vi.fn();
    const script = [upgrade, () => hub.close().then(() => DONE)];
    const { send } = surface({ agent: hub.agent("a"), ...PATIENT, strict: false, onError }, { script, actions });
    expect(await send("u", "Move me to the Team plan")).toBe(DONE);
    expect(onError.mock.calls.map(([error]) => error.code)).toEqual(["CLOSED"]);
  });
});

it("the classic memory passes on an executor's steps", async () => {
  const { agent, observed } = watchedAgent();
  const memory = new ChainMemory({ agent, userId: "u", ...PATIENT });
  await memory.saveContext({ input: "Hello" }, { output: OFFER });
  const step = { action: { tool: "change_plan", toolInput: { plan: "Team" }, log: "" }, observation: "plan changed" };
  await memory.saveContext({ input: "Yes please" }, { output: DONE, intermediateSteps: [step] });
  expect(observed().at(-1)).toEqual(EXCHANGE);
});

describe("a guardrail on the reply", () => {
  const REPLY = "Done. Invoices now go to a@example.com.";
  const hide = (text) => text.replace("a@example.com", "[REDACTED_EMAIL]");

  async function throughLangChain(arrange) {
    const { agent, observed } = watchedAgent();
    const tools = [tool(actions.change_plan, { name: "change_plan", description: "Changes.", schema: z.object({}) })];
    const middleware = arrange(mnemosMiddleware({ agent, ...PATIENT }));
    const bot = createAgent({ model: new RecordingModel(upgrade, REPLY), tools, middleware });
    const [run] = await Promise.allSettled([bot.invoke({ messages: "Change it" }, { context: { userId: "u" } })]);
    return {
      status: run.status,
      replies: observed()
        .slice(1)
        .map((messages) => messages.at(-1).content),
    };
  }

  const pii = (strategy) => piiMiddleware("email", { strategy, applyToOutput: true });
  const wrapper = createMiddleware({
    name: "wrapper",
    async wrapModelCall(request, handler) {
      const reply = await handler(request);
      return reply.text ? new AIMessage(hide(reply.text)) : reply;
    },
  });

  it.each([
    ["listed before it", (mnemos) => [pii("redact"), mnemos]],
    ["listed after it", (mnemos) => [mnemos, pii("redact")]],
    ["around the model call", (mnemos) => [wrapper, mnemos]],
  ])("has its redaction kept by the LangChain middleware, %s", async (_case, arrange) => {
    expect(await throughLangChain(arrange)).toEqual({ status: "fulfilled", replies: [hide(REPLY)] });
  });

  it("keeps a blocked reply from the LangChain middleware", async () => {
    expect(await throughLangChain((mnemos) => [pii("block"), mnemos])).toEqual({ status: "rejected", replies: [] });
  });

  const redactParts = ({ content, ...message }) => ({
    ...message,
    content: {
      ...content,
      parts: content.parts.map((part) => (part.text ? { ...part, text: hide(part.text) } : part)),
    },
  });
  const redactChunk = (part) => ({ ...part, payload: { ...part.payload, text: hide(part.payload.text) } });

  describe.each(["generate", "stream"])("in Mastra's %s", (method) => {
    it.each([
      ["redacts the result", { processOutputResult: ({ messages }) => messages.map(redactParts) }, [hide(REPLY)]],
      [
        "redacts the stream",
        { processOutputStream: ({ part }) => (part.type === "text-delta" ? redactChunk(part) : part) },
        [hide(REPLY)],
      ],
      ["blocks the result", { processOutputResult: ({ abort }) => abort("no") }, []],
      ["blocks the step", { processOutputStep: ({ abort, text, messages }) => (text ? abort("no") : messages) }, []],
      [
        "blocks the stream",
        { processOutputStream: ({ part, abort }) => (part.type === "text-end" ? abort("no") : part) },
        [],
      ],
    ])("%s", async (_case, hooks, replies) => {
      const { agent, observed } = watchedAgent();
      const definition = { id: "change_plan", description: "Changes.", inputSchema: z.object({}) };
      const bot = mastraAgent({
        model: recordingModel(upgrade, REPLY),
        tools: { change_plan: createTool({ ...definition, execute: async () => "plan changed" }) },
        memory: new MnemosMemory({ agent, ...PATIENT, storage: libsql() }),
        outputProcessors: [{ id: "guard", ...hooks }],
      });
      const run = await bot[method]("Change it", { memory: { resource: "u", thread: "t" } });
      await run.consumeStream?.();
      expect(
        observed()
          .slice(1)
          .map((messages) => messages.at(-1).content),
      ).toEqual(replies);
    });
  });
});
