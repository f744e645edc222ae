import { findCandidates } from "../ingest/candidates.js";
import { sideOf } from "../ingest/derive.js";
import type { Draft } from "../ingest/draft.js";
import { retires } from "../ingest/resolution.js";
import { compareWith } from "../ingest/rivals.js";
import type { MemoryRecord } from "../memory/records.js";
import { EPISODIC_TIERS, SEMANTIC_TIERS } from "../memory/tiers.js";
import { cosine } from "../memory/vectors.js";
import type { MemoryFilter } from "../store/filter.js";
import type { Match } from "../store/port.js";

const LATEST_NOTES = 8;

/**
 * When something that would retire this statement was last said, if that was after the statement. Every tier counts,
 * and the shared memory: a promoted fact never decays, so it would outlast a note that had corrected it.
 */
export async function lastContradictedAt(
  draft: Draft,
  record: MemoryRecord,
  vector: Float32Array,
): Promise<string | undefined> {
  const candidates: Match[] = [];
  for (const userId of new Set([record.userId, null])) {
    await draft.enter(userId);
    const there = { ...record, userId };
    const filter: MemoryFilter = { kinds: ["statement"], relevantAfter: record.at };
    const notes = { ...filter, tiers: EPISODIC_TIERS, mistaken: false };
    candidates.push(
      ...(await findCandidates(draft, there, vector, { ...filter, tiers: SEMANTIC_TIERS })),
      ...(await findCandidates(draft, there, vector, notes)),
      ...(await latestInSlot(draft, there, vector, notes)),
    );
  }
  const since = candidates.filter((match) => match.record.at >= record.at);
  const distinct = [...new Map(since.map((match) => [match.record.id, match])).values()];
  const { rivals } = await compareWith(draft.context, record, distinct);
  return rivals.findLast(({ verdict }) => retires(verdict))?.record.at;
}

/** The pattern's own notes are the most similar, and can crowd a correction out of the usual search. */
async function latestInSlot(
  draft: Draft,
  record: MemoryRecord,
  vector: Float32Array,
  filter: MemoryFilter,
): Promise<Match[]> {
  const { store } = draft.context;
  const scopes = [draft.scope(record.userId)];
  const keys = sideOf(record).reading.probes;
  const notes = (await store.findByKeys({ scopes, filter, keys, limitPerKey: LATEST_NOTES })).map(
    (match) => match.record,
  );
  const vectors = await store.getVectors(
    scopes,
    notes.map(({ id }) => id),
  );
  return notes.flatMap((note) => {
    const own = vectors.get(note.id);
    return own ? { record: note, similarity: cosine(own, vector) } : [];
  });
}
