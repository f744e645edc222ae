// What an adapter for an agent framework or a protocol needs, so that it only has to translate.
export { textOf } from "./content.js";
export { MemoryLink, type Turn } from "./link.js";
export type { AdapterOptions, LinkOptions, MemoryAgent, ToolOptions } from "./options.js";
export { type MemoryTool, type MemoryToolName, memoryTools, type ToolRun } from "./tools.js";
