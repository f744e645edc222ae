// A Mastra agent keeps its threads as before, and knows the user's facts in all of them.
import { Agent } from "@mastra/core/agent";
import { LibSQLStore } from "@mastra/libsql";
import { MnemosMemory, mnemosTools } from "@mnemos/mastra";
import { mastraModel, printMemory } from "./lib/mastra-model.ts";
import { introduce, openHub, say } from "./lib/setup.ts";

introduce("A Mastra agent");
const hub = await openHub();
const agent = hub.agent("assistant");
const memory = new MnemosMemory({
  agent,
  storage: new LibSQLStore({ id: "threads", url: ":memory:" }),
  options: { lastMessages: 20 },
});
const assistant = new Agent({
  id: "assistant",
  name: "Assistant",
  instructions: "You are a helpful assistant. Be brief.",
  model: mastraModel,
  memory,
  tools: mnemosTools({ agent, include: ["recall", "history", "forget"] }),
  inputProcessors: [printMemory],
});

function chat(thread: string, text: string): Promise<void> {
  return say(`the assistant (thread ${thread})`, text, async (message) => {
    const reply = await assistant.generate(message, { memory: { resource: "user_123", thread } });
    return reply.text;
  });
}

await chat("a", "My deadline is March 15");
await chat("b", "My deadline is April 30");
await memory.deleteThread("b");
console.log("\n--- Thread b is deleted; the fact stays ---");
await chat("c", "When is my deadline?");
await hub.close();
