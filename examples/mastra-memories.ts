// Mastra's working memory and observational memory run beside Mnemos, which labels what is no longer true.
import { Agent } from "@mastra/core/agent";
import type { InputProcessor } from "@mastra/core/processors";
import { LibSQLStore } from "@mastra/libsql";
import { MnemosMemory } from "@mnemos/mastra";
import { mastraModel, modelSaying, printMemory } from "./lib/mastra-model.ts";
import { introduce, openHub, promptText, say, show } from "./lib/setup.ts";

/** Prints what the model is told by Mastra's own memories. */
const printOthers: InputProcessor = {
  id: "print-others",
  processLLMRequest({ prompt }) {
    const section = (tag: string) =>
      new RegExp(`^<${tag}>$([^<]*)</${tag}>`, "m").exec(promptText(prompt))?.[1]?.trim();
    show("working", section("working_memory_data") ?? "(empty)");
    show("notes", section("observations") ?? "(none yet)");
  },
};

introduce("Mastra's other memories");
const hub = await openHub();
const memory = new MnemosMemory({
  agent: hub.agent("assistant"),
  storage: new LibSQLStore({ id: "threads", url: ":memory:" }),
  options: {
    workingMemory: { enabled: true },
    observationalMemory: {
      model: modelSaying("<observations>\n* The user is planning a weekend\n</observations>"),
      // Far below the default, so that this short chat is summarised.
      observation: { messageTokens: 40, bufferTokens: false },
    },
  },
});
const assistant = new Agent({
  id: "assistant",
  name: "Assistant",
  instructions: "You are a helpful assistant. Be brief.",
  model: mastraModel,
  memory,
  inputProcessors: [printOthers, printMemory],
});

const [resource, thread] = ["user_123", "weekend"];
await memory.updateWorkingMemory({
  resourceId: resource,
  threadId: thread,
  workingMemory: "- Name: Ada\n- Location: Oslo",
});
for (const text of ["Help me plan my weekend", "I moved to Lisbon", "What is there to do nearby on Saturday?"]) {
  await say(
    "the assistant",
    text,
    async (message) => (await assistant.generate(message, { memory: { resource, thread } })).text,
  );
}
await hub.close();
