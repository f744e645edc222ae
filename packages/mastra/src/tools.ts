import { createTool, type Tool } from "@mastra/core/tools";
import { MemoryLink, memoryTools, type ToolOptions } from "@mnemos/core/integration";
import { callOptions, type IdentityOptions, resolveUser, runOfToolCall, type UserIdOption } from "./run.js";

export interface MnemosToolsOptions<Context = unknown> extends ToolOptions, IdentityOptions<Context> {
  /** Needed only on an agent with neither `MnemosMemory` nor `MnemosProcessor`, whose user the tools follow. */
  userId?: UserIdOption<Context>;
}

/** `memory_remember`, `memory_recall`, `memory_history` and `memory_forget`, for the user of the run. */
export function mnemosTools<Context = unknown>(options: MnemosToolsOptions<Context>): Record<string, Tool> {
  const link = new MemoryLink(options, ["include", "userId", "requestContextSchema"]);
  const option = options.userId as UserIdOption | undefined;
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
        const userId = run && option === undefined ? run.userId : resolveUser(info, option);
        return link.callTool(definition, input, { userId, sessionId: info.threadId });
      },
    }),
  );
  return Object.fromEntries(tools.map((tool) => [tool.id, tool]));
}
