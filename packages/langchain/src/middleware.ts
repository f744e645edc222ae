import type { BaseMessage } from "@langchain/core/messages";
import { type AdapterOptions, MemoryLink, type Turn, textOf } from "@mnemos/core/integration";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { z } from "zod";
import { identify, type UserIdOption } from "./run.js";

export interface MnemosMiddlewareOptions extends AdapterOptions {
  userId?: UserIdOption;
  /** LangChain refuses two middlewares of one name. Default `"MnemosMiddleware"`. */
  name?: string;
}

// Loose and unchecked: LangChain hides undeclared keys from a resolver, and fails the call on a mismatch.
const contextSchema = z.looseObject({ userId: z.custom<string>().optional() });

/**
 * Gives a `createAgent` agent the user's memory. All happens around the model call: after the guardrails' hooks,
 * and outside the state, so that the block never reaches a checkpoint.
 */
export function mnemosMiddleware(options: MnemosMiddlewareOptions): AgentMiddleware<undefined, typeof contextSchema> {
  const link = new MemoryLink(options, ["capture", "recall", "userId", "name"]);
  return createMiddleware({
    name: options.name ?? "MnemosMiddleware",
    contextSchema,
    async wrapModelCall(request, handler) {
      const { runtime, messages, state, systemMessage } = request;
      const block = await link.prepare({
        ...identify(runtime, options.userId),
        said: isCalledFromTool(runtime.configurable) ? undefined : newTurn(state.messages, messages),
        query: textOf(messages.findLast(isFromUser)?.content),
      });
      if (!block) return handler(request);
      return handler({ ...request, systemMessage: systemMessage.concat(systemMessage.text ? `\n\n${block}` : block) });
    },
  });
}

/** LangChain's own middlewares write summaries as human messages, and mark them with a source. */
function isFromUser(message: BaseMessage): boolean {
  return message.type === "human" && message.additional_kwargs.lc_source === undefined;
}

/**
 * Only the last message counts, since one that a guardrail blocked stays in the thread before it. Its words come
 * from the request, where an outer middleware may have redacted them.
 */
function newTurn(thread: BaseMessage[], request: BaseMessage[]): Turn["said"] {
  const last = thread.findLast((message) => message.type !== "system");
  if (!last || !isFromUser(last)) return undefined;
  const sent = request.find(({ id }) => id !== undefined && id === last.id) ?? request.findLast(isFromUser);
  return sent && { id: last.id, content: textOf(sent.content) };
}

/** A sub-agent's human message was written by the model that called the tool. */
function isCalledFromTool(configurable: Record<string, unknown> | undefined): boolean {
  return /(^|\|)tools:/.test(String(configurable?.checkpoint_ns));
}
