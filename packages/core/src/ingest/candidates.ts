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

/** Chance resemblances grow with a scope, so a neighbour must be ever closer to be worth comparing. */
export function neighbourThreshold(base: number, scopeSize: number): number {
  const rise = RISE_PER_TENFOLD * Math.log10(Math.max(1, scopeSize / SMALL_SCOPE));
  return Math.max(base, Math.min(HIGHEST_THRESHOLD, base + rise));
}

/** What a statement is compared with: the memories in its claim's slots, and a bounded number of neighbours. */
export async function findCandidates(
  draft: Draft,
  incoming: MemoryRecord,
  vector: Float32Array,
  filter: MemoryFilter,
): Promise<Match[]> {
  const { store, settings } = draft.context;
  const keys = [textKey(incoming.text), ...sideOf(incoming).reading.probes];
  const minSimilarity = neighbourThreshold(settings.similarityThreshold, draft.size(incoming.userId));
  const query = { scopes: [draft.scope(incoming.userId)], filter, vector };
  const found = await Promise.all([
    store.findByKeys({ ...query, keys: keys.filter((key) => !isBroadKey(key)), limitPerKey: MATCHES_PER_SLOT }),
    store.findByKeys({ ...query, keys: keys.filter(isBroadKey), limitPerKey: MATCHES_PER_BROAD_KEY }),
    store.nearest({ ...query, minSimilarity, limit: NEIGHBOURS }),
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
    ...ranked.filter(({ similarity }) => similarity >= minSimilarity).slice(0, NEIGHBOURS),
  ]);
  return ranked.filter((match) => chosen.has(match));
}
