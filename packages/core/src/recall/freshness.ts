import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import { cosine } from "../memory/vectors.js";
import type { Ranked } from "./pool.js";
import type { Search } from "./request.js";

/** How far down the ranking rivals are looked for. */
const DEPTH = 8;
/** The newer must match the query at least this well, relative to the older. */
const MIN_SHARE = 0.5;
/** The cosine between the two from which they are about one matter. */
const SAME_MATTER = 0.45;
const MARGIN = 1e-4;

function isFromChat(record: MemoryRecord): boolean {
  return record.kind === "turn" || record.assertions.some((said) => said.sourceIds.length > 0);
}

function mayUpdate(newer: Ranked, older: Ranked): boolean {
  const [a, b] = [older.record, newer.record];
  const later = b.at > a.at && (b.sessionId !== a.sessionId || b.at.slice(0, 10) !== a.at.slice(0, 10));
  return later && !isEpisodic(a.tier) && newer.relevance >= MIN_SHARE * older.relevance;
}

/**
 * People update a matter in passing ("my fifth issue" after "three issues"), in words that no conflict check can be sure
 * of. Both facts stay, but what a later conversation says on the matter is lifted just above the earlier fact.
 */
export async function liftUpdates({ context, scopes }: Search, bestFirst: readonly Ranked[]): Promise<void> {
  const top = bestFirst.slice(0, DEPTH).filter(({ record }) => isFromChat(record));
  const pairs = top.flatMap((older, place) =>
    top.slice(place + 1).flatMap((newer) => (mayUpdate(newer, older) ? { older, newer } : [])),
  );
  if (pairs.length === 0) return;
  const vectors = await context.store.getVectors(
    scopes,
    top.map(({ record }) => record.id),
  );
  const updated = new Set<string>();
  for (const { older, newer } of pairs) {
    // Only a conversation's best match is lifted, and not all that it said around the matter.
    const occasion = `${older.record.id} ${newer.record.sessionId}`;
    const [a, b] = [vectors.get(older.record.id), vectors.get(newer.record.id)];
    const similarity = a && b ? cosine(a, b) : 0;
    if (updated.has(occasion) || similarity < SAME_MATTER) continue;
    updated.add(occasion);
    newer.score = Math.max(newer.score, older.score + MARGIN);
  }
}
