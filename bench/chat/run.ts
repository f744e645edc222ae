// Raw chat through observe(), with default options: node bench/chat/run.ts --data <folder> [--only memora|longmemeval]
import { readArguments } from "../lib/arguments.ts";
import { writeResults } from "../lib/results.ts";
import { scoreLongMemEval } from "./longmemeval.ts";
import { scoreMemora } from "./memora.ts";

const SUITES = { memora: scoreMemora, longmemeval: scoreLongMemEval };

const { data, only } = readArguments({ data: undefined, only: undefined });
if (data === undefined) throw new Error("Name the data folder with --data. docs/benchmarks.md says what it holds.");
const chosen = Object.entries(SUITES).filter(([name]) => only === undefined || name === only);
if (chosen.length === 0) throw new Error(`--only takes ${Object.keys(SUITES).join(" or ")}, not "${only}".`);

for (const [name, score] of chosen) writeResults(`chat-${name}`, await score(data));
