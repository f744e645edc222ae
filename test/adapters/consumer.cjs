// An application that uses both adapters, through `require` or `import` as its argument says. It prints the prompts.
const load = process.argv[2] === "require" ? async (name) => require(name) : (name) => import(name);

async function main() {
  const { MemoryHub } = await load("@mnemos/core");
  const { MnemosMemory: ChainMemory } = await load("@mnemos/langchain");
  const { mnemosMiddleware } = await load("@mnemos/langchain/middleware");
  const { MnemosMemory } = await load("@mnemos/mastra");
  const { BaseMemory } = await load("@langchain/core/memory");
  const { FakeListChatModel } = await load("@langchain/core/utils/testing");
  const { createAgent, createMiddleware } = await load("langchain");
  const { Agent } = await load("@mastra/core/agent");
  const { InMemoryStore } = await load("@mastra/core/storage");
  const { Memory } = await load("@mastra/memory");

  const hub = new MemoryHub({ path: ":memory:" });
  const options = { agent: hub.agent("a"), strict: true, timeoutMs: 120_000 };
  const told = {};

  const recorder = createMiddleware({
    name: "recorder",
    wrapModelCall(request, handler) {
      told.langchain = [request.systemMessage, ...request.messages].map(({ text }) => text).join("\n");
      return handler(request);
    },
  });
  const middleware = [mnemosMiddleware(options), recorder];
  const coder = createAgent({ model: new FakeListChatModel({ responses: ["ok"] }), middleware });

  async function doGenerate({ prompt }) {
    told.mastra = prompt.map(({ content }) => content.map?.(({ text }) => text).join("") ?? content).join("\n");
    return { content: [{ type: "text", text: "ok" }], finishReason: "stop", usage: {}, warnings: [] };
  }
  const model = { specificationVersion: "v2", provider: "test", modelId: "test", supportedUrls: {}, doGenerate };
  const memory = new MnemosMemory({ ...options, storage: new InMemoryStore() });
  const planner = new Agent({ id: "planner", name: "Planner", instructions: "Plan.", model, memory });

  await coder.invoke({ messages: "I prefer React" }, { context: { userId: "u" } });
  await planner.generate("I switched to Vue", { memory: { resource: "u", thread: "t" } });
  await coder.invoke({ messages: "Which framework do I use?" }, { context: { userId: "u" } });
  const chainMemory = new ChainMemory({ ...options, userId: "u" });
  told.chain = (await chainMemory.loadMemoryVariables({ input: "Which framework?" })).history;
  await hub.close();

  const extendsOwnCopies = memory instanceof Memory && chainMemory instanceof BaseMemory;
  console.log(JSON.stringify({ told, extendsOwnCopies }));
}

main();
