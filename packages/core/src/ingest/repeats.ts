// What saying something again does to the memory that already holds it.
import { LIMITS } from "../memory/fields.js";
import type { Assertion, Metadata } from "../memory/memory.js";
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
    tags: joinedTags(home.tags, repeat.tags),
    confidence: Math.max(home.confidence, repeat.confidence),
    metadata: joinedMetadata(weaker.metadata, stronger.metadata),
  };
  return draft.change(home, patch, "confirm");
}

/** Within the limit for one write. The repeat's own tags all stay, and then the earliest of the others. */
function joinedTags(held: readonly string[], given: readonly string[]): string[] {
  const kept = new Set([...new Set([...given, ...held])].slice(0, LIMITS.tags));
  return [...new Set([...held, ...given])].filter((tag) => kept.has(tag));
}

/** Within the limit for one write. The weaker side's keys stay as far as there is room. */
function joinedMetadata(weaker: Metadata, stronger: Metadata): Metadata {
  const bytesOf = (metadata: Metadata): number => Buffer.byteLength(JSON.stringify(metadata));
  let room = LIMITS.metadataBytes - bytesOf(stronger);
  const kept = Object.entries(weaker).filter(([key, value]) => {
    // An entry takes a comma, and no braces.
    const bytes = Object.hasOwn(stronger, key) ? 0 : bytesOf({ [key]: value }) - 1;
    if (bytes > room) return false;
    room -= bytes;
    return true;
  });
  return { ...Object.fromEntries(kept), ...stronger };
}

/** Of assertions that differ only in the time of day, the first and the last tell the timeline nearly all. */
function thinned(assertions: readonly Assertion[]): Assertion[] {
  const alike = Map.groupBy(assertions, ({ at, text, agentId, trust, mayShare, sessionId, sourceIds }) =>
    JSON.stringify([at.slice(0, 10), text, agentId, trust, mayShare, sessionId, sourceIds]),
  );
  const kept = new Set([...alike.values()].flatMap((group) => [group[0], group.at(-1)]));
  return assertions.filter((said) => kept.has(said));
}
