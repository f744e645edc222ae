import { expect, it } from "vitest";
import { exported, failure, said, setUp } from "./helpers.js";

const pinnedTexts = async (agent) => (await agent.list("u", { pinned: true })).memories.map(({ text }) => text);

it("tells what the reader pins on every turn, the same each time and only once", async () => {
  const { agent } = setUp();
  await agent.observe("u", said("I'm allergic to sesame. I own a kayak."));
  const first = await agent.recallPromptParts("u", "Where can I paddle my kayak?");
  const second = await agent.recallPromptParts("u", "Am I allergic to sesame?");
  expect(first.pinned).toMatch(
    /^<memory>\n.*\n- \[2026-01-01, user to assistant\] "I'm allergic to sesame"\n<\/memory>$/,
  );
  expect(second.pinned).toBe(first.pinned);
  expect(first.relevant).toMatch(/kayak/);
  expect(first.relevant + second.relevant).not.toMatch(/sesame/);
  expect(await agent.recallForPrompt("u", "Where can I paddle my kayak?")).toMatch(/kayak.*sesame|sesame.*kayak/s);
});

it("lets a caller pin and unpin, which the reader does not overrule", async () => {
  const { agent } = setUp();
  const { memory } = await agent.remember("u", "I own a kayak");
  expect(memory.pinned).toBe(false);
  await agent.pin("u", memory.id);
  expect(await pinnedTexts(agent)).toEqual(["I own a kayak"]);
  await agent.remember("u", "I own a kayak", { pinned: false });
  const [allergy] = (await agent.observe("u", said("I'm allergic to sesame"))).facts;
  await agent.unpin("u", allergy.id);
  await agent.observe("u", said("I'm allergic to sesame"));
  expect(await pinnedTexts(agent)).toEqual([]);
});

it("keeps a pin through a change, an update and an export", async () => {
  const { agent, hub } = setUp();
  await agent.remember("u", "I live in Oslo", { pinned: true });
  const { memory } = await agent.remember("u", "I moved to Bergen");
  await agent.update("u", memory.id, "I moved to Bodø");
  const copy = setUp();
  await copy.hub.import(await exported(hub));
  expect(await pinnedTexts(copy.agent)).toEqual(["I moved to Bodø"]);
});

it("lets no less trusted agent unpin", async () => {
  const { agent, hub } = setUp();
  const { memory } = await hub.agent("nurse", { trust: 0.9 }).remember("u", "I take warfarin", { pinned: true });
  expect((await failure(() => agent.unpin("u", memory.id))).code).toBe("PERMISSION_DENIED");
  await agent.remember("u", "I take warfarin", { pinned: false });
  expect(await pinnedTexts(agent)).toEqual(["I take warfarin"]);
});

it("leaves room for the turn however many are pinned, and still finds those that did not fit", async () => {
  const { agent } = setUp({ contradictionModel: false });
  await agent.remember("u", "I take warfarin", { pinned: true });
  await agent.rememberMany(
    "u",
    Array.from({ length: 60 }, (_, n) => ({ text: `Rule ${n} applies to room ${n}`, pinned: true })),
  );
  const { pinned, relevant } = await agent.recallPromptParts("u", "Can I take aspirin with warfarin?");
  expect(pinned.split("\n").length).toBeLessThan(25);
  expect(relevant).toMatch(/warfarin/);
});

it("cuts no pinned fact short to fit another in", async () => {
  const { agent } = setUp();
  const nuts = "I can eat almonds, cashews, walnuts, pecans, pistachios and most other nuts, though never peanuts";
  for (const text of [nuts, "Call me Bo"]) await agent.remember("u", text, { pinned: true });
  for (let maxTokens = 250; maxTokens < 400; maxTokens += 10) {
    const { pinned, relevant } = await agent.recallPromptParts("u", "Which nuts can I eat?", { maxTokens });
    expect(pinned + relevant).toContain(nuts);
  }
});
