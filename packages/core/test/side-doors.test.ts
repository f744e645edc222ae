import { describe, expect, it } from "vitest";
import { activeTexts, day, exported, recalledTexts, said, setUp } from "./helpers.js";

describe("an old statement that arrives again", () => {
  it("stays retired when its successor has been forgotten", async () => {
    const { hub, agent, goTo } = setUp();
    await agent.remember("u", "User lives in Oslo");
    goTo(1);
    for (const sessionId of ["a", "b", "c"])
      await agent.remember("u", "User lives in Oslo", { tier: "session", sessionId });
    goTo(5);
    await agent.forget("u", (await agent.remember("u", "User lives in Bergen")).memory.id);
    expect((await hub.consolidate()).promoted).toEqual([]);
    await agent.remember("u", "I live in Oslo", { at: day(2) });
    expect(await recalledTexts(agent, "Where do I live?")).toEqual([]);
    await agent.remember("u", "I live in Oslo");
    expect(await recalledTexts(agent, "Where do I live?")).toEqual(["I live in Oslo"]);
  });

  it("stays retired after update", async () => {
    const { agent, goTo } = setUp();
    const { memory } = await agent.remember("u", "I am allergic to peanuts");
    goTo(5);
    await agent.update("u", memory.id, "I am allergic to walnuts");
    await agent.remember("u", "I am allergic to peanuts", { at: day(2) });
    expect(await activeTexts(agent)).toEqual(["I am allergic to walnuts"]);
  });

  it("does not overrule a reviewer when a list is imported twice", async () => {
    const { hub, agent } = setUp();
    const list = "date,text\n2025-01-01,I live in Oslo\n2025-02-01,I live in Bergen\n";
    await hub.import(list, { userId: "u" });
    const [conflict] = await hub.listConflicts();
    await hub.resolveConflict(conflict.id, { keep: conflict.older.id });
    await hub.import(list, { userId: "u" });
    expect(await activeTexts(agent)).toEqual(["I live in Oslo"]);
  });

  it("is a new statement when it follows its successor at the same time", async () => {
    const { agent } = setUp();
    for (const city of ["Oslo", "Bergen", "Oslo"]) await agent.remember("u", `I live in ${city}`, { at: day(-3) });
    expect(await activeTexts(agent)).toEqual(["I live in Oslo"]);
  });
});

describe("a model's echo", () => {
  const echo = { secondHand: true };

  it("does not bring back what has expired", async () => {
    const { hub, agent, goTo } = setUp();
    await agent.remember("u", "I am staying in room 12", { expiresAt: day(2) });
    goTo(3);
    await agent.remember("u", "I am staying in room 12", echo);
    await hub.consolidate();
    await agent.remember("u", "I am staying in room 12", echo);
    expect(await activeTexts(agent)).toEqual([]);
  });

  it("does not bring back what another tier has retired", async () => {
    const { agent } = setUp();
    for (const text of ["The deadline is March 15", "The deadline is April 30"])
      await agent.remember("u", text, { tier: "graph" });
    await agent.remember("u", "The deadline is March 15", echo);
    expect(await activeTexts(agent)).toEqual(["The deadline is April 30"]);
  });

  it("makes no private copy of a shared fact, which would outlive it", async () => {
    const { agent, curator } = setUp();
    const { memory } = await curator.share("The deadline is March 15");
    const once = { ...echo, idempotencyKey: "k" };
    await agent.remember("u", memory.text, once);
    expect((await agent.remember("u", memory.text, once)).memory.id).toBe(memory.id);
    await curator.share("The deadline is April 30");
    await agent.remember("u", memory.text, echo);
    expect(await activeTexts(agent)).toEqual(["The deadline is April 30"]);
  });

  it("leaves no words that forget cannot reach", async () => {
    const { hub, agent } = setUp();
    const { memory } = await agent.remember("u", "I live in Oslo");
    await agent.remember("u", "I live in Oslo and work at Acme", echo);
    await agent.forget("u", memory.id);
    expect(await exported(hub)).not.toContain("Oslo");
    expect(await activeTexts(agent)).toEqual(["I work at Acme"]);
  });
});

describe("a later export of the same memory", () => {
  async function copied() {
    const [source, copy] = [setUp(), setUp()];
    const { memory } = await source.agent.remember("u", "I live in Oslo");
    await copy.hub.import(await exported(source.hub));
    source.goTo(5);
    await source.agent.remember("u", "I live in Bergen");
    copy.goTo(10);
    return { copy, memory, later: await exported(source.hub) };
  }

  it("retires what the source has retired since, and that can be undone", async () => {
    const { copy, later } = await copied();
    await copy.hub.import(later);
    expect(await activeTexts(copy.agent)).toEqual(["I live in Bergen"]);
    const conflicts = await copy.hub.listConflicts();
    expect(conflicts).toHaveLength(1);
    await copy.hub.undo(conflicts[0].id);
    await copy.hub.import(`${later}\n`);
    expect(await activeTexts(copy.agent)).toEqual(["I live in Oslo", "I live in Bergen"]);
  });

  it("yields to what was said here after that", async () => {
    const { copy, later, memory } = await copied();
    await copy.agent.remember("u", memory.text);
    await copy.hub.import(later);
    expect(await activeTexts(copy.agent)).toEqual(["I live in Oslo"]);
  });
});

it("does not bring back a forgotten shared memory through a conflict in an earlier export", async () => {
  const { hub, agent, curator } = setUp();
  const { memory } = await curator.share("Alex joined in 2022");
  await agent.remember("u", "Alex joined in 2023");
  expect((await hub.checkConsistency()).contradictions).toHaveLength(1);
  const backup = await exported(hub);
  await curator.forget("u", memory.id);
  await hub.eraseUser("u");
  await hub.import(backup);
  expect(await hub.listConflicts()).toMatchObject([{ state: "resolved", evidence: [], older: { status: "erased" } }]);
});

it("does not let a chat lend its confidence to an entry that may retire a shared one", async () => {
  const { hub, agent, curator } = setUp();
  await curator.share("The office is in Oslo", { confidence: 0.7 });
  await agent.observe("u", said("The office is in Bergen"));
  await curator.remember("u", "The office is in Bergen", { confidence: 0.1 });
  const { contradictions } = await hub.checkConsistency({ autoResolve: "keep-highest-confidence" });
  expect(contradictions).toMatchObject([{ resolution: "pending" }]);
});
