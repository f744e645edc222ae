import type { Candidate } from "./pool.js";
import type { Search } from "./request.js";

export interface Disputed {
  disputed: boolean;
  /** The newer statements that contradict it. */
  challengerIds: string[];
}

/** A turn is disputed if a fact drawn from it is. Only the conflicts of the visible scopes count. */
export async function markDisputed<Hit extends Candidate>(
  { context, scopes }: Search,
  hits: readonly Hit[],
): Promise<(Hit & Disputed)[]> {
  if (hits.length === 0) return [];
  const idsOf = ({ record }: Candidate) => [record.id, ...record.factIds];
  const pending = await context.store.listConflicts({
    workspaceId: context.workspaceId,
    userIds: scopes.map((scope) => scope.userId),
    memoryIds: hits.flatMap(idsOf),
    state: "pending",
  });
  const disputed = new Set(pending.flatMap(({ older, newer }) => [older.id, newer.id]));
  const byOlder = Map.groupBy(pending, ({ older }) => older.id);
  return hits.map((hit) => ({
    ...hit,
    disputed: idsOf(hit).some((id) => disputed.has(id)),
    challengerIds: byOlder.get(hit.record.id)?.map(({ newer }) => newer.id) ?? [],
  }));
}
