import { MemoryLink, memoryTools, type ToolOptions } from "@mnemos/core/integration";
import { jsonSchema, type ToolSet, tool } from "ai";

export interface MnemosToolsOptions extends ToolOptions {
  /** The AI SDK tells a tool nothing of the call's provider options, so make the tools for each user. */
  userId: string | undefined | (() => string | undefined);
  sessionId?: string;
}

/** `memory_remember`, `memory_recall`, `memory_history` and `memory_forget`, for one user. */
export function mnemosTools(options: MnemosToolsOptions): ToolSet {
  const link = new MemoryLink(options, ["include", "userId", "sessionId"]);
  const { userId, sessionId } = options;
  const tools = memoryTools(options.agent, options.include).map((definition) => [
    `memory_${definition.name}`,
    tool({
      description: definition.description,
      inputSchema: jsonSchema(definition.inputSchema),
      execute: (input) =>
        link.callTool(definition, input, { userId: typeof userId === "function" ? userId() : userId, sessionId }),
    }),
  ]);
  return Object.fromEntries(tools);
}
