import { describe, expect, it } from "vitest";
import { day, recalledTexts, said, setUp, temporaryPath } from "./helpers.js";

const tell = (agent, texts, options = {}) =>
  agent.rememberMany(
    "u",
    texts.map((text) => ({ text, ...options })),
  );
const FRAMEWORK = "What framework should I use for my app?";

describe("recall", () => {
  it("finds exact identifiers, Chinese and Japanese by keyword", async () => {
    const { agent } = setUp();
    const codes = Array.from({ length: 60 }, (_, n) => `Saw ERR_${4000 + n} during the night`);
    await tell(agent, [...codes, "我对花生过敏", "我住在北京", "明日はサーバーを再起動します"], {
      tier: "daily-notes",
    });
    for (const [query, text] of [
      ["ERR_4012", codes[12]],
      ["花生", "我对花生过敏"],
      ["再起動", "明日はサーバーを再起動します"],
    ]) {
      const [best] = await agent.recall("u", query);
      expect(best.memory.text).toBe(text);
      expect(best.foundBy).toContain("keyword");
    }
  });

  it("brings back every link of a chain, across tiers and scopes", async () => {
    const { agent, curator } = setUp();
    await tell(
      agent,
      Array.from({ length: 30 }, (_, n) => `Olaf ${n} of Tarn passed away in Kirk ${n}`),
    );
    await agent.remember("u", "Olaf of Tarn is wed to Mira Holt", { tier: "graph" });
    await curator.share("Mira Holt died in Cork");
    const question = "Where did the wife of Olaf of Tarn pass away?";
    const hits = await agent.recall("u", question, { limit: 2 });
    expect(hits.map(({ memory }) => memory.text).sort()).toEqual([
      "Mira Holt died in Cork",
      "Olaf of Tarn is wed to Mira Holt",
    ]);
    expect(hits.every(({ foundBy }) => foundBy.includes("graph"))).toBe(true);
    expect(await recalledTexts(agent, question, { limit: 2, hops: 0 })).not.toContain("Mira Holt died in Cork");
    expect(await recalledTexts(agent, question, { tiers: ["graph"] })).toEqual(["Olaf of Tarn is wed to Mira Holt"]);
  });

  it("applies filters before the limit, and is not crowded out by retired memories", async () => {
    const { agent } = setUp();
    await tell(
      agent,
      Array.from({ length: 40 }, (_, n) => `Tarn's mayor is Ann Lee${n}`),
      { cardinality: "one" },
    );
    await agent.remember("u", "Bought more printer paper", { tags: ["errand"] });
    expect(await recalledTexts(agent, "Tarn's mayor", { limit: 1, tags: ["errand"] })).toEqual([
      "Bought more printer paper",
    ]);
    expect(await recalledTexts(agent, "Tarn's mayor", { limit: 2 })).toEqual([
      "Tarn's mayor is Ann Lee39",
      "Bought more printer paper",
    ]);
  });

  it("shows what once held on request, and an error only in history", async () => {
    const { agent, goTo } = setUp();
    await agent.remember("u", "I live in Oslo");
    await agent.observe("u", said("My locker number is 4712."));
    goTo(10);
    await agent.remember("u", "I moved to Bergen");
    await agent.remember("u", "Sorry, that was a typo: my locker number is 4721");
    expect(await recalledTexts(agent, "Where do I live?")).not.toContain("I live in Oslo");
    expect(await recalledTexts(agent, "Where do I live?", { asOf: day(5) })).toEqual(["I live in Oslo"]);
    expect(await recalledTexts(agent, "Where do I live?", { includeHistory: true })).toContain("I live in Oslo");
    expect((await recalledTexts(agent, "locker", { includeHistory: true })).join()).not.toContain("4712");
    const trail = await agent.history("u", "locker number", { limit: 2 });
    expect(trail.map(({ text }) => /\d+/.exec(text)[0])).toEqual(["4712", "4721"]);
    expect((await agent.ask("u", "Where do I live?", { asOf: day(5) })).answer).toBe("Oslo");
  });

  it("gives a turn and its fact one place, and leaves out the assistant and what has expired", async () => {
    const { agent, goTo } = setUp();
    await agent.observe("u", [
      ...said("I am allergic to peanuts."),
      { role: "assistant", content: "Noted: no peanuts." },
    ]);
    await agent.remember("u", "Peanuts are on offer", { expiresAt: day(1) });
    goTo(2);
    expect((await agent.recall("u", "peanuts")).map(({ memory }) => memory.kind)).toEqual(["statement"]);
    expect(await recalledTexts(agent, "peanuts", { roles: ["assistant"] })).toContain("Noted: no peanuts.");
  });

  it("puts the given context first", async () => {
    const { agent } = setUp();
    await agent.remember("u", "I code in Python", { context: "work" });
    await agent.remember("u", "I code in Rust", { context: "home" });
    for (const [context, language] of [
      ["work", "Python"],
      ["home", "Rust"],
    ]) {
      expect((await recalledTexts(agent, "Which language do I code in?", { context }))[0]).toContain(language);
      expect((await agent.ask("u", "Which language do I code in?", { context })).answer).toBe(language);
    }
  });

  it("marks a dispute with a shared memory for that user alone", async () => {
    const { hub, agent, curator } = setUp();
    await curator.share("Alex joined in 2022");
    await agent.remember("u", "Alex joined in 2023");
    await hub.checkConsistency();
    const disputes = async (userId) => (await agent.recall(userId, "When did Alex join?")).map((hit) => hit.disputed);
    expect(await disputes("u")).toEqual([true, true]);
    expect(await disputes("other")).toEqual([false]);
    expect((await agent.recallForPrompt("u", "When did Alex join?")).match(/disputed/g)).toHaveLength(2);
  });

  it("ranks a later conversation's word on a matter above the earlier fact", async () => {
    const { agent, goTo } = setUp();
    await agent.observe("u", said("I have knitted three scarves for the winter fair."), { sessionId: "a" });
    goTo(20);
    await agent.observe("u", said("I just finished my fifth scarf for the fair."), { sessionId: "b" });
    expect((await recalledTexts(agent, "How many scarves have I knitted for the winter fair?"))[0]).toContain("fifth");
  });

  it("reads both ends of a very long query", async () => {
    const { agent } = setUp();
    await tell(agent, ["ERR_4012 means a full disk", "The office closes at six"]);
    const [best] = await agent.recall("u", `${"lorem ipsum ".repeat(7000)} What is ERR_4012?`);
    expect(best.memory.text).toContain("ERR_4012");
  });
});

