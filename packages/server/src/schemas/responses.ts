// What the routes return. `satisfies` ties each schema to the library's type, so that neither can drift.
import type * as core from "@mnemos/core";
import { CONFLICT_STATES, CONFLICT_TYPES, CONTRADICTION_TYPES, ROLES, STATUSES, TIERS } from "@mnemos/core";
import { z } from "zod";

/** The schemas that the OpenAPI document names, by that name. */
export const components = new Map<string, z.ZodType>();

function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  components.set(id, schema);
  return schema;
}

const time = z.string().meta({ format: "date-time" });
const text = z.string();
const tier = named("Tier", z.enum(TIERS));

/** Passed on as it is: a record schema would drop a key named `__proto__`. The library checks what it holds. */
export const metadata = z.unknown().meta({ type: "object", additionalProperties: true }) as z.ZodType<core.Metadata>;

const claim = named(
  "Claim",
  z.object({
    subject: text,
    attribute: text,
    value: text,
    polarity: z.enum(["positive", "negative"]),
    modality: z.enum(["stated", "past", "planned", "hypothetical"]),
    context: text.nullable(),
  }),
);

const assertion = named(
  "Assertion",
  z.object({
    text,
    at: time,
    recordedAt: time,
    agentId: text,
    trust: z.number(),
    mayShare: z.boolean().describe("It may outweigh a shared memory in a consistency check."),
    sessionId: text.nullable(),
    sourceIds: z.array(text),
  }),
);

export const memory = named(
  "Memory",
  z.object({
    id: text,
    text,
    status: z.enum(STATUSES),
    tier,
    kind: z.enum(["statement", "turn", "compound"]),
    role: z.enum(ROLES).nullable(),
    workspaceId: text,
    userId: text.nullable().describe("null for a memory shared with the whole workspace."),
    agentId: text,
    sessionId: text.nullable(),
    at: time.describe("When it was last said."),
    recordedAt: time,
    validFrom: time,
    validTo: time.nullable(),
    expiresAt: time.nullable(),
    mistaken: z.boolean().describe("It was an error and never held."),
    outdated: z.boolean().describe("An episode from which a fact was drawn that has since been retired."),
    successorId: text.nullable(),
    factIds: z.array(text),
    pinned: z.boolean(),
    category: text.nullable(),
    tags: z.array(text),
    context: text.nullable(),
    confidence: z.number(),
    cardinality: z.enum(["one", "many"]).nullable(),
    metadata,
    claim: claim.nullable(),
    assertions: z.array(assertion),
  }),
) satisfies z.ZodType<core.Memory>;
export const memories = z.array(memory);

const side = z.union([
  memory,
  named("ErasedMemory", z.object({ id: text, text: z.literal(""), status: z.literal("erased") })),
]);

export const conflict = named(
  "Conflict",
  z.object({
    id: text,
    workspaceId: text,
    userId: text.nullable(),
    type: z.enum(CONFLICT_TYPES),
    strategy: z.enum(["supersede", "replace", "coexist", "flag"]),
    state: z.enum(CONFLICT_STATES),
    confidence: z.number(),
    evidence: z.array(
      z.object({
        source: z.enum(["claims", "model", "judge", "trust", "caller", "check"]),
        detail: text,
        score: z.number().optional(),
      }),
    ),
    older: side,
    newer: side,
    detectedAt: time,
    checkId: text.nullable(),
    contradictionType: z.enum(CONTRADICTION_TYPES).nullable().describe("What kind a check took it for."),
    review: z.object({ agentId: text.nullable(), at: time, keep: text.nullable() }).nullable(),
    decidedAt: time,
    version: text.describe("Changes with every decision and undo."),
    summary: text,
  }),
) satisfies z.ZodType<ConflictJson>;
export const conflicts = z.array(conflict);

export type ConflictJson = Omit<core.Conflict, "summary"> & { summary: string };

export function conflictJson(source: core.Conflict): ConflictJson {
  return { ...source, summary: source.summary() };
}

export function withConflictJson<Result extends { conflicts: core.Conflict[] }>(
  result: Result,
): Omit<Result, "conflicts"> & { conflicts: ConflictJson[] } {
  return { ...result, conflicts: result.conflicts.map(conflictJson) };
}

export const rememberResult = named("RememberResult", z.object({ memory, memories, conflicts }));

export const recallHit = named(
  "RecallHit",
  z.object({
    memory,
    score: z.number(),
    foundBy: z.array(z.enum(["vector", "keyword", "graph"])),
    disputed: z.boolean().describe("It is one side of a conflict that waits for review."),
  }),
) satisfies z.ZodType<core.RecallHit>;

const contradiction = named(
  "Contradiction",
  z.object({
    id: text.describe("The id of its conflict, for resolving and undoing."),
    type: z.enum(CONTRADICTION_TYPES),
    tierA: tier,
    tierB: tier,
    memoryIdA: text,
    memoryIdB: text,
    userId: text.nullable(),
    description: text,
    confidence: z.number(),
    resolution: z.enum(["pending", "kept-newest", "kept-highest-confidence", "reviewed"]),
  }),
);

export const check = named(
  "ConsistencyCheck",
  z.object({
    checkId: text,
    status: z.enum(["running", "complete", "failed"]),
    workspaceId: text,
    userId: text.nullable(),
    startedAt: time,
    finishedAt: time.nullable(),
    error: text.nullable(),
    contradictions: z.array(contradiction),
  }),
) satisfies z.ZodType<core.ConsistencyCheck>;

export const failure = named("Error", z.object({ error: z.object({ code: text, message: text, details: metadata }) }));

export const nextCursor = text.nullable().describe("The cursor of the next page, or null on the last.");
export const total = z.int().describe("How many match, on all pages together.");
export const nothing = z.object({});
