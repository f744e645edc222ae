// A LangChain agent and a Mastra agent share one memory, which survives a restart.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Agent } from "@mastra/core/agent";
import { LibSQLStore } from "@mastra/libsql";
import { mnemosMiddleware } from "@mnemos/langchain/middleware";
import { MnemosMemory } from "@mnemos/mastra";
import { createAgent } from "langchain";
import { langchainModel } from "./lib/langchain-model.ts";
import { mastraModel, printMemory } from "./lib/mastra-model.ts";
import { introduce, openHub, say } from "./lib/setup.ts";

const userId = "user_123";

async function startAgents(path: string) {
  const hub = await openHub(path);
  const coder = createAgent({
    model: await langchainModel(),
    systemPrompt: "You are a coding assistant. Be brief.",
    middleware: [mnemosMiddleware({ agent: hub.agent("coding_assistant") })],
  });
  const storage = new LibSQLStore({ id: "threads", url: ":memory:" });
  const planner = new Agent({
    id: "planner",
    name: "Planner",
    instructions: "You plan software projects. Be brief.",
    model: mastraModel,
    memory: new MnemosMemory({ agent: hub.agent("project_planner"), storage }),
    inputProcessors: [printMemory],
  });
  const toCoder = async (text: string) =>
    (await coder.invoke({ messages: text }, { context: { userId } })).messages.at(-1)?.text ?? "";
  const toPlanner = async (text: string) =>
    (await planner.generate(text, { memory: { resource: userId, thread: "planning" } })).text;
  return { hub, toCoder, toPlanner };
}

introduce("Mnemos: two frameworks, one memory");
const folder = mkdtempSync(join(tmpdir(), "mnemos-story-"));
const path = join(folder, "memory.db");
try {
  const first = await startAgents(path);
  await say("the LangChain agent", "I prefer React", first.toCoder);
  await say("the Mastra agent", "I switched to Vue", first.toPlanner);
  await first.hub.close();

  console.log("\n--- Restart: a new hub and new agents on the same file ---");
  const second = await startAgents(path);
  await say("the LangChain agent", "Which framework should I use for my new app?", second.toCoder);
  await say("the Mastra agent", "Which framework should the plan assume?", second.toPlanner);
  await second.hub.close();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
