export function softmax(logits: readonly number[]): number[] {
  const largest = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - largest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** The probability of each label, from logits in the labels' order. */
export function probabilitiesOf<Label extends string>(
  labels: readonly Label[],
  logits: readonly number[],
): Record<Label, number> {
  return Object.fromEntries(softmax(logits).map((share, index) => [labels[index], share])) as Record<Label, number>;
}
