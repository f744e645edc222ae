import { mnemosMiddleware } from "@mnemos/ai-sdk";
import { APICallError, generateText, ToolLoopAgent, wrapLanguageModel } from "ai";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { currentModel, recordingModel } from "./mastra-model.ts";
import { toldAsCurrent } from "./prompts.ts";
import { episodes, everything, facts, openHub, PATIENT } from "./support.ts";

function setUp({ script = [], before = [], after = [], ...options } = {}) {
  const hub = openHub();
  const agent = hub.agent("a");
  const recording = recordingModel(...script);
  const middleware = [...before, mnemosMiddleware({ agent, userId: "u", ...PATIENT, ...options }), ...after];
  const model = wrapLanguageModel({ model: currentModel(recording), middleware });
  return { hub, model, prompts: recording.prompts, observe: vi.spyOn(agent, "observe") };
}

it("stores a retried call once, and the same words in a later call again", async () => {
  const overloaded = new APICallError({ message: "busy", statusCode: 529, responseHeaders: { "retry-after-ms": "1" } });
  const { hub, model, prompts } = setUp({ script: [overloaded] });
  const turns = ["I live in Oslo", "I live in Lisbon", "I live in Oslo"];
  for (const prompt of turns) await generateText({ model, prompt });
  expect(prompts).toHaveLength(4);
  expect(await episodes(hub, "u")).toEqual(turns.toSorted());
  expect(await facts(hub, "u")).toEqual(["I live in Oslo"]);
});

it("finds the user by a resolver, and only recalls for a call that says so", async () => {
  const { hub, model, prompts } = setUp({ userId: ({ providerOptions }) => providerOptions.openai.user });
  const openai = { user: "ada" };
  await generateText({ model, prompt: "I live in Oslo", providerOptions: { openai } });
  await generateText({ model, prompt: "I live in Paris", providerOptions: { openai, mnemos: { capture: false } } });
  expect(toldAsCurrent(prompts[1])).toContain("Oslo");
  expect(await episodes(hub, "ada")).toEqual(["I live in Oslo"]);
});

it.each(["generate", "stream"])("serves a ToolLoopAgent's %s", async (method) => {
  const { hub, model, prompts, observe } = setUp({ script: [{ tool: "ping" }, "Pinged."] });
  const agent = new ToolLoopAgent({ model, tools: { ping: { inputSchema: z.object({}), execute: () => "pong" } } });
  expect(await (await agent[method]({ prompt: "I live in Oslo" })).text).toBe("Pinged.");
  expect(prompts.map(toldAsCurrent)).toEqual(Array(2).fill(expect.stringContaining("Oslo")));
  expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
  expect(observe.mock.lastCall[1].map(({ content }) => content)).toEqual(["I live in Oslo", "pong", "Pinged."]);
});

it("hears nothing that the guardrails on either side of it take out", async () => {
  const hide = (value) => JSON.parse(JSON.stringify(value).replaceAll("4711", "***"));
  const { hub, model, observe } = setUp({
    script: [{ tool: "ping" }, "Your code is 4711."],
    before: [{ transformParams: ({ params }) => ({ ...params, prompt: hide(params.prompt) }) }],
    after: [{ wrapGenerate: async ({ doGenerate }) => hide(await doGenerate()) }],
  });
  const tools = { ping: { inputSchema: z.object({}), execute: () => "4711" } };
  await new ToolLoopAgent({ model, tools }).generate({ prompt: "My code is 4711" });
  expect(observe).toHaveBeenCalledTimes(2);
  expect(JSON.stringify(observe.mock.calls)).not.toContain("4711");
  expect(await everything(hub, "u")).toContain("My code is ***");
});
