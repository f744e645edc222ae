import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { MemoryLink, memoryTools, type ToolOptions } from "@mnemos/core/integration";
import { identify, type UserIdOption } from "./run.js";

export interface MnemosToolsOptions extends ToolOptions {
  userId?: UserIdOption;
}

/** `memory_remember`, `memory_recall`, `memory_history` and `memory_forget`, for the user of the run. */
export function mnemosTools(options: MnemosToolsOptions): StructuredToolInterface[] {
  const link = new MemoryLink(options, ["include", "userId"]);
  return memoryTools(options.agent, options.include).map((definition) =>
    tool(
      async (input, config) => JSON.stringify(await link.callTool(definition, input, identify(config, options.userId))),
      { name: `memory_${definition.name}`, description: definition.description, schema: definition.inputSchema },
    ),
  );
}
