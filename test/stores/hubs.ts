import { type Agent, type HubOptions, type ListOptions, type Memory, MemoryHub } from "@mnemos/core";
import { expect, onTestFinished } from "vitest";
import type { Location } from "./backends.ts";
import { storeAt } from "./store-at.ts";

export const ALL_RIGHTS = { share: true, review: true };

/** A hub that is closed when the test ends, and an agent with every permission. */
export function hubAt(location: Location, options: HubOptions = {}) {
  const hub = new MemoryHub({ store: storeAt(location), consolidation: { auto: false }, ...options });
  onTestFinished(() => hub.close());
  return { hub, agent: hub.agent("tester", ALL_RIGHTS) };
}

export async function listAll(agent: Agent, userId: string, options: ListOptions = {}): Promise<Memory[]> {
  const memories: Memory[] = [];
  let cursor: string | undefined;
  do {
    const page = await agent.list(userId, { ...options, cursor });
    memories.push(...page.memories);
    cursor = page.nextCursor;
  } while (cursor);
  return memories;
}

export async function activeTexts(agent: Agent, userId: string): Promise<string[]> {
  return (await listAll(agent, userId)).map(({ text }) => text).sort();
}

/**
 * For a user whose memories are all values of one attribute: one is active and it is the latest said, and each of the
 * others has one logged conflict and a chain of successors that leads to it.
 */
export async function expectOneValueWithItsTrail(agent: Agent, userId: string): Promise<Memory[]> {
  const memories = await listAll(agent, userId, { status: "all" });
  const conflicts = await agent.listConflicts(userId);
  const byId = new Map(memories.map((memory) => [memory.id, memory]));
  const [active, ...alsoActive] = memories.filter(({ status }) => status === "active");
  expect(alsoActive).toEqual([]);
  expect(active?.at).toBe(
    memories
      .map(({ at }) => at)
      .sort()
      .at(-1),
  );

  const retired = memories.filter((memory) => memory !== active);
  expect(conflicts.map(({ older, newer, state }) => `${older.id} ${newer.id} ${state}`).sort()).toEqual(
    retired.map(({ id, successorId }) => `${id} ${successorId} applied`).sort(),
  );
  for (const memory of retired) {
    let end: Memory | undefined = memory;
    for (let step = 0; end?.successorId && step < memories.length; step++) end = byId.get(end.successorId);
    expect(end).toBe(active);
  }
  return memories;
}
