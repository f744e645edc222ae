import { describe, expect, it, vi } from "vitest";
import { TIERS } from "../src/index.js";
import { activeTexts, day, exported, recalledTexts, said, setUp } from "./helpers.js";

const texts = (memories) => memories.map(({ text }) => text);

async function chatInSessions(agent, turns, first = 0) {
  for (const [index, turn] of turns.entries()) await agent.observe("u", said(turn), { sessionId: `s${first + index}` });
}

async function noteInSessions(agent, notes, first = 0) {
  for (const [index, note] of notes.entries())
    await agent.remember("u", note, { tier: "session", sessionId: `s${first + index}` });
}

it.each(TIERS)("writes, filters and recalls the %s tier", async (tier) => {
  const { agent } = setUp();
  for (const each of TIERS) await agent.remember("u", "The kiln is in the yard", { tier: each });
  expect((await agent.recall("u", "kiln", { tiers: [tier] })).map(({ memory }) => memory.tier)).toEqual([tier]);
});

describe("decay", () => {
  it("keeps an untouched episode for a week, archives it within a year, and never a semantic memory", async () => {
    const { hub, agent, goTo } = setUp();
    await agent.remember("u", "Fixed the kiln door", { tier: "daily-notes" });
    await agent.remember("u", "I own a kiln");
    goTo(8);
    expect((await hub.consolidate()).archived).toEqual([]);
    goTo(365);
    expect((await hub.consolidate()).archived).toMatchObject([{ text: "Fixed the kiln door", status: "archived" }]);
    expect(await recalledTexts(agent, "kiln")).toEqual(["I own a kiln"]);
    expect(texts(await agent.history("u", "kiln"))).toContain("Fixed the kiln door");
  });

  it("scores an episode by e^(-rate * days)", async () => {
    const { agent, goTo } = setUp({ decay: { rate: 0.1 } });
    for (const userId of ["early", "late"])
      await agent.remember(userId, "Fixed the kiln door", { tier: "daily-notes" });
    const [early] = await agent.recall("early", "kiln door");
    goTo(10);
    const [late] = await agent.recall("late", "kiln door");
    expect(late.score / early.score).toBeCloseTo(Math.exp(-1), 2);
  });

  it("counts days from the last recall", async () => {
    const { hub, agent, goTo } = setUp();
    for (const note of ["Fixed the kiln door", "Booked a ferry to Kiel"])
      await agent.remember("u", note, { tier: "daily-notes" });
    goTo(100);
    await agent.recall("u", "kiln door", { limit: 1 });
    goTo(150);
    expect(texts((await hub.consolidate()).archived)).toEqual(["Booked a ferry to Kiel"]);
  });

  it("hides an expired fact at once, and archives it", async () => {
    const { hub, agent, goTo } = setUp();
    await agent.remember("u", "I am staying in room 12", { expiresAt: day(2) });
    goTo(3);
    expect(await recalledTexts(agent, "room")).toEqual([]);
    expect((await hub.consolidate({ userId: "v" })).archived).toEqual([]);
    expect((await hub.consolidate({ userId: "u" })).archived).toMatchObject([{ status: "archived", validTo: day(2) }]);
  });
});

