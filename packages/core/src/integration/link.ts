import type { PromptOptions, PromptParts } from "../memory/api.js";
import { within } from "../memory/deadline.js";
import { asMnemosError, MnemosError } from "../memory/errors.js";
import type { Memory } from "../memory/memory.js";
import { storable } from "./content.js";
import { actionMessages, type Exchange, type Said, turnMessages } from "./exchange.js";
import { type AdapterOptions, checkOptions, type MemoryAgent } from "./options.js";
import { type Place, type SentMessage, storeEdit, turnsById, turnsByWords } from "./stored-turn.js";
import type { MemoryTool, ToolRun } from "./tools.js";

/**
 * One model call, as an adapter sees it.
 * @experimental
 */
export interface Turn {
  userId?: string;
  sessionId?: string;
  /** What the user has just said. Absent on later steps of a tool loop, and when another agent is speaking. */
  said?: Said | Said[];
  /** What the assistant last said before that. It is read, so that a short answer makes sense, and not stored. */
  earlier?: string;
  /** Messages of the thread that have been replaced since the model was last called. */
  edits?: Edit[];
  /** When the adapter began work on this call, by `performance.now()`. Default: now. */
  startedAt?: number;
  /** What to recall for. */
  query: string;
}

/**
 * A user's message before and after an edit.
 * @experimental
 */
export interface Edit {
  before: SentMessage[];
  after: Said;
  /** What the assistant last said before it. */
  earlier?: string;
}

type Conversation = Pick<Turn, "userId" | "sessionId">;

const DEFAULT_TIMEOUT_MS = 5000;
/** A slow write leaves the rest of the time to recall, so the model is still told what was known before. */
const CAPTURE_SHARE = 0.75;
/** For a turn with no words, such as a lone image. */
const GENERAL_QUERY = "facts about the user and their preferences";
/** "Scaffold a login page" shares no word with "I switched to Vue", and the model must still be told. */
const RECENT_FACTS = 10;
const NEAREST_FACTS = 30;
const QUERY_CHARACTERS = 2000;

/** Errors that a model can mend by calling a tool differently. */
const CALLERS_FAULTS = new Set(["INVALID_INPUT", "NOT_FOUND", "CREDENTIAL_REFUSED", "PERMISSION_DENIED"]);

// By agent rather than by link, since servers often build an adapter for each request.
const warnedOfNoUser = new WeakSet<MemoryAgent>();

/**
 * Joins an agent's memory to a framework's calls, such that memory neither breaks nor stalls them.
 * @experimental
 */
export class MemoryLink {
  readonly #options: AdapterOptions;
  readonly #timeoutMs: number;
  readonly #captures = new Set<Promise<unknown>>();

