import { ConversationChain, LLMChain } from "@langchain/classic/chains";
import { BufferMemory, BufferWindowMemory, CombinedMemory } from "@langchain/classic/memory";
import { createRetrieverTool } from "@langchain/classic/tools/retriever";
import { InMemoryChatMessageHistory } from "@langchain/core/chat_history";
import { BaseMemory } from "@langchain/core/memory";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { ChatPromptTemplate, MessagesPlaceholder, PromptTemplate } from "@langchain/core/prompts";
import { RunnablePassthrough, RunnableSequence } from "@langchain/core/runnables";
import { MnemosMemory, MnemosRetriever } from "@mnemos/langchain";
import { createAgent } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { RecordingModel } from "./langchain-model.ts";
import { toldAsCurrent, withoutBlocks } from "./prompts.ts";
import { episodes, facts, faultyEmbedder, openHub, PATIENT } from "./support.ts";

function mnemos(options = {}, hub = openHub()) {
  return new MnemosMemory({ agent: hub.agent("a"), userId: "u", ...PATIENT, ...options });
}

/** The memory's variables as text, less the block that only Mnemos adds. */
async function load(memory) {
  const withoutBlock = (value) =>
    typeof value === "string"
      ? withoutBlocks(value).trim()
      : value.map(({ type, text }) => `${type}=${withoutBlocks(text).trim()}`).filter((line) => line !== "human=");
  const variables = Object.entries(await memory.loadMemoryVariables({}));
  return Object.fromEntries(variables.map(([key, value]) => [key, withoutBlock(value)]));
}

describe.each([
  ["BufferMemory", (options = {}) => (options.k ? new BufferWindowMemory(options) : new BufferMemory(options))],
  ["MnemosMemory", mnemos],
])("%s", (_name, create) => {
  it("is a BaseMemory that starts empty", async () => {
    expect(create()).toBeInstanceOf(BaseMemory);
    expect(create().memoryKeys).toEqual(["history"]);
    expect(await create().loadMemoryVariables({})).toEqual({ history: "" });
    expect(await create({ returnMessages: true }).loadMemoryVariables({})).toEqual({ history: [] });
  });

  it.each([
    [{}, { history: "Human: one\nAI: 1\nHuman: two\nAI: 2" }],
    [{ memoryKey: "chat", humanPrefix: "Q", aiPrefix: "A" }, { chat: "Q: one\nA: 1\nQ: two\nA: 2" }],
    [{ returnMessages: true }, { history: ["human=one", "ai=1", "human=two", "ai=2"] }],
    [{ k: 1 }, { history: "Human: two\nAI: 2" }],
  ])("keeps the transcript with %j", async (options, expected) => {
    const memory = create(options);
    await memory.saveContext({ question: "one" }, { answer: "1" });
    await memory.saveContext({ question: "two" }, { answer: "2" });
    expect(await load(memory)).toEqual(expected);
  });

  it("needs inputKey and outputKey to choose among several values", async () => {
    const exchange = [
      { question: "one", tone: "dry" },
      { answer: "1", sources: "none" },
    ];
    await expect(create().saveContext(...exchange)).rejects.toThrow(/input ?key/i);
    await expect(create({ inputKey: "question" }).saveContext(...exchange)).rejects.toThrow(/output ?key/i);
    const memory = create({ inputKey: "question", outputKey: "answer" });
    await memory.saveContext(...exchange);
    expect(await load(memory)).toEqual({ history: "Human: one\nAI: 1" });
  });

  it("reads, extends and clears the chatHistory that it is given", async () => {
    const chatHistory = new InMemoryChatMessageHistory([new HumanMessage("one"), new AIMessage("1")]);
    const memory = create({ chatHistory });
    const llm = new RecordingModel("2");
    await new ConversationChain({ llm, memory }).invoke({ input: "two" });
    expect(withoutBlocks(llm.prompts[0][0].text)).toContain("Human: one\nAI: 1\nHuman: two");
    expect((await chatHistory.getMessages()).map((message) => message.text)).toEqual(["one", "1", "two", "2"]);
    await memory.clear();
    expect(await chatHistory.getMessages()).toEqual([]);
  });
});

