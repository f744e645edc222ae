import { Cron } from "croner";
import { z } from "zod";
import { AUTO_RESOLVE_MODES } from "../memory/check.js";
import { messageOf } from "../memory/errors.js";
import { fractionField, functionField, idField, optionsObject, parse, storableString } from "../memory/fields.js";
import { bulkOptions } from "../memory/schemas.js";
import type { ContradictionModel, Embedder, Extractor, Judge } from "../models/ports.js";
import type { MemoryStore } from "../store/port.js";

/** Ports are passed on as they are, since a copy would lose their private state. */
function port<Port>(shape: z.ZodRawShape, description: string): z.ZodType<Port> {
  const check = z.object(shape);
  return z.custom<Port>((value) => check.safeParse(value).success, { error: `must be ${description}` });
}

const embedderField = port<Embedder>(
  { id: idField, dimensions: z.int().min(1).max(16_000), embed: functionField() },
  "an embedder: { id, dimensions, embed(texts) }",
);

const timeoutMs = z.int32().positive().optional();

const consistencyCheck = optionsObject({
  enabled: z.boolean().default(false),
  autoResolve: z.enum(AUTO_RESOLVE_MODES).default("flag-for-review"),
  schedule: z.string().default("0 3 * * *"),
  timeZone: z.string().default("UTC"),
  workspaces: z.enum(["own", "all"]).default("own"),
  similarityThreshold: fractionField.default(0.75),
  confidenceThreshold: fractionField.default(0.6),
  retireShared: z.boolean().default(false),
}).superRefine(({ schedule, timeZone }, issues) => {
  const refuse = (field: string, message: string): void => issues.addIssue({ code: "custom", path: [field], message });
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    return refuse("timeZone", `is not a known time zone; give an IANA name such as "Europe/Oslo"`);
  }
  try {
    // Croner would take a date as a single run.
    if (schedule.includes(":")) throw new Error("it is a date");
    if (!new Cron(schedule, { timezone: timeZone }).nextRun()) refuse("schedule", "names a time that never comes");
  } catch (error) {
    refuse("schedule", `is not a cron expression such as "0 3 * * *" (${messageOf(error)})`);
  }
});

const hubOptions = optionsObject({
  path: storableString(4_096).min(1, { error: 'is empty; give a file or ":memory:"' }).optional(),
  store: port<MemoryStore>({ open: functionField(), commit: functionField() }, "a memory store").optional(),
  workspaceId: idField.default("default"),
  embedder: embedderField.optional(),
  contradictionModel: z
    .union([z.literal(false), port<ContradictionModel>({ score: functionField() }, "a model")], {
      error: "must be false or a contradiction model: { id, score(pairs) }",
    })
    .optional(),
  judge: port<Judge>({ judge: functionField(), timeoutMs }, "a judge, such as llmJudge(chatModel)").optional(),
  extractor: port<Extractor>(
    { extract: functionField(), timeoutMs },
    "an extractor, such as llmExtractor(chatModel)",
  ).optional(),
  stallTimeoutMs: z.int32().positive().default(60_000),
  similarityThreshold: fractionField.default(0.1),
  corrections: z.enum(["keep", "delete"]).default("keep"),
  decay: optionsObject({
    rate: z.number().min(0).default(0.02),
    boost: fractionField.default(0.02),
    maxBoost: fractionField.default(0.08),
    threshold: fractionField.default(0.1),
  }).prefault({}),
  promotion: optionsObject({
    minSessions: z.int().min(2).default(3),
    similarityThreshold: fractionField.default(0.5),
  }).prefault({}),
  consolidation: optionsObject({
    auto: z.boolean().default(true),
    delaySeconds: z.number().min(0).max(86_400).default(60),
    intervalHours: z.number().positive().default(24),
    forgetAfterDays: z.number().min(0).default(7),
  }).prefault({}),
  consistencyCheck: consistencyCheck.prefault({}),
  tracing: z
    .union([z.boolean(), optionsObject({ content: z.boolean().optional() })], {
      error: "must be true, false or { content: boolean }",
    })
    .optional(),
  clock: functionField<() => Date>().optional(),
}).refine(({ path, store }) => path === undefined || store === undefined, {
  error: "has both path and store; give one of them",
});

export type CheckedHubOptions = z.output<typeof hubOptions>;

export function checkHubOptions(options: unknown): CheckedHubOptions {
  return parse(hubOptions, options, "options", "INVALID_CONFIG");
}

export const reembedOptions = optionsObject({ ...bulkOptions.shape, embedder: embedderField.optional() });
