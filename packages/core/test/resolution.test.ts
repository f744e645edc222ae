import { describe, expect, it } from "vitest";
import { tokensOf } from "../src/text/tokens.js";
import { activeTexts, day, exported, failure, recalledTexts, said, setUp } from "./helpers.js";

describe.each([
  ["with labels", { category: "profile", tags: ["known"] }],
  ["without labels", {}],
])("the three conflict types, %s", (_name, labels) => {
  it("archives a preference that has changed, and keeps it in history", async () => {
    const { hub, agent } = setUp();
    await agent.remember("u", "User prefers React", labels);
    const { conflicts } = await hub.agent("planner").remember("u", "User switched to Vue", labels);
    expect(conflicts.map((conflict) => conflict.summary())).toEqual([
      "[supersede] preference_evolution:\n  Archived 'User prefers React'\n  Active: 'User switched to Vue'",
    ]);
    expect(await recalledTexts(agent, "Which framework does the user prefer?")).toEqual(["User switched to Vue"]);
    expect((await agent.history("u", "React or Vue")).map(({ text, status }) => [text, status])).toEqual([
      ["User prefers React", "superseded"],
      ["User switched to Vue", "active"],
    ]);
  });

  it.each([
    ["Deadline is March 15", "Deadline is April 30", "When is the deadline?"],
    ["The CEO is John Smith", "Lisa Patel was appointed CEO", "Who is the CEO?"],
  ])("replaces %j with %j", async (older, newer, question) => {
    const { agent } = setUp();
    await agent.remember("u", older, labels);
    const { conflicts } = await agent.remember("u", newer, labels);
    expect(conflicts).toMatchObject([
      { type: "factual_correction", strategy: "replace", older: { status: "replaced" } },
    ]);
    expect(conflicts[0].evidence).not.toEqual([]);
    expect(await recalledTexts(agent, question)).toEqual([newer]);
    expect(await agent.recallForPrompt("u", question)).not.toContain(older);
  });

  it("keeps facts of different contexts, and ranks by the one asked for", async () => {
    const { agent } = setUp();
    const [work, home] = ["Uses Python at work", "Uses JavaScript for personal projects"];
    await agent.remember("u", work, labels);
    const { conflicts } = await agent.remember("u", home, labels);
    expect(conflicts).toMatchObject([{ type: "context_dependent", strategy: "coexist" }]);
    expect(await recalledTexts(agent, "Which programming language?", { context: "work" })).toEqual([work, home]);
  });

  it("sees no conflict between two people's jobs", async () => {
    const { agent } = setUp();
    await agent.remember("u", "David works at Google", labels);
    expect((await agent.remember("u", "Sarah works at Microsoft", labels)).conflicts).toEqual([]);
    expect(await activeTexts(agent)).toHaveLength(2);
  });
});

describe("repeats and compounds", () => {
  it("confirms a repeat, keeping each assertion and both agents' labels", async () => {
    const { hub, agent, goTo } = setUp();
    const first = await agent.remember("u", "I live in Oslo", { tags: ["home"] });
    goTo(3);
    const second = await hub.agent("other").remember("u", "User lives in Oslo", { tags: ["city"] });
    expect(second.conflicts).toEqual([]);
    expect(second.memory).toMatchObject({ id: first.memory.id, at: day(3), validFrom: day(0), tags: ["home", "city"] });
    expect(second.memory.assertions.map(({ agentId, text }) => [agentId, text])).toEqual([
      ["assistant", "I live in Oslo"],
      ["other", "User lives in Oslo"],
    ]);
    expect((await agent.list("u", { agentId: "assistant" })).memories).toHaveLength(1);
  });

  it("retires one claim of a compound statement and loses none of the others", async () => {
    const { agent } = setUp();
    const { memories } = await agent.remember("u", "I live in Oslo and work at Acme");
    const [sourceId] = memories[0].assertions[0].sourceIds;
    expect(await agent.get("u", sourceId)).toMatchObject({
      text: "I live in Oslo and work at Acme",
      factIds: memories.map(({ id }) => id),
    });
    await agent.remember("u", "I moved to Bergen");
    expect(await activeTexts(agent)).toEqual(["I work at Acme", "I moved to Bergen"]);
  });

  it("writes once for one idempotency key, and refuses the key for another text", async () => {
    const { agent } = setUp();
    const first = await agent.remember("u", "I live in Oslo", { idempotencyKey: "k" });
    await agent.remember("u", "I live in Bergen");
    const retry = await agent.remember("u", "I live in Oslo", { idempotencyKey: "k" });
    expect(retry.memory).toMatchObject({ id: first.memory.id, status: "replaced" });
    expect(await activeTexts(agent)).toEqual(["I live in Bergen"]);
    const error = await failure(() => agent.remember("u", "I like tea", { idempotencyKey: "k" }));
    expect(error.code).toBe("IDEMPOTENCY_MISMATCH");
  });

  it("gives rememberMany the results of one remember after another", async () => {
    const texts = Array.from({ length: 150 }, (_, n) => `The timeout of service-${n % 70} is ${n + 1} seconds`);
    const { agent } = setUp();
    const progress = [];
    const results = await agent.rememberMany(
      "bulk",
      texts.map((text) => ({ text })),
      { onProgress: (p) => progress.push(p) },
    );
    for (const text of texts) await agent.remember("single", text);
    expect(results.map(({ memory }) => memory.text)).toEqual(texts);
    expect(await activeTexts(agent, "bulk")).toEqual(texts.slice(-70));
    expect(await activeTexts(agent, "single")).toEqual(texts.slice(-70));
    expect(progress.at(-1)).toEqual({ done: 150, total: 150 });
  });

  it("stops a bulk write when aborted, and says how much is kept", async () => {
    const { agent } = setUp();
    const controller = new AbortController();
    const items = Array.from({ length: 200 }, (_, n) => ({ text: `Locker ${n} is painted blue` }));
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const error = await failure(() => agent.rememberMany("u", items, options));
    expect(error.code).toBe("ABORTED");
    expect(await activeTexts(agent)).toHaveLength(error.details.done as number);
    expect(error.details.done).toBeLessThan(200);
  });
});

