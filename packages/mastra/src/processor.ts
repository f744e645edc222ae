import type { MastraDBMessage, MessageList } from "@mastra/core/agent";
import type { MastraMemory } from "@mastra/core/memory";
import type {
  ProcessLLMRequestArgs,
  ProcessLLMRequestResult,
  ProcessOutputResultArgs,
  Processor,
} from "@mastra/core/processors";
import { MnemosError } from "@mnemos/core";
import {
  ADAPTER_OPTIONS,
  type AdapterOptions,
  type Exchange,
  finishedCalls,
  MemoryLink,
  withMemory,
} from "@mnemos/core/integration";
import { isFromUser, lastWords, newTurn, wordsOf } from "./messages.js";
import { announce, type Run, startRun, type UserIdOption } from "./run.js";

export interface MnemosProcessorOptions extends AdapterOptions {
  userId?: UserIdOption;
}

type Prompt = ProcessLLMRequestArgs["prompt"];

const BLOCK_PART = /^<memory>\n[^<]*<\/memory>\n\n$/;

export const PROCESSOR_ID = "mnemos";
/** Notes on a stored message whom the resolver named, so that deleting it later finds the episode. */
const SPEAKER_KEY = "mnemosUserId";

/** What a run's last model call was asked. The processor that ends the run need not be the one that began it. */
const awaitingReply = new WeakMap<MessageList, { link: MemoryLink; run: Run; exchange: Exchange }>();

/**
 * Captures the user's turn and adds the memory block to each model call. It uses the last hook before the model,
 * which runs after input guardrails and whose changes never reach the stored thread. As the last output processor,
 * it also stores what the tools carried out.
 */
export class MnemosProcessor implements Processor<typeof PROCESSOR_ID> {
  readonly id = PROCESSOR_ID;
  readonly name = "Mnemos";
  readonly #link: MemoryLink;
  readonly #userId: UserIdOption | undefined;

  constructor(options: MnemosProcessorOptions) {
    this.#link = new MemoryLink(options, [...ADAPTER_OPTIONS, "userId"]);
    this.#userId = options.userId;
  }

  async processLLMRequest(args: ProcessLLMRequestArgs): Promise<ProcessLLMRequestResult> {
    const { messageList, prompt, state } = args;
    if (!messageList) {
      const message = "This @mastra/core gives processors no message list. Upgrade it to 1.83 or later.";
      throw new MnemosError({ code: "UNSUPPORTED_RUNTIME", message });
    }
    state.run ??= await startRun(args, messageList, this.#userId);
    const run = state.run as Run;
    announce(run);

    const turn = newTurn(messageList);
    const isHeard = !run.delegated && !run.readOnly;
    const isNew = turn !== undefined && turn.id !== state.capturedId && isHeard;
    state.capturedId = turn?.id;
    if (isNew && run.userId && typeof this.#userId === "function") {
      turn.content.metadata = { ...turn.content.metadata, [SPEAKER_KEY]: run.userId };
    }
    const thread = messageList.get.all.db();
    const askedAt = thread.findLastIndex(isFromUser);
    const asked = wordsOf(turn ?? thread[askedAt]);
    const earlier = lastWords(thread.slice(0, Math.max(askedAt, 0)).at(-1));
    const parts = await this.#link.prepareParts({
      userId: run.userId,
      sessionId: run.threadId,
      said: isNew ? { id: turn.id, content: asked } : undefined,
      earlier,
      query: asked,
    });
    const turnAt = prompt.findLastIndex(({ role }) => role === "user");
    const exchange = { earlier, asked, calls: finishedCalls(prompt.slice(turnAt + 1)) };
    if (isHeard) awaitingReply.set(messageList, { link: this.#link, run, exchange });
    return { prompt: withMemory(run.delegated ? withoutBlocks(prompt) : prompt, parts) };
  }

  async processOutputResult({ messageList }: ProcessOutputResultArgs): Promise<MessageList> {
    const awaiting = awaitingReply.get(messageList);
    awaitingReply.delete(messageList);
    const reply = messageList.get.all.db().at(-1);
    if (awaiting && reply) {
      const { link, run, exchange } = awaiting;
      const conversation = { userId: run.userId, sessionId: run.threadId };
      await link.conclude(conversation, exchange, { id: reply.id, content: lastWords(reply) });
    }
    return messageList;
  }

  /** Removes a thread's episodes and keeps the facts. Call it before `memory` deletes the thread. */
  async forgetThread(memory: MastraMemory, threadId: string): Promise<void> {
    const thread = await memory.getThreadById({ threadId });
    if (!thread) return;
    const store = await memory.storage.getStore("memory");
    const stored = await store?.listMessages({ threadId, perPage: false });
    const speakers = stored?.messages.map((message) => this.#speakerOf(message)) ?? [];
    for (const userId of new Set([thread.resourceId, this.#userId, ...speakers])) {
      if (typeof userId === "string" && userId) await this.#link.forgetSession(userId, threadId);
    }
  }

  /** Takes back the user's messages, with the facts that only they stated. Call it before `memory` deletes them. */
  async forgetMessages(memory: MastraMemory, messageIds: string[]): Promise<void> {
    const store = await memory.storage.getStore("memory");
    const stored = await store?.listMessagesById({ messageIds });
    for (const message of stored?.messages.filter(isFromUser) ?? []) {
      const userId = this.#speakerOf(message);
      if (typeof userId !== "string" || !message.threadId) continue;
      const said = { content: wordsOf(message), at: new Date(message.createdAt) };
      await this.#link.forgetTurn(userId, message.threadId, said);
    }
  }

  #speakerOf(message: MastraDBMessage): unknown {
    const noted = typeof this.#userId === "function" ? message.content.metadata?.[SPEAKER_KEY] : this.#userId;
    return noted ?? message.resourceId;
  }
}

/** A sub-agent is forwarded its supervisor's blocks, which would go stale beside its own. */
function withoutBlocks(prompt: Prompt): Prompt {
  return prompt.flatMap((message): Prompt => {
    if (message.role === "system") {
      const content = message.content.replace(/(^|\n\n)<memory>\n[^<]*<\/memory>$/, "");
      return content ? [{ ...message, content }] : [];
    }
    if (message.role !== "user") return [message];
    const content = message.content.filter((part) => part.type !== "text" || !BLOCK_PART.test(part.text));
    return content.length > 0 ? [{ ...message, content }] : [];
  });
}
