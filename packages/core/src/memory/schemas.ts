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

const tags = z.array(idField).max(LIMITS.tags, { error: `has more than the limit of ${LIMITS.tags} tags` });
const limit = z.int().min(1).max(LIMITS.results).optional();

const signal = z.instanceof(AbortSignal, { error: "must be an AbortSignal" }).optional();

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
  at: timeField.optional(),
  tier: z.enum(TIERS).optional(),
  category: idField.optional(),
  tags: tags.optional(),
  context: idField.optional(),
  confidence: fractionField.optional(),
  cardinality: z.enum(["one", "many"]).optional(),
  pinned: z.boolean().optional(),
  claim: givenClaim.optional(),
  sessionId: idField.optional(),
  expiresAt: timeField.optional(),
  metadata: metadataField.optional(),
  idempotencyKey: idField.optional(),
  allowCredentials: z.boolean().optional(),
  secondHand: z.boolean().optional(),
  restores: z.boolean().optional(),
};
export const rememberOptions = optionsObject({ ...rememberShape, signal });
export const rememberItem = optionsObject({ text: textField, ...rememberShape });
export type CheckedItem = z.output<typeof rememberItem>;

export const bulkShape = {
  onProgress: functionField<(progress: Progress) => void>().optional(),
  signal,
};
export const bulkOptions = optionsObject(bulkShape);
export const rereadOptions = optionsObject({ ...bulkShape, userId: idField.optional() });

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

export const observeOptions = optionsObject({
  sessionId: idField.optional(),
  at: timeField.optional(),
  allowCredentials: z.boolean().optional(),
  actions: z.boolean().optional(),
  signal,
});

const filterShape = {
  tiers: z.array(z.enum(TIERS)).optional(),
  category: idField.optional(),
  tags: tags.optional(),
  agentId: idField.optional(),
  sessionId: idField.optional(),
  metadata: metadataField.optional(),
  pinned: z.boolean().optional(),
  roles: z.array(z.enum(ROLES)).optional(),
};
const recallShape = {
  ...filterShape,
  limit,
  asOf: timeField.optional(),
  includeHistory: z.boolean().optional(),
  context: idField.optional(),
  hops: z.int().min(0).max(LIMITS.hops).optional(),
  signal,
};
export const recallOptions = optionsObject(recallShape);
export const promptOptions = optionsObject({
  ...recallShape,
  maxTokens: z.int().min(1).optional(),
  recentFacts: z.int().min(0).max(1000).optional(),
  nearestFacts: z.int().min(0).max(1000).optional(),
});
export const historyOptions = optionsObject({ limit, signal });

export const listOptions = optionsObject({
  ...filterShape,
  status: z.enum([...STATUSES, "all"]).optional(),
  scope: z.enum(["user", "shared", "all"]).optional(),
  limit,
  cursor: z
    .string()
    .regex(/^mem_[0-9a-f]{32}$/, { error: "is not a cursor; pass the nextCursor of the previous page" })
    .optional(),
});

const conflictListShape = {
  state: z.enum(CONFLICT_STATES).optional(),
  order: z.enum(["oldest", "newest"]).optional(),
  limit,
  after: idField.optional(),
};
export const conflictListOptions = optionsObject(conflictListShape);
export const workspaceConflictListOptions = optionsObject({ userId: idField.optional(), ...conflictListShape });
export const resolveOptions = optionsObject({ keep: idField, ifVersion: idField.optional() });
export const undoOptions = optionsObject({ ifVersion: idField.optional() });
export const conflictSearch = optionsObject({
  userId: idField.nullish(),
  conflictId: idField.optional(),
  state: conflictListShape.state,
  type: z.enum([...CONFLICT_TYPES, ...CONTRADICTION_TYPES]).optional(),
  query: textField.optional(),
  order: z.enum(["decided", "oldest"]).optional(),
  limit,
  cursor: idField.optional(),
});
export const browseOptions = optionsObject({
  query: textField.optional(),
  tiers: filterShape.tiers,
  roles: filterShape.roles,
  pinned: filterShape.pinned,
  disputed: z.boolean().optional(),
  includeRetired: z.boolean().optional(),
  limit,
  cursor: idField.optional(),
});
export const userOption = optionsObject({ userId: idField.optional() });
export const userListOptions = optionsObject({ limit, after: idField.optional() });
export const checkLookupOptions = optionsObject({ anyWorkspace: z.boolean().optional() });
export const checkOptions = optionsObject({
  userId: idField.optional(),
  autoResolve: z.enum(AUTO_RESOLVE_MODES).optional(),
});

export const importOptions = optionsObject({
  ...bulkShape,
  format: z.enum(["mnemos", "text", "csv", "json", "jsonl", "mem0", "markdown", "mcp"]).optional(),
  encoding: idField.optional(),
  userId: idField.optional(),
  shared: z.boolean().optional(),
  agentId: idField.optional(),
  tier: rememberShape.tier,
  cardinality: rememberShape.cardinality,
  dateOrder: z.enum(["dmy", "mdy"]).optional(),
  allowPartial: z.boolean().optional(),
  dryRun: z.boolean().optional(),
  allowCredentials: z.boolean().optional(),
}).refine(({ userId, shared }) => userId === undefined || !shared, { error: "has both userId and shared; give one" });
