// The providers' real clients build each request, and a loopback server records it.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogle } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { ChatAnthropic } from "@langchain/anthropic";
import { LLMChain } from "@langchain/classic/chains";
import { ChatPromptTemplate, MessagesPlaceholder } from "@langchain/core/prompts";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { ChatOpenAI } from "@langchain/openai";
import * as aiSdk from "@mnemos/ai-sdk";
import { MnemosMemory as ChainMemory } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosMemory } from "@mnemos/mastra";
import { generateText, wrapLanguageModel } from "ai";
import { anthropicPromptCachingMiddleware, createAgent } from "langchain";
import { describe, expect, it, onTestFinished } from "vitest";
import { openHub, PATIENT } from "./support.ts";
import { libsql, mastraAgent } from "./surfaces.ts";

const apiKey = "test-key";
const usage = { input_tokens: 1, output_tokens: 1 };

const PROVIDERS = {
  Anthropic: {
    langchain: (url) => new ChatAnthropic({ model: "claude-sonnet-4-5", apiKey, anthropicApiUrl: url, maxRetries: 0 }),
    aiSdk: (baseURL) => createAnthropic({ baseURL, apiKey })("claude-sonnet-4-5"),
    reply: {
      id: "1",
      type: "message",
      role: "assistant",
      content: [{ type: "text", text: "ok" }],
      stop_reason: "end_turn",
      usage,
    },
    read: ({ system, messages }) => ({ system: [system].flat(), turns: messages }),
  },
  OpenAI: {
    langchain: (baseURL) => new ChatOpenAI({ model: "small", apiKey, configuration: { baseURL }, maxRetries: 0 }),
    aiSdk: (baseURL) => createOpenAI({ baseURL, apiKey }).chat("small"),
    reply: { id: "1", choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "ok" } }] },
    read: ({ messages }) => Object.groupBy(messages, ({ role }) => (role === "system" ? "system" : "turns")),
  },
  Google: {
    langchain: (baseUrl) => new ChatGoogleGenerativeAI({ model: "gemini-2.5-flash", apiKey, baseUrl, maxRetries: 0 }),
    aiSdk: (baseURL) => createGoogle({ baseURL, apiKey })("gemini-2.5-flash"),
    reply: { candidates: [{ content: { role: "model", parts: [{ text: "ok" }] }, finishReason: "STOP" }] },
    read: ({ systemInstruction, contents }) => ({ system: systemInstruction.parts, turns: contents }),
  },
};

const system = { role: "system", content: "Be brief." };
const question = { role: "user", content: "What do I feed my dog?" };

async function setUp(reply) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(await json(request));
    response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const agent = openHub().agent("a");
  await agent.remember("u", "User is allergic to kiwi", { pinned: true });
  await agent.remember("u", "User has a beagle");
  return { bodies, url: `http://127.0.0.1:${server.address().port}`, options: { agent, userId: "u", ...PATIENT } };
}

const remembering = (model, options) => wrapLanguageModel({ model, middleware: aiSdk.mnemosMiddleware(options) });

describe.each(Object.entries(PROVIDERS))("%s's client", (_name, provider) => {
  const langchain = (url, options, config) =>
    createAgent({ model: provider.langchain(url), middleware: [mnemosMiddleware(options)], ...config });

  it.each([
    [
      "a LangChain system prompt",
      (url, options) => langchain(url, options, { systemPrompt: system.content }).invoke({ messages: [question] }),
    ],
    [
      "a system message in LangChain's input",
      (url, options) => langchain(url, options).invoke({ messages: [system, question] }),
    ],
    [
      "Mastra's instructions",
      (url, options) => {
        const memory = new MnemosMemory({ ...options, storage: libsql() });
        return mastraAgent({ model: provider.aiSdk(url), memory }).generate([question], {
          memory: { resource: "u", thread: "t" },
        });
      },
    ],
    [
      "the AI SDK's instructions",
      (url, options) =>
        generateText({ model: remembering(provider.aiSdk(url), options), instructions: system, messages: [question] }),
    ],
  ])("sends one system text and one turn for %s", async (_case, send) => {
    const { bodies, url, options } = await setUp(provider.reply);
    await send(url, options);
    const { system, turns } = provider.read(bodies[0]);
    expect(JSON.stringify(system).match(/Be brief|kiwi|beagle/g)).toEqual(["Be brief", "kiwi"]);
    expect(system.filter(({ role }) => role === "system").length).toBeLessThanOrEqual(1);
    expect(turns.map((turn) => JSON.stringify(turn).match(/feed my dog|kiwi|has a beagle/g))).toEqual([
      expect.arrayContaining(["feed my dog", "has a beagle"]),
    ]);
  });

  it("takes the classic memory's messages after a prompt's system message", async () => {
    const { bodies, url, options } = await setUp(provider.reply);
    const prompt = ChatPromptTemplate.fromMessages([
      ["system", "Be brief."],
      new MessagesPlaceholder("history"),
      ["human", "{input}"],
    ]);
    const memory = new ChainMemory({ ...options, returnMessages: true });
    const chain = new LLMChain({ llm: provider.langchain(url), prompt, memory });
    for (const input of ["Hello", question.content]) await chain.invoke({ input });
    const { system, turns } = provider.read(bodies[1]);
    expect(system).toHaveLength(1);
    expect(JSON.stringify(turns)).toMatch(/kiwi.*Hello.*beagle/);
  });
});

it.each([
  [
    "the AI SDK's",
    (url, options) => {
      const messages = [{ ...question, providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } }];
      return generateText({ model: remembering(PROVIDERS.Anthropic.aiSdk(url), options), messages });
    },
  ],
  [
    "LangChain's",
    (url, options) => {
      const middleware = [anthropicPromptCachingMiddleware({ minMessagesToCache: 1 }), mnemosMiddleware(options)];
      return createAgent({ model: PROVIDERS.Anthropic.langchain(url), middleware }).invoke({ messages: [question] });
    },
  ],
])("%s caching with Anthropic marks the user's own words, which the next prompt repeats", async (_name, send) => {
  const { bodies, url, options } = await setUp(PROVIDERS.Anthropic.reply);
  await send(url, options);
  expect(bodies[0].messages[0].content).toEqual([
    { type: "text", text: question.content, cache_control: expect.objectContaining({ type: "ephemeral" }) },
    { type: "text", text: expect.stringContaining("beagle") },
  ]);
});
