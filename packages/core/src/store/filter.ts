import { isDeepStrictEqual } from "node:util";
import type { MemoryKind, MemoryStatus, Metadata, Role } from "../memory/memory.js";
import type { MemoryRecord } from "../memory/records.js";
import type { Tier } from "../memory/tiers.js";

/** Every condition given must hold. `matchesFilter` is the definition, which every store follows. */
export interface MemoryFilter {
  statuses?: readonly MemoryStatus[];
  tiers?: readonly Tier[];
  kinds?: readonly MemoryKind[];
  /** Narrows chat turns only. */
  roles?: readonly Role[];
  category?: string;
  /** All of them. */
  tags?: readonly string[];
  /** In any assertion. */
  agentId?: string;
  sessionId?: string;
  /** Each top-level key has exactly this value. */
  metadata?: Metadata;
  pinned?: boolean;
  outdated?: boolean;
  mistaken?: boolean;
  unexpiredAt?: string;
  expiredAt?: string;
  /** Valid at this time. */
  heldAt?: string;
  /** Active, or said or valid later than this: what a statement made at this time can bear on. */
  relevantAfter?: string;
  changedAfterRevision?: number;
}

export function matchesFilter(record: MemoryRecord, filter: MemoryFilter): boolean {
  return matchesState(record, filter) && matchesTime(record, filter) && matchesLabels(record, filter);
}

function matchesState(record: MemoryRecord, filter: MemoryFilter): boolean {
  return (
    (filter.statuses?.includes(record.status) ?? true) &&
    (filter.tiers?.includes(record.tier) ?? true) &&
    (filter.kinds?.includes(record.kind) ?? true) &&
    (record.role === null || (filter.roles?.includes(record.role) ?? true)) &&
    (filter.pinned === undefined || (record.pinned ?? false) === filter.pinned) &&
    (filter.outdated === undefined || record.outdated === filter.outdated) &&
    (filter.mistaken === undefined || record.mistaken === filter.mistaken) &&
    (filter.changedAfterRevision === undefined || record.revision > filter.changedAfterRevision)
  );
}

function matchesTime(record: MemoryRecord, { unexpiredAt, expiredAt, heldAt, relevantAfter }: MemoryFilter): boolean {
  const { expiresAt, validTo } = record;
  return (
    (unexpiredAt === undefined || expiresAt === null || expiresAt > unexpiredAt) &&
    (expiredAt === undefined || (expiresAt !== null && expiresAt <= expiredAt)) &&
    (heldAt === undefined || (record.validFrom <= heldAt && (validTo === null || validTo > heldAt))) &&
    (relevantAfter === undefined ||
      record.status === "active" ||
      record.at > relevantAfter ||
      (validTo !== null && validTo > relevantAfter))
  );
}

function matchesLabels(record: MemoryRecord, { category, tags, agentId, sessionId, metadata }: MemoryFilter): boolean {
  return (
    (category === undefined || record.category === category) &&
    (tags?.every((tag) => record.tags.includes(tag)) ?? true) &&
    (agentId === undefined || record.assertions.some((said) => said.agentId === agentId)) &&
    (sessionId === undefined || record.assertions.some((said) => said.sessionId === sessionId)) &&
    (metadata === undefined ||
      Object.entries(metadata).every(([key, value]) => isDeepStrictEqual(record.metadata[key], value)))
  );
}
