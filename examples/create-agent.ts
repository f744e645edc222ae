// One LangChain agent serves two users, each with a memory of their own, and has the memory tools.
import { MemorySaver } from "@langchain/langgraph";
import { mnemosTools } from "@mnemos/langchain";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { createAgent } from "langchain";
import { langchainModel } from "./lib/langchain-model.ts";
import { introduce, openHub, say } from "./lib/setup.ts";

introduce("LangChain's createAgent");
const hub = await openHub();
const agent = hub.agent("assistant");
const assistant = createAgent({
  model: await langchainModel(),
  tools: mnemosTools({ agent, include: ["recall", "history", "forget"] }),
  middleware: [mnemosMiddleware({ agent })],
  checkpointer: new MemorySaver(),
});

function chat(userId: string, thread: string, text: string): Promise<void> {
  return say(`the assistant (${userId}, thread ${thread})`, text, async (messages) => {
    const state = await assistant.invoke({ messages }, { context: { userId }, configurable: { thread_id: thread } });
    return state.messages.at(-1)?.text ?? "";
  });
}

await chat("user_1", "a", "I work at Acme");
await chat("user_2", "b", "I work at Initech");
await chat("user_1", "c", "I work at Globex now");
await chat("user_1", "a", "Where do I work?");
await hub.close();
