// Speed and memory of both local models on each runtime, each in a process of its own.
//   node bench/models/runtimes.ts [--texts 500] [--pairs 100]
import { execFileSync } from "node:child_process";
import { localContradictionModel, localEmbedder, type RuntimeName } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { peakRssMb, rssMb } from "../lib/memory-use.ts";
import { writeResults } from "../lib/results.ts";
import { syntheticFacts } from "../lib/synthetic.ts";
import { latencyOf, longestStallMs, round, timed, timeEach } from "../lib/timing.ts";
import { cosine, summarise } from "./measures.ts";

const RUNTIMES: RuntimeName[] = [
  "@huggingface/transformers",
  "onnxruntime-cpu",
  "@xenova/transformers",
  "onnxruntime-web",
];

// `runtime` is how this file runs itself as a child.
const options = readArguments({ texts: 500, pairs: 100, runtime: undefined });
const texts = syntheticFacts(options.texts).map(({ text }) => text);
const pairs = texts.slice(0, options.pairs).map((older, i) => ({ older, newer: texts.at(-1 - i) ?? older }));

async function measure(runtime: RuntimeName) {
  const [embedder, model] = [localEmbedder({ runtime }), localContradictionModel({ runtime })];
  const vectors: Float32Array[] = [];
  const embedderLoad = await timed(() => embedder.load());
  const embed = await timeEach(texts, async (text) => vectors.push(...(await embedder.embed([text]))));
  const embedderRssMb = rssMb();
  const modelLoad = await timed(() => longestStallMs(() => model.load()));
  const score = await timeEach(pairs, (pair) => model.score([pair]));
  const long = texts.join(" ");
  const figures = {
    runtime,
    embedderLoadMs: round(embedderLoad.wallMs),
    contradictionModelLoad: { ms: round(modelLoad.wallMs), longestStallMs: modelLoad.result },
    embed: latencyOf(embed),
    score: latencyOf(score),
    longestStallMs: {
      batch: await longestStallMs(() => embedder.embed(texts)),
      longText: await longestStallMs(() => embedder.embed([long])),
      longPair: await longestStallMs(() => model.score([{ older: long, newer: long }])),
    },
    rssMb: { embedder: embedderRssMb, both: rssMb(), peak: peakRssMb() },
  };
  return { figures, vectors: vectors.map((vector) => [...vector]) };
}

function measureApart(runtime: RuntimeName): Awaited<ReturnType<typeof measure>> {
  const command = [...process.argv.slice(1), "--runtime", runtime];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8", maxBuffer: 1 << 30 }));
}

if (options.runtime) {
  console.log(JSON.stringify(await measure(options.runtime as RuntimeName)));
} else {
  // Downloads, if they are needed, stay out of the figures.
  await Promise.all([localEmbedder().load(), localContradictionModel().load()]);
  const runs = RUNTIMES.map(measureApart);
  const standard = runs[0]?.vectors ?? [];
  const results = runs.map(({ figures, vectors }) => ({
    ...figures,
    cosineWithDefault: summarise(vectors.map((vector, i) => cosine(vector, standard[i] ?? []))),
  }));
  writeResults("models-runtimes", results);
}
