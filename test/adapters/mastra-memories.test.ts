// Mastra's other memories, beside Mnemos in one prompt.
import { createTool } from "@mastra/core/tools";
import { MnemosMemory } from "@mnemos/mastra";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { recordingModel } from "./mastra-model.ts";
import { toldAsCurrent, withoutBlocks } from "./prompts.ts";
import { episodes, everything, openHub, PATIENT } from "./support.ts";
import { libsql, mastraAgent } from "./surfaces.ts";

const on = { memory: { resource: "u", thread: "t" } };
const textOf = (prompt) => withoutBlocks(prompt.map(({ text }) => text).join("\n"));

describe("working memory", () => {
  const TEMPLATE = "# User\n- **First Name**: Ada\n- **Location**: Oslo\n- **Goals**:";
  const schema = z.object({ firstName: z.string(), location: z.string() });

  it.each([
    ["a template", {}, TEMPLATE],
    ["a schema", { schema }, JSON.stringify({ firstName: "Ada", location: "Oslo" })],
    ["a state signal", { useStateSignals: true }, TEMPLATE],
    ["one thread", { scope: "thread" }, TEMPLATE],
  ])("of %s is labelled where the user has said otherwise", async (_case, config, workingMemory) => {
    const hub = openHub();
    const options = { workingMemory: { enabled: true, ...config } };
    const memory = new MnemosMemory({ agent: hub.agent("a"), ...PATIENT, storage: libsql(), options });
    const ids = { threadId: "t", resourceId: "u" };
    await memory.createThread(ids);
    await memory.updateWorkingMemory({ ...ids, workingMemory });
    const model = recordingModel();
    const agent = mastraAgent({ model, memory });
    for (const text of ["I live in Oslo", "I moved to Lisbon"]) await agent.generate(text, on);

    const [before, after] = model.prompts.map(textOf);
    expect(before).not.toContain("no longer current");
    expect(after.match(/\(earlier, no longer current: .*?\)/g)).toEqual(["(earlier, no longer current: Oslo)"]);
    expect(after).toContain("Ada");
    expect(toldAsCurrent(model.prompts[1])).toContain("Lisbon");
    expect(await memory.getWorkingMemory(ids)).toBe(workingMemory);
    expect((await everything(hub, "u")).join()).not.toContain("Ada");
  });
});

it("observational memory runs beside it past its threshold", async () => {
  const hub = openHub();
  const agent = hub.agent("a");
  const observe = vi.spyOn(agent, "observe");
  const notes = "<observations>\n* The user talked about Paris\n</observations>";
  const observer = recordingModel(...Array(20).fill(notes));
  const observationalMemory = { model: observer, observation: { messageTokens: 100, bufferTokens: false } };
  const memory = new MnemosMemory({ agent, ...PATIENT, storage: libsql(), options: { observationalMemory } });
  const long = "That is a fine place to be. ".repeat(30);
  const execute = async () => long;
  const tools = { book: createTool({ id: "book", description: "Books.", inputSchema: z.object({}), execute }) };
  const model = recordingModel(long, long, { tool: "book" }, "Booked.");
  const bot = mastraAgent({ model, memory, tools });
  const turns = ["I live in Oslo", "Hello again", "Please book it", "Where do I live?"];
  for (const text of turns) await bot.generate(text, on);

  expect(textOf(model.prompts.at(-1))).toContain("The user talked about Paris");
  expect(textOf(model.prompts.at(-1))).not.toContain("I live in Oslo");
  expect(model.prompts.map(toldAsCurrent)).toEqual(Array(5).fill(expect.stringContaining("Oslo")));
  expect(JSON.stringify(observer.prompts)).not.toContain("<memory>");
  expect(await episodes(hub, "u")).toEqual(turns.toSorted());
  const action = observe.mock.calls
    .map(([, messages]) => messages)
    .find((messages) => messages.some(({ call }) => call));
  expect(action?.slice(-3).map(({ content }) => content)).toEqual(["Please book it", long, "Booked."]);
});
