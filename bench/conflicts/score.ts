import { readFileSync } from "node:fs";
import type { Agent, Conflict, MemoryHub, RememberResult } from "@mnemos/core";

/** `current` and `stale` index the writes that must, and must not, be active at the end. */
interface Scenario {
  id: string;
  kind: string;
  writes: { text: string; at?: string }[];
  current: number[];
  stale: number[];
  /** Paraphrases, of which exactly one memory must be left. */
  oneOf?: number[];
  mayMerge?: boolean;
  type: Conflict["type"] | "none" | "duplicate";
}

interface Outcome {
  scenario: Scenario;
  missed: number;
  lost: number;
  merged: boolean;
  passed: boolean;
  conflicts: Conflict[];
}

/** Percentages are `null` where a file has nothing to count. */
export interface ScenarioScore {
  scenarios: number;
  /** Of the stale statements, those retired. */
  caught: number | null;
  /** Of the true statements, those retired or swallowed by another. */
  wrong: number | null;
  /** Of the groups of paraphrases, those left as one memory. */
  merged: number | null;
  /** Of the conflicts resolved rightly, those given the right type. */
  typed: number | null;
  /** Of the scenarios with nothing stale, those sent to review all the same. */
  flagged: number | null;
  failed: string[];
}

export interface BiographyScore {
  facts: number;
  retired: number | null;
  flagged: number | null;
  failed: string[];
}

const linesOf = (path: string) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "");
const percent = (part: number, whole: number) => (whole === 0 ? null : Math.round((1000 * part) / whole) / 10);
const isFlag = ({ strategy }: Conflict) => strategy === "flag";

/** A statement stands while its main memory, and every other part of it that began active, is active. */
async function stands(agent: Agent, userId: string, { memory, memories }: RememberResult): Promise<boolean> {
  const parts = [memory, ...memories.filter(({ status }) => status === "active")];
  const now = await Promise.all(parts.map(({ id }) => agent.get(userId, id)));
  return now.every((part) => part?.status === "active");
}

async function play(agent: Agent, scenario: Scenario): Promise<Outcome> {
  const { id, writes, current, stale, oneOf, mayMerge } = scenario;
  const results: RememberResult[] = [];
  for (const { text, at } of writes) results.push(await agent.remember(id, text, at ? { at } : {}));
  const ids = results.map(({ memory }) => memory.id);
  const active = await Promise.all(results.map((result) => stands(agent, id, result)));

  const swallowed = (i: number) => !mayMerge && current.some((j) => j < i && ids[j] === ids[i]);
  const missed = stale.filter((i) => active[i]).length;
  const lost = current.filter((i) => !active[i] || swallowed(i)).length;
  const merged = new Set(oneOf?.filter((i) => active[i]).map((i) => ids[i])).size === 1;
  const passed = missed + lost === 0 && (!oneOf || merged);
  return { scenario, missed, lost, merged, passed, conflicts: results.flatMap(({ conflicts }) => conflicts) };
}

/** Replays a file of scenarios through `remember`, each for a user of its own. */
export async function scoreScenarios(hub: MemoryHub, path: string): Promise<ScenarioScore> {
  const agent = hub.agent("bench");
  const outcomes: Outcome[] = [];
  for (const line of linesOf(path)) outcomes.push(await play(agent, JSON.parse(line) as Scenario));

  const sum = (count: (outcome: Outcome) => number) => outcomes.reduce((total, outcome) => total + count(outcome), 0);
  const share = (among: (outcome: Outcome) => boolean, holds: (outcome: Outcome) => boolean) =>
    percent(outcomes.filter(among).filter(holds).length, outcomes.filter(among).length);
  const stale = sum(({ scenario }) => scenario.stale.length);
  return {
    scenarios: outcomes.length,
    caught: percent(stale - sum(({ missed }) => missed), stale),
    wrong: percent(
      sum(({ lost }) => lost),
      sum(({ scenario }) => scenario.current.length),
    ),
    merged: share(
      ({ scenario }) => scenario.oneOf !== undefined,
      ({ merged }) => merged,
    ),
    typed: share(
      ({ scenario, passed }) => passed && scenario.type !== "none" && scenario.type !== "duplicate",
      ({ scenario, conflicts }) => conflicts.some(({ type }) => type === scenario.type),
    ),
    flagged: share(
      ({ scenario }) => scenario.stale.length === 0,
      ({ conflicts }) => conflicts.some(isFlag),
    ),
    failed: outcomes
      .filter(({ passed }) => !passed)
      .map(({ scenario }) => `${scenario.id}: ${scenario.writes.map(({ text }) => text).join(" | ")}`),
  };
}

/** Writes a file of facts that are all true of one person, one a line, and counts those that do not survive. */
export async function scoreBiography(hub: MemoryHub, path: string): Promise<BiographyScore> {
  const agent = hub.agent("bench");
  const facts = linesOf(path);
  const results = await agent.rememberMany(
    "person",
    facts.map((text) => ({ text })),
  );
  const ids = results.map(({ memory }) => memory.id);
  const active = await Promise.all(results.map((result) => stands(agent, "person", result)));
  const failed = facts.filter((_, i) => !active[i] || ids.indexOf(ids[i] as string) < i);
  const flagged = results.filter(({ conflicts }) => conflicts.some(isFlag)).length;
  return {
    facts: facts.length,
    retired: percent(failed.length, facts.length),
    flagged: percent(flagged, facts.length),
    failed,
  };
}
