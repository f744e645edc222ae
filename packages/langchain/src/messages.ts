import type { AgentStep } from "@langchain/core/agents";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { type FinishedCall, textOf } from "@mnemos/core/integration";

/** Middlewares write summaries and skills as human messages, and mark them with a source. */
export function isFromUser(message: BaseMessage): boolean {
  return message.type === "human" && message.additional_kwargs.lc_source === undefined;
}

/** What the assistant said at the end of these messages, if the user has not spoken since. */
export function lastWords(messages: readonly BaseMessage[]): string {
  const last = messages.findLast((message) => message.type === "ai" || isFromUser(message));
  return last?.type === "ai" ? textOf(last.content) : "";
}

/** The tool calls in these messages that have a result. */
export function finishedCalls(messages: readonly BaseMessage[]): FinishedCall[] {
  const calls = messages.flatMap((message) => (AIMessage.isInstance(message) ? (message.tool_calls ?? []) : []));
  return messages.flatMap((message) => {
    if (!ToolMessage.isInstance(message)) return [];
    const call = calls.findLast(({ id }) => id === message.tool_call_id);
    const result = textOf(message.content);
    // The oldest LangChain that we support sets no status on a tool's error, and only ends it with these words.
    const failed = message.status === "error" || result.endsWith("\n Please fix your mistakes.");
    return call ? { name: call.name, arguments: call.args, result, failed } : [];
  });
}

/** The calls of an `AgentExecutor` that has `returnIntermediateSteps`. */
export function callsIn(steps: unknown): FinishedCall[] {
  if (!Array.isArray(steps)) return [];
  return steps.flatMap(({ action, observation }: Partial<AgentStep>) => {
    if (!action) return [];
    const result = typeof observation === "string" ? observation : JSON.stringify(observation ?? "");
    // The executor reports a call that it could not parse as one to this tool.
    return { name: action.tool, arguments: action.toolInput, result, failed: action.tool === "_Exception" };
  });
}
