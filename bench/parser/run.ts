// How well statements are parsed, by what depends on it: retirement without a model, and the answers of `ask`.
//   node bench/parser/run.ts [--part held-out|development]
import { MemoryHub } from "@mnemos/core";
import { readRecords } from "../chat/data.ts";
import { readArguments } from "../lib/arguments.ts";
import { ENGINES } from "../lib/engines.ts";
import { writeResults } from "../lib/results.ts";
import { round } from "../lib/timing.ts";
import { type Base, type Outcome, play } from "./score.ts";

const CARDINALITIES = { links: "one", everyday: undefined } as const;
/** The day that the facts' relative dates count from. */
const SAID_AT = new Date("2026-06-01T09:00:00Z");

const { part } = readArguments({ part: "held-out" });
const rows: object[] = [];
for (const [kind, cardinality] of Object.entries(CARDINALITIES)) {
  const bases = readRecords<Base>(import.meta.dirname, `${kind}-${part}.jsonl`);
  const questions = bases.flatMap((base) => base.questions);
  for (const [engine, options] of Object.entries(ENGINES)) {
    const hub = new MemoryHub({ path: ":memory:", clock: () => SAID_AT, consolidation: { auto: false }, ...options });
    const outcomes: Outcome[] = [];
    for (const base of bases) outcomes.push(...(await play(hub.agent("bench"), base, cardinality)));
    await hub.close();

    const count = (...wanted: Outcome[]): number => outcomes.filter((outcome) => wanted.includes(outcome)).length;
    const percent = (outcome: Outcome, whole: number): number => round((100 * count(outcome)) / whole);
    rows.push({
      file: `${kind}-${part}`,
      engine,
      facts: count("kept", "lost", "caught", "missed"),
      caught: percent("caught", count("caught", "missed")),
      lost: percent("lost", count("kept", "lost")),
      questions: questions.length,
      answeredRight: percent("right", questions.filter(({ answer }) => answer !== null).length),
      answeredWrong: percent("wrong", questions.length),
    });
  }
}
writeResults(`parser-${part}`, rows);