describe("valid time", () => {
  it("answers asOf rightly when a change arrives after the value came back", async () => {
    const { agent, goTo } = setUp();
    goTo(30);
    await agent.remember("u", "I live in Oslo", { at: day(1) });
    await agent.remember("u", "I live in Oslo", { at: day(20) });
    await agent.remember("u", "I live in Bergen", { at: day(10) });
    const heldOn = (n) => recalledTexts(agent, "Where do I live?", { asOf: day(n) });
    expect([await heldOn(0), await heldOn(5), await heldOn(15), await heldOn(25)]).toEqual([
      [],
      ["I live in Oslo"],
      ["I live in Bergen"],
      ["I live in Oslo"],
    ]);
  });

  it.each([false, true])("ends a late arrival by a successor that has expired (archived: %s)", async (isArchived) => {
    const { hub, agent, goTo } = setUp();
    goTo(30);
    await agent.remember("u", "I live in Bergen", { at: day(5), expiresAt: day(9) });
    if (isArchived) await hub.consolidate();
    const { memory } = await agent.remember("u", "I live in Oslo", { at: day(1) });
    expect(memory).toMatchObject({ status: "replaced", validTo: day(5) });
    expect((await agent.remember("u", "I live in Bergen")).memory).toMatchObject({ validFrom: day(30) });
  });

  it("lets nothing be retired by what had expired before it was said", async () => {
    const { agent } = setUp();
    await agent.remember("u", "I live in Oslo");
    await agent.remember("u", "I live in Bergen", { expiresAt: day(-1) });
    expect(await activeTexts(agent)).toEqual(["I live in Oslo"]);
  });

  it("shows an updated memory's old text only in history", async () => {
    const { agent, goTo } = setUp();
    const { memory } = await agent.remember("u", "My locker code is 4172", { tags: ["gym"] });
    goTo(5);
    const updated = await agent.update("u", memory.id, "My locker code is 4712");
    expect(updated.memory.tags).toEqual(["gym"]);
    expect(await recalledTexts(agent, "locker code", { includeHistory: true })).toEqual(["My locker code is 4712"]);
    expect(await recalledTexts(agent, "locker code", { asOf: day(2) })).toEqual(["My locker code is 4712"]);
    expect((await agent.history("u", "locker code")).map(({ status }) => status)).toEqual(["replaced", "active"]);
    expect((await failure(() => agent.update("u", memory.id, "My locker code is 1"))).code).toBe("INVALID_STATE");
  });

  it("keeps an updated note on its own day", async () => {
    const { agent, goTo } = setUp();
    const { memory } = await agent.remember("u", "Fixed the klin door", { tier: "daily-notes" });
    goTo(5);
    expect((await agent.update("u", memory.id, "Fixed the kiln door")).memory.at).toBe(day(0));
  });
});

describe("side doors", () => {
  it("does not bring a retired fact back through its chat turn, a reply or a replay", async () => {
    const { agent } = setUp();
    const chat = [
      ...said("Hi! I prefer React.", "m1"),
      { role: "assistant" as const, content: "You prefer React, noted." },
    ];
    await agent.observe("u", chat, { sessionId: "s" });
    await agent.observe("u", said("I switched to Vue", "m2"), { sessionId: "s" });
    await agent.observe("u", said("Hi! I prefer React.", "m1"), { sessionId: "s" });
    expect(await recalledTexts(agent, "Do I prefer React?")).toEqual(["I switched to Vue"]);
  });

  it("does not revive a retired fact that a model echoes", async () => {
    const { agent } = setUp();
    await agent.remember("u", "User prefers React");
    await agent.remember("u", "User switched to Vue");
    const echo = await agent.remember("u", "User prefers React", { secondHand: true });
    expect(echo.memory.status).toBe("superseded");
    expect(await activeTexts(agent)).toEqual(["User switched to Vue"]);
  });

  it("keeps a user's correction out of what other users are told", async () => {
    const { agent, curator } = setUp();
    await curator.share("The office is in Oslo");
    await agent.observe("other", said("The office is in Bergen"));
    expect(await recalledTexts(agent, "Where is the office?")).toEqual(["The office is in Oslo"]);
  });
});

