// Dates what came with no time of its own, so that the later write is the newer whatever the clocks say.
import { isFuture } from "../memory/fields.js";
import type { MemoryRecord } from "../memory/records.js";
import type { Draft } from "./draft.js";
import { latest } from "./sources.js";

/** The latest reading of any clock that has dated a write to the scope. */
const CLOCK_MARK = "clock";

/** No caller may give such a time, so it comes from a clock that is far from this one. */
const isFarAhead = (time: string, { now }: Draft): boolean => isFuture(time, now);

/**
 * A reading far ahead is dropped, or one write by a broken clock would misdate all that follow. `afterFarAhead` then
 * orders only the facts that bear on each other.
 */
async function lastReading(draft: Draft, userId: string | null): Promise<string> {
  const mark = await draft.getMark(userId, CLOCK_MARK);
  return typeof mark === "string" && !isFarAhead(mark, draft) ? mark : "";
}

/** Ids would break a tie, and they come from the same clocks. */
const justAfter = (time: string): string => new Date(Date.parse(time) + 1).toISOString();

/** The earliest time that an undated write to the scope may have. */
export async function earliestArrival(draft: Draft, userId: string | null): Promise<string> {
  const last = await lastReading(draft, userId);
  return last > draft.now ? justAfter(last) : last;
}

/** The time of an undated write that is decided within one draft. */
export async function arrivalTime(draft: Draft, userId: string | null): Promise<string> {
  return latest(draft.now, await earliestArrival(draft, userId));
}

/** For each draft that writes what was said. */
export async function noteArrival(draft: Draft, userId: string | null): Promise<void> {
  if (draft.changed(userId).next().done) return;
  const reading = await arrivalTime(draft, userId);
  if (reading !== (await lastReading(draft, userId))) draft.setMark(userId, CLOCK_MARK, reading);
}

/** An undated statement, as said no earlier than those of `others` that a clock far ahead has dated. */
export function afterFarAhead(draft: Draft, incoming: MemoryRecord, others: readonly MemoryRecord[]): MemoryRecord {
  const ahead = others.map(({ at }) => at).filter((at) => isFarAhead(at, draft));
  if (ahead.length === 0) return incoming;
  const at = justAfter(ahead.reduce(latest));
  const validFrom = incoming.validFrom === incoming.at ? at : incoming.validFrom;
  return { ...incoming, at, validFrom, assertions: incoming.assertions.map((said) => ({ ...said, at })) };
}
