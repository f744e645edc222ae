// A graph keeps notes in LangGraph's store, as its tutorials do. Another agent on the hub ends one of them.
import { randomUUID } from "node:crypto";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { MnemosStore } from "@mnemos/langchain/store";
import { z } from "zod";
import { langchainModel } from "./lib/langchain-model.ts";
import { introduce, openHub, say } from "./lib/setup.ts";

introduce("LangGraph's long-term memory store");
const hub = await openHub();
const model = await langchainModel();
const userId = "user_123";

const graph = new StateGraph(MessagesAnnotation, z.object({ userId: z.string() }))
  .addNode("assistant", async ({ messages }, { store, context }) => {
    if (!store || !context) throw new Error("The graph needs a store and a user.");
    const namespace = ["memories", context.userId];
    const said = messages.at(-1)?.text ?? "";
    const note = /^Remember: (.+)/.exec(said)?.[1];
    if (note) await store.put(namespace, randomUUID(), { text: note });
    const notes = (await store.search(namespace, { query: said })).map(({ value }) => `- ${value.text}`);
    const system = { role: "system", content: ["<memory>", ...notes, "</memory>"].join("\n") };
    return { messages: [await model.invoke([system, ...messages])] };
  })
  .addEdge(START, "assistant")
  .compile({ store: new MnemosStore({ agent: hub.agent("graph"), userId: (namespace) => namespace[1] }) });

async function send(content: string): Promise<string> {
  const state = await graph.invoke({ messages: [{ role: "user", content }] }, { context: { userId } });
  return state.messages.at(-1)?.text ?? "";
}

await say("the graph", "Remember: I am allergic to peanuts", send);
await say("the graph", "Remember: My budget is 500 euros", send);
console.log("\nAnother agent hears: My budget is 800 euros");
await hub.agent("billing").remember(userId, "My budget is 800 euros");
await say("the graph", "Plan a dinner for my team", send);
await hub.close();
