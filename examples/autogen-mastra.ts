// An AutoGen agent, in Python, corrects a fact over HTTP, and a Mastra agent then sees the correction.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Agent } from "@mastra/core/agent";
import { LibSQLStore } from "@mastra/libsql";
import { MnemosMemory } from "@mnemos/mastra";
import { serve } from "@mnemos/server";
import { mastraModel, printMemory } from "./lib/mastra-model.ts";
import { introduce, openHub, say, showMemory } from "./lib/setup.ts";

const USER = "user_123";
const python = join(import.meta.dirname, "../packages/python/.venv/bin/python");
if (!existsSync(python)) {
  console.error("This example needs AutoGen. Run `scripts/python.sh install` first.");
  process.exit(1);
}

introduce("An AutoGen agent and a Mastra agent");
const hub = await openHub();
const server = await serve({ hub, port: 0 });
const planner = new Agent({
  id: "planner",
  name: "Planner",
  instructions: "You help to plan the user's work. Be brief.",
  model: mastraModel,
  memory: new MnemosMemory({
    agent: hub.agent("planner"),
    storage: new LibSQLStore({ id: "threads", url: ":memory:" }),
  }),
  inputProcessors: [printMemory],
});

function tellPlanner(thread: string, text: string): Promise<void> {
  return say("the planner (Mastra)", text, async (message) => {
    const reply = await planner.generate(message, { memory: { resource: USER, thread } });
    return reply.text;
  });
}

function tellSupport(text: string): Promise<void> {
  return say("support (AutoGen, always scripted)", text, async (message) => {
    const script = join(import.meta.dirname, "autogen_support.py");
    const { stdout } = await promisify(execFile)(python, [script, server.url, USER, message]);
    const { told, reply }: { told: string; reply: string } = JSON.parse(stdout);
    showMemory(told);
    return reply;
  });
}

await tellPlanner("a", "My deadline is March 15");
await tellSupport("My deadline is April 30");
await tellPlanner("b", "When is my deadline?");
await server.close();
await hub.close();
