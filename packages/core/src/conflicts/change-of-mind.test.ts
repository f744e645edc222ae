import { describe, expect, it } from "vitest";
import { extractFacts } from "../claims/chat/extract.js";
import { readStatement } from "../claims/read.js";
import { screenPair } from "./screen.js";
import type { Side } from "./verdict.js";

function side(text: string, at: string): Side {
  const reading = readStatement(text, { at, context: null, cardinality: null, claim: null });
  return { text, reading, at, category: null, tags: [], cardinality: null };
}

/** What structure alone makes of each fact in the newer turn. */
function outcomes(fact: string, turn: string): string[] {
  const older = side(fact, "2025-03-03T00:00:00.000Z");
  return extractFacts(turn).map((text) => {
    const screening = screenPair({ older, newer: side(text, "2025-04-14T00:00:00.000Z"), similarity: 0.6 });
    if ("questions" in screening) return "asks";
    const { verdict } = screening;
    return verdict.kind === "conflict" && verdict.strategy !== "coexist" && verdict.strategy !== "flag"
      ? "retires"
      : "keeps";
  });
}

describe("changes of mind in chat", () => {
  it.each([
    ["Sushi is my go-to lunch", "I swapped sushi for poke"],
    ["I play squash twice a week", "Had to give up squash"],
    ["I swim every morning", "Swimming? Yeah I packed that in."],
    ["I keep my notes in Notion", "Migrated everything off Notion into Obsidian"],
    ["Nothing beats ramen", "Pho has completely replaced ramen for me"],
    ["I'm a die-hard Halo fan", "My Halo days are over"],
    ["I'm into darts", "Forget what I said about darts, I've lost interest."],
    ["I love knitting", "About the knitting: the novelty wore off."],
    ["I like crosswords", "Crosswords don't do it for me like they used to"],
    ["I love rowing", "Rowing was my thing, but I've moved on"],
    ["I aim to save $500 a month for a car", "I'm dropping my savings target to $350"],
    ["My goal is 1,000 words a day", "1,000 words a day was too much. Make it 500."],
    ["My daily target is 8,000 steps", "My step goal felt too easy so I'm raising it to 11,000"],
    ["I'm trying to be in bed by 11pm every night", "New rule: in bed by 10pm"],
    ["I aim to hit the gym twice a week", "Going to try for five gym sessions a week instead"],
    ["My goal is 50 squats a day", "I've given up on my squats goal"],
  ])("%s gives way to: %s", (fact, turn) => expect(outcomes(fact, turn)).toContain("retires"));

  it("has the model confirm a remark that no table lists", () => {
    expect(outcomes("I love baking", "Baking feels like a chore now")).toEqual(["asks"]);
  });

  it.each([
    ["I use Jira every day", "I'm sick of Jira"],
    ["I love playing rugby", "I've stopped watching rugby"],
    ["I love kimchi", "I no longer buy kimchi"],
    ["I love wine", "I'm giving up wine for Lent"],
    ["I love tennis", "I quit tennis, but I miss it"],
    ["I love cycling", "I almost gave up cycling"],
    ["I love Whitby", "I moved from Whitby to Leeds"],
    ["I love sandals", "I swapped my sandals for boots"],
    ["I like apples", "I've had it with Apple"],
    ["I want to spend less than $60 a month on games", "I spent $90 on games this month"],
    ["I aim to save $300 a month for a wedding", "I've raised my pension savings goal to $400 a month"],
    ["My goal is 50 squats a day", "I've given up on my reading goal"],
  ])("%s stands beside: %s", (fact, turn) => {
    const found = outcomes(fact, turn);
    expect(found).toContain("keeps");
    expect(found).not.toContain("retires");
  });
});