describe("promotion", () => {
  const METRIC = [
    "Can you give me this recipe in metric units?",
    "How far is Lyon? Can you give me that in metric?",
    "Convert that to metric units please",
  ];

  it("turns a request made in three sessions into a fact linked to its episodes, once", async () => {
    const { hub, agent } = setUp();
    await chatInSessions(agent, METRIC);
    const { promoted } = await hub.consolidate();
    expect(promoted).toMatchObject([{ text: "User prefers metric units", tier: "user-profile", tags: ["promoted"] }]);
    const sources = await Promise.all(promoted[0].assertions[0].sourceIds.map((id) => agent.get("u", id)));
    expect(texts(sources).sort()).toEqual(METRIC.toSorted());

    expect((await hub.consolidate()).promoted).toEqual([]);
    await chatInSessions(agent, ["Use metric please"], 3);
    expect((await hub.consolidate()).promoted).toEqual([]);
    expect(await activeTexts(agent)).toEqual(["User prefers metric units"]);
  });

  it("promotes a recurring event before its episodes decay", async () => {
    const { hub, agent, goTo } = setUp();
    await noteInSessions(agent, [
      "User ordered an oat latte",
      "User got a latte with oat milk",
      "User bought an oat milk latte",
    ]);
    goTo(400);
    const { promoted, archived } = await hub.consolidate();
    expect(texts(promoted)).toEqual([expect.stringMatching(/latte/)]);
    expect(archived).toHaveLength(3);
    expect(await recalledTexts(agent, "latte")).toEqual(texts(promoted));
  });

  it.each([
    ["Order 10003 was a kettle", "Order 10006 was a kettle", "Order 10009 was a kettle"],
    ["User ran 5 km", "User ran 8 km", "User ran 12 km"],
    ["User had lunch with Priya", "User had lunch with Tomas", "User had lunch with Wei"],
    ["User bought a kettle", "User bought a toaster", "User bought a blender"],
    ["User bought a red scarf", "User bought a blue scarf", "User bought a green scarf"],
    ["User bought a kettle", "User cleaned a kettle", "User returned a kettle"],
    ["User flew from Oslo to Rome", "User flew from Rome to Oslo", "User flew from Oslo to Rome"],
    ["User flew to Oslo", "User flew from Oslo", "User flew to Oslo"],
    ["User swam on Monday", "User swam on Tuesday", "User swam on Friday"],
  ])("makes no one fact of events that differ: %s; %s", async (...notes) => {
    const { hub, agent } = setUp();
    await noteInSessions(agent, notes);
    expect((await hub.consolidate()).promoted).toEqual([]);
  });

  it("words a recurring event by what all its mentions say", async () => {
    const { hub, agent } = setUp();
    await noteInSessions(agent, ["User played chess with Priya", "User played chess with Priya", "User played chess"]);
    expect(texts((await hub.consolidate()).promoted)).toEqual(["Recurring: User played chess"]);
  });

  it("does not count three times in one session, and follows minSessions", async () => {
    const { hub, agent } = setUp({ promotion: { minSessions: 2 } });
    for (const turn of METRIC) await agent.observe("u", said(turn), { sessionId: "one" });
    expect((await hub.consolidate()).promoted).toEqual([]);
    await chatInSessions(agent, [METRIC[0]]);
    expect((await hub.consolidate()).promoted).toHaveLength(1);
  });

  it.each([
    [
      "courtesies",
      [
        "Thank you so much!",
        "Thank you so much!",
        "Thanks, can you help me with one more thing?",
        "Thank you so much!",
      ],
    ],
    [
      "requests of one shape",
      ["Give me a recipe for pancakes", "Give me a recipe for lasagne", "Give me a recipe for soup"],
    ],
    ["requests about different things", ["Where is order 10003?", "Where is order 10006?", "Where is order 10009?"]],
    ["opposite requests", ["Please use metric units", "Please use imperial units", "Don't use metric units"]],
  ])("sees no pattern in %s", async (_name, turns) => {
    const { hub, agent } = setUp();
    await chatInSessions(agent, turns);
    expect((await hub.consolidate()).promoted).toEqual([]);
  });

  it("revives a corrected fact only on enough evidence from after the correction", async () => {
    const { hub, agent, goTo } = setUp();
    await noteInSessions(agent, Array(3).fill("User lives in Oslo"));
    goTo(1);
    await agent.remember("u", "User lives in Bergen");
    goTo(2);
    await noteInSessions(agent, ["User lives in Oslo"], 3);
    expect((await hub.consolidate()).promoted).toEqual([]);
    await noteInSessions(agent, Array(2).fill("User lives in Oslo"), 4);
    const { promoted } = await hub.consolidate();
    expect(promoted[0].assertions[0].sourceIds).toHaveLength(3);
    expect(texts((await agent.list("u", { tiers: ["user-profile"] })).memories)).toEqual(["User lives in Oslo"]);
  });

  it.each([
    ["a note", (agent, text) => agent.remember("u", `Standup was short. ${text}.`, { tier: "daily-notes" })],
    ["another tier", (agent, text) => agent.remember("u", text, { tier: "graph" })],
    ["the shared memory", (agent, text) => agent.share(text)],
  ])("does not promote what has since been corrected in %s", async (_name, write) => {
    const { hub, curator, goTo } = setUp();
    await noteInSessions(curator, Array(12).fill("The deadline is March 15"));
    goTo(1);
    await write(curator, "The deadline is April 30");
    expect((await hub.consolidate()).promoted).toEqual([]);
  });

  it("lets a fact expire with the last of its episodes", async () => {
    const { hub, agent } = setUp();
    for (const n of [1, 2, 3])
      await agent.remember("u", "User is staying in room 12", {
        tier: "session",
        sessionId: `s${n}`,
        expiresAt: day(n),
      });
    expect((await hub.consolidate()).promoted).toMatchObject([{ expiresAt: day(3) }]);
  });

  it("lets a later statement retire a promoted fact for good", async () => {
    const { hub, agent, goTo } = setUp();
    await chatInSessions(agent, METRIC);
    await hub.consolidate();
    goTo(1);
    await agent.remember("u", "I prefer imperial units");
    expect((await hub.consolidate()).promoted).toEqual([]);
    expect(await recalledTexts(agent, "Which units?")).toEqual(["I prefer imperial units"]);
  });
});

describe("without a server", () => {
  it("consolidates by itself after a write, once in each interval", async () => {
    const { agent, goTo } = setUp({ consolidation: { delaySeconds: 0 } });
    const { memory } = await agent.remember("u", "Fixed the kiln door", { tier: "daily-notes" });
    goTo(365);
    await agent.remember("u", "I like tea");
    await vi.waitFor(async () => expect((await agent.get("u", memory.id)).status).toBe("archived"), 30_000);
  });
});

it("exports a recall that has only just been counted", async () => {
  const { hub, agent } = setUp();
  await agent.remember("u", "Fixed the kiln door", { tier: "daily-notes" });
  await agent.recall("u", "kiln door");
  expect(await exported(hub)).toContain('"usage":{"count":1,');
});
