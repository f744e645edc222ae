export { mastraChatModel, mastraEmbedder } from "./bridges.js";
export { MnemosMemory, type MnemosMemoryOptions } from "./memory.js";
export { MnemosProcessor, type MnemosProcessorOptions } from "./processor.js";
export type { RunInfo, UserIdOption } from "./run.js";
export { type MnemosToolsOptions, mnemosTools } from "./tools.js";
