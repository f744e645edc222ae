import { createReadStream } from "node:fs";
import { expect, it } from "vitest";
import { activeTexts, exported, failure, setUp, temporaryPath } from "./helpers.js";

const plainHub = (options = {}) => setUp({ contradictionModel: false, ...options });
const entry = (line, text) => ({ line, userId: "u", text });

it.each(["keep", "delete"])("reports each line's fate, and changes nothing (corrections: %s)", async (corrections) => {
  const { hub, agent } = plainHub({ corrections });
  await agent.remember("u", "I live in Oslo", { at: "2024-01-01" });
  await hub.agent("hr", { trust: 0.9 }).remember("u", "The budget is 500 euros", { at: "2024-01-01" });
  const before = await exported(hub);
  const events: unknown[] = [];
  hub.on("conflict", (conflict) => events.push(conflict));
  const source =
    "- I live in Bergen\n- I like tea\n- I like tea\n- The budget is 900 euros\n- ~~I own a van~~\n\n```\nls\n```";

  const { report, ...dry } = await hub.import(source, { userId: "u", dryRun: true });
  expect(report).toMatchObject({
    stored: [entry(1, "I live in Bergen"), entry(2, "I like tea"), entry(4, "The budget is 900 euros")],
    merged: [{ ...entry(3, "I like tea"), into: entry(2, "I like tea") }],
    retired: [
      { ...entry(null, "I live in Oslo"), by: entry(1, "I live in Bergen"), reason: expect.stringContaining("Bergen") },
    ],
    flagged: [{ ...entry(null, "The budget is 500 euros"), by: { line: 4 } }],
    history: [entry(5, "I own a van")],
  });
  expect(dry.skipped).toMatchObject([{ line: 7 }]);
  expect([await exported(hub), events]).toEqual([before, []]);
  expect(await hub.import(source, { userId: "u" })).toEqual(dry);
});

it("rehearses an export, without what this store has forgotten", async () => {
  const [source, target] = [plainHub(), plainHub()];
  const { memory } = await source.agent.remember("u", "I like tea");
  await target.hub.import(await exported(source.hub));
  await target.agent.forget("u", memory.id);
  await source.hub.import("I live in Oslo\nI live in Bergen", { userId: "u" });
  expect(await target.hub.import(await exported(source.hub), { dryRun: true })).toMatchObject({
    skipped: [{ line: 3, text: memory.id }],
    report: { stored: [entry(5, "I live in Bergen")], retired: [{ ...entry(4, "I live in Oslo"), by: { line: 5 } }] },
  });
  expect(await activeTexts(target.agent)).toEqual([]);
});

it("rejects with a stream's error, which comes before the store has opened", async () => {
  const { hub } = setUp({ path: temporaryPath() });
  const error = await failure(() => hub.import(createReadStream(temporaryPath("missing.md")), { userId: "u" }));
  expect(error).toMatchObject({ code: "IMPORT_INVALID", message: expect.stringContaining("ENOENT") });
});

it("survives the error of a stream that it never reads", async () => {
  const stream = createReadStream(temporaryPath("missing.md"));
  expect((await failure(() => setUp().hub.import(stream, { userId: "" }))).code).toBe("INVALID_INPUT");
  await new Promise((resolve) => stream.on("close", resolve));
  expect(stream.errored).toMatchObject({ code: "ENOENT" });
});
