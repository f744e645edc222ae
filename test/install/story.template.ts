// The README's story as a user's own program. It is compiled as ESM and as CJS against the installed packages.
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Agent } from "@mastra/core/agent";
import type { MastraModelConfig } from "@mastra/core/llm";
import { InMemoryStore } from "@mastra/core/storage";
import * as aiSdk from "@mnemos/ai-sdk";
import { localEmbedder, MemoryHub } from "@mnemos/core";
import { MnemosRetriever } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosStore } from "@mnemos/langchain/store";
import { MnemosMemory } from "@mnemos/mastra";
import { postgresStore } from "@mnemos/postgres";
import { generateText, wrapLanguageModel } from "ai";
import { createAgent } from "langchain";

const scripted: MastraModelConfig = {
  specificationVersion: "v2",
  provider: "scripted",
  modelId: "scripted",
  supportedUrls: {},
  doGenerate: async () => ({
    content: [{ type: "text", text: "ok" }],
    finishReason: "stop",
    usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0 },
    warnings: [],
  }),
  doStream: () => Promise.reject(new Error("The scripted model does not stream.")),
};

async function main(): Promise<void> {
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const embedder = localEmbedder();
  const hub = new MemoryHub({ path: ":memory:", embedder, tracing: true });
  await hub.ready();
  const agent = hub.agent("assistant");
  const options = { agent, strict: true, timeoutMs: 120_000 };
  const coder = createAgent({
    model: new FakeListChatModel({ responses: ["ok"] }),
    middleware: [mnemosMiddleware(options)],
    store: new MnemosStore({ agent, userId: (namespace) => namespace[1] }),
  });
  const memory = new MnemosMemory({ ...options, storage: new InMemoryStore() });
  const planner = new Agent({ id: "planner", name: "Planner", instructions: "Plan.", model: scripted, memory });

  await coder.invoke({ messages: "I prefer React" }, { context: { userId: "u" } });
  await planner.generate("I switched to Vue", { memory: { resource: "u", thread: "t" } });
  const model = wrapLanguageModel({
    model: scripted as Parameters<typeof wrapLanguageModel>[0]["model"],
    middleware: aiSdk.mnemosMiddleware({ ...options, userId: "u", capture: false }),
  });
  await generateText({ model, prompt: "Hello", tools: aiSdk.mnemosTools({ agent, userId: "u" }) });
  const documents = await new MnemosRetriever({ agent, userId: "u" }).invoke("Which framework do I prefer?");
  const summaries = (await agent.listConflicts("u")).map((conflict) => conflict.summary());
  await hub.close();

  // @ts-expect-error The types are real, not `any`.
  const _checked = (): unknown => postgresStore({ connectionString: 5 });
  console.log(
    JSON.stringify({ recalled: documents.map(({ pageContent }) => pageContent), summaries, runtime: embedder.runtime }),
  );
}

main();
