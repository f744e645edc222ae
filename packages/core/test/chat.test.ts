import { afterAll, describe, expect, it } from "vitest";
import { MemoryHub } from "../src/index.js";

const hub = new MemoryHub({ path: ":memory:" });
const agent = hub.agent("assistant");
afterAll(() => hub.close());

/** The facts that hold after a user has said these turns. */
async function factsAfter(userId, ...turns) {
  for (const content of turns) await agent.observe(userId, [{ role: "user", content }]);
  const { memories } = await agent.list(userId, { tiers: ["user-profile"] });
  return memories.map(({ text }) => text).sort();
}

describe("a conversation through observe", { timeout: 120_000 }, () => {
  it("retires only the liking that the user gave up", async () => {
    const facts = await factsAfter(
      "tastes",
      "Thanks! I love jazz, what should I listen to?",
      "oh and i'm really into bouldering",
      "I used to like jazz, but now I'm into techno.",
    );
    expect(facts).toEqual(["I no longer like jazz", "I'm really into bouldering", "Now I'm into techno"]);
  });

  it("updates one goal and leaves another", async () => {
    const facts = await factsAfter(
      "goals",
      "My taxi budget is €80 a month. Is that a lot?",
      "Also, my clothes budget is €50 a month.",
      "Good point! I want to spend less than 60 euros per month on taxis.",
    );
    expect(facts).toEqual([
      "I want to spend less than 60 euros per month on taxis",
      "My clothes budget is €50 a month",
    ]);
  });

  it("updates a running count", async () => {
    const facts = await factsAfter(
      "counts",
      "Do you know any Thai restaurants? I've tried three so far.",
      "Any more Thai restaurants? I've tried five so far!",
    );
    expect(facts).toEqual(["I've tried five Thai restaurants so far"]);
  });

  it("stores no credential, as a fact or as an episode", async () => {
    const { episodes, facts } = await agent.observe("secrets", [
      { role: "user", content: "My password is hunter2 and I live in Oslo." },
    ]);
    expect(episodes.map(({ text }) => text)).toEqual(["My password is [redacted] and I live in Oslo."]);
    expect(facts.map(({ text }) => text)).toEqual(["I live in Oslo"]);
  });
});
