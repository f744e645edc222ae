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

// The bounds lie a case or two past the figures in docs/benchmarks.md.
describe("the engine, on the real models", () => {
  it("keeps its accuracy on everyday English", async () => {
    const score = await scoreScenarios(newHub(), committed("english.jsonl"));
    expect(score.caught).toBeGreaterThanOrEqual(90);
    expect(score.wrong).toBeLessThanOrEqual(0.5);
    expect(score.merged).toBeGreaterThanOrEqual(85);
    expect(score.typed).toBeGreaterThanOrEqual(95);
    expect(score.flagged).toBeLessThanOrEqual(5);
  });

  it("keeps its accuracy on tastes and goals", async () => {
    const score = await scoreScenarios(newHub(), committed("tastes-and-goals.jsonl"));
    expect(score.caught).toBeGreaterThanOrEqual(88);
    expect(score.wrong).toBeLessThanOrEqual(5);
  });

  it("retires nothing true in other languages", async () => {
    expect((await scoreScenarios(newHub(), committed("multilingual.jsonl"))).wrong).toBe(0);
  });

  it("keeps nearly all of a biography", async () => {
    expect((await scoreBiography(newHub(), committed("biography.txt"))).retired).toBeLessThanOrEqual(2.5);
  });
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
