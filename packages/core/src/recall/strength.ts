import { CHAT } from "../memory/chat.js";
import { DAY_MS } from "../memory/fields.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import type { DecayOptions } from "../options.js";
import type { Usage } from "../store/port.js";

/** Under this, a memory has nothing to do with the query. */
export const MIN_RELEVANCE = 0.05;

export interface Ageing {
  /** How the memory has been recalled, if ever. */
  usage: Usage | undefined;
  now: string;
  decay: Required<DecayOptions>;
}

type Aged = Pick<MemoryRecord, "pinned" | "tier" | "at" | "assertions" | "category">;

/**
 * `relevance * e^(-rate * days) + boost` for an episode, and `relevance` for a semantic memory. An irrelevant episode
 * gets no boost, and no other gets more than its relevance, so use alone never outranks a match.
 */
export function decayedScore(relevance: number, memory: Aged, { usage, now, decay }: Ageing): number {
  // No fact could be drawn from what the reader cannot read, so the turn itself must last.
  if (!isEpisodic(memory.tier) || memory.category === CHAT.unread || memory.pinned) return relevance;
  const touchedAt = usage && usage.lastRecalledAt > memory.at ? usage.lastRecalledAt : memory.at;
  const days = Math.max(0, Date.parse(now) - Date.parse(touchedAt)) / DAY_MS;
  const uses = memory.assertions.length - 1 + (usage?.count ?? 0);
  const boost = relevance < MIN_RELEVANCE ? 0 : Math.min(decay.boost * uses, decay.maxBoost, relevance);
  return relevance * Math.exp(-decay.rate * days) + boost;
}

/** What a memory would score for a perfect match. `consolidate` archives an episode when this falls too low. */
export function strengthOf(memory: Aged, ageing: Ageing): number {
  return decayedScore(1, memory, ageing);
}
