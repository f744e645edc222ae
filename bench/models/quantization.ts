// What 8-bit weights cost the embedder, and how much batching them would move a text's vector.
//   node bench/models/quantization.ts [--texts 480] [--batch 16]
import { localEmbedder } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { batchedEmbedding, MODEL_CACHE } from "../lib/batched-embedding.ts";
import { writeResults } from "../lib/results.ts";
import { syntheticFacts } from "../lib/synthetic.ts";
import { round, timed } from "../lib/timing.ts";
import { cosine, summarise } from "./measures.ts";

const options = readArguments({ texts: 480, batch: 16, cache: MODEL_CACHE });
const texts = syntheticFacts(options.texts)
  .map(({ text }) => text)
  .sort((a, b) => a.length - b.length);

async function oneByOne(quantized: boolean) {
  const embedder = localEmbedder({ quantized, cacheDir: options.cache, threads: 1 });
  await embedder.load();
  return timed<ArrayLike<number>[]>(() => embedder.embed(texts));
}

/** Through transformers.js's own pipeline, so this also checks our tokenising and pooling against it. */
async function inBatches(dtype: "q8" | "fp32") {
  const embed = await batchedEmbedding(dtype, options.cache);
  return timed(() => embed(texts, options.batch));
}

const [q8, fp32] = [await oneByOne(true), await oneByOne(false)];
const row = (run: typeof q8, alone: typeof q8) => ({
  cpuMsPerText: round(run.cpuMs / texts.length),
  cosineWithFloat32: summarise(run.result.map((vector, i) => cosine(vector, fp32.result[i] ?? []))),
  cosineWithItselfAlone: summarise(run.result.map((vector, i) => cosine(vector, alone.result[i] ?? []))),
});
writeResults("models-quantization", {
  texts: texts.length,
  q8Alone: row(q8, q8),
  q8Batched: row(await inBatches("q8"), q8),
  float32Alone: row(fp32, fp32),
  float32Batched: row(await inBatches("fp32"), fp32),
});
