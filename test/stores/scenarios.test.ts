import { readdirSync, readFileSync } from "node:fs";
import type { Agent } from "@mnemos/core";
import { expect, it } from "vitest";
import { describeIf, NO_POSTGRES, POSTGRES, SQLITE } from "./backends.ts";
import { hubAt, listAll } from "./hubs.ts";

const FOLDER = new URL("../../bench/scenarios/", import.meta.url);
/** How many are replayed, evenly spread over the files. Set it higher to replay them all. */
const MOST = Number(process.env.MNEMOS_TEST_RUNS ?? 250);
const clock = () => new Date("2030-01-01T00:00:00Z");

interface Scenario {
  id: string;
  writes: { text: string; at?: string }[];
}

function readScenarios(): Scenario[] {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith(".jsonl"));
  const lines = files.flatMap((file) => readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n"));
  const stride = Math.ceil(lines.length / MOST);
  return lines.filter((_, i) => i % stride === 0).map((line) => JSON.parse(line));
}

/** All that was decided, without the ids, which differ from run to run. */
async function outcomeOf(agent: Agent, { id, writes }: Scenario) {
  for (const { text, at } of writes) await agent.remember(id, text, { at });
  const memories = await listAll(agent, id, { status: "all" });
  const conflicts = await agent.listConflicts(id);
  return {
    id,
    memories: memories.map(({ text, status, validFrom, validTo, mistaken, assertions }) => {
      return { text, status, validFrom, validTo, mistaken, assertions: assertions.length };
    }),
    conflicts: conflicts.map(({ type, strategy, state, older, newer }) => [
      type,
      strategy,
      state,
      older.text,
      newer.text,
    ]),
  };
}

describeIf(NO_POSTGRES, "conflict scenarios", () => {
  it("have the same outcomes on both stores", async () => {
    const onSqlite = hubAt(SQLITE.create(), { clock }).agent;
    const onPostgres = hubAt(POSTGRES.create(), { clock }).agent;
    let conflicts = 0;
    for (const scenario of readScenarios()) {
      const [expected, actual] = await Promise.all([outcomeOf(onSqlite, scenario), outcomeOf(onPostgres, scenario)]);
      expect.soft(actual).toEqual(expected);
      conflicts += expected.conflicts.length;
    }
    expect(conflicts).toBeGreaterThan(0);
  });
});
