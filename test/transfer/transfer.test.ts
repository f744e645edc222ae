import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { localEmbedder } from "@mnemos/core";
import { describe, expect, it } from "vitest";
import {
  describeIf,
  describeOnBothStores,
  NO_POSTGRES,
  POSTGRES,
  SQLITE,
  temporaryFolder,
} from "../stores/backends.ts";
import { activeTexts, hubAt, listAll } from "../stores/hubs.ts";
import { fact, WITHOUT_MODELS, wordEmbedder } from "../stores/word-embedder.ts";
import { writeSample } from "./sample.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);
const linesOf = (hub, options = {}): Promise<string[]> => Array.fromAsync(hub.export(options));
const withoutHeader = (lines) => lines.slice(1).map((line) => JSON.parse(line));

/** What `writeSample` wrote is all there, and still behaves. */
async function expectSample({ hub, agent }) {
  expect(await hub.listUsers()).toEqual(["ana", "李%_'"]);
  expect((await agent.history("ana", "React or Vue")).map(({ text }) => text)).toContain("I prefer React");
  const [hit] = await agent.recall("ana", "Which framework do I prefer?");
  expect(hit.memory).toMatchObject({ text: "I switched to Vue", tags: ["web"], metadata: { n: [1] } });
  expect((await agent.recall("李%_'", "上海"))[0].memory.expiresAt).toBe("2999-01-01T00:00:00.000Z");
  const conflicts = await hub.listConflicts();
  expect(conflicts.map(({ state }) => state)).toEqual(["applied", "pending", "pending"]);
  expect((await hub.undo(conflicts[0].id)).older.status).toBe("active");
  const before = await listAll(agent, "ana");
  await agent.observe("ana", [{ role: "user", content: "Hi! I prefer React.", id: "m1" }], { sessionId: "s1" });
  expect(await listAll(agent, "ana")).toEqual(before);
  expect((await agent.remember("ana", "I live in Lima")).conflicts).toMatchObject([
    { older: { text: "I live in Oslo" } },
  ]);
}

describeIf(NO_POSTGRES, "between the stores", () => {
  it("goes from SQLite to PostgreSQL and back unchanged", async () => {
    const [first, second, third] = [SQLITE, POSTGRES, SQLITE].map((backend) => hubAt(backend.create()));
    await writeSample(first.hub);
    await second.hub.import(first.hub.export());
    await third.hub.import(second.hub.export());
    expect((await linesOf(third.hub)).slice(1)).toEqual((await linesOf(first.hub)).slice(1));
    await expectSample(second);
  });
});

// These two files were written by the first release. Never regenerate them.
describe("format 1", () => {
  it("opens its SQLite file, whole", async () => {
    const path = join(temporaryFolder(), "memory.db");
    copyFileSync(fixture("format-1.db"), path);
    const opened = hubAt({ path });
    const textsIn = (lines) =>
      lines.filter(({ type }) => type === "memory").map(({ memory }) => [memory.id, memory.text, memory.status]);
    const recorded = readFileSync(fixture("format-1.jsonl"), "utf8").trim().split("\n");
    expect(textsIn(withoutHeader(await linesOf(opened.hub)))).toEqual(textsIn(withoutHeader(recorded)));
    await expectSample(opened);
  });
});