describe("decay in recall", () => {
  const manual = { consolidation: { auto: false } };
  const scoreOf = async (agent, options = {}) => (await agent.recall("u", "kiln", options))[0].score;

  it("ages an episode from when it was last recalled, and never a fact", async () => {
    const { agent, goTo } = setUp(manual);
    await agent.remember("u", "The kiln cracked", { tier: "daily-notes" });
    await agent.remember("u", "The kiln cracked", { tier: "knowledge-base" });
    const relevance = await scoreOf(agent, { tiers: ["knowledge-base"] });
    goTo(30);
    await agent.history("u", "kiln");
    await agent.recall("u", "kiln", { asOf: day(1) });
    expect(await scoreOf(agent, { tiers: ["knowledge-base"] })).toBeCloseTo(relevance, 5);
    expect(await scoreOf(agent, { tiers: ["daily-notes"] })).toBeCloseTo(relevance * Math.exp(-0.02 * 30), 5);
    goTo(35);
    expect(await scoreOf(agent, { tiers: ["daily-notes"] })).toBeCloseTo(relevance * Math.exp(-0.02 * 5) + 0.02, 5);
  });

  it("never lets use lift an irrelevant episode over a relevant one", async () => {
    const { agent, goTo } = setUp({ ...manual, decay: { boost: 0.5, maxBoost: 0.9 } });
    await tell(agent, ["The kiln cracked", "Lunch was lentil soup"], { tier: "daily-notes" });
    goTo(60);
    for (let n = 0; n < 5; n += 1) await agent.recall("u", "lentil soup");
    expect(await recalledTexts(agent, "kiln")).toEqual(["The kiln cracked", "Lunch was lentil soup"]);
  });

  it("saves its counters when the hub closes", async () => {
    const path = temporaryPath();
    const first = setUp({ path, ...manual });
    await first.agent.remember("u", "The kiln cracked", { tier: "daily-notes" });
    const relevance = await scoreOf(first.agent);
    await first.hub.close();
    expect(await scoreOf(setUp({ path, ...manual }).agent)).toBeCloseTo(relevance + 0.02, 5);
  });
});

describe("recallForPrompt", () => {
  it("tells the new preference, dated and attributed, with the earlier one as past", async () => {
    const { hub, agent, goTo } = setUp();
    await agent.observe("u", said("I prefer React"));
    goTo(1);
    await hub.agent("planner").observe("u", said("I switched to Vue"));
    for (const query of [FRAMEWORK, "Which framework should the plan assume?"]) {
      await agent.observe("u", said(query));
      const block = await agent.recallForPrompt("u", query);
      expect(block).toMatch(/^<memory>\n.*data.*outrank.*\n[\s\S]*\n<\/memory>$/);
      expect(block).toContain(
        '- [2026-01-02, user to planner] "I switched to Vue" (earlier, no longer current: "I prefer React")',
      );
      expect(block).not.toContain(query);
    }
  });

  it("finds a terse statement by the class of its value", async () => {
    const { agent } = setUp();
    await agent.remember("u", "I switched to Vue");
    expect(await agent.recallForPrompt("u", "Which framework should the plan assume?")).toContain("Vue");
  });

  it("never names a replaced fact", async () => {
    const { agent } = setUp();
    await tell(agent, ["The deadline is March 15", "The deadline is April 30"]);
    const block = await agent.recallForPrompt("u", "Is the deadline March 15?");
    expect(block).toContain("April 30");
    expect(block).not.toContain("March");
  });

  it("fills spare room with the latest profile facts on request, within the filters", async () => {
    const { agent, curator, goTo } = setUp();
    await tell(agent, ["I prefer React", "I am vegetarian"]);
    goTo(1);
    await agent.remember("u", "I switched to Vue");
    await agent.remember("u", "Swept the yard", { tier: "daily-notes" });
    await curator.share("The lift is broken", { tier: "user-profile" });
    const told = async (options) =>
      (await agent.recallForPrompt("u", "Scaffold a login page", options)).match(/(?<=\] ")[^"]+/g);
    expect(await told({})).toBeNull();
    expect(await told({ recentFacts: 1 })).toEqual(["I switched to Vue"]);
    expect(await told({ recentFacts: 9 })).toEqual(["I switched to Vue", "I am vegetarian"]);
    expect(await told({ recentFacts: 9, tiers: ["graph"] })).toBeNull();
  });

  it("is empty when nothing is relevant", async () => {
    const { agent } = setUp();
    await tell(agent, ["I love sushi", "I use Postgres"]);
    expect(await agent.recallForPrompt("u", "What is a glacier like?")).toBe("");
  });
});
