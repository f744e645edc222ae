import type { MastraDBMessage, MessageList } from "@mastra/core/agent";
import type { MastraMemory } from "@mastra/core/memory";
import type {
  ProcessInputArgs,
  ProcessInputStepArgs,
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
  textOf,
  withMemory,
} from "@mnemos/core/integration";
import { admittedTurns, noteArrival } from "./arrivals.js";
import { isFromUser, lastWords, wordsBefore, wordsOf } from "./messages.js";
import { placeOfTurn, withoutBlocks } from "./prompt.js";
import { announce, type IdentityOptions, type Run, startRun, type UserIdOption } from "./run.js";
import { markOutdated, workingMemoryFields } from "./working-memory.js";

export interface MnemosProcessorOptions<Context = unknown> extends AdapterOptions, IdentityOptions<Context> {}

/** What `updateMessages` takes. */
interface MessageUpdate {
  id: string;
  content?: Partial<MastraDBMessage["content"]>;
}

/** What is kept between the steps of one call. */
interface CallState {
  run?: Run;
  heardIds?: string[];
  /** Observational memory may take the turn out of the thread between two steps. */
  turn?: Omit<Exchange, "calls">;
  outdated?: string[];
}

export const PROCESSOR_ID = "mnemos";
/** Notes on a stored message whom the resolver named, so that deleting it later finds the episode. */
const SPEAKER_KEY = "mnemosUserId";

/** What a run's last model call was asked. The processor that ends the run need not be the one that began it. */
const awaitingReply = new WeakMap<MessageList, { link: MemoryLink; run: Run; exchange: Exchange }>();
const warnedOfLegacy = new WeakSet<AdapterOptions["agent"]>();

/**
 * Captures the user's turn and adds the memory blocks to each model call. It uses the last hook before the model,
 * which runs after input guardrails and whose changes never reach the stored thread. As the last output processor,
 * it also stores what the tools carried out.
 */
export class MnemosProcessor<Context = unknown> implements Processor<typeof PROCESSOR_ID> {
  readonly id = PROCESSOR_ID;
  readonly name = "Mnemos";
  readonly #link: MemoryLink;
  readonly #agent: AdapterOptions["agent"];
  readonly #userId: UserIdOption | undefined;

  constructor(options: MnemosProcessorOptions<Context>) {
    this.#link = new MemoryLink(options, [...ADAPTER_OPTIONS, "userId", "requestContextSchema"]);
    this.#agent = options.agent;
    this.#userId = options.userId as UserIdOption | undefined;
  }

  processInput({ messageList }: ProcessInputArgs): MessageList {
    noteArrival(messageList);
    return messageList;
  }

