// Each way to attach memory, behind one face: `send(userId, content)` makes a turn, and `model` has the prompts.
import { ConversationChain } from "@langchain/classic/chains";
import { MemorySaver } from "@langchain/langgraph";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { LibSQLStore } from "@mastra/libsql";
import * as aiSdk from "@mnemos/ai-sdk";
import { MnemosMemory as ChainMemory, mnemosTools as langchainTools } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosMemory, mnemosTools as mastraTools } from "@mnemos/mastra";
import { generateText, stepCountIs, streamText, wrapLanguageModel } from "ai";
import { createAgent, tool } from "langchain";
import { z } from "zod";
import { RecordingModel } from "./langchain-model.ts";
import { currentModel, recordingModel } from "./mastra-model.ts";

export function libsql(url = ":memory:") {
  return new LibSQLStore({ id: "threads", url });
}

export function mastraAgent(config) {
  return new Agent({ id: "assistant", name: "Assistant", instructions: "Be brief.", ...config });
}

function forTools({ capture: _capture, placement: _placement, ...options }, include) {
  return { ...options, include };
}

const withSend = (surface) => ({
  ...surface,
  send: (userId, content) => surface.sendAll(userId, [{ role: "user", content }]),
});

const anyInput = z.looseObject({});

/** `actions` are the application's own tools, as functions by name. */
export function langchainSurface(
  options,
  { script = [], stream = false, tools = false, include = undefined, actions = {} } = {},
) {
  const own = Object.entries(actions).map(([name, run]) => tool(run, { name, description: name, schema: anyInput }));
  const model = new RecordingModel(...script);
  const agent = createAgent({
    model,
    systemPrompt: "Be brief.",
    tools: [...own, ...(tools ? langchainTools(forTools(options, include)) : [])],
    middleware: [mnemosMiddleware(options)],
    checkpointer: new MemorySaver(),
  });
  const config = (userId) => ({ context: { userId }, configurable: { thread_id: `thread-${userId}` } });
  return withSend({
    model,
    async sendAll(userId, messages) {
      const input = { messages };
      if (!stream) return (await agent.invoke(input, config(userId))).messages.at(-1).text;
      const chunks = await Array.fromAsync(await agent.stream(input, { ...config(userId), streamMode: "messages" }));
      return chunks.map(([message]) => (message.type === "ai" ? message.text : "")).join("");
    },
    transcript: async (userId) => JSON.stringify((await agent.graph.getState(config(userId))).values),
  });
}

export function mastraSurface(
  options,
  { script = [], stream = false, tools = false, include = undefined, actions = {}, memoryOptions = {} } = {},
) {
  const own = Object.entries(actions).map(([id, execute]) => [
    id,
    createTool({ id, description: id, inputSchema: anyInput, execute }),
  ]);
  const model = recordingModel(...script);
  const memory = new MnemosMemory({ ...options, storage: libsql(), options: memoryOptions });
  const agent = mastraAgent({
    model,
    memory,
    tools: { ...Object.fromEntries(own), ...(tools && mastraTools(forTools(options, include))) },
  });
  return withSend({
    model,
    async sendAll(userId, messages) {
      const call = userId === undefined ? {} : { memory: { resource: userId, thread: `thread-${userId}` } };
      if (!stream) return (await agent.generate(messages, call)).text;
      return (await Array.fromAsync((await agent.stream(messages, call)).textStream)).join("");
    },
    transcript: async (userId) => JSON.stringify(await memory.recall({ threadId: `thread-${userId}` })),
  });
}

export function aiSdkSurface(
  options,
  { script = [], stream = false, tools = false, include = undefined, actions = {} } = {},
) {
  const model = recordingModel(...script);
  const wrapped = wrapLanguageModel({ model: currentModel(model), middleware: aiSdk.mnemosMiddleware(options) });
  const own = Object.entries(actions).map(([name, execute]) => [name, { inputSchema: anyInput, execute }]);
  const threads = new Map();
  return withSend({
    model,
    async sendAll(userId, input) {
      const messages = [...(threads.get(userId) ?? []), ...input];
      const ids = { userId, sessionId: `thread-${userId}` };
      const memoryTools = tools && aiSdk.mnemosTools({ ...forTools(options, include), ...ids });
      const result = await (stream ? streamText : generateText)({
        model: wrapped,
        instructions: "Be brief.",
        messages,
        tools: { ...Object.fromEntries(own), ...memoryTools },
        stopWhen: stepCountIs(5),
        providerOptions: { mnemos: ids },
      });
      threads.set(userId, [...messages, ...(await result.responseMessages)]);
      return result.text;
    },
    transcript: async (userId) => JSON.stringify(threads.get(userId)),
  });
}

function chainSurface(options, { script = [], stream = false } = {}) {
  const model = new RecordingModel(...script);
  const chains = new Map();
  return {
    model,
    async send(userId, input) {
      if (!chains.has(userId)) {
        chains.set(userId, new ConversationChain({ llm: model, memory: new ChainMemory({ ...options, userId }) }));
      }
      const chain = chains.get(userId);
      if (!stream) return (await chain.invoke({ input })).response;
      return (await Array.fromAsync(await chain.stream({ input }))).map((chunk) => chunk.response).join("");
    },
    transcript: async (userId) => JSON.stringify(await chains.get(userId).memory.chatHistory.getMessages()),
  };
}

export const AGENT_SURFACES = [
  ["LangChain middleware", langchainSurface],
  ["Mastra memory", mastraSurface],
  ["AI SDK middleware", aiSdkSurface],
];
export const SURFACES = [...AGENT_SURFACES, ["LangChain classic memory", chainSurface]];
