import { randomUUID } from "node:crypto";
import {
  ADAPTER_OPTIONS,
  type AdapterOptions,
  finishedCalls,
  MemoryLink,
  Recent,
  type Said,
  textOf,
  withMemory,
} from "@mnemos/core/integration";
import type { LanguageModelMiddleware } from "ai";

type CallOptions = Parameters<NonNullable<LanguageModelMiddleware["transformParams"]>>[0]["params"];

/** What a call carries besides its messages. */
export interface RunInfo {
  providerOptions: Record<string, Record<string, unknown> | undefined>;
}

export interface MnemosMiddlewareOptions extends AdapterOptions {
  /** One fixed user, or a function that finds the user of a call. Default: `providerOptions.mnemos.userId`. */
  userId?: string | ((run: RunInfo) => string | undefined);
  /** Names the conversation. Default: `providerOptions.mnemos.sessionId`. */
  sessionId?: string;
}

/** What a call may say in `providerOptions.mnemos`. The core refuses an id that is no string, and says why. */
interface PerCall {
  userId?: string;
  sessionId?: string;
  capture?: boolean;
}

/** One part of a model's response, whole or streamed. */
interface ResponsePart {
  type: string;
  providerExecuted?: boolean;
}

type Finish = (reply: string) => Promise<void>;

const MOST_CONVERSATIONS = 1000;

/** Gives a language model the user's memory: for `wrapLanguageModel`, after any middleware that redacts the input. */
export function mnemosMiddleware(options: MnemosMiddlewareOptions): LanguageModelMiddleware {
  const link = new MemoryLink(options, [...ADAPTER_OPTIONS, "userId", "sessionId"]);
  /** Messages have no ids. One is given to each until the model has answered, so that a retry stores nothing twice. */
  const unanswered = new Recent<Said[]>(MOST_CONVERSATIONS);
  const finishes = new WeakMap<CallOptions, Finish>();

  return {
    specificationVersion: "v4",
    async transformParams({ params }) {
      const { prompt, providerOptions = {} } = params;
      const { mnemos, ...forProviders } = providerOptions;
      const perCall: PerCall = mnemos ?? {};
      const { userId: option = perCall.userId, sessionId = perCall.sessionId } = options;
      const userId = typeof option === "function" ? option({ providerOptions }) : option;
      const isHeard = perCall.capture !== false;

      const askedAt = prompt.findLastIndex(({ role }) => role === "user");
      const replyAt = prompt.findLastIndex(({ role }, at) => at < askedAt && (role === "assistant" || role === "tool"));
      const steps = prompt.slice(askedAt + 1).filter(({ role }) => role !== "system");
      const [asked, earlier] = [textOf(prompt[askedAt]?.content), textOf(prompt[replyAt]?.content)];
      const key = JSON.stringify([userId, sessionId]);
      const turns =
        isHeard && steps.length === 0 ? prompt.slice(replyAt + 1).filter(({ role }) => role === "user") : [];
      const said = withIds(
        turns.map(({ content }) => textOf(content)),
        unanswered.get(key),
      );
      if (said.length > 0) unanswered.set(key, said);

      const parts = await link.prepareParts({ userId, sessionId, said, earlier, query: asked });
      const told = { ...params, prompt: withMemory(prompt, parts), ...(mnemos && { providerOptions: forProviders }) };
      finishes.set(told, async (content) => {
        if (unanswered.get(key) === said) unanswered.delete(key);
        const exchange = { earlier, asked, calls: finishedCalls(steps) };
        if (isHeard) await link.conclude({ userId, sessionId }, exchange, { content, id: randomUUID() });
      });
      return told;
    },
    async wrapGenerate({ doGenerate, params }) {
      const result = await doGenerate();
      const isReply = result.finishReason.unified !== "content-filter" && !result.content.some(continuesTurn);
      await finishes.get(params)?.(isReply ? textOf(result.content) : "");
      return result;
    },
    async wrapStream({ doStream, params }) {
      const result = await doStream();
      let [reply, isReply] = ["", true];
      const watched: typeof result.stream = result.stream.pipeThrough(
        new TransformStream({
          async transform(part, controller) {
            if (part.type === "text-delta") reply += part.delta;
            if (part.type === "error" || continuesTurn(part)) isReply = false;
            if (part.type === "finish") {
              await finishes.get(params)?.(isReply && part.finishReason.unified !== "content-filter" ? reply : "");
            }
            controller.enqueue(part);
          },
        }),
      );
      return { ...result, stream: watched };
    },
  };
}

function withIds(texts: string[], tried: Said[] = []): Said[] {
  return texts.map((content, at) => (tried[at]?.content === content ? tried[at] : { content, id: randomUUID() }));
}

function continuesTurn({ type, providerExecuted }: ResponsePart): boolean {
  return type === "tool-call" && !providerExecuted;
}
