// What saying something again does to the memory that already holds it.
import type { Assertion } from "../memory/memory.js";
import type { MemoryRecord } from "../memory/records.js";
import type { Draft } from "./draft.js";
import { trustOf, withAssertions } from "./new-record.js";
import { latest } from "./sources.js";

const THINNED_ABOVE = 100;

export function confirm(draft: Draft, home: MemoryRecord, repeat: MemoryRecord, isFromChat: boolean): MemoryRecord {
  const { assertions = [], ...latestSaid } = withAssertions([...home.assertions, ...repeat.assertions]);
  const [weaker, stronger] = trustOf(repeat) < trustOf(home) ? [repeat, home] : [home, repeat];
  // The reader only proposes a pin.
  const pinned = isFromChat ? (home.pinned ?? repeat.pinned) : (stronger.pinned ?? weaker.pinned);
  const patch = {
    ...(pinned !== undefined && { pinned }),
    ...latestSaid,
    assertions: assertions.length > THINNED_ABOVE ? thinned(assertions) : assertions,
    validFrom: home.mistaken || home.validFrom < repeat.validFrom ? home.validFrom : repeat.validFrom,
    expiresAt: home.expiresAt && repeat.expiresAt && latest(home.expiresAt, repeat.expiresAt),
    category: home.category ?? repeat.category,
    tags: [...new Set([...home.tags, ...repeat.tags])],
    confidence: Math.max(home.confidence, repeat.confidence),
    metadata: { ...weaker.metadata, ...stronger.metadata },
  };
  return draft.change(home, patch, "confirm");
}

/** Of assertions that differ only in the time of day, the first and the last tell the timeline nearly all. */
function thinned(assertions: readonly Assertion[]): Assertion[] {
  const alike = Map.groupBy(assertions, ({ at, text, agentId, trust, mayShare, sessionId, sourceIds }) =>
    JSON.stringify([at.slice(0, 10), text, agentId, trust, mayShare, sessionId, sourceIds]),
  );
  const kept = new Set([...alike.values()].flatMap((group) => [group[0], group.at(-1)]));
  return assertions.filter((said) => kept.has(said));
}
