// A graph routes each turn to one of two agents, which share a hub.
import { END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { createAgent } from "langchain";
import { z } from "zod";
import { langchainModel } from "./lib/langchain-model.ts";
import { introduce, openHub, say } from "./lib/setup.ts";

introduce("A multi-agent LangGraph graph");
const hub = await openHub();
const model = await langchainModel();

function specialist(name: string, systemPrompt: string) {
  return createAgent({ name, model, systemPrompt, middleware: [mnemosMiddleware({ agent: hub.agent(name) })] }).graph;
}

const graph = new StateGraph(MessagesAnnotation, z.object({ userId: z.string() }))
  .addNode("travel", specialist("travel", "You book trips. Be brief."))
  .addNode("general", specialist("general", "You are a helpful assistant. Be brief."))
  .addConditionalEdges(START, ({ messages }) =>
    /flight|hotel/i.test(messages.at(-1)?.text ?? "") ? "travel" : "general",
  )
  .addEdge("travel", END)
  .addEdge("general", END)
  .compile();

for (const text of ["I live in Oslo", "I moved to Lisbon", "Find a flight to Rome from the city where I live"]) {
  await say("the graph", text, async (content) => {
    const state = await graph.invoke({ messages: [{ role: "user", content }] }, { context: { userId: "user_123" } });
    return state.messages.at(-1)?.text ?? "";
  });
}
await hub.close();
