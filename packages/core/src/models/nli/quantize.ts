import type { Matrix } from "./safetensors.js";

interface Quantized {
  values: Int8Array;
  /** One for each row of the original. */
  scales: Float32Array;
}

/** Rounds each row to whole numbers from `-limit` to `limit`, times a scale of its own. */
export function quantizeRows({ rows, columns, values }: Matrix, limit: number): Quantized {
  const result = { values: new Int8Array(values.length), scales: new Float32Array(rows) };
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    let largest = 0;
    for (let i = start; i < start + columns; i++) largest = Math.max(largest, Math.abs(values[i] as number));
    const scale = Math.fround(largest / limit) || 1;
    for (let i = start; i < start + columns; i++) result.values[i] = Math.round((values[i] as number) / scale);
    result.scales[row] = scale;
  }
  return result;
}
