// One wrapped model gives the AI SDK's functions and agents the same memory.
import { createOpenAI } from "@ai-sdk/openai";
import { mnemosMiddleware, mnemosTools } from "@mnemos/ai-sdk";
import { generateText, type LanguageModelMiddleware, ToolLoopAgent, wrapLanguageModel } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { introduce, openHub, promptText, provider, SCRIPTED_REPLY, say, showMemory } from "./lib/setup.ts";

const scripted = new MockLanguageModelV4({
  doGenerate: {
    content: [{ type: "text", text: SCRIPTED_REPLY }],
    finishReason: { unified: "stop", raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
    warnings: [],
  },
});

/** Prints what the model is told from memory. Mnemos does not need it. */
const printMemory: LanguageModelMiddleware = {
  async transformParams({ params }) {
    showMemory(promptText(params.prompt));
    return params;
  },
};

introduce("The Vercel AI SDK");
const hub = await openHub();
const agent = hub.agent("assistant");
const userId = "user_123";
const model = wrapLanguageModel({
  model: provider ? createOpenAI({ baseURL: provider.url, apiKey: provider.apiKey }).chat(provider.model) : scripted,
  middleware: [mnemosMiddleware({ agent, userId }), printMemory],
});
const planner = new ToolLoopAgent({
  model,
  instructions: "You plan projects. Be brief.",
  tools: mnemosTools({ agent, userId, include: ["recall", "history"] }),
});

for (const text of ["My deadline is March 15", "My deadline is April 30"]) {
  await say("generateText", text, async (prompt) => (await generateText({ model, prompt })).text);
}
await say("the planner", "When is my deadline?", async (prompt) => (await planner.generate({ prompt })).text);
await hub.close();
