// Sales and support on LangChain, and onboarding on Mastra, share one customer. Each has its own permissions.
import { ConversationChain } from "@langchain/classic/chains";
import { Agent } from "@mastra/core/agent";
import { LibSQLStore } from "@mastra/libsql";
import { MnemosMemory as ChainMemory } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosMemory } from "@mnemos/mastra";
import { createAgent } from "langchain";
import { langchainModel } from "./lib/langchain-model.ts";
import { mastraModel, printMemory } from "./lib/mastra-model.ts";
import { introduce, openHub, say } from "./lib/setup.ts";

introduce("Three agents, two frameworks, one customer");
const hub = await openHub();
const userId = "customer_42";
const model = await langchainModel();

await hub.agent("handbook", { share: true }).share("Support is open on weekdays from 9 to 5");

const sales = new ConversationChain({ llm: model, memory: new ChainMemory({ agent: hub.agent("sales"), userId }) });
const onboarding = new Agent({
  id: "onboarding",
  name: "Onboarding",
  instructions: "You help new customers get started. Be brief.",
  model: mastraModel,
  memory: new MnemosMemory({
    agent: hub.agent("onboarding"),
    storage: new LibSQLStore({ id: "threads", url: ":memory:" }),
  }),
  inputProcessors: [printMemory],
});
const support = createAgent({
  model,
  systemPrompt: "You answer support questions. Be brief.",
  middleware: [mnemosMiddleware({ agent: hub.agent("support", { write: false }) })],
});

await say("sales", "My email address is ops@example.com", async (input) => (await sales.invoke({ input })).response);
await say("onboarding", "My email address is now it@example.com", async (text) => {
  const reply = await onboarding.generate(text, { memory: { resource: userId, thread: "setup" } });
  return reply.text;
});
await say("support", "Which email address will you write to, and when is support open?", async (messages) => {
  const state = await support.invoke({ messages }, { context: { userId } });
  return state.messages.at(-1)?.text ?? "";
});
await hub.close();
