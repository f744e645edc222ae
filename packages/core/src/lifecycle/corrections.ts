import { findComparable } from "../ingest/candidates.js";
import { sideOf } from "../ingest/derive.js";
import type { Draft } from "../ingest/draft.js";
import { retires } from "../ingest/resolution.js";
import { compareWith } from "../ingest/rivals.js";
import type { MemoryRecord } from "../memory/records.js";
import { EPISODIC_TIERS, isEpisodic, SEMANTIC_TIERS } from "../memory/tiers.js";
import type { MemoryFilter } from "../store/filter.js";
import { sentencesOf } from "../text/sentences.js";

const LATEST_NOTES = 8;
const SENTENCES_PER_NOTE = 20;

/**
 * When something that would retire this statement was last said, if that was after the statement. Every tier counts,
 * and the shared memory: a promoted fact never decays, so it would outlast a note that had corrected it.
 */
export async function lastContradictedAt(
  draft: Draft,
  record: MemoryRecord,
  vector: Float32Array,
): Promise<string | undefined> {
  const candidates: MemoryRecord[] = [];
  for (const userId of new Set([record.userId, null])) {
    await draft.enter(userId);
    const there = { ...record, userId };
    const filter: MemoryFilter = { kinds: ["statement"], relevantAfter: record.at };
    const notes = { ...filter, tiers: EPISODIC_TIERS, mistaken: false };
    candidates.push(
      ...(await findComparable(draft, there, vector, { ...filter, tiers: SEMANTIC_TIERS })),
      ...(await findComparable(draft, there, vector, notes)),
      ...(await latestInSlot(draft, there, notes)),
    );
  }
  const since = candidates.filter(({ at }) => at >= record.at);
  const distinct = [...new Map(since.map((each) => [each.id, each])).values()];
  const { rivals } = await compareWith(draft.context, record, distinct.flatMap(bySentence));
  return rivals.findLast(({ verdict }) => retires(verdict))?.record.at;
}

/** A correction may be any one sentence of a note. Reading it out of context can at worst put off a promotion. */
function bySentence(record: MemoryRecord): MemoryRecord[] {
  if (!isEpisodic(record.tier)) return [record];
  return sentencesOf(record.text)
    .slice(0, SENTENCES_PER_NOTE)
    .map((text) => ({ ...record, text }));
}

/** The pattern's own notes are the most similar, and can crowd a correction out of the usual search. */
async function latestInSlot(draft: Draft, record: MemoryRecord, filter: MemoryFilter): Promise<MemoryRecord[]> {
  const query = { scopes: [draft.scope(record.userId)], filter, keys: sideOf(record).reading.probes };
  const matches = await draft.context.store.findByKeys({ ...query, limitPerKey: LATEST_NOTES });
  return matches.map((match) => match.record);
}
