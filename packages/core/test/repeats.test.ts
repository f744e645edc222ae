import { expect, it } from "vitest";
import { LIMITS } from "../src/index.js";
import { day, exported, recalledTexts, said, setUp } from "./helpers.js";

const text = "I live in Oslo";

it("stops growing when one agent says the same again and again", async () => {
  const { agent } = setUp();
  const results = await agent.rememberMany("u", Array(300).fill({ text }));
  expect(Math.max(...results.map(({ memory }) => memory.assertions.length))).toBe(LIMITS.listedAssertions);
  expect((await agent.get("u", results[0].memory.id)).assertions.length).toBeLessThanOrEqual(100);
});

it("keeps what the timeline, the filters and forget need of a much-repeated memory", async () => {
  const { hub, agent, goTo } = setUp();
  goTo(200);
  const items = Array.from({ length: 240 }, (_, n) => ({ text, at: day(Math.floor(n / 4)) }));
  await agent.remember("u", text, { at: day(0) });
  await hub.agent("other").observe("u", said(`Hello! ${text}.`), { sessionId: "rare", at: day(2) });
  const { memory } = (await agent.rememberMany("u", items)).at(-1);
  expect(memory.assertions.map(({ agentId }) => agentId)).toContain("other");
  const filter = { agentId: "other", sessionId: "rare", tiers: ["user-profile" as const] };
  expect((await agent.list("u", filter)).memories).toHaveLength(1);

  await agent.remember("u", "I live in Bergen", { at: day(30.5) });
  const heldOn = (n) => recalledTexts(agent, "Where do I live?", { asOf: day(n) });
  expect([await heldOn(30.7), await heldOn(31)]).toEqual([["I live in Bergen"], [text]]);
  await agent.forget("u", memory.id);
  expect(await exported(hub)).not.toContain("Oslo");
});
