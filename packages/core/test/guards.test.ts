import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Agent, LIMITS, localEmbedder, MemoryHub } from "../src/index.js";
import { activeTexts, day, exported, failure, said, setUp, temporaryPath } from "./helpers.js";

const circular = {};
Object.assign(circular, { circular });

describe("bad input", () => {
  it.each([
    ["empty text", (a) => a.remember("u", "  "), /^text is empty/],
    [
      "oversized text",
      (a) => a.remember("u", "x".repeat(LIMITS.textLength + 1)),
      /^text is longer than the limit of 8000/,
    ],
    ["text that is no string", (a) => a.remember("u", 7), /^text must be a string/],
    ["NUL", (a) => a.remember("u", "a\0b"), /^text holds a NUL/],
    ["half a surrogate pair", (a) => a.remember("u\ud800", "fine"), /^userId holds .* surrogate/],
    ["an empty id", (a) => a.remember("", "fine"), /^userId is empty/],
    ["a missing id", (a) => a.remember(null, "fine"), /^userId must be a string/],
    ["an impossible date", (a) => a.remember("u", "fine", { at: "2026-02-30" }), /^options.at is not a valid date/],
    ["an invalid Date", (a) => a.remember("u", "fine", { at: new Date("no") }), /^options.at is not a valid date/],
    ["a date far ahead", (a) => a.remember("u", "fine", { at: day(2) }), /^options.at .* in the future/],
    ["an unknown option", (a) => a.remember("u", "fine", { tag: "x" }), /unknown key "tag"; the known keys are .*tags/],
    ["an unknown tier", (a) => a.remember("u", "fine", { tier: "attic" }), /^options.tier .*"user-profile"/],
    ["circular metadata", (a) => a.remember("u", "fine", { metadata: circular }), /^options.metadata is nested deeper/],
    ["metadata that is no JSON", (a) => a.remember("u", "fine", { metadata: { n: 1n } }), /only JSON values/],
    ["one bad item of many", (a) => a.rememberMany("u", [{ text: "fine" }, { text: "" }]), /^items\[1\].text is empty/],
    ["an unknown role", (a) => a.observe("u", [{ role: "human", content: "hi" }]), /^messages\[0\].role/],
    ["an empty query", (a) => a.recall("u", ""), /^query is empty/],
    ["a limit of 0", (a) => a.recall("u", "x", { limit: 0 }), /^options.limit/],
    ["a made-up cursor", (a) => a.list("u", { cursor: "2" }), /^options.cursor is not a cursor/],
  ])("refuses %s by name, and writes nothing", async (_name, call, message) => {
    const { hub, agent } = setUp();
    expect(await failure(() => call(agent))).toMatchObject({
      code: "INVALID_INPUT",
      message: expect.stringMatching(message),
    });
    expect(await hub.listUsers()).toEqual([]);
  });

  it.each([
    [{ pth: "x" }, /unknown key "pth"/],
    [{ embedder: { id: "x" } }, /^options.embedder must be an embedder/],
    [{ similarityThreshold: 2 }, /^options.similarityThreshold/],
    [{ consistencyCheck: { schedule: "at dawn" } }, /^options.consistencyCheck.schedule is not a cron expression/],
    [{ consistencyCheck: { schedule: "2030-01-01T00:00:00" } }, /^options.consistencyCheck.schedule is not a cron/],
    [{ consistencyCheck: { timeZone: "Mars/Base" } }, /^options.consistencyCheck.timeZone/],
  ])("refuses the hub options %j", async (options, message) => {
    const error = await failure(() => new MemoryHub(options));
    expect(error).toMatchObject({ code: "INVALID_CONFIG", message: expect.stringMatching(message) });
  });

  it.each([
    ["2025-06-01", "2025-06-01T00:00:00.000Z"],
    ["2025-06-01T08:30", "2025-06-01T08:30:00.000Z"],
    ["2025-06-01T08:30+02:00", "2025-06-01T06:30:00.000Z"],
  ])("reads %s as %s", async (at, stored) => {
    expect((await setUp().agent.remember("u", "I like tea", { at })).memory.at).toBe(stored);
  });
});

