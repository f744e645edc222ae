import { expect, it } from "vitest";
import { judge } from "./judge.ts";

const probe = { kind: "change", ask: "", tell: [["Leeds"]], never: [{ says: "flat 20", unless: ["left"] }] };

it.each([
  ['- [2026-01-01] "I moved to Leeds"', 0, 0],
  ['- [2026-01-01] "I live in flat 20"', 1, 1],
  ['- [2026-01-01] "I live in flat 200, in Bleeds"', 1, 0],
  ['- [2026-01-01] "I left flat 20"', 1, 0],
  ['- [2026-01-01, no longer current] "flat 20, Leeds"', 1, 0],
  ['- [2026-01-01] "York" (earlier, no longer current: "flat 20, Leeds")', 1, 0],
])("judges %s", (told, missing, stale) => {
  const found = judge(`<memory>\nLeeds\n${told}\n</memory>`, probe);
  expect([found.missing.length, found.stale.length]).toEqual([missing, stale]);
});
