import type { BaseMessage } from "@langchain/core/messages";
import {
  ADAPTER_OPTIONS,
  type AdapterOptions,
  type ContextSchema,
  MemoryLink,
  Recent,
  type Said,
  type Turn,
  textOf,
} from "@mnemos/core/integration";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { z } from "zod";
import { readPast } from "./checkpoints.js";
import { finishedCalls, isFromUser, lastWords } from "./messages.js";
import { withMemory } from "./placement.js";
import { identify, type RunInfo, runInfo, type UserIdOption } from "./run.js";
import { editsIn, newTurn, type Views } from "./turn.js";

export interface MnemosMiddlewareOptions<Context = Record<string, unknown>> extends AdapterOptions {
  userId?: UserIdOption<Context>;
  /** The agent's own, which types the `context` that `userId` and `userNames` are given. */
  contextSchema?: ContextSchema<Context>;
  /** What a message's `name` may be if it is the user's, besides `"user"`, `"human"` and the user id. */
  userNames?: string[] | ((run: RunInfo<Context>) => string[]);
  /** LangChain refuses two middlewares of one name. Default `"MnemosMiddleware"`. */
  name?: string;
}

// Loose and unchecked: LangChain hides undeclared keys from a resolver, and fails the call on a mismatch.
const contextSchema = z.looseObject({ userId: z.custom<string>().optional() });

const MOST_RUNS = 1000;

/**
 * Gives a `createAgent` agent the user's memory. The turn is captured around the model call: after the guardrails'
 * hooks, and outside the state, so that the blocks never reach a checkpoint. Actions wait for the end of the run,
 * since guardrails see the reply only after the model call.
 */
export function mnemosMiddleware<Context = Record<string, unknown>>(
  options: MnemosMiddlewareOptions<Context>,
): AgentMiddleware<undefined, typeof contextSchema> {
  const link = new MemoryLink(options, [...ADAPTER_OPTIONS, "userId", "contextSchema", "userNames", "name"]);
  const { userNames = [] } = options;
  /** By the id of the last tool message. It holds what the model was sent, since the state lacks outer redactions. */
  const awaiting = new Recent<(reply: Said) => Promise<void>>(MOST_RUNS);
  /** The ids of turns that follow a reply which the user may not have been shown. */
  const afterUnseenReply = new Recent<true>(MOST_RUNS);

  async function hear(
    views: Views,
    { configurable }: RunInfo<Context>,
  ): Promise<Pick<Turn, "said" | "earlier" | "edits">> {
    const newest = views.thread.findLast(views.isUsers);
    if (!newest || lastToolId(views.thread) !== undefined) return {};
    const past = await readPast(configurable, newest);
    if (past.hasFailed && newest.id) afterUnseenReply.set(newest.id, true);
    return { ...newTurn(views, past), edits: editsIn(views, past) };
  }

  return createMiddleware({
    name: options.name ?? "MnemosMiddleware",
    contextSchema,
    async wrapModelCall(request, handler) {
      const startedAt = performance.now();
      const { runtime, messages, state } = request;
      const run = runInfo<Context>(runtime);
      const conversation = identify(runtime, options.userId);
      const names = ["user", "human", conversation.userId, ...(Array.isArray(userNames) ? userNames : userNames(run))];
      const isUsers = (message: BaseMessage) =>
        isFromUser(message) &&
        (!message.name || names.includes(message.name) || names.includes(message.name.toLowerCase()));
      const isHeard = link.mayCapture && !isCalledFromTool(run.configurable);
      const views = { thread: state.messages, request: messages, isUsers };
      const heard = isHeard && (await link.attempt("capture", conversation.userId, () => hear(views, run)));
      const query = textOf(messages.findLast(isFromUser)?.content);
      const parts = await link.prepareParts({ ...conversation, ...heard, query, startedAt });

      const key = lastToolId(state.messages);
      const askedAt = messages.findLastIndex(isFromUser);
      const asked = messages[askedAt];
      if (isHeard && link.takesActions && key && asked && isUsers(asked)) {
        const earlier = afterUnseenReply.has(asked.id ?? "") ? "" : lastWords(messages.slice(0, askedAt));
        const exchange = { earlier, asked: query, calls: finishedCalls(messages.slice(askedAt + 1)) };
        awaiting.set(key, (reply) => link.conclude(conversation, exchange, reply));
      }
      return handler({ ...request, ...withMemory(request, parts) });
    },
    ...(link.takesActions && {
      async afterAgent({ messages }) {
        const key = lastToolId(messages) ?? "";
        const conclude = awaiting.get(key);
        awaiting.delete(key);
        const reply = messages.at(-1);
        if (reply?.type === "ai") await conclude?.({ id: reply.id, content: textOf(reply.content) });
      },
    }),
  });
}

/** `undefined` unless a tool has run in the present turn. */
function lastToolId(thread: BaseMessage[]): string | undefined {
  const last = thread.findLast((message) => message.type === "tool" || isFromUser(message));
  return last?.type === "tool" ? last.id : undefined;
}

/** A sub-agent's human message was written by the model that called the tool. */
function isCalledFromTool(configurable: Record<string, unknown>): boolean {
  return /(^|\|)tools:/.test(String(configurable.checkpoint_ns));
}
