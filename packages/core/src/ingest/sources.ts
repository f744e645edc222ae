// The links between facts and the episodes that they came from.
import type { MemoryRecord } from "../memory/records.js";
import type { Draft } from "./draft.js";
import { sourceIdsOf } from "./new-record.js";

export async function linkSources(draft: Draft, fact: MemoryRecord, sourceIds: readonly string[]): Promise<void> {
  for (const source of await draft.load(fact.userId, sourceIds)) {
    if (!source.factIds.includes(fact.id)) draft.change(source, { factIds: [...source.factIds, fact.id] }, "amend");
  }
}

/** An episode holds only while every fact drawn from it does, or a retired fact would return through its words. */
export async function refreshSources(draft: Draft, fact: MemoryRecord): Promise<void> {
  for (const source of await draft.load(fact.userId, sourceIdsOf(fact))) {
    if (source.kind === "compound") continue;
    const retired = (await draft.load(source.userId, source.factIds)).filter(({ status }) => status !== "active");
    const outdated = retired.length > 0;
    // An episode that was retired in its own right keeps the dates of that decision.
    const [end] = retired.map(({ validTo }) => validTo ?? draft.now).sort();
    const validTo = source.successorId ? source.validTo : end === undefined ? null : latest(end, source.validFrom);
    const mistaken = source.successorId ? source.mistaken : retired.some((each) => each.mistaken);
    if (outdated !== source.outdated || validTo !== source.validTo || mistaken !== source.mistaken) {
      draft.change(source, { outdated, validTo, mistaken }, "amend");
    }
  }
}

export function latest(a: string, b: string): string {
  return a > b ? a : b;
}