  processInputStep({ model }: ProcessInputStepArgs): undefined {
    if (String(model.specificationVersion) !== "v1" || warnedOfLegacy.has(this.#agent)) return;
    warnedOfLegacy.add(this.#agent);
    process.emitWarning(
      "Mastra's generateLegacy and streamLegacy have no hook before the model, so nothing was stored or recalled. " +
        "Use generate or stream, with a model of AI SDK 5 or later.",
      { type: "MnemosWarning", code: "UNSUPPORTED_RUNTIME" },
    );
  }

  async processLLMRequest(args: ProcessLLMRequestArgs): Promise<ProcessLLMRequestResult> {
    const startedAt = performance.now();
    const { messageList, prompt } = args;
    if (!messageList) {
      const message = "This @mastra/core gives processors no message list. Upgrade it to 1.83 or later.";
      throw new MnemosError({ code: "UNSUPPORTED_RUNTIME", message });
    }
    const state: CallState = args.state;
    state.run ??= await startRun(args, messageList, this.#userId);
    const { run, heardIds = [] } = state;
    announce(run);

    const turns = admittedTurns(messageList).filter(({ id }) => !heardIds.includes(id));
    state.heardIds = [...heardIds, ...turns.map(({ id }) => id)];
    if (turns.length > 0 || !state.turn) {
      const thread = messageList.get.all.db();
      const asked = turns.at(-1) ?? thread.findLast(isFromUser);
      state.turn = { asked: wordsOf(asked), earlier: wordsBefore(thread, turns[0] ?? asked) };
      state.outdated = undefined;
    }
    const { asked, earlier } = state.turn;
    const isHeard = !run.delegated && !run.readOnly;
    const said = isHeard ? turns.map((turn) => this.#credit(turn, run)) : [];
    const parts = await this.#link.prepareParts({
      userId: run.userId,
      sessionId: run.threadId,
      said,
      earlier,
      query: asked,
    });
    state.outdated ??= await this.#findOutdated(run, workingMemoryFields(prompt), startedAt);

    const told = markOutdated(run.delegated ? withoutBlocks(prompt) : prompt, state.outdated);
    const turnAt = placeOfTurn(told, asked);
    const exchange = { earlier, asked, calls: finishedCalls(told.slice(turnAt + 1)) };
    if (isHeard) awaitingReply.set(messageList, { link: this.#link, run, exchange });
    return { prompt: withMemory(told, parts, turnAt) };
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
    const speakers = (await threadOf(memory, threadId)).map((message) => this.#speakerOf(message));
    for (const userId of new Set([thread.resourceId, this.#userId, ...speakers])) {
      if (typeof userId === "string" && userId) await this.#link.forgetSession(userId, threadId);
    }
  }

  /** Takes back the user's messages, with the facts that only they stated. Call it before `memory` deletes them. */
  async forgetMessages(memory: MastraMemory, messageIds: string[]): Promise<void> {
    for (const { userId, threadId, said } of await this.#sent(memory, messageIds)) {
      await this.#link.forgetTurn(userId, threadId, said);
    }
  }

  /** Puts the new words of the user's messages in place of the old. Call it before `memory` updates them. */
  async editMessages(memory: MastraMemory, updates: MessageUpdate[]): Promise<void> {
    const wordings = new Map(updates.map(({ id, content }) => [id, content?.parts ?? content?.content]));
    for (const { userId, threadId, said, message } of await this.#sent(memory, [...wordings.keys()])) {
      const content = textOf(wordings.get(said.id) ?? said.content);
      if (content === said.content) continue;
      const earlier = wordsBefore(await threadOf(memory, threadId), message);
      await this.#link.editTurn(userId, threadId, { before: [said], after: { id: said.id, content }, earlier });
    }
  }

  async #sent(memory: MastraMemory, messageIds: string[]) {
    const store = await memory.storage.getStore("memory");
    const stored = await store?.listMessagesById({ messageIds });
    return (stored?.messages ?? []).filter(isFromUser).flatMap((message) => {
      const [userId, { id, threadId, createdAt }] = [this.#speakerOf(message), message];
      const said = { id, content: wordsOf(message), at: new Date(createdAt) };
      return typeof userId === "string" && threadId ? { userId, threadId, said, message } : [];
    });
  }

  #credit(turn: MastraDBMessage, { userId }: Run): { id: string; content: string } {
    if (userId && typeof this.#userId === "function") {
      turn.content.metadata = { ...turn.content.metadata, [SPEAKER_KEY]: userId };
    }
    return { id: turn.id, content: wordsOf(turn) };
  }

  /** In a room, the resource's working memory is not about the speaker. */
  async #findOutdated({ userId, resourceId, delegated }: Run, fields: string[], startedAt: number): Promise<string[]> {
    const agent = this.#agent;
    const isRoom = typeof this.#userId === "function" && userId !== resourceId && !delegated;
    if (fields.length === 0 || isRoom || !agent.permissions.read) return [];
    const check = async (user: string) => agent.findOutdated?.(user, fields);
    return (await this.#link.attempt("check of working memory", userId, check, startedAt)) ?? [];
  }

  #speakerOf(message: MastraDBMessage): unknown {
    const noted = typeof this.#userId === "function" ? message.content.metadata?.[SPEAKER_KEY] : this.#userId;
    return noted ?? message.resourceId;
  }
}

async function threadOf(memory: MastraMemory, threadId: string): Promise<MastraDBMessage[]> {
  const store = await memory.storage.getStore("memory");
  return (await store?.listMessages({ threadId, perPage: false }))?.messages ?? [];
}
