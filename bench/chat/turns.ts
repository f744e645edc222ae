import { readFileSync } from "node:fs";
import { MemoryHub } from "@mnemos/core";

/** Lone turns, each of which does or does not state a lasting fact. */
export async function scoreTurns(path: string): Promise<object> {
  const cases: { turn: string; states: boolean }[] = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const hub = new MemoryHub({ path: ":memory:" });
  const gaveFact: boolean[] = [];
  for (const [index, { turn: content }] of cases.entries()) {
    const { facts } = await hub.agent("bench").observe(String(index), [{ role: "user", content }]);
    gaveFact.push(facts.length > 0);
  }
  await hub.close();
  const withFacts = (states: boolean): string => {
    const own = gaveFact.filter((_, index) => cases[index]?.states === states);
    return `${own.filter(Boolean).length}/${own.length}`;
  };
  return { stating: withFacts(true), notStating: withFacts(false) };
}
