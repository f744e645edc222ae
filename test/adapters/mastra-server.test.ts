import { Mastra } from "@mastra/core/mastra";
import { MastraServer } from "@mastra/hono";
import { Memory } from "@mastra/memory";
import { MnemosMemory } from "@mnemos/mastra";
import { Hono } from "hono";
import { describe, expect, it } from "vitest";
import { recordingModel } from "./mastra-model.ts";
import { toldAsCurrent } from "./prompts.ts";
import { episodes, facts, openHub, PATIENT } from "./support.ts";
import { libsql, mastraAgent } from "./surfaces.ts";

/** Mastra's own routes, with storage on the Mastra instance as in a deployed project. */
async function serve(memory) {
  const model = recordingModel();
  const mastra = new Mastra({
    agents: { assistant: mastraAgent({ model, memory }) },
    storage: libsql(),
    logger: false,
  });
  const app = new Hono();
  await new MastraServer({ app, mastra }).init();
  async function request(method, path, body) {
    const init = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await app.request(`/api${path}?agentId=assistant&resourceId=u`, init);
    const text = await response.text();
    expect(response.status, text).toBe(200);
    return path.endsWith("/stream") ? text : JSON.parse(text);
  }
  const chat = (route, thread, messages) =>
    request("POST", `/agents/assistant/${route}`, { messages, memory: { resource: "u", thread } });
  return { request, chat, model };
}

describe.each([
  ["Memory", (config) => new Memory(config)],
  ["MnemosMemory", (config) => new MnemosMemory({ ...config, agent: openHub().agent("a"), ...PATIENT })],
])("%s behind Mastra's routes", (_name, create) => {
  it("serves threads, messages and working memory", async () => {
    const { request, chat } = await serve(create({ options: { workingMemory: { enabled: true } } }));
    expect(await request("GET", "/memory/status")).toMatchObject({ result: true });
    expect((await request("GET", "/memory/config")).config).toMatchObject({ workingMemory: { enabled: true } });

    await request("POST", "/memory/threads", { threadId: "a", resourceId: "u", title: "First" });
    expect(await chat("generate", "a", "one")).toMatchObject({ text: "ok" });
    await request("PATCH", "/memory/threads/a", { title: "Renamed" });
    expect(await request("GET", "/memory/threads/a")).toMatchObject({ title: "Renamed" });

    await request("POST", "/memory/threads/a/working-memory", { workingMemory: "Colour: teal", resourceId: "u" });
    expect(await request("GET", "/memory/threads/a/working-memory")).toMatchObject({ workingMemory: "Colour: teal" });

    await request("POST", "/memory/threads/a/clone", { newThreadId: "b" });
    const { messages } = await request("GET", "/memory/threads/b/messages");
    await request("POST", "/memory/messages/delete", { messageIds: [messages[0].id] });
    expect((await request("GET", "/memory/threads/b/messages")).messages).toMatchObject([{ role: "assistant" }]);

    await request("DELETE", "/memory/threads/a");
    expect((await request("GET", "/memory/threads")).threads).toMatchObject([{ id: "b" }]);
  });
});

it("captures, tells and forgets through the routes", async () => {
  const hub = openHub();
  const { request, chat, model } = await serve(new MnemosMemory({ agent: hub.agent("a"), ...PATIENT }));
  await chat("generate", "a", "I prefer React");
  expect(await chat("stream", "b", "I switched to Vue")).toContain('"finish"');
  expect(toldAsCurrent(model.prompts[1])).toContain("Vue");
  expect(toldAsCurrent(model.prompts[1])).not.toContain("React");

  await request("DELETE", "/memory/threads/b");
  expect(await episodes(hub, "u")).toEqual(["I prefer React"]);
  expect(await facts(hub, "u")).toEqual([expect.stringContaining("Vue")]);
});
