import type { BaseMessage } from "@langchain/core/messages";
import {
  ADAPTER_OPTIONS,
  type AdapterOptions,
  type Exchange,
  MemoryLink,
  type Said,
  textOf,
} from "@mnemos/core/integration";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { z } from "zod";
import { finishedCalls, isFromUser, lastWords } from "./messages.js";
import { withMemory } from "./placement.js";
import { identify, type UserIdOption } from "./run.js";

export interface MnemosMiddlewareOptions extends AdapterOptions {
  userId?: UserIdOption;
  /** LangChain refuses two middlewares of one name. Default `"MnemosMiddleware"`. */
  name?: string;
}

// Loose and unchecked: LangChain hides undeclared keys from a resolver, and fails the call on a mismatch.
const contextSchema = z.looseObject({ userId: z.custom<string>().optional() });

/** A run that fails leaves its exchange behind, so the oldest are dropped. */
const MOST_AWAITING = 1000;

/**
 * Gives a `createAgent` agent the user's memory. The turn is captured around the model call: after the guardrails'
 * hooks, and outside the state, so that the blocks never reach a checkpoint. Actions wait for the end of the run,
 * since guardrails see the reply only after the model call.
 */
export function mnemosMiddleware(options: MnemosMiddlewareOptions): AgentMiddleware<undefined, typeof contextSchema> {
  const link = new MemoryLink(options, [...ADAPTER_OPTIONS, "userId", "name"]);
  /** What the model was last sent, by the id of the last tool message. The state lacks what outer middlewares redact. */
  const awaiting = new Map<string | undefined, (reply: Said) => Promise<void>>();
  return createMiddleware({
    name: options.name ?? "MnemosMiddleware",
    contextSchema,
    async wrapModelCall(request, handler) {
      const { runtime, messages, state } = request;
      const conversation = identify(runtime, options.userId);
      const isHeard = !isCalledFromTool(runtime.configurable);
      const exchange = lastExchange(messages);
      const parts = await link.prepareParts({
        ...conversation,
        said: isHeard ? newTurn(state.messages, messages) : undefined,
        earlier: exchange.earlier,
        query: exchange.asked,
      });
      const key = lastToolId(state.messages);
      if (isHeard && link.takesActions && key && exchange.calls.length > 0) {
        awaiting.set(key, (reply) => link.conclude(conversation, exchange, reply));
        if (awaiting.size > MOST_AWAITING) awaiting.delete(awaiting.keys().next().value);
      }
      return handler({ ...request, ...withMemory(request, parts) });
    },
    ...(link.takesActions && {
      async afterAgent({ messages }) {
        const key = lastToolId(messages);
        const conclude = awaiting.get(key);
        awaiting.delete(key);
        const reply = messages.at(-1);
        if (reply?.type === "ai") await conclude?.({ id: reply.id, content: textOf(reply.content) });
      },
    }),
  });
}

function lastExchange(messages: BaseMessage[]): Exchange {
  const askedAt = messages.findLastIndex(isFromUser);
  return {
    earlier: lastWords(messages.slice(0, Math.max(askedAt, 0))),
    asked: textOf(messages[askedAt]?.content),
    calls: finishedCalls(messages.slice(askedAt + 1)),
  };
}

function lastToolId(thread: BaseMessage[]): string | undefined {
  const last = thread.findLast((message) => message.type === "tool" || isFromUser(message));
  return last?.type === "tool" ? last.id : undefined;
}

/**
 * Only the last message counts, since one that a guardrail blocked stays in the thread before it. Its words come
 * from the request, where an outer middleware may have redacted them.
 */
function newTurn(thread: BaseMessage[], request: BaseMessage[]): Said | undefined {
  const last = thread.findLast((message) => message.type !== "system");
  if (!last || !isFromUser(last)) return undefined;
  const sent = request.find(({ id }) => id !== undefined && id === last.id) ?? request.findLast(isFromUser);
  return sent && { id: last.id, content: textOf(sent.content) };
}

/** A sub-agent's human message was written by the model that called the tool. */
function isCalledFromTool(configurable: Record<string, unknown> | undefined): boolean {
  return /(^|\|)tools:/.test(String(configurable?.checkpoint_ns));
}
