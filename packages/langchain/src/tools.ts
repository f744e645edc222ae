import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { type ContextSchema, MemoryLink, memoryTools, type ToolOptions } from "@mnemos/core/integration";
import { identify, type UserIdOption } from "./run.js";

export interface MnemosToolsOptions<Context = Record<string, unknown>> extends ToolOptions {
  userId?: UserIdOption<Context>;
  /** The agent's own, which types the `context` that `userId` is given. */
  contextSchema?: ContextSchema<Context>;
}

/** `memory_remember`, `memory_recall`, `memory_history` and `memory_forget`, for the user of the run. */
export function mnemosTools<Context = Record<string, unknown>>(
  options: MnemosToolsOptions<Context>,
): StructuredToolInterface[] {
  const link = new MemoryLink(options, ["include", "userId", "contextSchema"]);
  return memoryTools(options.agent, options.include).map((definition) =>
    tool(
      async (input, config) => JSON.stringify(await link.callTool(definition, input, identify(config, options.userId))),
      { name: `memory_${definition.name}`, description: definition.description, schema: definition.inputSchema },
    ),
  );
}
