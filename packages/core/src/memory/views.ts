import type { Conflict, ErasedMemory } from "./conflict.js";
import { LIMITS } from "./fields.js";
import { digest } from "./ids.js";
import type { Memory } from "./memory.js";
import type { ConflictRecord, MemoryRecord } from "./records.js";

/** A deep copy for the caller, who must not be able to change a record that a store has cached. */
export function toWholeMemory(record: MemoryRecord): Memory {
  // Field by field, since leaving some out of a spread costs every hit of a recall several times as much.
  const { id, text, status, tier, kind, role, workspaceId, userId, agentId, sessionId, at, recordedAt } = record;
  const { validFrom, validTo, expiresAt, mistaken, outdated, successorId, category, confidence, cardinality } = record;
  return {
    id,
    text,
    status,
    tier,
    kind,
    role,
    workspaceId,
    userId,
    agentId,
    sessionId,
    at,
    recordedAt,
    validFrom,
    validTo,
    expiresAt,
    mistaken,
    outdated,
    successorId,
    category,
    confidence,
    cardinality,
    pinned: record.pinned ?? false,
    // The record holds only a context that the caller gave, so that a rebuild can read the text afresh.
    context: record.context ?? record.claim?.context ?? null,
    factIds: [...record.factIds],
    tags: [...record.tags],
    metadata: Object.keys(record.metadata).length === 0 ? {} : structuredClone(record.metadata),
    claim: record.claim && { ...record.claim },
    assertions: record.assertions.map((said) => ({ ...said, sourceIds: [...said.sourceIds] })),
  };
}

/** A much-repeated memory shows its first assertion, its most trusted, its latest ones and each agent's last. */
export function toMemory(record: MemoryRecord): Memory {
  const all = record.assertions;
  if (all.length <= LIMITS.listedAssertions) return toWholeMemory(record);
  const lastByAgent = new Map(all.map((said) => [said.agentId, said]));
  const mostTrusted = all.reduce((most, said) => (said.trust > most.trust ? said : most));
  const shown = new Set([all[0], mostTrusted, ...all.slice(1 - LIMITS.listedAssertions), ...lastByAgent.values()]);
  return toWholeMemory({ ...record, assertions: all.filter((said) => shown.has(said)) });
}

export function withoutLabels(memory: Memory): Memory {
  return { ...memory, category: null, tags: [], context: null, metadata: {}, claim: null };
}

/** For an agent that may not read: the memory that its statement confirmed, less what others said or attached. */
export function withoutOthersWords(memory: Memory, agentId: string): Memory {
  const assertions = memory.assertions.filter((said) => said.agentId === agentId);
  if (assertions.length === memory.assertions.length) return memory;
  const { text = "", sessionId = null } = assertions.at(-1) ?? {};
  return { ...withoutLabels(memory), text, agentId, sessionId, assertions };
}

export function decidedAt({ detectedAt, review, revisedAt }: ConflictRecord): string {
  return [review?.at ?? "", revisedAt ?? ""].reduce((latest, time) => (time > latest ? time : latest), detectedAt);
}

export function versionOf({ state, review, revisedAt = "", undoStack }: ConflictRecord): string {
  const decision = review ? [review.agentId, review.at, review.keep] : [];
  return digest(state, String(undoStack.length), revisedAt, ...decision);
}

/** `sides` holds those of its two memories that still exist. */
export function toConflict(record: ConflictRecord, sides: ReadonlyMap<string, MemoryRecord>): Conflict {
  const side = (id: string): Memory | ErasedMemory => {
    const memory = sides.get(id);
    return memory ? toMemory(memory) : { id, text: "", status: "erased" };
  };
  const { undoStack: _undoStack, revisedAt: _revisedAt, finding, ...plain } = record;
  const conflict: Conflict = {
    ...plain,
    evidence: record.evidence.map((reason) => ({ ...reason })),
    review: record.review && { ...record.review },
    contradictionType: finding?.type ?? null,
    decidedAt: decidedAt(record),
    version: versionOf(record),
    older: side(record.older.id),
    newer: side(record.newer.id),
    summary: () => summarize(conflict),
  };
  // Hidden from enumeration, so that a conflict can be cloned and compared as plain data.
  return Object.defineProperty(conflict, "summary", { enumerable: false });
}

function summarize(conflict: Conflict): string {
  const lines = [conflict.older, conflict.newer].map((side) => `  ${describeSide(side, conflict)}`);
  return [`[${conflict.strategy}] ${conflict.type}:`, ...lines].join("\n");
}

function describeSide(side: Memory | ErasedMemory, conflict: Conflict): string {
  if (side.status === "erased") return `Erased ${side.id}`;
  if (side.status === "replaced") return `Replaced '${side.text}'`;
  if (side.status !== "active") return `Archived '${side.text}'`;
  if (conflict.state === "pending") return `Disputed: '${side.text}'`;
  const context = conflict.strategy === "coexist" && side.context ? ` (${side.context})` : "";
  return `Active${context}: '${side.text}'`;
}
