// The word embeddings are most of the model, and a pair needs a few dozen of their 128,000 rows. So they stay in a
// file of their own, outside the runtime's memory. A row is a float32 scale and then its 8-bit values.
import { openSync, readSync } from "node:fs";
import type { Tensor } from "../runtime/session.js";
import { WIDTH } from "./deberta.js";
import { quantizeRows } from "./quantize.js";
import type { Safetensors } from "./safetensors.js";

const TENSOR = "deberta.embeddings.word_embeddings.weight";
const SCALE_BYTES = 4;
const ROW_BYTES = SCALE_BYTES + WIDTH;
const BLOCK_ROWS = 2048;

export async function* convertWordTable(weights: Safetensors): AsyncGenerator<Uint8Array> {
  for (let first = 0; first < weights.shape(TENSOR).rows; first += BLOCK_ROWS) {
    const { values, scales } = quantizeRows(await weights.read(TENSOR, first, BLOCK_ROWS), 127);
    const block = Buffer.alloc(scales.length * ROW_BYTES);
    for (const [row, scale] of scales.entries()) {
      block.writeFloatLE(scale, row * ROW_BYTES);
      block.set(values.subarray(row * WIDTH, (row + 1) * WIDTH), row * ROW_BYTES + SCALE_BYTES);
    }
    yield block;
  }
}

/** The file stays open for as long as the model stays loaded, which is for the life of the process. */
export function openWordTable(path: string): (ids: readonly number[]) => Tensor<Float32Array> {
  const file = openSync(path, "r");
  const row = Buffer.alloc(ROW_BYTES);
  return (ids) => {
    const data = new Float32Array(ids.length * WIDTH);
    for (const [token, id] of ids.entries()) {
      if (readSync(file, row, 0, ROW_BYTES, id * ROW_BYTES) < ROW_BYTES) throw new Error(`${path} ends early`);
      const scale = row.readFloatLE(0);
      for (let i = 0; i < WIDTH; i++) data[token * WIDTH + i] = scale * row.readInt8(SCALE_BYTES + i);
    }
    return { data, dims: [ids.length, WIDTH] };
  };
}
