// Export format 1: JSON Lines. A header, then for each scope a `scope` line and its contents, then an `end` line that
// counts the lines, so that a file cut short is noticed. Vectors and readings are left out: they are rebuilt.
import { z } from "zod";
import { AUTO_RESOLVE_MODES, CONTRADICTION_TYPES } from "../memory/check.js";
import { CONFLICT_STATES, CONFLICT_TYPES } from "../memory/conflict.js";
import { fractionField, idField, LIMITS, metadataOfAnySize, storableString, timeField } from "../memory/fields.js";
import { ROLES, STATUSES } from "../memory/memory.js";
import { givenClaim } from "../memory/schemas.js";
import { TIERS } from "../memory/tiers.js";

export const FORMAT_NAME = "mnemos";
export const FORMAT_VERSION = 1;

// Redaction can lengthen a turn, and evidence can quote two.
const text = storableString(4 * LIMITS.messageLength);
const optionalId = idField.nullable();
const memoryId = z.string().regex(/^mem_[0-9a-f]{32}$/, { error: "is not a memory id" });
const tier = z.enum(TIERS);
const state = z.enum(CONFLICT_STATES);
const ref = { id: memoryId, userId: optionalId };
const review = z.object({ agentId: optionalId, at: timeField, keep: optionalId }).nullable();
const standing = {
  status: z.enum(STATUSES),
  validFrom: timeField,
  validTo: timeField.nullable(),
  mistaken: z.boolean(),
  successorId: memoryId.nullable(),
};

const assertion = z.object({
  text,
  at: timeField,
  recordedAt: timeField,
  agentId: idField,
  trust: fractionField,
  mayShare: z.boolean(),
  sessionId: optionalId,
  sourceIds: z.array(memoryId),
});

export const memorySchema = z.object({
  id: memoryId,
  text: text.min(1),
  ...standing,
  tier,
  kind: z.enum(["statement", "turn", "compound"]),
  role: z.enum(ROLES).nullable(),
  agentId: idField,
  sessionId: optionalId,
  at: timeField,
  recordedAt: timeField,
  expiresAt: timeField.nullable(),
  outdated: z.boolean(),
  factIds: z.array(memoryId),
  pinned: z.boolean().optional(),
  category: optionalId,
  tags: z.array(idField),
  context: optionalId,
  confidence: fractionField,
  cardinality: z.enum(["one", "many"]).nullable(),
  // Repeats merge their metadata, so a stored memory can hold more than one write may.
  metadata: metadataOfAnySize,
  givenClaim: givenClaim.nullable(),
  assertions: z.array(assertion).min(1),
});

export const conflictSchema = z.object({
  id: idField,
  type: z.enum(CONFLICT_TYPES),
  strategy: z.enum(["supersede", "replace", "coexist", "flag"]),
  state,
  confidence: fractionField,
  evidence: z.array(
    z.object({
      source: z.enum(["claims", "model", "judge", "trust", "caller", "check"]),
      detail: text,
      score: z.number().optional(),
    }),
  ),
  older: z.object(ref),
  newer: z.object(ref),
  detectedAt: timeField,
  revisedAt: timeField.optional(),
  checkId: optionalId,
  review,
  undoStack: z.array(z.object({ state, review, before: z.array(z.object({ ...ref, ...standing })) })),
  finding: z
    .object({
      type: z.enum(CONTRADICTION_TYPES),
      scannedId: memoryId,
      tierA: tier,
      tierB: tier,
      mode: z.enum(AUTO_RESOLVE_MODES),
      doubtful: z.boolean(),
    })
    .nullable(),
});

export const logSchema = z.object({
  recordedAt: timeField,
  action: z.enum(["add", "confirm", "retire", "restore", "amend", "forget", "conflict", "review", "undo"]),
  cause: idField,
  agentId: optionalId,
  memoryId: memoryId.nullable(),
  conflictId: optionalId,
  standing: z.object(standing).nullable(),
});

const usage = z.object({ count: z.int().min(0), lastRecalledAt: timeField });

export const lineSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("header"),
    format: z.literal(FORMAT_NAME),
    version: z.int().min(1),
    exportedAt: timeField,
  }),
  z.object({ type: z.literal("scope"), userId: optionalId }),
  z.object({ type: z.literal("memory"), memory: memorySchema, usage: usage.optional() }),
  z.object({ type: z.literal("conflict"), conflict: conflictSchema }),
  z.object({ type: z.literal("log"), entry: logSchema }),
  z.object({
    type: z.literal("receipt"),
    key: idField,
    receipt: z.object({ fingerprint: idField, memoryIds: z.array(memoryId), conflictIds: z.array(idField) }),
  }),
  z.object({ type: z.literal("end"), lines: z.int() }),
]);

export type ExportLine = z.output<typeof lineSchema>;
