import { quantize, strideOf } from "./quantize.js";

let scratch = new Int16Array(0);

/** A query vector as the scan takes it: 16-bit integers and their scale. It is valid until the next is made. */
export class Probe {
  readonly values: Int16Array;
  readonly scale: number;

  constructor(vector: Float32Array) {
    if (scratch.length !== strideOf(vector.length)) scratch = new Int16Array(strideOf(vector.length));
    this.values = scratch.fill(0, vector.length);
    // As fine as it can be while a dot product with any row still fits in 32 bits.
    const peak = Math.min(2 ** 15 - 1, Math.floor(2 ** 31 / 128 / vector.length));
    this.scale = quantize(vector, peak, this.values);
  }
}
