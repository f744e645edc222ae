export { langchainChatModel, langchainEmbedder } from "./bridges.js";
export { MnemosMemory, type MnemosMemoryOptions } from "./memory.js";
export { MnemosRetriever, type MnemosRetrieverOptions } from "./retriever.js";
export type { RunInfo, UserIdOption } from "./run.js";
export { type MnemosToolsOptions, mnemosTools } from "./tools.js";
