// Scores the conflict engine, with and without the contradiction model.
//   node bench/conflicts/run.ts [--verbose] [file ...]
// A .jsonl file holds scenarios and a .txt file facts that are all true. With no file it scores all of bench/scenarios.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { MemoryHub } from "@mnemos/core";
import { ENGINES } from "../lib/engines.ts";
import { writeResults } from "../lib/results.ts";
import { scoreBiography, scoreScenarios } from "./score.ts";

const FOLDER = join(import.meta.dirname, "..", "scenarios");

const { values, positionals } = parseArgs({ options: { verbose: { type: "boolean" } }, allowPositionals: true });
const committed = readdirSync(FOLDER).filter((name) => /\.(?:jsonl|txt)$/.test(name));
const paths = positionals.length > 0 ? positionals : committed.map((name) => join(FOLDER, name));

const rows: object[] = [];
for (const path of paths) {
  for (const [engine, options] of Object.entries(ENGINES)) {
    const hub = new MemoryHub({ path: ":memory:", ...options });
    const { failed, ...figures } = await (path.endsWith(".txt") ? scoreBiography : scoreScenarios)(hub, path);
    await hub.close();
    if (values.verbose) for (const failure of failed) console.log(`[${engine}] ${failure}`);
    rows.push({ file: basename(path), engine, ...figures });
  }
}
if (positionals.length === 0) writeResults("conflicts", rows);
console.table(rows);
