/** Rounds a vector to integers of at most `peak`, and returns the factor that makes those a unit vector. */
export function quantize(vector: Float32Array, peak: number, target: Int8Array | Int16Array): number {
  let largest = 0;
  for (let i = 0; i < vector.length; i++) {
    const size = Math.abs(vector[i] as number);
    if (size > largest) largest = size;
  }
  const stretch = largest > 0 ? peak / largest : 0;
  let squares = 0;
  for (let i = 0; i < vector.length; i++) {
    const value = Math.floor((vector[i] as number) * stretch + 0.5);
    target[i] = value;
    squares += value * value;
  }
  return squares > 0 ? 1 / Math.sqrt(squares) : 0;
}

/** Rows are padded with zeros to a whole number of the scan's steps. */
export function strideOf(dimensions: number): number {
  return Math.ceil(dimensions / 64) * 64;
}
