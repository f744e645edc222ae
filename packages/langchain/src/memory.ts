import { randomUUID } from "node:crypto";
import { type BaseChatMessageHistory, InMemoryChatMessageHistory } from "@langchain/core/chat_history";
import { BaseMemory, type InputValues, type MemoryVariables, type OutputValues } from "@langchain/core/memory";
import { type BaseMessage, getBufferString, HumanMessage, SystemMessage } from "@langchain/core/messages";
import { MnemosError } from "@mnemos/core";
import { ADAPTER_OPTIONS, type AdapterOptions, MemoryLink, type Said, textOf } from "@mnemos/core/integration";
import { checkCount } from "./count.js";
import { callsIn, lastWords } from "./messages.js";
import { withText } from "./placement.js";

export interface MnemosMemoryOptions extends AdapterOptions {
  /** Whose conversation this is. With none, only the transcript is kept. */
  userId: string | undefined;
  /** Names the conversation. Give one with a lasting `chatHistory`, so that `clear` finds all its episodes. */
  sessionId?: string;
  /** Keeps the transcript. Default: in this object. */
  chatHistory?: ChatHistory;
  /** Default `"history"`. */
  memoryKey?: string;
  /** Returns the memory block as a variable of its own, instead of in the transcript. */
  factsKey?: string;
  inputKey?: string;
  outputKey?: string;
  /** Messages instead of one string. Default `false`. */
  returnMessages?: boolean;
  /** Default `"Human"`. */
  humanPrefix?: string;
  /** Default `"AI"`. */
  aiPrefix?: string;
  /** Shows only the last `k` exchanges of the transcript. Default: all. */
  k?: number;
}

const OWN_OPTIONS = [
  ...ADAPTER_OPTIONS,
  "userId",
  "sessionId",
  "chatHistory",
  "memoryKey",
  "factsKey",
  "inputKey",
  "outputKey",
  "returnMessages",
  "humanPrefix",
  "aiPrefix",
  "k",
] as const;

const NOT_VALUES = new Set(["stop", "intermediateSteps"]);

type ChatHistory = Pick<BaseChatMessageHistory, "getMessages" | "addUserMessage" | "addAIMessage" | "clear">;

/** Stands in for `BufferMemory`: one conversation's transcript, with what is known about its user. */
export class MnemosMemory extends BaseMemory {
  chatHistory: ChatHistory;
  memoryKey: string;
  inputKey: string | undefined;
  outputKey: string | undefined;
  returnMessages: boolean;
  humanPrefix: string;
  aiPrefix: string;
  readonly sessionId: string;
  readonly #options: MnemosMemoryOptions;
  readonly #link: MemoryLink;
  /** Inputs that were captured on loading and have no reply yet. */
  readonly #unanswered = new Set<string>();
  /** The latest of them, whose id a retry reuses. */
  #latest: Said | undefined;

  constructor(options: MnemosMemoryOptions) {
    super();
    this.#link = new MemoryLink(options, OWN_OPTIONS);
    checkCount(options.k, 0);
    this.#options = options;
    this.sessionId = options.sessionId ?? randomUUID();
    this.chatHistory = options.chatHistory ?? new InMemoryChatMessageHistory();
    this.memoryKey = options.memoryKey ?? "history";
    this.inputKey = options.inputKey;
    this.outputKey = options.outputKey;
    this.returnMessages = options.returnMessages ?? false;
    this.humanPrefix = options.humanPrefix ?? "Human";
    this.aiPrefix = options.aiPrefix ?? "AI";
  }

  get memoryKeys(): string[] {
    const { factsKey } = this.#options;
    return factsKey ? [this.memoryKey, factsKey] : [this.memoryKey];
  }

  /** Also captures the input, since waiting for `saveContext` would tell the model what the user has just revoked. */
  async loadMemoryVariables(values: InputValues = {}): Promise<MemoryVariables> {
    const { userId, factsKey, k } = this.#options;
    const transcript = await this.chatHistory.getMessages();
    const input = textOf(this.#pick(values, this.inputKey));
    const turn = {
      userId,
      sessionId: this.sessionId,
      said: input ? this.#open(input) : undefined,
      earlier: lastWords(transcript),
      query: input || textOf(transcript.findLast((message) => message.type === "human")?.content),
    };
    const shown = k === undefined ? transcript : transcript.slice(Math.max(transcript.length - 2 * k, 0));
    if (factsKey) return { [this.memoryKey]: this.#history(shown), [factsKey]: await this.#link.prepare(turn) };
    const { pinned, relevant } = await this.#link.prepareParts(turn);
    return { [this.memoryKey]: this.#history(shown, pinned, relevant) };
  }

  async saveContext(inputValues: InputValues, outputValues: OutputValues): Promise<void> {
    const input = this.#require(inputValues, "inputKey");
    const output = this.#require(outputValues, "outputKey");
    const earlier = lastWords(await this.chatHistory.getMessages());
    await this.chatHistory.addUserMessage(input);
    await this.chatHistory.addAIMessage(output);
    const asked = textOf(input);
    const conversation = { userId: this.#options.userId, sessionId: this.sessionId };
    this.#latest = undefined;
    // Code that loads with no input, or seeds a conversation, shows its input only here.
    if (!this.#unanswered.delete(asked)) {
      await this.#link.capture({ ...conversation, earlier, said: { content: asked, id: randomUUID() } });
    }
    const calls = callsIn(outputValues.intermediateSteps);
    await this.#link.conclude(conversation, { earlier, asked, calls }, { content: textOf(output), id: randomUUID() });
  }

  /** Ends the conversation: its transcript and episodes go, and the user's facts stay. */
  async clear(): Promise<void> {
    const { userId } = this.#options;
    if (userId) await this.#link.forgetSession(userId, this.sessionId);
    await this.chatHistory.clear();
    this.#unanswered.clear();
    this.#latest = undefined;
  }

  #history(transcript: BaseMessage[], head = "", tail = ""): BaseMessage[] | string {
    if (!this.returnMessages) {
      return [head, getBufferString(transcript, this.humanPrefix, this.aiPrefix), tail].filter(Boolean).join("\n");
    }
    const messages = [...transcript, ...(tail ? [new HumanMessage(tail)] : [])];
    if (!head) return messages;
    if (this.#options.placement === "system") return [new SystemMessage(head), ...messages];
    // The prompt's own system message is out of reach, and some providers refuse a second.
    const [first, ...rest] = messages;
    return first?.type === "human"
      ? [withText(first, `${head}\n\n`, ""), ...rest]
      : [new HumanMessage(head), ...messages];
  }

  #open(content: string): Said {
    if (this.#latest?.content !== content) this.#latest = { content, id: randomUUID() };
    this.#unanswered.add(content);
    return this.#latest;
  }

  // LangChain's own helper throws on an empty string, and counts the memory's variables as inputs.
  #pick(values: InputValues, key: string | undefined): string | undefined {
    if (key !== undefined) return values[key];
    const [only, ...others] = Object.keys(values).filter(
      (name) => !NOT_VALUES.has(name) && !this.memoryKeys.includes(name),
    );
    return only === undefined || others.length > 0 ? undefined : values[only];
  }

  #require(values: InputValues, option: "inputKey" | "outputKey"): string {
    const value = this.#pick(values, this[option]);
    if (value != null) return value;
    const keys = Object.keys(values);
    const message = `MnemosMemory cannot tell which value to keep. Set "${option}" to one of: ${keys.join(", ")}.`;
    throw new MnemosError({ code: "INVALID_CONFIG", message, details: { option, keys } });
  }
}