  /** `ownKeys` are the options that the adapter takes beyond `LinkOptions`; any other is refused. */
  constructor(options: AdapterOptions, ownKeys: readonly string[] = []) {
    checkOptions(options, ownKeys);
    this.#options = options;
    this.#timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  /** Captures, then recalls, so that a change is known in the turn that states it. Returns one block, or `""`. */
  async prepare(turn: Turn): Promise<string> {
    return (await this.#prepare(turn, (...request) => this.#options.agent.recallForPrompt(...request))) ?? "";
  }

  /** As `prepare`, in the two parts that `placement` asks for. */
  async prepareParts(turn: Turn): Promise<PromptParts> {
    const { agent, placement } = this.#options;
    if (placement === "system") return { pinned: await this.prepare(turn), relevant: "" };
    if (!agent.recallPromptParts) return { pinned: "", relevant: await this.prepare(turn) };
    return (await this.#prepare(turn, agent.recallPromptParts.bind(agent))) ?? { pinned: "", relevant: "" };
  }

  /** Captures with no recall. */
  async capture(turn: Omit<Turn, "query">): Promise<void> {
    if (this.#isUser(turn.userId)) await this.#capture(turn.userId, turn, this.#timeoutMs);
  }

  get mayCapture(): boolean {
    return this.#options.capture !== false && this.#options.agent.permissions.write;
  }

  /** Whether `conclude` can store anything, so that an adapter need not wait for replies otherwise. */
  get takesActions(): boolean {
    return this.mayCapture && this.#options.actions !== false;
  }

  /** Stores what the tools carried out, once the reply has passed the guardrails. */
  async conclude({ userId, sessionId }: Conversation, exchange: Exchange, reply: Said): Promise<void> {
    if (!this.takesActions || !this.#isUser(userId)) return;
    const messages = actionMessages(exchange, reply);
    if (messages.length > 0)
      await this.#write(this.#options.agent.observe(userId, messages, { sessionId }), this.#timeoutMs);
  }

  /**
   * Runs other work under the same rules, in the time left since `startedAt` by `performance.now()`. Gives `undefined`
   * if there is no user, or if it failed or was too slow.
   */
  async attempt<T>(
    operation: string,
    userId: string | undefined,
    work: (userId: string) => Promise<T>,
    startedAt = performance.now(),
  ): Promise<T | undefined> {
    if (!this.#isUser(userId)) return undefined;
    return this.#guard(operation, work(userId), startedAt + this.#timeoutMs - performance.now());
  }

  /** Runs a tool for a model, which is told of a failure in the result instead of losing its turn. */
  async callTool(tool: MemoryTool, input: unknown, run: Partial<ToolRun>): Promise<object> {
    const result = await this.attempt(tool.name, run.userId, (userId) =>
      tool.run(input, { ...run, userId }).catch((error: unknown) => {
        if (error instanceof MnemosError && CALLERS_FAULTS.has(error.code)) return { error: error.message };
        throw error;
      }),
    );
    return result ?? { error: "Memory is not available for this call. Go on without it." };
  }

  /** Removes a conversation's episodes. It always throws on failure: a deletion must not seem to have happened. */
  async forgetSession(userId: string, sessionId: string): Promise<void> {
    const { agent } = this.#options;
    if (!agent.permissions.write && !(await this.#holdsSession(userId, sessionId))) return;
    // A capture that outlasted its turn would otherwise land after the deletion.
    await Promise.allSettled(this.#captures);
    await agent.forgetSession(userId, sessionId);
  }

  /** Takes back one captured turn, with the facts that only it stated. It always throws on failure. */
  async forgetTurn(userId: string, sessionId: string, said: SentMessage): Promise<void> {
    await Promise.allSettled(this.#captures);
    await this.#takeBack({ agent: this.#options.agent, userId, sessionId }, said);
  }

  /** Takes back a turn, and captures its new words as of the same time. It always throws on failure. */
  async editTurn(userId: string, sessionId: string, edit: Edit): Promise<void> {
    await Promise.allSettled(this.#captures);
    await this.#edit({ agent: this.#options.agent, userId, sessionId }, edit);
  }

  async #edit(place: Place, { before, after, earlier }: Edit): Promise<void> {
    const taken: Memory[] = [];
    for (const said of before) taken.push(...(await this.#takeBack(place, said)));
    const at = taken[0]?.at ?? before[0]?.at;
    if (this.mayCapture && at !== undefined) await storeEdit(place, after, earlier, at);
  }

  async #takeBack(place: Place, said: SentMessage): Promise<Memory[]> {
    const { agent, userId } = place;
    const { read, write } = agent.permissions;
    if (said.content.trim() === "") return [];
    let turns = write ? await turnsById(place, said) : [];
    if (turns.length === 0 && said.at) {
      if (!read) throw unverifiable(agent);
      turns = await turnsByWords(place, said, said.at);
    }
    for (const { id } of turns) await agent.forget(userId, id);
    return turns;
  }

  async #holdsSession(userId: string, sessionId: string): Promise<boolean> {
    const { agent } = this.#options;
    if (!agent.permissions.read) return false;
    const page = await agent.list(userId, { scope: "user", tiers: ["session"], status: "all", sessionId, limit: 1 });
    return page.memories.length > 0;
  }

  async #prepare<Told>(
    turn: Turn,
    tell: (userId: string, query: string, options: PromptOptions) => Promise<Told>,
  ): Promise<Told | undefined> {
    const { agent, recall } = this.#options;
    const { userId } = turn;
    if (!this.#isUser(userId)) return undefined;
    const deadline = (turn.startedAt ?? performance.now()) + this.#timeoutMs;
    await this.#capture(userId, turn, (deadline - performance.now()) * (agent.permissions.read ? CAPTURE_SHARE : 1));
    if (!agent.permissions.read) return undefined;
    const query = storable(turn.query.trim(), QUERY_CHARACTERS).trim() || GENERAL_QUERY;
    const recentFacts = recall?.recentFacts ?? RECENT_FACTS;
    // A caller who turned off the one filler wants only what matches.
    const nearestFacts = recall?.nearestFacts ?? (recentFacts > 0 ? NEAREST_FACTS : 0);
    const told = tell(userId, query, { ...recall, recentFacts, nearestFacts });
    return this.#guard("recall", told, deadline - performance.now());
  }

  async #capture(userId: string, turn: Omit<Turn, "query">, waitMs: number): Promise<void> {
    const { agent } = this.#options;
    const { said = [], edits = [], earlier, sessionId } = turn;
    const messages = turnMessages([said].flat(), earlier);
    if (!this.mayCapture || messages.length + edits.length === 0) return;
    const write = async () => {
      if (sessionId !== undefined) for (const edit of edits) await this.#edit({ agent, userId, sessionId }, edit);
      if (messages.length > 0) await agent.observe(userId, messages, { sessionId });
    };
    await this.#write(write(), waitMs);
  }

  async #write(write: Promise<unknown>, waitMs: number): Promise<void> {
    const done = () => this.#captures.delete(write);
    this.#captures.add(write);
    write.then(done, done);
    await this.#guard("capture", write, waitMs);
  }

  async #guard<T>(operation: string, work: Promise<T>, waitMs: number): Promise<T | undefined> {
    const failure = (error: unknown) => asMnemosError(error, "INTERNAL", `Memory's ${operation} failed`);
    const onTimeout = (): never => {
      const remainder = work.catch((late: unknown) => this.#report(failure(late)));
      this.#options.waitUntil?.(remainder);
      throw timeoutError(operation, this.#timeoutMs);
    };
    try {
      return await within({ timeoutMs: Math.max(waitMs, 0) }, () => work, onTimeout);
    } catch (cause) {
      if (this.#options.strict) throw failure(cause);
      this.#report(failure(cause));
      return undefined;
    }
  }

  #report(error: MnemosError): void {
    const { onError = warn } = this.#options;
    // A listener that throws or rejects must not break the call either.
    (async () => onError(error))().catch((cause: unknown) =>
      warn(asMnemosError(cause, "LISTENER_FAILED", `onError failed on "${error.message}"`)),
    );
  }

  #isUser(userId: string | undefined): userId is string {
    if (userId != null && userId !== "") return true;
    const { agent } = this.#options;
    if (!warnedOfNoUser.has(agent)) {
      warnedOfNoUser.add(agent);
      process.emitWarning(
        `Agent "${agent.id}" was called with no user id, so nothing was stored or recalled. Pass one with each call: ` +
          "context.userId in LangChain, memory.resource in Mastra, providerOptions.mnemos.userId in the AI SDK, " +
          "or the adapter's userId option.",
        { type: "MnemosWarning", code: "NO_USER_ID" },
      );
    }
    return false;
  }
}

function warn(error: MnemosError): void {
  process.emitWarning(error.message, { type: "MnemosWarning", code: error.code });
}

function unverifiable({ id }: MemoryAgent): MnemosError {
  const message =
    `Agent "${id}" finds no turn under this message's id, and without the read permission cannot look for its words. ` +
    "Create it with { read: true }, or remove the whole conversation.";
  return new MnemosError({ code: "PERMISSION_DENIED", message, details: { agentId: id, permission: "read" } });
}

function timeoutError(operation: string, timeoutMs: number): MnemosError {
  const message =
    `Memory's ${operation} did not finish in its part of ${timeoutMs} ms, and continues in the background. ` +
    "Await hub.ready() at startup so that models load first, or raise timeoutMs.";
  return new MnemosError({ code: "TIMEOUT", message, details: { operation, timeoutMs } });
}
