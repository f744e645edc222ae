import { homedir } from "node:os";
import { join } from "node:path";
import { env, pipeline } from "@huggingface/transformers";
import { localEmbedder } from "@mnemos/core";

export const MODEL_CACHE = join(homedir(), ".cache", "huggingface", "mnemos");

/** The default model through transformers.js's own pipeline, which runs a whole batch at once, on one thread. */
export async function batchedEmbedding(
  dtype: "q8" | "fp32",
  cacheDir = MODEL_CACHE,
): Promise<(texts: string[], batchSize: number) => Promise<Float32Array[]>> {
  // The two lay out their caches alike, so the files are downloaded once.
  env.cacheDir = cacheDir;
  const settings = { dtype, session_options: { intraOpNumThreads: 1 } };
  const extract = await pipeline("feature-extraction", localEmbedder().id, settings);
  return async (texts, batchSize) => {
    const vectors: Float32Array[] = [];
    for (let start = 0; start < texts.length; start += batchSize) {
      const { data, dims } = await extract(texts.slice(start, start + batchSize), { pooling: "mean", normalize: true });
      const [rows = 0, size = 0] = dims;
      for (let row = 0; row < rows; row += 1)
        vectors.push((data as Float32Array).subarray(row * size, (row + 1) * size));
    }
    return vectors;
  };
}