describe("MnemosMemory", () => {
  it("clear removes that conversation's episodes, and keeps the facts and other conversations", async () => {
    const hub = openHub();
    const [memory, other] = [mnemos({}, hub), mnemos({}, hub)];
    await memory.saveContext({ input: "I live in Oslo" }, { output: "ok" });
    await other.saveContext({ input: "Hello" }, { output: "ok" });
    await memory.clear();
    expect(await episodes(hub, "u")).toEqual(["Hello"]);
    expect((await memory.loadMemoryVariables({ input: "Where do I live?" })).history).toContain("Oslo");
  });

  it("clear waits for a capture that outlasted its turn", async () => {
    const embedder = faultyEmbedder();
    const hub = openHub({ embedder });
    const memory = mnemos({ timeoutMs: 10, strict: false, onError: vi.fn() }, hub);
    embedder.hold();
    await memory.saveContext({ input: "I live in Oslo" }, { output: "ok" });
    const cleared = memory.clear();
    embedder.release();
    await cleared;
    expect(await facts(hub, "u")).toHaveLength(1);
    expect(await episodes(hub, "u")).toEqual([]);
  });

  it("captures a retried turn once", async () => {
    const hub = openHub();
    const chain = new ConversationChain({ llm: new RecordingModel(new Error("overloaded")), memory: mnemos({}, hub) });
    await expect(chain.invoke({ input: "I live in Oslo" })).rejects.toThrow("overloaded");
    await chain.invoke({ input: "I live in Oslo" });
    expect(await episodes(hub, "u")).toEqual(["I live in Oslo"]);
  });

  it("accepts an empty input", async () => {
    const chain = new ConversationChain({ llm: new RecordingModel(), memory: mnemos() });
    expect(await chain.invoke({ input: "" })).toEqual({ response: "ok" });
  });

  it.each([
    [{}, "Be brief.", ["system", "human", "human"]],
    [{ placement: "system" }, "Be brief.", ["system", "system", "human"]],
    [{ factsKey: "facts" }, "Be brief.\n{facts}", ["system", "human"]],
  ])("gives a chat prompt the block ahead of the input with %j", async (options, system, roles) => {
    const llm = new RecordingModel();
    const prompt = ChatPromptTemplate.fromMessages([
      ["system", system],
      new MessagesPlaceholder("history"),
      ["human", "{input}"],
    ]);
    await new LLMChain({ llm, prompt, memory: mnemos({ returnMessages: true, ...options }) }).invoke({
      input: "I live in Oslo",
    });
    expect(llm.prompts[0].map(({ role }) => role)).toEqual(roles);
    expect(toldAsCurrent(llm.prompts[0].slice(0, -1))).toContain("Oslo");
  });

  it("adds only facts to another memory with k: 0", async () => {
    const llm = new RecordingModel();
    const memories = [new BufferMemory({ inputKey: "input" }), mnemos({ memoryKey: "facts", inputKey: "input", k: 0 })];
    const prompt = PromptTemplate.fromTemplate("{facts}\n{history}\n{input}");
    const chain = new LLMChain({ llm, prompt, memory: new CombinedMemory({ memories }) });
    await chain.invoke({ input: "I live in Oslo" });
    await chain.invoke({ input: "Where do I live?" });
    expect(llm.prompts[1][0].text).toMatch(/Oslo[\s\S]*<\/memory>\nHuman: I live in Oslo\nAI: ok\nWhere do I live\?$/);
  });

  it("refuses a window that is no whole number", () => {
    expect(() => mnemos({ k: -1 })).toThrow(/whole number/);
  });
});

describe("MnemosRetriever", () => {
  async function retriever(options = {}) {
    const agent = openHub().agent("a");
    await agent.remember("u", "User lives in Oslo");
    await agent.remember("u", "User lives in Lisbon", { tags: ["home"], metadata: { crm: 7 } });
    await agent.remember("u", "User has a dog");
    await agent.remember("other", "User lives in Lima");
    return new MnemosRetriever({ agent, userId: "u", k: 1, ...PATIENT, ...options });
  }

  it("returns current memories as documents", async () => {
    const [document, ...rest] = await (await retriever()).invoke("Where does the user live?");
    expect(rest).toEqual([]);
    expect(document).toMatchObject({ pageContent: "User lives in Lisbon", id: document.metadata.id });
    const metadata = { agentId: "a", userId: "u", tier: "user-profile", tags: ["home"], crm: 7, disputed: false };
    expect(document.metadata).toMatchObject({ ...metadata, score: expect.any(Number), at: expect.any(String) });
  });

  it("passes recall options on", async () => {
    const documents = await (await retriever({ k: 5, recall: { tags: ["home"] } })).invoke("dog or home");
    expect(documents.map((document) => document.pageContent)).toEqual(["User lives in Lisbon"]);
  });

  it("works in LCEL and as a retriever tool", async () => {
    const source = await retriever();
    const model = new RecordingModel("ok", { tool: "search", args: { query: "Where does the user live?" } });
    const context = source.pipe((documents) => documents.map((document) => document.pageContent).join());
    const prompt = PromptTemplate.fromTemplate("{context}: {question}");
    await RunnableSequence.from([{ context, question: new RunnablePassthrough() }, prompt, model]).invoke(
      "Where do I live?",
    );
    expect(model.prompts[0][0].text).toBe("User lives in Lisbon: Where do I live?");

    const tools = [createRetrieverTool(source, { name: "search", description: "Searches memory." })];
    await createAgent({ model, tools }).invoke({ messages: "Hello" });
    expect(model.prompts[2].at(-1)).toEqual({ role: "tool", text: "User lives in Lisbon" });
  });

  it("gives no documents when memory fails, and says so", async () => {
    const embedder = faultyEmbedder();
    const agent = openHub({ embedder }).agent("a");
    await agent.remember("u", "User lives in Oslo");
    embedder.broken = true;
    const onError = vi.fn();
    expect(await new MnemosRetriever({ agent, userId: "u", onError }).invoke("city")).toEqual([]);
    expect(onError).toHaveBeenCalledOnce();
  });
});
