import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LibSQLVector } from "@mastra/libsql";
import { Memory } from "@mastra/memory";
import { MnemosMemory } from "@mnemos/mastra";
import { describe, expect, it, onTestFinished } from "vitest";
import { embeddingModel, recordingModel } from "./mastra-model.ts";
import { withoutBlocks } from "./prompts.ts";
import { openHub, PATIENT } from "./support.ts";
import { libsql, mastraAgent } from "./surfaces.ts";

const on = (thread, resource = "u") => ({ memory: { resource, thread } });
const words = ({ messages }) => messages.map((message) => message.content.parts[0].text);
/** What the model was told by Mastra itself. */
const lastPrompt = (model) => model.prompts.at(-1).map(({ text }) => withoutBlocks(text));

describe.each([
  ["Memory", (config) => new Memory(config)],
  ["MnemosMemory", (config) => new MnemosMemory({ ...config, agent: openHub().agent("a"), ...PATIENT })],
])("%s on libSQL", (_name, create) => {
  function setUp(config = {}, ...script) {
    const memory = create({ storage: libsql(), ...config });
    const model = recordingModel(...script);
    return { memory, model, agent: mastraAgent({ model, memory }) };
  }

  it("sends a thread's last messages, and no other thread's", async () => {
    const { agent, model } = setUp({ options: { lastMessages: 2 } }, "1", "2", "elsewhere");
    await agent.generate("one", on("a"));
    await (await agent.stream("two", on("a"))).text;
    await agent.generate("other", on("b"));
    await agent.generate("three", on("a"));
    expect(lastPrompt(model)).toEqual(["Be brief.", "two", "2", "three"]);
  });

  it("lists, renames, clones, transfers and deletes threads", async () => {
    const { agent, memory } = setUp();
    await agent.generate("one", on("a"));
    await memory.updateThread({ id: "a", title: "First", metadata: { pinned: true } });
    const { thread: copy } = await memory.cloneThread({ sourceThreadId: "a" });
    await memory.updateThreadResourceId({ threadId: copy.id, resourceId: "v" });

    const { threads } = await memory.listThreads({ filter: { resourceId: "u" } });
    expect(threads).toMatchObject([{ id: "a", title: "First", metadata: { pinned: true } }]);
    await memory.deleteThread("a");
    await memory.deleteThread("never-existed");
    expect(await memory.getThreadById({ threadId: "a" })).toBeNull();
    expect(words(await memory.recall({ threadId: copy.id, resourceId: "v" }))).toEqual(["one", "ok"]);
  });

  it("deletes messages, and refuses what is no list of them", async () => {
    const { agent, memory } = setUp();
    await agent.generate("one", on("a"));
    const { messages } = await memory.recall({ threadId: "a" });
    await memory.deleteMessages([messages[0]]);
    expect(words(await memory.recall({ threadId: "a" }))).toEqual(["ok"]);
    await expect(memory.deleteMessages("id")).rejects.toThrow("must be an array");
  });

  it("keeps working memory across threads", async () => {
    const update = { tool: "updateWorkingMemory", args: { memory: "Colour: teal" } };
    const { agent, model, memory } = setUp({ options: { workingMemory: { enabled: true } } }, update);
    await agent.generate("Hello", on("a"));
    await agent.generate("Hello", on("b"));
    expect(await memory.getWorkingMemory({ threadId: "b", resourceId: "u" })).toBe("Colour: teal");
    expect(lastPrompt(model).join()).toContain("Colour: teal");
  });

  it("finds another thread's messages by semantic recall", async () => {
    const folder = mkdtempSync(join(tmpdir(), "mnemos-vectors-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { agent, model } = setUp({
      vector: new LibSQLVector({ id: "vectors", url: `file:${join(folder, "vectors.db")}` }),
      embedder: embeddingModel(),
      options: { semanticRecall: { topK: 1, messageRange: 0, scope: "resource" } },
    });
    await agent.generate("The boiler makes a rattling noise", on("a"));
    await agent.generate("Recommend a novel", on("b"));
    await agent.generate("What was wrong with the heating?", on("c"));
    expect(lastPrompt(model).join()).toContain("boiler");
    expect(lastPrompt(model).join()).not.toContain("novel");
  });

  it("saves no message when read-only", async () => {
    const { agent, memory } = setUp();
    await agent.generate("one", on("a"));
    await agent.generate("two", { memory: { ...on("a").memory, options: { readOnly: true } } });
    expect(words(await memory.recall({ threadId: "a" }))).toEqual(["one", "ok"]);
  });
});
