// A sketch is the signs of a vector after a fixed random rotation. Two vectors at an angle θ differ in each sign with
// probability θ/π. Without the rotation that would fail for embedders that are sparse or have a few dominant axes.
export const SKETCH_WORDS = 16;
export const SKETCH_BITS = SKETCH_WORDS * 32;

let scratch = new Float64Array(0);
let flips = new Int8Array(0);

export function writeSketch(values: Int8Array | Int16Array, target: Int32Array): void {
  const size = Math.max(SKETCH_BITS, 2 ** Math.ceil(Math.log2(values.length)));
  if (scratch.length !== size) {
    scratch = new Float64Array(size);
    flips = randomSigns(2 * size);
  }
  const rotated = scratch;
  rotated.fill(0, values.length).set(values);
  // One round spreads a sparse vector over all axes; the second makes the result look Gaussian.
  for (let round = 0; round < 2; round++) {
    for (let i = 0; i < size; i++) (rotated[i] as number) *= flips[round * size + i] as number;
    hadamard(rotated);
  }
  for (let word = 0; word < SKETCH_WORDS; word++) {
    let bits = 0;
    for (let bit = 0; bit < 32; bit++) bits |= Number((rotated[word * 32 + bit] as number) > 0) << bit;
    target[word] = bits;
  }
}

/** The most bits in which the sketches of two vectors this similar can be expected to differ, give or take `slack` standard deviations. */
export function maxSketchDistance(similarity: number, slack: number): number {
  // Rounding to 8 bits can flip a few signs even between equal vectors.
  const chance = Math.acos(Math.max(-1, Math.min(similarity, 0.99))) / Math.PI;
  return Math.ceil(SKETCH_BITS * chance + slack * Math.sqrt(SKETCH_BITS * chance * (1 - chance)));
}

function hadamard(values: Float64Array): void {
  for (let half = 1; half < values.length; half *= 2) {
    for (let start = 0; start < values.length; start += 2 * half) {
      for (let i = start; i < start + half; i++) {
        const a = values[i] as number;
        const b = values[i + half] as number;
        values[i] = a + b;
        values[i + half] = a - b;
      }
    }
  }
}

function randomSigns(count: number): Int8Array<ArrayBuffer> {
  let state = 1;
  return Int8Array.from({ length: count }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state < 0 ? -1 : 1;
  });
}
