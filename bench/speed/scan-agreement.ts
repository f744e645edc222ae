import type { MemoryStore } from "@mnemos/core/store";
import { round } from "../lib/timing.ts";
import { LIMIT, USER } from "./workload.ts";

const scopes = [{ workspaceId: "default", userId: USER }];
/** The default `similarityThreshold`, and a bound such as a full scope raises it to. */
const BOUNDS = [0.55, 0.75];
/** The index makes its sketches over its first bounded searches, and scans every row until it has them all. */
const SEARCHES_TO_WARM_UP = 200;

function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

/** Compares the store's 8-bit scan and its prefilter with a plain loop over the stored 32-bit vectors. */
export async function measureScanAgreement(store: MemoryStore, queries: Float32Array[]) {
  const records = await store.listMemories({ scopes, filter: {}, page: { limit: Number.MAX_SAFE_INTEGER } });
  const ids = records.map(({ id }) => id);
  const vectors = [...(await store.getVectors(scopes, ids))];
  const search = (vector: Float32Array, limit: number, minSimilarity?: number) =>
    store.nearest({ scopes, filter: {}, vector, limit, minSimilarity });
  for (const [, vector] of vectors.slice(0, SEARCHES_TO_WARM_UP)) await search(vector, 1, BOUNDS[0]);

  let agreed = 0;
  let largestError = 0;
  const bounded = BOUNDS.map((bound) => ({ bound, expected: 0, found: 0 }));
  for (const query of queries) {
    const exact = new Map(vectors.map(([id, vector]) => [id, cosine(query, vector)]));
    const falling = [...exact.values()].sort((a, b) => b - a);
    for (const { record, similarity } of await search(query, LIMIT)) {
      const truth = exact.get(record.id) ?? Number.NaN;
      if (truth >= (falling[LIMIT - 1] ?? -1)) agreed++;
      largestError = Math.max(largestError, Math.abs(truth - similarity));
    }
    for (const tally of bounded) {
      const matches = await search(query, ids.length, tally.bound);
      tally.expected += falling.filter((value) => value >= tally.bound).length;
      tally.found += matches.filter(({ record }) => (exact.get(record.id) ?? -1) >= tally.bound).length;
    }
  }
  return {
    queries: queries.length,
    percentOfExactTop: round((100 * agreed) / (LIMIT * queries.length)),
    largestCosineError: round(largestError),
    atOrAboveBound: bounded,
  };
}
