/**
 * What Mnemos's own adapters and MCP server share, so that each only has to translate. Any release may change it;
 * the options that an adapter takes are stable as part of that adapter.
 * @experimental
 * @packageDocumentation
 */
export { textOf } from "./content.js";
export type { Exchange, FinishedCall, Said } from "./exchange.js";
export { type Edit, MemoryLink, type Turn } from "./link.js";
export { finishedCalls, withMemory } from "./model-prompt.js";
export {
  ADAPTER_OPTIONS,
  type AdapterOptions,
  type ContextSchema,
  type LinkOptions,
  type ToolOptions,
} from "./options.js";
export { Recent } from "./recent.js";
export { memoryTools } from "./tools.js";
