import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Agent } from "@mastra/core/agent";
import { InMemoryStore } from "@mastra/core/storage";
import { MemoryHub } from "@mnemos/core";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosMemory } from "@mnemos/mastra";
import { createAgent } from "langchain";
import { after } from "next/server";

export const runtime = "nodejs";

globalThis.hub ??= new MemoryHub({ path: process.env.MEMORY_PATH });
const options = { agent: globalThis.hub.agent("assistant"), waitUntil: after, strict: true, timeoutMs: 120_000 };

// Each agent's model answers with its whole prompt, which shows the caller what it was told.
class EchoModel extends FakeListChatModel {
  bindTools() {
    return this;
  }

  _generate(messages) {
    return new FakeListChatModel({ responses: [messages.map(({ text }) => text).join("\n")] })._generate([], {});
  }
}
const coder = createAgent({ model: new EchoModel({ responses: [] }), middleware: [mnemosMiddleware(options)] });

async function doGenerate({ prompt }) {
  const text = prompt.flatMap(({ content }) => content.map?.((part) => part.text) ?? content).join("\n");
  return { content: [{ type: "text", text }], finishReason: "stop", usage: {}, warnings: [] };
}
const planner = new Agent({
  id: "planner",
  name: "Planner",
  instructions: "Plan.",
  model: { specificationVersion: "v2", provider: "echo", modelId: "echo", supportedUrls: {}, doGenerate },
  memory: new MnemosMemory({ ...options, storage: new InMemoryStore() }),
});

// A list this long is read by a worker, whose files must have been traced too.
export async function PUT() {
  const warnings = [];
  process.on("warning", ({ code }) => warnings.push(code));
  const { memories } = await globalThis.hub.import(`- I keep bees${"\n".repeat(40_000)}`, { userId: "v" });
  return Response.json({ memories, isInPlace: warnings.includes("MNEMOS_IMPORT_IN_PLACE") });
}

export async function POST(request) {
  const { framework, text } = await request.json();
  const reply =
    framework === "mastra"
      ? await planner.generate(text, { memory: { resource: "u", thread: "t" } })
      : (await coder.invoke({ messages: text }, { context: { userId: "u" } })).messages.at(-1);
  return new Response(reply.text);
}
