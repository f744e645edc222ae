// MemoryAgentBench's conflict split. docs/benchmarks.md gives the method and the flags.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { localEmbedder, openAiCompatibleChat } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { RESULTS_FOLDER, writeResults } from "../lib/results.ts";
import { loadDataset, parseFacts } from "./data.ts";
import { plot, type Results } from "./plot.ts";
import { score } from "./score.ts";
import { memoized, systemsWith } from "./systems.ts";

const flags = readArguments({
  data: undefined,
  facts: undefined,
  sizes: "6k,32k,64k,262k",
  systems: "mnemos,mnemos-defaults,similarity-only,keep-all",
  threshold: 0.85,
  "reader-url": undefined,
  "reader-model": undefined,
  name: "factconsolidation",
});
if (flags.data === undefined) throw new Error("Name the data with --data: its folder, or the published Parquet file.");
const [baseUrl, model] = [flags["reader-url"], flags["reader-model"]];
if ((baseUrl === undefined) !== (model === undefined))
  throw new Error("Give --reader-url and --reader-model together.");

const apiKey = process.env.READER_API_KEY;
const reader =
  baseUrl && model ? openAiCompatibleChat({ baseUrl, model, apiKey, parameters: { temperature: 0 } }) : undefined;
const known = systemsWith(flags.threshold);
const systems = flags.systems.split(",").map((name) => {
  const fill = known[name];
  if (!fill) throw new Error(`There is no system "${name}". Choose from ${Object.keys(known).join(", ")}.`);
  return { name, fill };
});
const sizes = flags.sizes.split(",");
const embedder = memoized(localEmbedder());
const results: Results = {};

for (const size of sizes) {
  const dataset = await loadDataset(flags.data, size);
  const facts = flags.facts === undefined ? dataset.facts : parseFacts(readFileSync(flags.facts, "utf8"));
  if (facts.length !== dataset.facts.length) {
    throw new Error(`--facts holds ${facts.length} facts and size ${size} has ${dataset.facts.length}. Check --sizes.`);
  }
  for (const { name, fill } of systems) {
    console.error(`${size}: ${name}`);
    const memory = await fill(facts, embedder);
    results[name] = { ...results[name], [size]: await score(memory, { ...dataset, facts }, reader) };
    await memory.close();
  }
}

writeResults(flags.name, {
  embedder: embedder.id,
  reader: model ?? null,
  threshold: flags.threshold,
  systems: results,
});
writeFileSync(join(RESULTS_FOLDER, `${flags.name}.svg`), plot(results, sizes));
