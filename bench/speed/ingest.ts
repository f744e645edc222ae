// Bulk ingest to disk against embedding alone, and how it scales.
//   node bench/speed/ingest.ts [--facts FILE] [--count 18332] [--defaults]
import { statSync } from "node:fs";
import { join } from "node:path";
import { localEmbedder, MemoryHub } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { batchedEmbedding } from "../lib/batched-embedding.ts";
import { scratchFolder, writeResults } from "../lib/results.ts";
import { longestStallMs, round, timed } from "../lib/timing.ts";
import { asItems, embedInBatches, loadWorkload, USER } from "./workload.ts";

const WARM_UP_FACTS = 300;

const options = readArguments({ facts: undefined, count: 18_332, defaults: false });
const { source, facts } = loadWorkload(options.count, options.facts);
const embedder = localEmbedder();

async function ingest(texts: string[]) {
  const path = join(scratchFolder(), "memory.db");
  const hub = new MemoryHub({ path, embedder });
  await hub.ready();
  const items = options.defaults ? texts.map((text) => ({ text })) : asItems(texts);
  let conflicts = 0;
  const { result, wallMs, cpuMs } = await timed(() =>
    longestStallMs(async () => {
      const results = await hub.agent("importer").rememberMany(USER, items);
      conflicts = results.reduce((sum, one) => sum + one.conflicts.length, 0);
      await hub.close();
    }),
  );
  return {
    facts: texts.length,
    conflicts,
    seconds: round(wallMs / 1000),
    cpuSeconds: round(cpuMs / 1000),
    longestStallMs: result,
    fileMb: round(statSync(path).size / 1e6),
  };
}

await ingest(loadWorkload(WARM_UP_FACTS).facts);
const tenth = await ingest(facts.slice(0, Math.round(facts.length / 10)));
const embedding = await timed(() => embedInBatches(embedder, facts));
const whole = await ingest(facts);
const embedWithPipeline = await batchedEmbedding("q8");
const pipeline = await timed(() => embedWithPipeline(facts, 64));

writeResults(options.defaults ? "speed-ingest-defaults" : "speed-ingest", {
  source,
  cardinality: options.defaults ? null : "one",
  embeddingAlone: { seconds: round(embedding.wallMs / 1000), cpuSeconds: round(embedding.cpuMs / 1000) },
  batchedPipelineAlone: { seconds: round(pipeline.wallMs / 1000) },
  whole,
  tenth,
  timesEmbeddingAlone: round((1000 * whole.seconds) / embedding.wallMs),
  timesEmbeddingAloneByCpu: round((1000 * whole.cpuSeconds) / embedding.cpuMs),
  timesBatchedPipelineAlone: round((1000 * whole.seconds) / pipeline.wallMs),
  timesATenth: round(whole.seconds / tenth.seconds),
});