describe("import", () => {
  it.each(["facts.csv", "./my notes/facts.txt", "C:\\data\\ana.jsonl"])("refuses the file name %s", async (name) => {
    const { hub } = setUp();
    expect((await failure(() => hub.import(name, { userId: "u" }))).message).toMatch(/file's name/);
    expect((await hub.import("I keep notes in facts.csv", { userId: "u" })).memories).toBe(1);
  });

  it("refuses to restore an export when another owner was asked for", async () => {
    const [source, { hub }] = [setUp(), setUp()];
    await source.agent.remember("u", "I like tea");
    const content = await exported(source.hub);
    expect((await failure(() => hub.import(content, { userId: "v" }))).code).toBe("IMPORT_INVALID");
    expect(await hub.listUsers()).toEqual([]);
    expect((await hub.import(content, { userId: "u" })).memories).toBe(1);
  });
});

describe("credentials", () => {
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;

  it("are refused by remember and redacted by observe", async () => {
    const { hub, agent } = setUp();
    expect((await failure(() => agent.remember("u", `The token is ${token}`))).code).toBe("CREDENTIAL_REFUSED");
    const claim = { subject: "user", attribute: "token", value: token };
    expect((await failure(() => agent.remember("u", "My token", { claim }))).code).toBe("CREDENTIAL_REFUSED");
    await agent.observe("u", said(`I live in Oslo. My token is ${token}`));
    expect(await exported(hub)).not.toContain(token);
    expect(await activeTexts(agent)).toEqual(["I live in Oslo"]);
  });

  it("are stored when the caller opts in", async () => {
    const { memory } = await setUp().agent.remember("u", `The token is ${token}`, { allowCredentials: true });
    expect(memory.text).toContain(token);
  });
});

describe("permissions", () => {
  it.each([
    ["write", (a) => a.remember("u", "x")],
    ["write", (a) => a.rememberMany("u", [{ text: "x" }])],
    ["write", (a) => a.observe("u", said("x"))],
    ["write", (a) => a.update("u", "id", "x")],
    ["write", (a) => a.forget("u", "id")],
    ["write", (a) => a.forgetSession("u", "s")],
    ["read", (a) => a.recall("u", "x")],
    ["read", (a) => a.recallForPrompt("u", "x")],
    ["read", (a) => a.ask("u", "x")],
    ["read", (a) => a.history("u", "x")],
    ["read", (a) => a.get("u", "id")],
    ["read", (a) => a.list("u")],
    ["read", (a) => a.listConflicts("u")],
    ["share", (a) => a.share("x")],
    ["share", (a) => a.undo(null, "id")],
    ["review", (a) => a.undo("u", "id")],
  ])("needs %s for %s", async (permission, call) => {
    const agent = new Agent("limited", setUp().hub, { share: true, review: true, [permission]: false });
    expect(await failure(() => call(agent))).toMatchObject({ code: "PERMISSION_DENIED", details: { permission } });
  });

  it("needs share to change a shared memory", async () => {
    const { agent, curator } = setUp();
    const { memory } = await curator.share("The office is in Oslo");
    expect((await failure(() => agent.update("u", memory.id, "The office is in Rome"))).code).toBe("PERMISSION_DENIED");
    expect((await failure(() => agent.forget("u", memory.id))).code).toBe("PERMISSION_DENIED");
    expect((await curator.update("u", memory.id, "The office is in Rome")).memory.userId).toBeNull();
  });

  it("tells a write-only agent nothing that others stored", async () => {
    const { hub, agent } = setUp();
    const writer = hub.agent("writer", { read: false });
    await agent.remember("u", "I live in Oslo", { metadata: { street: "Storgata" } });
    expect(JSON.stringify(await writer.remember("u", "User lives in Oslo"))).not.toMatch(/Storgata|I live/);
    expect(JSON.stringify(await writer.remember("u", "User lives in Bergen"))).not.toContain("Oslo");
    const { memory } = await agent.remember("u", "I own a bike", { metadata: { lock: "Abus" } });
    expect(JSON.stringify(await writer.update("u", memory.id, "I own a tandem"))).not.toContain("Abus");
  });

  it("keeps users and workspaces apart", async () => {
    const { hub, agent } = setUp();
    const { memory } = await agent.remember("u", "I live in Oslo");
    expect(await agent.get("v", memory.id)).toBeUndefined();
    expect((await failure(() => agent.forget("v", memory.id))).code).toBe("NOT_FOUND");
    expect(await hub.workspace("other").agent("assistant").recall("u", "Oslo")).toEqual([]);
  });
});

describe("the hub's life", () => {
  it("creates no file before the first call, and finishes calls under way before it closes", async () => {
    const path = temporaryPath();
    const { hub, agent } = setUp({ path });
    expect(existsSync(path)).toBe(false);
    const writing = agent.remember("u", "I live in Oslo");
    await hub.close();
    await writing;
    expect((await failure(() => agent.list("u"))).code).toBe("CLOSED");
    expect(await activeTexts(setUp({ path }).agent)).toEqual(["I live in Oslo"]);
  });

  it("writes nothing when the model cannot be loaded, and does not tie the store to it", async () => {
    const path = temporaryPath();
    const broken = setUp({ path, embedder: { ...localEmbedder({ modelDir: temporaryPath("none") }), id: "missing" } });
    expect((await failure(() => broken.agent.remember("u", "I live in Oslo"))).code).toBe("MODEL_UNAVAILABLE");
    await broken.hub.close();
    expect((await setUp({ path }).agent.list("u")).memories).toEqual([]);
  });

  it("hands out copies, so that a caller cannot change what is stored", async () => {
    const { agent } = setUp();
    const { memory } = await agent.remember("u", "I like tea", { tags: ["drink"], metadata: { cups: [1] } });
    const [listed] = (await agent.list("u")).memories;
    listed.tags.push("changed");
    (listed.metadata.cups as number[]).push(2);
    expect(await agent.get("u", memory.id)).toEqual(memory);
  });

  it("pages through memories and users", async () => {
    const { hub, agent, curator } = setUp();
    await curator.share("The office is in Oslo");
    for (const userId of ["u", "b", "a"])
      await agent.rememberMany(userId, [{ text: "I like tea" }, { text: "I own a bike" }]);
    const first = await agent.list("u", { limit: 2 });
    const second = await agent.list("u", { limit: 2, cursor: first.nextCursor });
    expect([...first.memories, ...second.memories].map(({ userId }) => userId)).toEqual([null, "u", "u"]);
    expect(second.nextCursor).toBeUndefined();
    expect((await agent.list("u", { scope: "shared" })).memories).toHaveLength(1);
    expect([await hub.listUsers({ limit: 2 }), await hub.listUsers({ after: "b" })]).toEqual([["a", "b"], ["u"]]);
  });
});
