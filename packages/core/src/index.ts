export { Agent } from "./agent.js";
export { MemoryHub } from "./hub.js";
export type * from "./items/api.js";
export type * from "./memory/api.js";
export type { AutoResolve, CheckStatus, ConsistencyCheck, Contradiction, ContradictionType } from "./memory/check.js";
export { AUTO_RESOLVE_MODES, CONTRADICTION_TYPES } from "./memory/check.js";
export type {
  Conflict,
  ConflictState,
  ConflictStrategy,
  ConflictType,
  ErasedMemory,
  Evidence,
  Review,
} from "./memory/conflict.js";
export { CONFLICT_STATES, CONFLICT_TYPES } from "./memory/conflict.js";
export { type ErrorCode, MnemosError } from "./memory/errors.js";
export { LIMITS } from "./memory/fields.js";
export type {
  Assertion,
  Cardinality,
  Claim,
  GivenClaim,
  Json,
  Memory,
  MemoryKind,
  MemoryStatus,
  Metadata,
  Role,
} from "./memory/memory.js";
export { ROLES, STATUSES } from "./memory/memory.js";
export type * from "./memory/review.js";
export { TIERS, type Tier } from "./memory/tiers.js";
export type { LlmOptions } from "./models/llm/ask.js";
export { llmExtractor } from "./models/llm/llm-extractor.js";
export { llmJudge } from "./models/llm/llm-judge.js";
export { type OpenAiCompatibleChatOptions, openAiCompatibleChat } from "./models/llm/openai-compatible-chat.js";
export { localContradictionModel } from "./models/local-contradiction-model.js";
export { type LocalEmbedderOptions, localEmbedder } from "./models/local-embedder.js";
export type { LocalModel, LocalModelOptions, ModelProgress, RuntimeName } from "./models/local-options.js";
export type * from "./models/ports.js";
export type * from "./options.js";
export { type SqliteStoreOptions, sqliteStore } from "./store/sqlite/store.js";
