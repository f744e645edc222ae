import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { type Agent, type HubOptions, MemoryHub, MnemosError } from "../src/index.js";

const START = Date.parse("2026-01-01T12:00:00Z");
export const day = (n: number) => new Date(START + n * 86_400_000).toISOString();
export const said = (content: string, id?: string) => [{ role: "user" as const, content, id }];

/** A hub on the real models, with a clock that `goTo` sets to a day. It is closed when the test ends. */
export function setUp(options: HubOptions = {}) {
  let now = day(0);
  const hub = new MemoryHub({ ...(options.store ? {} : { path: ":memory:" }), clock: () => new Date(now), ...options });
  onTestFinished(() => hub.close());
  const goTo = (n: number) => {
    now = day(n);
  };
  return { hub, goTo, agent: hub.agent("assistant"), curator: hub.agent("curator", { share: true, review: true }) };
}

export function temporaryPath(name = "memory.db") {
  const folder = mkdtempSync(join(tmpdir(), "mnemos-core-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

export async function activeTexts(agent: Agent, userId = "u") {
  const { memories } = await agent.list(userId, { limit: 1000 });
  return memories.filter(({ kind }) => kind === "statement").map(({ text }) => text);
}

export async function recalledTexts(agent: Agent, query: string, options = {}) {
  return (await agent.recall("u", query, options)).map(({ memory }) => memory.text);
}

export async function failure(attempt: () => unknown) {
  const outcome = await (async () => attempt())().then(
    () => undefined,
    (error) => error,
  );
  expect(outcome).toBeInstanceOf(MnemosError);
  return outcome as MnemosError;
}

export async function exported(hub: MemoryHub, options = {}) {
  return (await Array.fromAsync(hub.export(options))).join("");
}
