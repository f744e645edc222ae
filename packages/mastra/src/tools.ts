import { createTool, type Tool } from "@mastra/core/tools";
import { MemoryLink, memoryTools, type ToolOptions } from "@mnemos/core/integration";
import { callOptions, resolveUser, runOfToolCall, type UserIdOption } from "./run.js";

export interface MnemosToolsOptions extends ToolOptions {
  /** Needed only on an agent with neither `MnemosMemory` nor `MnemosProcessor`, whose user the tools follow. */
  userId?: UserIdOption;
}

/** `memory_remember`, `memory_recall`, `memory_history` and `memory_forget`, for the user of the run. */
export function mnemosTools(options: MnemosToolsOptions): Record<string, Tool> {
  const link = new MemoryLink(options, ["include", "userId"]);
  const tools = memoryTools(options.agent, options.include).map((definition) =>
    createTool({
      id: `memory_${definition.name}`,
      description: definition.description,
      inputSchema: definition.inputSchema,
      async execute(input, { agent, requestContext }) {
        const info = { resourceId: agent?.resourceId, threadId: agent?.threadId, requestContext };
        const run = runOfToolCall(info, agent?.toolCallId);
        const readOnly = run?.readOnly ?? callOptions(info)?.readOnly;
        if (definition.writes && readOnly) return { error: "Memory is read-only for this call." };
        const userId = run && options.userId === undefined ? run.userId : resolveUser(info, options.userId);
        return link.callTool(definition, input, { userId, sessionId: info.threadId });
      },
    }),
  );
  return Object.fromEntries(tools.map((tool) => [tool.id, tool]));
}
