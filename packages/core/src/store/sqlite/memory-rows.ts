import { STATUSES } from "../../memory/memory.js";
import type { MemoryRecord, Scope } from "../../memory/records.js";
import { TIERS } from "../../memory/tiers.js";
import type { Value } from "./connection.js";

/** The fields that have a column of their own. */
const FIELDS = [
  "id",
  "revision",
  "status",
  "tier",
  "kind",
  "role",
  "agentId",
  "at",
  "recordedAt",
  "validFrom",
  "validTo",
  "expiresAt",
  "mistaken",
  "outdated",
  "successorId",
  "confidence",
  "cardinality",
] as const;

const columnOf = (field: string): string => field.replace(/[A-Z]/g, "_$&").toLowerCase();

export const COLUMNS = FIELDS.map(columnOf).join(", ");
/** Gives a `MemoryRow`, from `memories m` joined to its `contents`. */
export const ROW = `contents.body, ${FIELDS.map((field) => `m.${columnOf(field)} AS ${field}`).join(", ")}`;

/** Its booleans are numbers, and `body` is the content's JSON. */
export type MemoryRow = Pick<MemoryRecord, (typeof FIELDS)[number]> & { body: string };

/** In the order of `COLUMNS`. */
export function columnsOf(record: MemoryRecord): Value[] {
  return FIELDS.map((field) => record[field]).map((value) => (typeof value === "boolean" ? Number(value) : value));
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

export function recordOf(scope: Scope, row: MemoryRow): MemoryRecord {
  const content: ReturnType<typeof contentOf> = JSON.parse(row.body);
  return {
    id: row.id,
    text: content.text,
    status: shared(row.status),
    tier: shared(row.tier),
    kind: shared(row.kind),
    role: row.role,
    workspaceId: scope.workspaceId,
    userId: scope.userId,
    agentId: row.agentId,
    sessionId: content.sessionId,
    at: row.at,
    recordedAt: row.recordedAt,
    validFrom: row.validFrom,
    validTo: row.validTo,
    expiresAt: row.expiresAt,
    mistaken: Boolean(row.mistaken),
    outdated: Boolean(row.outdated),
    successorId: row.successorId,
    factIds: content.factIds,
    category: content.category,
    tags: content.tags,
    context: content.context,
    confidence: row.confidence,
    cardinality: row.cardinality,
    metadata: content.metadata,
    claim: content.claim,
    assertions: content.assertions,
    revision: row.revision,
    givenClaim: content.givenClaim,
    derived: content.derived,
    ...(content.pinned !== undefined && { pinned: content.pinned }),
  };
}
