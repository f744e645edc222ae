import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MemoryHub } from "@mnemos/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../lib/results.ts";
import { scoreBiography, scoreScenarios } from "./score.ts";

const committed = (name) => join(import.meta.dirname, "..", "scenarios", name);

function newHub() {
  const hub = new MemoryHub({ path: ":memory:" });
  onTestFinished(() => hub.close());
  return hub;
}

describe("the engine, on the real models", () => {
  it.each([
    ["english.jsonl", 95],
    ["tuning-a.jsonl", 90],
    ["tuning-b.jsonl", 76],
    ["tuning-c.jsonl", 83],
    ["tuning-d.jsonl", 80],
    ["tuning-e.jsonl", 80],
    ["tuning-f.jsonl", 80],
    ["tuning-g.jsonl", 70],
  ])("keeps its accuracy on %s", async (name, caught) => {
    const score = await scoreScenarios(newHub(), committed(name));
    expect(score.caught).toBeGreaterThanOrEqual(caught);
    expect(score.wrong).toBeLessThanOrEqual(0.5);
    expect(score.merged).toBeGreaterThanOrEqual(65);
    expect(score.typed).toBeGreaterThanOrEqual(85);
    expect(score.flagged).toBeLessThanOrEqual(3);
  });

  it("keeps its accuracy on changes of value and status, retractions and reverts", async () => {
    const score = await scoreScenarios(newHub(), committed("tuning-h.jsonl"));
    expect(score.caught).toBeGreaterThanOrEqual(78);
    expect(score.wrong).toBeLessThanOrEqual(0.5);
  });

  it("retires nothing true in other languages", async () => {
    expect((await scoreScenarios(newHub(), committed("multilingual.jsonl"))).wrong).toBe(0);
  });

  it.each(["biography-a.txt", "biography-b.txt", "biography-c.txt", "company.txt"])(
    "keeps nearly all of %s",
    async (name) => {
      expect((await scoreBiography(newHub(), committed(name))).retired).toBeLessThanOrEqual(1);
    },
  );
});

describe("the scorer", () => {
  it("counts a retired true statement and a surviving stale one against the engine", async () => {
    const path = join(scratchFolder(), "mislabelled.jsonl");
    const writes = [{ text: "I live in Oslo" }, { text: "I live in Lisbon" }];
    writeFileSync(path, JSON.stringify({ id: "s", kind: "k", writes, current: [0], stale: [1], type: "none" }));
    expect(await scoreScenarios(newHub(), path)).toMatchObject({ caught: 0, wrong: 100, merged: null });
  });

  it("counts retired and swallowed facts of a biography", async () => {
    const path = join(scratchFolder(), "inconsistent.txt");
    writeFileSync(path, "I live in Oslo\nI live in Lisbon\nI play the cello\nUser plays the cello\n");
    expect(await scoreBiography(newHub(), path)).toMatchObject({
      retired: 50,
      failed: ["I live in Oslo", "User plays the cello"],
    });
  });
});
