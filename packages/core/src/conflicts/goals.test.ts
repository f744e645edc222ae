import { describe, expect, it } from "vitest";
import { readGoal } from "../claims/goals/read.js";
import { compareGoals } from "./goals.js";

function outcome(older: string, newer: string) {
  const [a, b] = [readGoal(older), readGoal(newer)];
  if (!a || !b) return `unread: ${a ? newer : older}`;
  const verdict = compareGoals(a, b);
  if (verdict.kind !== "compatible" && !b.probes.some((key) => a.keys.includes(key))) return "never nominated";
  return verdict.kind === "conflict" ? verdict.strategy : verdict.kind;
}

describe("goals and limits", () => {
  it.each([
    ["My taxi budget is €80 a month", "I want to spend less than 60 euros per month on taxis"],
    ["My daily step goal is 6,000", "I'm aiming for 9k steps a day to get fitter"],
    ["I want to read 12 books this year", "My reading goal is twenty books a year"],
    ["I'm trying to meditate 10 minutes every day", "I want to meditate 1 hour a day"],
    ["My calorie goal is 2,200", "I'm trying to eat 1,900 kcal a day"],
    ["My goal is to lose 10 pounds", "My goal is to lose 8 kg"],
    ["I aim to save £200 a month", "I raised my savings target from £200 to £350 a month"],
    ["User's goal is to run 20 km a week", "User is aiming to run 15 miles per week"],
  ])("%s gives way to %s", (older, newer) => expect(outcome(older, newer)).toBe("supersede"));

  it.each([
    ["My taxi budget is €80 a month", "My clothes budget is €50 a month"],
    ["I want to save $300 a month", "I want to spend under $900 a month"],
    ["I want to run 20 km a week", "I want to cycle 80 km a week"],
    ["I aim to sleep at least 7 hours a night", "I aim to sleep no more than 9 hours a night"],
    ["My goal is to save $5,000 for a car", "My goal is to save $900 for a laptop"],
    ["My snack limit is $5 a day", "My snack limit is $25 a week"],
    ["I want to study Greek 20 minutes a day", "I want to study maths 40 minutes a day"],
  ])("%s stands beside %s", (older, newer) => expect(outcome(older, newer)).toBe("compatible"));

  it("compares amounts by value", () => {
    expect(outcome("I want to practise 2 hours a day", "My goal is to practise 120 minutes daily")).toBe("repeat");
  });

  it("flags two budgets that do not say what they are for", () => {
    expect(outcome("My budget is $900", "My budget is $50 a week")).toBe("flag");
  });

  it.each([
    "I want to buy 2 tickets",
    "I walk 5,000 steps a day",
    "I scored 2 goals",
    "I hit my goal of 8,000 steps today",
    "My goal was 10,000 steps a day",
    "My brother wants to run 30 km a week",
    "My goal is to run 5 km in 25 minutes",
    "The team's budget is $40,000",
    "I work at Target 3 days a week",
  ])("reads no goal in: %s", (text) => expect(readGoal(text)).toBeNull());
});
