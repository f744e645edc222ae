// Stages 1 and 2 of the check: find the pairs worth scoring, and score them. It only reads.
import { decide } from "../conflicts/decide.js";
import type { ConflictVerdict } from "../conflicts/verdict.js";
import type { HubContext } from "../context.js";
import { claimsOf, sideOf } from "../ingest/derive.js";
import { arbitersOf } from "../ingest/rivals.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import { isEpisodic, TIERS } from "../memory/tiers.js";
import type { MemoryFilter } from "../store/filter.js";
import type { Match } from "../store/port.js";

const PAIRS_PER_ENTRY = 8;

export interface Finding {
  older: MemoryRecord;
  newer: MemoryRecord;
  verdict: ConflictVerdict;
}

/** Turns are left out because the facts drawn from them stand for them. */
export function checkable(now: string): MemoryFilter {
  return { statuses: ["active"], kinds: ["statement"], outdated: false, unexpiredAt: now };
}

/** What contradicts one entry in these scopes. `skip` is asked once about each pair, before it costs anything. */
export async function findContradictions(
  context: HubContext,
  entry: { record: MemoryRecord; vector: Float32Array },
  scopes: readonly Scope[],
  skip: (other: MemoryRecord) => boolean,
): Promise<Finding[]> {
  const { record } = entry;
  const matches = (await nominate(context, entry, scopes)).filter((match) => !skip(match.record));
  if (matches.length === 0) return [];
  const candidates = matches.flatMap(({ record: other }) => claimsOf(other).map((side) => ({ ...side, other })));

  const findings = new Map<string, Finding>();
  for (const own of claimsOf(record)) {
    const verdicts = await decide(own, candidates, arbitersOf(context));
    for (const [index, { other }] of candidates.entries()) {
      const verdict = verdicts[index];
      if (verdict?.kind !== "conflict" || verdict.strategy === "coexist" || findings.has(other.id)) continue;
      if (verdict.confidence < context.settings.consistencyCheck.confidenceThreshold) continue;
      const isOlder = record.at === other.at ? record.id < other.id : record.at < other.at;
      const [older, newer] = isOlder ? [record, other] : [other, record];
      findings.set(other.id, { older, newer, verdict });
    }
  }
  return [...findings.values()];
}

async function nominate(
  { store, settings, now }: HubContext,
  { record, vector }: { record: MemoryRecord; vector: Float32Array },
  scopes: readonly Scope[],
): Promise<Match[]> {
  const keys = sideOf(record).reading.probes;
  const minSimilarity = settings.consistencyCheck.similarityThreshold;
  const inSlot: Match[] = [];
  const similar: Match[] = [];
  for (const scope of scopes) {
    // Within one scope and one semantic tier, the write path has already decided.
    const isDecided = scope.userId === record.userId && !isEpisodic(record.tier);
    const tiers = TIERS.filter((tier) => !isDecided || tier !== record.tier);
    const query = { scopes: [scope], filter: { ...checkable(now()), tiers }, vector };
    inSlot.push(...(await store.findByKeys({ ...query, keys, limitPerKey: PAIRS_PER_ENTRY })));
    similar.push(...(await store.nearest({ ...query, minSimilarity, limit: PAIRS_PER_ENTRY + 1 })));
  }
  const closest = (matches: Match[]): Match[] =>
    matches
      .filter((match) => match.record.id !== record.id)
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, PAIRS_PER_ENTRY);
  return [...new Map([...closest(inSlot), ...closest(similar)].map((match) => [match.record.id, match])).values()];
}