describe("forgetting", () => {
  it.each(["forget", "eraseUser"])("empties the readers' caches on %s", async (method) => {
    const { hub, agent } = setUp();
    const { memory } = await agent.remember("u", "I keep ferrets");
    const cached = tokensOf(memory.text, memory.at);
    expect(tokensOf(memory.text, memory.at)).toBe(cached);
    await (method === "forget" ? agent.forget("u", memory.id) : hub.eraseUser("u"));
    expect(tokensOf(memory.text, memory.at)).not.toBe(cached);
  });

  it("removes a fact with its turn, and keeps the turn's other facts and what it had retired", async () => {
    const { hub, agent } = setUp();
    const old = await agent.remember("u", "I live in Oslo");
    const { facts, conflicts } = await agent.observe("u", said("I live in Tromsø. I am allergic to peanuts.", "m1"));
    await agent.forget("u", facts[0].id);
    await agent.observe("u", said("I live in Tromsø. I am allergic to peanuts.", "m1"));
    expect(await exported(hub)).not.toMatch(/troms/i);
    expect(await activeTexts(agent)).toEqual([facts[1].text]);
    expect((await agent.get("u", old.memory.id)).status).toBe("replaced");
    expect((await failure(() => hub.undo(conflicts[0].id))).code).toBe("ERASED");
  });

  it("removes a turn's own words from a fact that was also said elsewhere", async () => {
    const { hub, agent } = setUp();
    const { episodes } = await agent.observe("u", said("I live in Oslo"));
    await agent.remember("u", "User lives in Oslo");
    await agent.forget("u", episodes[0].id);
    expect(await exported(hub)).not.toContain("I live in Oslo");
    expect(await activeTexts(agent)).toEqual(["User lives in Oslo"]);
  });

  it("removes the same fact from an earlier stretch of time, in any of its wordings", async () => {
    const { hub, agent } = setUp();
    for (const text of ["User lives in Oslo", "I live in Bergen", "I live in Oslo"]) await agent.remember("u", text);
    await agent.forget("u", (await agent.list("u")).memories[0].id);
    expect(await exported(hub)).not.toContain("Oslo");
    expect(await exported(hub)).toContain("Bergen");
  });

  it("keeps the trail of another subject that had the same words", async () => {
    const { agent } = setUp();
    const plan = (subject, value) =>
      agent.remember("u", `Plan: ${value}`, { claim: { subject, attribute: "plan", value }, cardinality: "one" });
    const { memory } = await plan("account 1", "gold");
    await plan("account 1", "free");
    await agent.forget("u", (await plan("account 2", "gold")).memory.id);
    expect((await agent.get("u", memory.id)).text).toBe("Plan: gold");
  });

  it("removes an episode's words from the fact that was promoted in them", async () => {
    const { hub, agent } = setUp();
    const notes = ["User ordered an oat latte", "User got a latte with oat milk", "User bought an oat milk latte"];
    for (const text of notes) await agent.remember("u", text, { tier: "session", sessionId: text.slice(5, 8) });
    const [fact] = (await hub.consolidate()).promoted;
    const quoted = (await agent.list("u", { tiers: ["session"] })).memories.find(({ text }) =>
      fact.text.includes(text),
    );
    await agent.forget("u", quoted.id);
    expect(await exported(hub)).not.toContain(quoted.text);
    expect((await agent.list("u")).memories.map(({ factIds }) => factIds)).toEqual([[], []]);
  });

  it("removes a session's episodes and keeps its facts", async () => {
    const { agent } = setUp();
    await agent.observe("u", said("Hello there! I live in Oslo."), { sessionId: "a" });
    await agent.observe("u", said("What is the time?"), { sessionId: "b" });
    await agent.forgetSession("u", "a");
    expect((await agent.list("u")).memories.map(({ text }) => text)).toEqual(["I live in Oslo", "What is the time?"]);
  });

  it('really deletes what is corrected under corrections: "delete"', async () => {
    const { hub, agent } = setUp({ corrections: "delete" });
    await agent.observe("u", said("Hi. The deadline is March 15."));
    await agent.remember("u", "User prefers React");
    const { conflicts } = await agent.remember("u", "The deadline is April 30");
    await agent.remember("u", "User switched to Vue");
    expect(conflicts[0].older.status).toBe("erased");
    expect(await exported(hub)).not.toMatch(/march/i);
    expect(await exported(hub)).toContain("User prefers React");
  });
});
