import type { MastraDBMessage, MessageList } from "@mastra/core/agent";
import type { MastraMemory } from "@mastra/core/memory";
import type { ProcessLLMRequestArgs, ProcessLLMRequestResult, Processor } from "@mastra/core/processors";
import { MnemosError } from "@mnemos/core";
import { type AdapterOptions, MemoryLink, textOf } from "@mnemos/core/integration";
import { announce, type Run, startRun, type UserIdOption } from "./run.js";

export interface MnemosProcessorOptions extends AdapterOptions {
  userId?: UserIdOption;
}

type Prompt = ProcessLLMRequestArgs["prompt"];

export const PROCESSOR_ID = "mnemos";
/** Notes on a stored message whom the resolver named, so that deleting it later finds the episode. */
const SPEAKER_KEY = "mnemosUserId";

/**
 * Captures the user's turn and adds the memory block to each model call. It uses the last hook before the model,
 * which runs after input guardrails and whose changes never reach the stored thread.
 */
export class MnemosProcessor implements Processor<typeof PROCESSOR_ID> {
  readonly id = PROCESSOR_ID;
  readonly name = "Mnemos";
  readonly #link: MemoryLink;
  readonly #userId: UserIdOption | undefined;

  constructor(options: MnemosProcessorOptions) {
    this.#link = new MemoryLink(options, ["capture", "recall", "userId"]);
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
    const isNew = turn !== undefined && turn.id !== state.capturedId && !run.delegated && !run.readOnly;
    state.capturedId = turn?.id;
    if (isNew && run.userId && typeof this.#userId === "function") {
      turn.content.metadata = { ...turn.content.metadata, [SPEAKER_KEY]: run.userId };
    }
    const block = await this.#link.prepare({
      userId: run.userId,
      sessionId: run.threadId,
      said: isNew ? { id: turn.id, content: wordsOf(turn) } : undefined,
      query: wordsOf(turn ?? messageList.get.all.db().findLast(isFromUser)),
    });
    return { prompt: withBlock(run.delegated ? prompt.filter((message) => !isBlock(message)) : prompt, block) };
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

/** `agent.sendMessage` delivers the user's words as a signal. */
function isFromUser({ role, type }: MastraDBMessage): boolean {
  return role === "user" || (role === "signal" && type === "user");
}

/** Only the last message of the input counts, since clients resend earlier turns, blocked ones included. */
function newTurn(messageList: MessageList): MastraDBMessage | undefined {
  const last = messageList.get.input.db().findLast((message) => isFromUser(message) || message.role === "assistant");
  return last?.role === "assistant" ? undefined : last;
}

function wordsOf(message: MastraDBMessage | undefined): string {
  return textOf(message?.content.parts);
}

/** A sub-agent is forwarded its supervisor's block, which would go stale beside its own. */
function isBlock(message: Prompt[number]): boolean {
  return message.role === "system" && message.content.startsWith("<memory>") && message.content.endsWith("</memory>");
}

/** After the instructions, which keeps them cacheable, and before the turns, as some providers require. */
function withBlock(prompt: Prompt, block: string): Prompt {
  if (!block) return prompt;
  const firstTurn = prompt.findIndex((message) => message.role !== "system");
  return prompt.toSpliced(firstTurn < 0 ? prompt.length : firstTurn, 0, { role: "system", content: block });
}
