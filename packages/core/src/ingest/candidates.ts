import { isBroadKey } from "../claims/keys.js";
import type { MemoryRecord } from "../memory/records.js";
import { cosine } from "../memory/vectors.js";
import { type MemoryFilter, matchesFilter } from "../store/filter.js";
import type { Match } from "../store/port.js";
import { sideOf, textKey } from "./derive.js";
import type { Draft } from "./draft.js";

const MATCHES_PER_SLOT = 8;
const MATCHES_PER_BROAD_KEY = 4;
const NEIGHBOURS = 8;
/** Up to this many memories, the configured threshold applies as it is. */
const SMALL_SCOPE = 100;
const RISE_PER_TENFOLD = 0.08;
const HIGHEST_THRESHOLD = 0.8;
/** A link between two names, or a given claim, has its rivals in its slot, so only a close neighbour adds anything. */
const THRESHOLD_BESIDE_SLOT = 0.55;
/** What sharing a slot, or just a word or a kind of thing, counts for in cosine. */
const BONUS = { slot: 0.15, broad: 0.08 };

/** Chance resemblances grow with a scope, so a neighbour must be ever closer to be worth comparing. */
export function neighbourThreshold(base: number, scopeSize: number): number {
  const rise = RISE_PER_TENFOLD * Math.log10(Math.max(1, scopeSize / SMALL_SCOPE));
  return Math.max(base, Math.min(HIGHEST_THRESHOLD, base + rise));
}

/**
 * What a statement is compared with: the memories in its claim's slots, and a bounded number of neighbours.
 * The likeliest rival comes first.
 */
export async function findComparable(
  draft: Draft,
  incoming: MemoryRecord,
  vector: Float32Array,
  filter: MemoryFilter,
  neighbours = NEIGHBOURS,
): Promise<MemoryRecord[]> {
  const { store, settings } = draft.context;
  const { probes, relation, given } = sideOf(incoming).reading;
  const keys = [textKey(incoming.text), ...probes];
  const base = Math.max(settings.similarityThreshold, relation || given?.claim ? THRESHOLD_BESIDE_SLOT : 0);
  const minSimilarity = neighbourThreshold(base, draft.size(incoming.userId));
  const query = { scopes: [draft.scope(incoming.userId)], filter, vector };
  const found = await Promise.all([
    store.findByKeys({ ...query, keys: keys.filter((key) => !isBroadKey(key)), limitPerKey: MATCHES_PER_SLOT }),
    store.findByKeys({ ...query, keys: keys.filter(isBroadKey), limitPerKey: MATCHES_PER_BROAD_KEY }),
    store.nearest({ ...query, minSimilarity, limit: neighbours }),
  ]);

  // The store has not seen the draft's changes, so both searches are repeated over those.
  const known = new Map<string, Match>();
  for (const { record: stored, similarity } of found.flat()) {
    const record = draft.latest(stored);
    if (record && matchesFilter(record, filter)) known.set(record.id, { record, similarity });
  }
  for (const { record, vector: own } of draft.changed(incoming.userId)) {
    if (own && matchesFilter(record, filter)) known.set(record.id, { record, similarity: cosine(own, vector) });
  }

  const ranked = [...known.values()].sort((a, b) => b.similarity - a.similarity);
  const chosen = new Set([
    ...keys.flatMap((key) =>
      ranked
        .filter(({ record }) => record.derived.keys.includes(key))
        .slice(0, isBroadKey(key) ? MATCHES_PER_BROAD_KEY : MATCHES_PER_SLOT),
    ),
    ...ranked.filter(({ similarity }) => similarity >= minSimilarity).slice(0, neighbours),
  ]);
  const likelihood = ({ record, similarity }: Match): number => {
    const shared = keys.filter((key) => record.derived.keys.includes(key));
    return similarity + (shared.some(isBroadKey) ? BONUS.broad : 0) + (shared.every(isBroadKey) ? 0 : BONUS.slot);
  };
  return ranked
    .filter((match) => chosen.has(match))
    .map((match) => ({ record: match.record, likelihood: likelihood(match) }))
    .sort((a, b) => b.likelihood - a.likelihood)
    .map(({ record }) => record);
}
