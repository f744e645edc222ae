// Mastra has no public sign that another agent wrote a prompt, so packages/mastra/src/{run,network}.ts go by these.
import { parseMemoryRequestContext } from "@mastra/core/memory";
import { Memory } from "@mastra/memory";
import { expect, it } from "vitest";
import { recordingModel } from "./mastra-model.ts";
import { libsql, mastraAgent } from "./surfaces.ts";

const on = { memory: { resource: "u", thread: "t" } };

/** A supervisor and its helper on Mastra's own memory, and what a processor of that memory sees of each model call. */
function team(...script) {
  const seen = [];
  const watcher = {
    id: "watcher",
    processLLMRequest({ agent, messageList, requestContext }) {
      const options = parseMemoryRequestContext(requestContext)?.memoryConfig;
      seen.push({ agent: agent.id, ...messageList.serialize().memoryInfo, options });
    },
  };
  class Watched extends Memory {
    getInputProcessors = async (...given) => [...(await super.getInputProcessors(...given)), watcher];
  }
  const memory = new Watched({ storage: libsql() });
  const helper = mastraAgent({ id: "sub", model: recordingModel(), memory });
  return { seen, supervisor: mastraAgent({ model: recordingModel(...script), memory, agents: { helper } }) };
}

it("Mastra names a delegation's tool, resource and thread as Mnemos expects", async () => {
  const { seen, supervisor } = team({ tool: "agent-helper", args: { prompt: "Help" } });
  await supervisor.generate("Hello", on);
  expect(seen[1]).toMatchObject({
    agent: "sub",
    resourceId: "u-helper",
    threadId: expect.stringMatching(/^t-[\da-f-]{36}$/),
    options: { lastMessages: false, generateTitle: false },
  });
});

it("Mastra names a network's router as Mnemos expects", async () => {
  const route = { primitiveId: "helper", primitiveType: "agent", prompt: "Help", selectionReason: "fits" };
  const { seen, supervisor } = team(JSON.stringify(route));
  await Array.fromAsync(await supervisor.network("Hello", { ...on, maxSteps: 1 }));
  expect(seen.slice(0, 2)).toMatchObject([
    { agent: "routing-agent", threadId: "t" },
    { agent: "sub", threadId: "t", options: { lastMessages: 0 } },
  ]);
});
