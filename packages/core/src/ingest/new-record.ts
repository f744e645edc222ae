import type { Reading } from "../claims/reading.js";
import { newId } from "../memory/ids.js";
import type { Assertion, MemoryKind, Role } from "../memory/memory.js";
import type { MemoryRecord } from "../memory/records.js";
import type { CheckedItem } from "../memory/schemas.js";
import type { Tier } from "../memory/tiers.js";
import { deriveFields } from "./derive.js";
import type { Draft } from "./draft.js";

/** The agent that a memory is credited to. */
export interface Author {
  agentId: string;
  trust: number;
  mayShare: boolean;
}

/** One thing said, checked and with its defaults. */
export interface Saying extends CheckedItem {
  userId: string | null;
  author: Author;
  at: string;
  /** `at` is the clock's, as the caller gave none. */
  isUndated?: boolean;
  tier: Tier;
  sourceIds?: string[];
  utcOffset?: number;
  /** What the reader made of words that it drew from chat. */
  read?: {
    /** They lean on the words put before them, so they are not split. */
    hasContext: boolean;
    /** How many facts its turn gave, which share one budget. */
    among: number;
  };
}

export interface Content {
  kind: MemoryKind;
  role?: Role;
  text: string;
  reading?: Reading;
}

/** A record that is not yet in the draft. */
export function newRecord(draft: Draft, saying: Saying, { kind, role, text, reading }: Content): MemoryRecord {
  const { at, author, sessionId = null, sourceIds = [] } = saying;
  const recordedAt = draft.now;
  return {
    id: newId("mem"),
    text,
    status: "active",
    tier: saying.tier,
    kind,
    role: role ?? null,
    workspaceId: draft.context.workspaceId,
    userId: saying.userId,
    agentId: author.agentId,
    sessionId,
    at,
    recordedAt,
    validFrom: reading?.validFrom ?? at,
    validTo: reading?.validTo ?? null,
    expiresAt: saying.expiresAt ?? null,
    mistaken: false,
    outdated: false,
    successorId: null,
    factIds: [],
    category: saying.category ?? null,
    tags: [...new Set(saying.tags)],
    context: saying.context ?? null,
    confidence: saying.confidence ?? 1,
    cardinality: saying.cardinality ?? null,
    metadata: saying.metadata ?? {},
    assertions: [{ text, at, recordedAt, ...author, sessionId, sourceIds }],
    revision: 0,
    givenClaim: saying.claim ?? null,
    ...(saying.pinned !== undefined && { pinned: saying.pinned }),
    ...deriveFields({ text, at, kind, sessionId }, reading ?? null),
  };
}

/** The fields that follow from a memory's assertions, of which there must be one. */
export function withAssertions(assertions: readonly Assertion[]): Partial<MemoryRecord> {
  const inOrder = assertions.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const latest = inOrder.at(-1);
  return latest ? { assertions: inOrder, at: latest.at, agentId: latest.agentId, sessionId: latest.sessionId } : {};
}

/** A memory is as trusted as the most trusted agent that has said it. */
export function trustOf(record: MemoryRecord): number {
  return record.assertions.reduce((most, said) => Math.max(most, said.trust), 0);
}

export function sourceIdsOf(record: MemoryRecord): string[] {
  return [...new Set(record.assertions.flatMap((said) => said.sourceIds))];
}
