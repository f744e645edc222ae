import { execFileSync } from "node:child_process";
import { MemoryHub } from "@mnemos/core";
import { MnemosStore } from "@mnemos/langchain/store";
import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { beforeEach, expect, it } from "vitest";
import { openHub } from "./adapters/support.ts";

const [OLD, NEW] = ["My budget is 500 euros", "My budget is 800 euros"];
const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());

const spans = () => exporter.getFinishedSpans();
const everything = () =>
  JSON.stringify(spans().map(({ name, attributes, events, status }) => [name, attributes, events, status]));

it("traces a write under the caller's span, with its conflict as an event", async () => {
  const agent = openHub().workspace("acme").agent("coder");
  const first = await agent.remember("ada", OLD);
  const { memory, conflicts } = await trace
    .getTracer("app")
    .startActiveSpan("turn", (span) => agent.remember("ada", NEW).finally(() => span.end()));

  const [quiet, write, turn] = spans();
  expect(quiet.events).toEqual([]);
  expect([write.name, write.kind]).toEqual(["upsert_memory", SpanKind.INTERNAL]);
  expect(write.parentSpanContext.spanId).toBe(turn.spanContext().spanId);
  expect(write.attributes).toEqual({
    "gen_ai.operation.name": "upsert_memory",
    "gen_ai.memory.store.id": "acme",
    "gen_ai.memory.record.id": memory.id,
    "gen_ai.memory.record.count": 1,
    "mnemos.method": "remember",
    "mnemos.agent.id": "coder",
  });
  const ids = { "mnemos.conflict.id": conflicts[0].id, "mnemos.conflict.older.id": first.memory.id };
  expect(write.events).toMatchObject([
    { name: "mnemos.conflict", attributes: { ...ids, "mnemos.conflict.state": "applied" } },
  ]);
});

it("gives each call one span, and none of them a text or a user's id", async () => {
  const hub = openHub();
  const agent = hub.agent("coder");
  const store = new MnemosStore({ agent, userId: "user-ada" });
  const [, { memory }] = await agent.rememberMany("user-ada", [{ text: OLD }, { text: NEW }]);
  await agent.recall("user-ada", "budget");
  await agent.recallForPrompt("user-ada", "budget");
  await agent.history("user-ada", "budget");
  await agent.update("user-ada", memory.id, "My budget is 900 euros");
  await agent.forget("user-ada", memory.id);
  await agent.observe("user-ada", [{ role: "user", content: OLD }], { sessionId: "s" });
  await agent.forgetSession("user-ada", "s");
  await store.put(["budget"], "budget", { text: NEW });
  await store.search(["budget"], { query: "budget" });
  await store.delete(["budget"], "budget");
  await hub.eraseUser("user-ada");
  await expect(agent.forget("user-ada", OLD)).rejects.toThrow(OLD);

  const rows = spans().map(({ name, attributes }) => [
    name,
    attributes["mnemos.method"],
    attributes["gen_ai.memory.record.count"],
  ]);
  expect(rows).toEqual([
    ["upsert_memory", "rememberMany", 2],
    ["search_memory", "recall", 1],
    ["search_memory", "recallForPrompt", 1],
    ["search_memory", "history", 2],
    ["update_memory", "update", 1],
    ["delete_memory", "forget", 1],
    ["upsert_memory", "observe", 1],
    ["delete_session_memory", "forgetSession", undefined],
    ["upsert_memory", "items.put", 1],
    ["search_memory", "items.search", 1],
    ["delete_memory", "items.delete", 1],
    ["delete_user_memory", "eraseUser", undefined],
    ["delete_memory", "forget", 1],
  ]);
  expect(everything()).not.toMatch(/budget|user-ada/);
});

it("adds text when asked, less credentials", async () => {
  const agent = openHub({ tracing: { content: true } }).agent("coder");
  await agent.remember("ada", OLD);
  const { memory } = await agent.remember("ada", NEW);
  await agent.recall("ada", "What is my budget? My password is hunter2!x9");
  const [, write, { attributes }] = spans();
  expect(write.events[0].attributes).toMatchObject({ "mnemos.conflict.older.text": OLD });
  expect(attributes).toMatchObject({
    "user.id": "ada",
    "gen_ai.memory.query.text": expect.stringContaining("my budget"),
  });
  expect(JSON.parse(attributes["gen_ai.memory.records"])).toEqual([
    { id: memory.id, content: NEW, score: expect.any(Number) },
  ]);
  expect(everything()).not.toContain("hunter2");
});

it("gives a conflict to the call that caused it, among concurrent ones", async () => {
  const hub = openHub();
  await Promise.all([
    hub.agent("first").remember("ada", OLD),
    hub.agent("second", { read: false }).remember("ada", NEW),
    hub.agent("third").remember("bo", OLD),
  ]);
  const events = spans().map(({ attributes, events }) => [attributes["mnemos.agent.id"], events.length]);
  expect(Object.fromEntries(events)).toEqual({ first: 0, second: 1, third: 0 });
});

it("marks a refused call, and leaves its error as it was", async () => {
  const agent = openHub({ tracing: { content: true } }).agent("reader", { write: false });
  await expect(agent.remember("ada", OLD)).rejects.toMatchObject({ code: "PERMISSION_DENIED" });
  await expect(agent.recall(undefined, 5)).rejects.toMatchObject({ code: "INVALID_INPUT" });
  expect(spans().map(({ status, attributes }) => [status.code, attributes["error.type"]])).toEqual([
    [SpanStatusCode.ERROR, "PERMISSION_DENIED"],
    [SpanStatusCode.ERROR, "INVALID_INPUT"],
  ]);
});

it("can be turned off, and refuses a misspelt option", async () => {
  await openHub({ tracing: false }).agent("coder").list("ada");
  expect(spans()).toEqual([]);
  expect(() => new MemoryHub({ tracing: { contents: true } })).toThrow("options.tracing");
});

it("works without the API, unless tracing was asked for", () => {
  const script = `
    import Module from "node:module";
    const resolve = Module._resolveFilename;
    Module._resolveFilename = (name, ...rest) => resolve.call(Module, name.replace("@opentelemetry/", "@absent/"), ...rest);
    const { MemoryHub } = await import("@mnemos/core");
    console.log(JSON.stringify(await new MemoryHub({ path: ":memory:" }).agent("a").list("u")));
    try { new MemoryHub({ tracing: true }); } catch (error) { console.log(error.message); }`;
  const options = { cwd: import.meta.dirname, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)).toMatch(
    /^{"memories":\[\]}\noptions.tracing needs the package @opentelemetry\/api/,
  );
});
