// The options of each public method, as they are checked at the door.
import { z } from "zod";
import type { Progress } from "./api.js";
import { AUTO_RESOLVE_MODES, CONTRADICTION_TYPES } from "./check.js";
import { CONFLICT_STATES, CONFLICT_TYPES } from "./conflict.js";
import {
  fractionField,
  functionField,
  idField,
  jsonField,
  LIMITS,
  metadataField,
  optionsObject,
  storableString,
  textField,
  timeField,
} from "./fields.js";
import { ROLES, STATUSES } from "./memory.js";
import { TIERS } from "./tiers.js";

const allOptional = <Shape extends z.ZodRawShape>(shape: Shape) => optionsObject(shape).partial();

const tags = z.array(idField).max(LIMITS.tags, { error: `has more than the limit of ${LIMITS.tags} tags` });
const limit = z.int().min(1).max(LIMITS.results);

const signal = z.instanceof(AbortSignal, { error: "must be an AbortSignal" });

export const DEFAULT_TRUST = 0.5;

export const agentOptions = optionsObject({
  read: z.boolean().default(true),
  write: z.boolean().default(true),
  share: z.boolean().default(false),
  review: z.boolean().default(false),
  trust: fractionField.default(DEFAULT_TRUST),
});

export const givenClaim = optionsObject({ subject: textField, attribute: textField, value: textField });

const rememberShape = {
  at: timeField,
  tier: z.enum(TIERS),
  category: idField,
  tags,
  context: idField,
  confidence: fractionField,
  cardinality: z.enum(["one", "many"]),
  pinned: z.boolean(),
  claim: givenClaim,
  sessionId: idField,
  expiresAt: timeField,
  metadata: metadataField,
  idempotencyKey: idField,
  allowCredentials: z.boolean(),
  secondHand: z.boolean(),
  restores: z.boolean(),
};
export const rememberOptions = allOptional({ ...rememberShape, signal });
export const rememberItem = optionsObject({ text: textField, ...allOptional(rememberShape).shape });
export type CheckedItem = z.output<typeof rememberItem>;

const bulkShape = {
  onProgress: functionField<(progress: Progress) => void>(),
  signal,
};
export const bulkOptions = allOptional(bulkShape);
export const rereadOptions = allOptional({ ...bulkShape, userId: idField });

const toolCall = optionsObject({ name: idField, arguments: jsonField.optional(), failed: z.boolean().optional() });

// Only the user's turn must have words: a model's turn that just calls a tool has none.
const chatMessage = optionsObject({
  role: z.enum(ROLES),
  content: storableString(LIMITS.messageLength),
  id: idField.optional(),
  call: toolCall.optional(),
  keep: z.boolean().optional(),
})
  .refine(({ role, content }) => role !== "user" || content.trim() !== "", {
    path: ["content"],
    error: "is empty; give it a value",
  })
  .refine(({ role, call }) => role === "tool" || !call, {
    path: ["call"],
    error: 'belongs on a message with the role "tool"',
  });
export const chatMessages = z.array(chatMessage, { error: "must be an array of messages" }).max(LIMITS.messages, {
  error: `has more than the limit of ${LIMITS.messages} messages; send them in several calls`,
});

export const observeOptions = allOptional({
  sessionId: idField,
  at: timeField,
  allowCredentials: z.boolean(),
  actions: z.boolean(),
  signal,
});

const filterShape = {
  tiers: z.array(z.enum(TIERS)),
  category: idField,
  tags,
  agentId: idField,
  sessionId: idField,
  metadata: metadataField,
  pinned: z.boolean(),
  roles: z.array(z.enum(ROLES)),
};
const recallShape = {
  ...filterShape,
  limit,
  asOf: timeField,
  includeHistory: z.boolean(),
  context: idField,
  hops: z.int().min(0).max(LIMITS.hops),
  signal,
};
export const recallOptions = allOptional(recallShape);
export const promptOptions = allOptional({
  ...recallShape,
  maxTokens: z.int().min(1),
  recentFacts: z.int().min(0).max(1000),
  nearestFacts: z.int().min(0).max(1000),
});
export const historyOptions = allOptional({ limit, signal });

export const listOptions = allOptional({
  ...filterShape,
  status: z.enum([...STATUSES, "all"]),
  scope: z.enum(["user", "shared", "all"]),
  limit,
  cursor: z
    .string()
    .regex(/^mem_[0-9a-f]{32}$/, { error: "is not a cursor; pass the nextCursor of the previous page" }),
});

const conflictListShape = {
  state: z.enum(CONFLICT_STATES),
  order: z.enum(["oldest", "newest"]),
  limit,
  after: idField,
};
export const conflictListOptions = allOptional(conflictListShape);
export const workspaceConflictListOptions = allOptional({ userId: idField, ...conflictListShape });
export const resolveOptions = optionsObject({ keep: idField, ifVersion: idField.optional() });
export const undoOptions = allOptional({ ifVersion: idField });
export const conflictSearch = allOptional({
  userId: idField.nullable(),
  conflictId: idField,
  state: conflictListShape.state,
  type: z.enum([...CONFLICT_TYPES, ...CONTRADICTION_TYPES]),
  query: textField,
  order: z.enum(["decided", "oldest"]),
  limit,
  cursor: idField,
});
export const browseOptions = allOptional({
  query: textField,
  tiers: filterShape.tiers,
  roles: filterShape.roles,
  pinned: filterShape.pinned,
  disputed: z.boolean(),
  includeRetired: z.boolean(),
  limit,
  cursor: idField,
});
export const userOption = allOptional({ userId: idField });
export const userListOptions = allOptional({ limit, after: idField });
export const checkLookupOptions = allOptional({ anyWorkspace: z.boolean() });
export const checkOptions = allOptional({
  userId: idField,
  autoResolve: z.enum(AUTO_RESOLVE_MODES),
});

export const importOptions = allOptional({
  ...bulkShape,
  format: z.enum(["mnemos", "text", "csv", "json", "jsonl", "mem0", "markdown", "mcp"]),
  encoding: idField,
  userId: idField,
  shared: z.boolean(),
  agentId: idField,
  tier: rememberShape.tier,
  cardinality: rememberShape.cardinality,
  dateOrder: z.enum(["dmy", "mdy"]),
  allowPartial: z.boolean(),
  dryRun: z.boolean(),
  allowCredentials: z.boolean(),
}).refine(({ userId, shared }) => userId === undefined || !shared, { error: "has both userId and shared; give one" });
