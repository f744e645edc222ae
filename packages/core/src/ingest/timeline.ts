// Keeps valid time right when a statement arrives after ones that were said later.
import { newId } from "../memory/ids.js";
import type { MemoryRecord } from "../memory/records.js";
import { deriveAgain, textKey } from "./derive.js";
import type { Draft } from "./draft.js";
import { sourceIdsOf, withAssertions } from "./new-record.js";
import { retires } from "./resolution.js";
import type { Rival } from "./rivals.js";
import { latest, refreshSources } from "./sources.js";

/** A statement dated less far back than this is being said now, whatever came before. */
const BACKDATED_MS = 60_000;

/** The memory that a repeat confirms: one in the same unbroken stretch of time. */
export function findHome(
  at: string,
  repeats: readonly MemoryRecord[],
  rivals: readonly Rival[],
): MemoryRecord | undefined {
  const laterChanges = rivals.filter(({ record, verdict }) => retires(verdict) && record.at > at);
  const homes = repeats.filter((repeat) => {
    if (repeat.status === "archived") return false;
    if (repeat.at <= at) return repeat.status === "active" || laterChanges.length > 0;
    const began = repeat.assertions[0]?.at ?? repeat.at;
    return !laterChanges.some(({ record }) => firstSaidAfter(record, at) <= began);
  });
  return homes.find(({ status }) => status === "active") ?? homes[0];
}

/**
 * The retired memory that a backdated statement belongs to, when no later rival is there to retire it again: the
 * successor was forgotten, or it was `update` or a reviewer that decided.
 */
export async function findClosedHome(
  draft: Draft,
  { at, text, tier, userId }: MemoryRecord,
  repeats: readonly MemoryRecord[],
  rivals: readonly Rival[],
): Promise<MemoryRecord | undefined> {
  if (Date.parse(draft.now) - Date.parse(at) < BACKDATED_MS) return undefined;
  // What never held has no stretch of time by which the search for candidates could have found it.
  const sameWords = await draft.context.store.findByKeys({
    scopes: [draft.scope(userId)],
    filter: { tiers: [tier], kinds: ["statement"], statuses: ["superseded", "replaced"], unexpiredAt: draft.now },
    keys: [textKey(text)],
    limitPerKey: 4,
  });
  const changes = rivals.filter(({ verdict }) => retires(verdict)).map(({ record }) => record);
  for (const retired of [...repeats, ...sameWords.flatMap(({ record }) => draft.latest(record) ?? [])]) {
    if (retired.successorId === null || retired.at > at || changes.some((each) => each.at > retired.at)) continue;
    const [successor] = await draft.load(userId, [retired.successorId]);
    // At equal times arrival decides, so this one is new if its successor was said in the same moment.
    if (retired.at === at && successor?.at !== at) return retired;
    const endedAt = retired.mistaken || (successor && successor.at <= at) ? successor?.at : retired.validTo;
    if (endedAt && endedAt > at) return retired;
  }
  return undefined;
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
