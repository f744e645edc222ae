// A classic chain before and after its one changed line. Each conversation starts with a new memory object.
import { ConversationChain } from "@langchain/classic/chains";
import { BufferMemory } from "@langchain/classic/memory";
import type { BaseMemory } from "@langchain/core/memory";
import { MnemosMemory } from "@mnemos/langchain";
import { langchainModel } from "./lib/langchain-model.ts";
import { introduce, openHub, say } from "./lib/setup.ts";

introduce("A ConversationChain, before and after");
const hub = await openHub();
const agent = hub.agent("assistant");
const llm = await langchainModel();

async function threeConversations(newMemory: () => BaseMemory): Promise<void> {
  for (const text of ["I live in Oslo", "I moved to Lisbon", "Which city do I live in?"]) {
    const chain = new ConversationChain({ llm, memory: newMemory() });
    await say("a new conversation", text, async (input) => (await chain.invoke({ input })).response);
  }
}

console.log("\n--- Before: new BufferMemory() ---");
await threeConversations(() => new BufferMemory());

console.log("\n--- After: new MnemosMemory({ agent, userId }) ---");
await threeConversations(() => new MnemosMemory({ agent, userId: "user_123" }));
await hub.close();
