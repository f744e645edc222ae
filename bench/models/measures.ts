export function fixed(value: number): number {
  return Number(value.toFixed(4));
}

/** Of unit vectors. */
export function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return Array.from(a).reduce((sum, value, i) => sum + value * (b[i] ?? Number.NaN), 0);
}

export function summarise(values: number[]): { mean: number; min: number; max: number } {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return { mean: fixed(mean), min: fixed(Math.min(...values)), max: fixed(Math.max(...values)) };
}
