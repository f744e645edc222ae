import { ConversationChain } from "@langchain/classic/chains";
import { BufferMemory } from "@langchain/classic/memory";
import type { BaseMemory } from "@langchain/core/memory";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Agent as MastraAgent } from "@mastra/core/agent";
import type { MastraModelConfig } from "@mastra/core/llm";
import { InMemoryStore } from "@mastra/core/storage";
import { Memory } from "@mastra/memory";
import type { Agent } from "@mnemos/core";
import { MnemosMemory as ChainMemory } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosMemory } from "@mnemos/mastra";
import { createAgent } from "langchain";

type Send = (text: string, thread: string) => Promise<unknown>;

/** The same agent with its framework's own memory, and with Mnemos. The chat model answers at once. */
export type Surface = (agent: Agent, userId: string) => { without: Send; with: Send };

const STRICT = { strict: true, timeoutMs: 60_000 };
const llm = new FakeListChatModel({ responses: ["ok"] });

const middleware: Surface = (agent, userId) => {
  const plain = createAgent({ model: llm });
  const remembering = createAgent({ model: llm, middleware: [mnemosMiddleware({ agent, userId, ...STRICT })] });
  return {
    without: (messages, thread_id) => plain.invoke({ messages }, { configurable: { thread_id } }),
    with: (messages, thread_id) => remembering.invoke({ messages }, { configurable: { thread_id } }),
  };
};

const chain: Surface = (agent, userId) => {
  const send = (input: string, memory: BaseMemory) => new ConversationChain({ llm, memory }).invoke({ input });
  return {
    without: (text) => send(text, new BufferMemory()),
    with: (text, sessionId) => send(text, new ChainMemory({ agent, userId, sessionId, ...STRICT })),
  };
};

const model: MastraModelConfig = {
  specificationVersion: "v2",
  provider: "instant",
  modelId: "instant",
  supportedUrls: {},
  doGenerate: async () => ({
    content: [{ type: "text", text: "ok" }],
    finishReason: "stop",
    usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0 },
    warnings: [],
  }),
  doStream: () => Promise.reject(new Error("The benchmark does not stream.")),
};

const mastra: Surface = (agent, resource) => {
  const sender = (memory: Memory): Send => {
    const assistant = new MastraAgent({ id: "assistant", name: "Assistant", instructions: "Help.", model, memory });
    return (text, thread) => assistant.generate(text, { memory: { resource, thread } });
  };
  return {
    without: sender(new Memory({ storage: new InMemoryStore() })),
    with: sender(new MnemosMemory({ agent, storage: new InMemoryStore(), ...STRICT })),
  };
};

export const SURFACES = { "langchain-middleware": middleware, "langchain-memory": chain, mastra };
