export type * from "./memory/api.js";
export { type ErrorCode, MnemosError } from "./memory/errors.js";
export { localContradictionModel } from "./models/local-contradiction-model.js";
export { type LocalEmbedderOptions, localEmbedder } from "./models/local-embedder.js";
export type { LocalModel, LocalModelOptions, ModelProgress, RuntimeName } from "./models/local-options.js";
export type * from "./models/ports.js";
export type * from "./options.js";
export { type SqliteStoreOptions, sqliteStore } from "./store/sqlite/store.js";
