// Raw chat through observe(), with default options:
//   node bench/chat/run.ts --data <folder> [--only memora|longmemeval]
//   node bench/chat/run.ts --pairs <file>
//   node bench/chat/run.ts --turns <file>
import { basename } from "node:path";
import { readArguments } from "../lib/arguments.ts";
import { writeResults } from "../lib/results.ts";
import { scoreLongMemEval } from "./longmemeval.ts";
import { scoreMemora, scorePairs } from "./memora.ts";
import { scoreTurns } from "./turns.ts";

const SUITES = { memora: scoreMemora, longmemeval: scoreLongMemEval };

const { data, only, pairs, turns } = readArguments({
  data: undefined,
  only: undefined,
  pairs: undefined,
  turns: undefined,
});
if ((data ?? pairs ?? turns) === undefined)
  throw new Error(
    "Name a data folder with --data or a file with --pairs or --turns. docs/benchmarks.md says what they hold.",
  );
const chosen = Object.entries(SUITES).filter(([name]) => only === undefined || name === only);
if (chosen.length === 0) throw new Error(`--only takes ${Object.keys(SUITES).join(" or ")}, not "${only}".`);

if (pairs !== undefined) writeResults(`chat-pairs-${basename(pairs, ".jsonl")}`, await scorePairs(pairs));
if (turns !== undefined) writeResults("chat-turns", await scoreTurns(turns));
if (data !== undefined) for (const [name, score] of chosen) writeResults(`chat-${name}`, await score(data));
