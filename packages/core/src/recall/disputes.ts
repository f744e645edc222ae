import { disputesIn } from "../store/disputes.js";
import type { Candidate } from "./pool.js";
import type { Search } from "./request.js";

export interface Disputed {
  disputed: boolean;
  /** The newer statements that contradict it. */
  challengerIds: string[];
}

/** Only the conflicts of the visible scopes count. */
export async function markDisputed<Hit extends Candidate>(
  { context, scopes }: Search,
  hits: readonly Hit[],
): Promise<(Hit & Disputed)[]> {
  if (hits.length === 0) return [];
  const records = hits.map(({ record }) => record);
  const { pending, isDisputed } = await disputesIn(context, scopes, records);
  const byOlder = Map.groupBy(pending, ({ older }) => older.id);
  return hits.map((hit) => ({
    ...hit,
    disputed: isDisputed(hit.record),
    challengerIds: byOlder.get(hit.record.id)?.map(({ newer }) => newer.id) ?? [],
  }));
}
