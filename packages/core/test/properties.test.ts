import * as fc from "fast-check";
import { expect, it } from "vitest";
import { activeTexts, day, setUp } from "./helpers.js";

const STATEMENTS = [
  ...["Oslo", "Bergen", "Lima"].map((city) => `I live in ${city}`),
  ...["March 15", "April 30"].map((date) => `The deadline is ${date}`),
  ...["peanuts", "shellfish"].map((food) => `I am allergic to ${food}`),
  ...["I play squash", "I no longer play squash"],
  ...["The VPN is down", "The VPN is working"],
  ...["My sister lives in Cork", "I no longer live in Bergen"],
];
const writes = fc
  .array(fc.constantFrom(...STATEMENTS), { minLength: 2, maxLength: 8, size: "max" })
  .map((texts) => texts.map((text, index) => ({ text, at: day(index - 10) })));
const settings = { seed: 20260315, numRuns: 120 };

function newUsers() {
  const { hub, agent } = setUp();
  let count = 0;
  const write = async (items) => {
    const userId = `user-${count++}`;
    for (const { text, at } of items) await agent.remember(userId, text, { at });
    return userId;
  };
  return { hub, agent, write, activeSet: async (userId) => (await activeTexts(agent, userId)).sort() };
}

it("gives dated writes the same active set in any order of arrival", async () => {
  const { write, activeSet } = newUsers();
  const orders = writes.chain((items) =>
    fc.tuple(fc.constant(items), fc.shuffledSubarray(items, { minLength: items.length })),
  );
  const property = fc.asyncProperty(orders, async ([inOrder, shuffled]) => {
    expect(await activeSet(await write(shuffled))).toEqual(await activeSet(await write(inOrder)));
  });
  await fc.assert(property, settings);
});

it("leaves the active set unchanged when the latest statement is repeated", async () => {
  const { agent, write, activeSet } = newUsers();
  const property = fc.asyncProperty(writes, async (items) => {
    const userId = await write(items);
    const before = await activeSet(userId);
    expect((await agent.remember(userId, items.at(-1).text)).conflicts).toEqual([]);
    expect(await activeSet(userId)).toEqual(before);
  });
  await fc.assert(property, settings);
});

it("restores every earlier memory exactly when a write's conflicts are undone", async () => {
  const { hub, agent, write } = newUsers();
  let undone = 0;
  const property = fc.asyncProperty(writes, fc.constantFrom(...STATEMENTS), async (items, text) => {
    const userId = await write(items);
    const before = (await agent.list(userId, { status: "all" })).memories;
    const { memory, conflicts } = await agent.remember(userId, text);
    for (const { id } of conflicts.filter(({ state }) => state === "applied"))
      undone += Number(Boolean(await hub.undo(id)));
    const others = (memories) => memories.filter(({ id }) => id !== memory.id);
    expect(others((await agent.list(userId, { status: "all" })).memories)).toEqual(others(before));
  });
  await fc.assert(property, settings);
  expect(undone).toBeGreaterThan(20);
});
