/** Of unit vectors. */
export function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i += 1) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

/** In place. */
export function toUnit(vector: Float32Array, squares = cosine(vector, vector)): Float32Array {
  const length = Math.sqrt(squares);
  for (let i = 0; i < vector.length; i += 1) (vector[i] as number) /= length;
  return vector;
}