describeOnBothStores("export and import", (backend) => {
  const plainHub = (location = backend.create()) => hubAt(location, WITHOUT_MODELS);

  async function exportOfMoves(count = 2) {
    const { hub, agent } = plainHub();
    const items = Array.from({ length: count }, (_, n) => fact("city", `c${n}`));
    await agent.rememberMany(
      "u",
      items.map(([text, options]) => ({ text, ...options, at: "2026-01-01" })),
    );
    await agent.remember("other", ...fact("city", "elsewhere"));
    return linesOf(hub, { userId: "u" });
  }

  it("reads an export of format 1, whole", async () => {
    const target = hubAt(backend.create());
    const source = readFileSync(fixture("format-1.jsonl"), "utf8");
    expect(await target.hub.import(source)).toMatchObject({ format: "mnemos", conflicts: 3 });
    expect(withoutHeader(await linesOf(target.hub))).toMatchObject(withoutHeader(source.trim().split("\n")));
    await expectSample(target);
  });

  it("exports one user alone, and imports it once however often it is given", async () => {
    const lines = await exportOfMoves();
    const { hub } = plainHub();
    expect(await hub.import(lines)).toMatchObject({ memories: 2, conflicts: 1 });
    expect(await hub.import(lines.join("").replaceAll("\n", "\r\n"))).toMatchObject({ memories: 0, conflicts: 0 });
    expect(await hub.listUsers()).toEqual(["u"]);
  });

  it("resolves what an export contradicts in a user's existing memory, and brings back nothing forgotten", async () => {
    const lines = await exportOfMoves();
    const { hub, agent } = plainHub();
    await agent.remember("u", ...fact("city", "newest"));
    await hub.import(lines);
    expect(await activeTexts(agent, "u")).toEqual(["My city is newest"]);
    await agent.forget("u", (await listAll(agent, "u", { status: "replaced" }))[0].id);
    await hub.import(["\n", ...lines]);
    expect((await linesOf(hub)).join("")).not.toMatch(/\bc0\b/);
  });

  it.each([
    ["cut short", (lines) => lines.slice(0, -1), "IMPORT_INVALID", /cut short/],
    ["with a line missing", (lines) => lines.toSpliced(3, 1), "IMPORT_INVALID", /has \d+ of its \d+ lines/],
    [
      "with a bad line",
      (lines) => lines.with(3, lines[3].replace('"active"', '"alive"')),
      "IMPORT_INVALID",
      /^Line 4: .*status/,
    ],
    ["from a newer version", (lines) => lines.with(0, lines[0].replace(":1,", ":2,")), "FORMAT_TOO_NEW", /Upgrade/],
  ])("refuses an export %s, and imports none of it", async (_name, damage, code, message) => {
    const { hub } = plainHub();
    await expect(hub.import(damage(await exportOfMoves()))).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
    expect(await hub.listUsers()).toEqual([]);
  });

  it("carries on after an abort", async () => {
    const lines = await exportOfMoves(100);
    const { hub } = plainHub();
    const controller = new AbortController();
    const aborted = hub.import(lines, { signal: controller.signal, onProgress: () => controller.abort() });
    await expect(aborted).rejects.toMatchObject({ code: "ABORTED" });
    await hub.import(lines);
    expect((await linesOf(hub)).slice(1)).toEqual(lines.slice(1));
  });

  it("reads a stream too large to hold in memory", async () => {
    const lines = await exportOfMoves();
    const padding = Array(33).fill(`${" ".repeat(2 ** 14 - 1)}\n`.repeat(64));
    expect(await plainHub().hub.import([lines[0], ...padding, ...lines.slice(1)])).toMatchObject({ memories: 2 });
  });

  it("moves to another embedder resumably, working with the old one meanwhile", async () => {
    const location = backend.create();
    const old = plainHub(location);
    await old.agent.rememberMany(
      "u",
      Array.from({ length: 100 }, (_, n) => ({ text: `Note ${n}`, tier: "daily-notes" })),
    );
    const next = hubAt(location, { contradictionModel: false });
    await expect(next.agent.list("u")).rejects.toMatchObject({
      code: "EMBEDDER_MISMATCH",
      details: { stored: { id: wordEmbedder.id, dimensions: 64 }, given: { id: localEmbedder().id, dimensions: 384 } },
    });

    const controller = new AbortController();
    const aborted = next.hub.reembed({ signal: controller.signal, onProgress: () => controller.abort() });
    await expect(aborted).rejects.toMatchObject({ code: "ABORTED" });
    await old.hub.workspace("other").agent("a").remember("u", "I own a bicycle");
    expect(await next.hub.reembed()).toEqual({ reembedded: 101 - 64 });

    const [hit] = await next.hub.workspace("other").agent("a").recall("u", "bike");
    expect(hit).toMatchObject({ memory: { text: "I own a bicycle" }, foundBy: ["vector"] });
    await expect(old.agent.remember("u", "I like tea")).rejects.toMatchObject({ code: "EMBEDDER_MISMATCH" });
  });
});
