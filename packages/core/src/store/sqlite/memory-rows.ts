import { STATUSES } from "../../memory/memory.js";
import type { MemoryRecord, Scope } from "../../memory/records.js";
import { TIERS } from "../../memory/tiers.js";
import type { Value } from "./connection.js";

type R = MemoryRecord;

/** In the order of `columnsOf` and `MemoryRow`. */
export const MEMORY_COLUMNS = `id, revision, status, tier, kind, role, agent_id, at, recorded_at, valid_from, valid_to,
  expires_at, mistaken, outdated, successor_id, confidence, cardinality`;

/** The content's JSON, then `MEMORY_COLUMNS`. */
export type MemoryRow = [
  content: string,
  id: string,
  revision: number,
  status: R["status"],
  tier: R["tier"],
  kind: R["kind"],
  role: R["role"],
  agentId: string,
  at: string,
  recordedAt: string,
  validFrom: string,
  validTo: string | null,
  expiresAt: string | null,
  mistaken: number,
  outdated: number,
  successorId: string | null,
  confidence: number,
  cardinality: R["cardinality"],
];

export function columnsOf(record: MemoryRecord): Value[] {
  return [
    record.id,
    record.revision,
    record.status,
    record.tier,
    record.kind,
    record.role,
    record.agentId,
    record.at,
    record.recordedAt,
    record.validFrom,
    record.validTo,
    record.expiresAt,
    Number(record.mistaken),
    Number(record.outdated),
    record.successorId,
    record.confidence,
    record.cardinality,
  ];
}

/** The fields that can hold a user's words. */
export function contentOf(record: MemoryRecord) {
  const { text, sessionId, factIds, category, tags, context, metadata, claim, assertions, givenClaim, derived } =
    record;
  const labels = { category, tags, context, metadata, pinned: record.pinned };
  return { text, sessionId, factIds, ...labels, claim, assertions, givenClaim, derived };
}

const WORDS = new Map<string, string>([...STATUSES, ...TIERS, "statement", "turn"].map((word) => [word, word]));

/** The one copy of a common word, which a filter can then compare by address. */
function shared<Word extends string>(word: Word): Word {
  return (WORDS.get(word) as Word | undefined) ?? word;
}

export function recordOf(scope: Scope, row: readonly [...MemoryRow, ...unknown[]]): MemoryRecord {
  const content: ReturnType<typeof contentOf> = JSON.parse(row[0]);
  return {
    id: row[1],
    text: content.text,
    status: shared(row[3]),
    tier: shared(row[4]),
    kind: shared(row[5]),
    role: row[6],
    workspaceId: scope.workspaceId,
    userId: scope.userId,
    agentId: row[7],
    sessionId: content.sessionId,
    at: row[8],
    recordedAt: row[9],
    validFrom: row[10],
    validTo: row[11],
    expiresAt: row[12],
    mistaken: row[13] === 1,
    outdated: row[14] === 1,
    successorId: row[15],
    factIds: content.factIds,
    category: content.category,
    tags: content.tags,
    context: content.context,
    confidence: row[16],
    cardinality: row[17],
    metadata: content.metadata,
    claim: content.claim,
    assertions: content.assertions,
    revision: row[2],
    givenClaim: content.givenClaim,
    derived: content.derived,
    ...(content.pinned !== undefined && { pinned: content.pinned }),
  };
}
