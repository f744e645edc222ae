// Keeps valid time right when a statement arrives after ones that were said later.
import { newId } from "../memory/ids.js";
import type { MemoryRecord } from "../memory/records.js";
import { deriveAgain } from "./derive.js";
import type { Draft } from "./draft.js";
import { sourceIdsOf, withAssertions } from "./new-record.js";
import { retires } from "./resolution.js";
import type { Rival } from "./rivals.js";
import { latest, refreshSources } from "./sources.js";

/** The memory that a repeat confirms: one in the same unbroken stretch of time. */
export function findHome(
  at: string,
  repeats: readonly MemoryRecord[],
  rivals: readonly Rival[],
): MemoryRecord | undefined {
  const laterChanges = rivals.filter(({ record, verdict }) => retires(verdict) && record.at > at);
  const homes = repeats.filter((repeat) => {
    if (repeat.at <= at) return repeat.status === "active" || laterChanges.length > 0;
    const began = repeat.assertions[0]?.at ?? repeat.at;
    return !laterChanges.some(({ record }) => firstSaidAfter(record, at) <= began);
  });
  return homes.find(({ status }) => status === "active") ?? homes[0];
}

export function firstSaidAfter(record: MemoryRecord, at: string): string {
  return record.assertions.find((said) => said.at > at)?.at ?? record.at;
}

/** Ends an already retired memory sooner, because something turns out to have followed it earlier. */
export async function endSooner(draft: Draft, retired: MemoryRecord, since: string): Promise<void> {
  const validTo = latest(since, retired.validFrom);
  if (retired.validTo === null || retired.validTo <= validTo) return;
  await refreshSources(draft, draft.change(retired, { validTo }, "amend"));
}

/**
 * A was said, then A again, and B turns out to have come between them. The assertions up to `at` move to a memory of
 * their own, which is returned so that B can retire it.
 */
export async function splitOffEarlier(
  draft: Draft,
  record: MemoryRecord,
  at: string,
): Promise<MemoryRecord | undefined> {
  const earlier = record.assertions.filter((said) => said.at <= at);
  const later = record.assertions.filter((said) => said.at > at);
  const vector = earlier.length > 0 && !record.mistaken ? await draft.vectorOf(record) : undefined;
  if (!vector) return undefined;

  const standing = { status: "active", validTo: null, successorId: null } as const;
  const copy = { ...record, ...withAssertions(earlier), ...standing, id: newId("mem") };
  const part = draft.add({ ...copy, ...deriveAgain(copy) }, vector);
  const rest = draft.change(record, { ...withAssertions(later), validFrom: firstSaidAfter(record, at) }, "amend");
  const kept = sourceIdsOf(rest);
  for (const source of await draft.load(record.userId, sourceIdsOf(part))) {
    const others = source.factIds.filter((id) => id !== record.id || kept.includes(source.id));
    draft.change(source, { factIds: [...others, part.id] }, "amend");
  }
  return part;
}
