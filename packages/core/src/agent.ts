import type { Call, HubContext } from "./context.js";
import { MESSAGES_PER_COMMIT, observe } from "./ingest/chat/observe.js";
import { forget, forgetSession, memoryNotFound, setPinned, update } from "./ingest/edit.js";
import type { Author } from "./ingest/new-record.js";
import { findOutdated } from "./ingest/outdated.js";
import { rememberAll, toSaying } from "./ingest/remember.js";
import { agentItems } from "./items/agent-items.js";
import type { Items } from "./items/api.js";
import { scheduleUpkeep } from "./lifecycle/upkeep.js";
import type * as api from "./memory/api.js";
import type { Conflict } from "./memory/conflict.js";
import { MnemosError } from "./memory/errors.js";
import { idField, parse, parseEach, queryField, textField, utcOffsetOf } from "./memory/fields.js";
import type { Memory } from "./memory/memory.js";
import type { MemoryRecord } from "./memory/records.js";
import * as schemas from "./memory/schemas.js";
import { toWholeMemory, withoutLabels, withoutOthersWords } from "./memory/views.js";
import { ask } from "./recall/ask.js";
import { history } from "./recall/history.js";
import { findVisible, list } from "./recall/list.js";
import { recallForPrompt, recallPromptParts } from "./recall/prompt.js";
import { recall } from "./recall/recall.js";
import { listConflicts } from "./review/conflict-log.js";
import { type ReviewRequest, resolveConflict, undo } from "./review/review.js";
import { type Workspace, workspaceOf } from "./runtime/workspace.js";
import { type Caller, instrument } from "./tracing/instrument.js";
import { AGENT_SPANS, ITEM_SPANS } from "./tracing/spans.js";

type Permission = keyof api.Permissions;

/** One agent's access to a hub: its identity, its permissions and how far it is trusted. */
export class Agent {
  readonly id: string;
  readonly permissions: Readonly<api.Permissions>;
  readonly trust: number;
  readonly #author: Author;
  readonly #granted: Readonly<api.Permissions>;
  readonly #workspace: Workspace;

  static {
    instrument(Agent.prototype, AGENT_SPANS, (agent) => agent.#caller());
  }

  /** `hub` is a `MemoryHub`. */
  constructor(id: string, hub: { readonly workspaceId: string }, options: api.AgentOptions = {}) {
    const { trust, ...permissions } = parse(schemas.agentOptions, options, "options");
    this.id = parse(idField, id, "id");
    this.trust = trust;
    this.#granted = Object.freeze(permissions);
    this.permissions = this.#granted;
    this.#author = { agentId: id, trust, mayShare: permissions.share };
    this.#workspace = workspaceOf(hub);
  }

  /**
   * Values kept whole under a key, for adapters such as `MnemosStore`. Any release may change it.
   * @experimental
   */
  get items(): Items {
    const require = (permission: Permission): void => this.#require(permission);
    const items = agentItems({ author: this.#author, require, run: this.#workspace.run });
    instrument(items, ITEM_SPANS, () => this.#caller(), "items.");
    return items;
  }

  /** Opens the store and loads the embedder ahead of the first call. */
  ready(): Promise<void> {
    return this.#workspace.loadEmbedder();
  }

  /** Stores a statement about a user, and resolves what it contradicts in the same commit. */
  async remember(
    userId: string,
    text: string,
    options: api.RememberOptions & api.SignalOption = {},
  ): Promise<api.RememberResult> {
    this.#admit("write", userId);
    return this.#rememberOne(userId, text, options);
  }

  /** Stores a statement for every user of the workspace. */
  async share(text: string, options: api.RememberOptions & api.SignalOption = {}): Promise<api.RememberResult> {
    this.#require("share");
    return this.#rememberOne(null, text, options);
  }

  /** As `remember` for each item in order, but much faster. No item is written unless all are valid. */
  async rememberMany(
    userId: string,
    items: api.RememberItem[],
    options: api.BulkOptions = {},
  ): Promise<api.RememberResult[]> {
    this.#admit("write", userId);
    const bulk = parse(schemas.bulkOptions, options, "options");
    return this.#write(userId, { signal: bulk.signal, isBulk: true }, async (context) => {
      const now = context.now();
      const sayings = await parseEach(items, "items", (item, name) => ({
        ...toSaying(parse(schemas.rememberItem, item, name), userId, this.#author, now, name),
        utcOffset: utcOffsetOf((item as api.RememberItem).at),
      }));
      const results = await rememberAll(context, { userId, actor: this.#author, cause: "remember" }, sayings, bulk);
      return results.map((result) => this.#disclose(result));
    });
  }

  /** Stores chat turns as episodes, and what the user states in them as facts. */
  async observe(
    userId: string,
    messages: api.ChatMessage[],
    options: api.ObserveOptions = {},
  ): Promise<api.ObserveResult> {
    this.#admit("write", userId);
    const observation = {
      ...parse(schemas.observeOptions, options, "options"),
      messages: parse(schemas.chatMessages, messages, "messages"),
      utcOffset: utcOffsetOf(options.at),
    };
    const call = { signal: observation.signal, isBulk: observation.messages.length > MESSAGES_PER_COMMIT };
    return this.#write(userId, call, async (context) => {
      const result = await observe(context, { ...observation, userId, author: this.#author });
      if (this.#granted.read) return result;
      return { ...result, facts: result.facts.map((fact) => withoutOthersWords(fact, this.id)), conflicts: [] };
    });
  }

  /** What bears on a query, best first, from the user's memory and the shared one. */
  async recall(userId: string, query: string, options: api.RecallOptions = {}): Promise<api.RecallHit[]> {
    return this.#search(recall, userId, query, parse(schemas.recallOptions, options, "options"));
  }

  /** The pinned facts and what bears on a query, as one block for a prompt; empty when there is nothing to tell. */
  async recallForPrompt(userId: string, query: string, options: api.PromptOptions = {}): Promise<string> {
    return this.#search(recallForPrompt, userId, query, parse(schemas.promptOptions, options, "options"));
  }

  /** As `recallForPrompt`, in two blocks, of which the first changes seldom and so spares a provider's prompt cache. */
  async recallPromptParts(userId: string, query: string, options: api.PromptOptions = {}): Promise<api.PromptParts> {
    return this.#search(recallPromptParts, userId, query, parse(schemas.promptOptions, options, "options"));
  }

  /** The value at the end of the best chain of facts, or `null` when memory does not hold it. */
  async ask(userId: string, question: string, options: api.RecallOptions = {}): Promise<api.Answer> {
    return this.#search(ask, userId, question, parse(schemas.recallOptions, options, "options"));
  }

  /** The most relevant memories, retired ones included, oldest first. */
  async history(userId: string, query: string, options: api.HistoryOptions = {}): Promise<Memory[]> {
    return this.#search(history, userId, query, parse(schemas.historyOptions, options, "options"));
  }

  /** Those of some statements, kept elsewhere, that a current fact about the user has ended. Nothing is stored. */
  async findOutdated(userId: string, statements: string[]): Promise<string[]> {
    this.#admit("read", userId);
    const texts = await parseEach(statements, "statements", (text, name) => parse(textField, text, name));
    return this.#workspace.run((context) =>
      context.urgently(userId, () => findOutdated(context, { userId, author: this.#author }, texts)),
    );
  }

  async get(userId: string, memoryId: string): Promise<Memory | undefined> {
    this.#admit("read", userId);
    parse(idField, memoryId, "memoryId");
    const record = await this.#workspace.run((context) => findVisible(context, userId, memoryId));
    return record && toWholeMemory(record);
  }

  async list(userId: string, options: api.ListOptions = {}): Promise<api.MemoryPage> {
    this.#admit("read", userId);
    const checked = parse(schemas.listOptions, options, "options");
    return this.#workspace.run((context) => list(context, userId, checked));
  }

  /** Corrects a memory. The old text counts as an error: only `history` still shows it. */
  async update(userId: string, memoryId: string, text: string): Promise<api.RememberResult> {
    parse(textField, text, "text");
    const result = await this.#edit(userId, memoryId, (context, old) => update(context, this.#author, old, text));
    if (this.#granted.read) return result;
    // The new text inherits labels that others may have attached.
    const memories = result.memories.map(withoutLabels);
    return this.#disclose({ ...result, memories });
  }

  /** Has a memory told on every turn. What later takes its place is pinned too. */
  async pin(userId: string, memoryId: string): Promise<void> {
    return this.#edit(userId, memoryId, (context, target) => setPinned(context, this.#author, target, true));
  }

  /** The reader does not pin it again. */
  async unpin(userId: string, memoryId: string): Promise<void> {
    return this.#edit(userId, memoryId, (context, target) => setPinned(context, this.#author, target, false));
  }

  /** Removes a memory's text for good, with the chat turns that it came from. */
  async forget(userId: string, memoryId: string): Promise<void> {
    return this.#edit(userId, memoryId, (context, target) => forget(context, this.#author, target));
  }

  /** Removes a conversation's episodes and keeps the facts drawn from them. */
  async forgetSession(userId: string, sessionId: string): Promise<void> {
    this.#admit("write", userId);
    parse(idField, sessionId, "sessionId");
    return this.#workspace.run((context) => forgetSession(context, this.#author, userId, sessionId));
  }

  /** A `null` user stands for the conflicts among shared memories, here and in `resolveConflict` and `undo`. */
  async listConflicts(userId: string | null, options: api.ConflictListOptions = {}): Promise<Conflict[]> {
    if (userId === null) this.#require("read");
    else this.#admit("read", userId);
    const checked = parse(schemas.conflictListOptions, options, "options");
    return this.#workspace.run((context) => listConflicts(context, { ...checked, userId }));
  }

  async resolveConflict(userId: string | null, conflictId: string, options: api.ResolveOptions): Promise<Conflict> {
    const request = this.#reviewRequest(userId, conflictId);
    const { keep, ifVersion } = parse(schemas.resolveOptions, options, "options");
    return this.#workspace.run((context) => resolveConflict(context, { ...request, ifVersion }, keep));
  }

  /** Takes back a conflict's latest decision, so that what it retired is active again. */
  async undo(userId: string | null, conflictId: string, options: api.UndoOptions = {}): Promise<Conflict> {
    const request = this.#reviewRequest(userId, conflictId);
    const { ifVersion } = parse(schemas.undoOptions, options, "options");
    return this.#workspace.run((context) => undo(context, { ...request, ifVersion }));
  }

  #rememberOne(userId: string | null, text: string, options: api.RememberOptions): Promise<api.RememberResult> {
    const { signal, ...item } = {
      text: parse(textField, text, "text"),
      ...parse(schemas.rememberOptions, options, "options"),
    };
    const transaction = { userId, actor: this.#author, cause: userId === null ? "share" : "remember" };
    return this.#write(userId, { signal }, async (context) => {
      const saying = toSaying(item, userId, this.#author, context.now(), "options");
      const [result] = await rememberAll(context, transaction, [{ ...saying, utcOffset: utcOffsetOf(options.at) }]);
      return this.#disclose(result as api.RememberResult);
    });
  }

  #write<Result>(userId: string | null, call: Call, write: (context: HubContext) => Promise<Result>): Promise<Result> {
    return this.#workspace.run(async (context) => {
      const result = await write(context);
      scheduleUpkeep(context, userId);
      return result;
    }, call);
  }

  #search<Options extends api.SignalOption, Result>(
    search: (context: HubContext, userId: string, query: string, options: Options) => Promise<Result>,
    userId: string,
    query: string,
    options: Options,
  ): Promise<Result> {
    this.#admit("read", userId);
    parse(queryField, query, "query");
    return this.#workspace.run((context) => context.urgently(userId, () => search(context, userId, query, options)), {
      signal: options.signal,
    });
  }

  #edit<Result>(
    userId: string,
    memoryId: string,
    edit: (context: HubContext, target: MemoryRecord) => Promise<Result>,
  ): Promise<Result> {
    this.#admit("write", userId);
    parse(idField, memoryId, "memoryId");
    return this.#workspace.run(async (context) => {
      const target = await findVisible(context, userId, memoryId);
      if (!target) throw memoryNotFound(memoryId);
      if (target.userId === null) this.#require("share");
      return edit(context, target);
    });
  }

  #reviewRequest(userId: string | null, conflictId: string): ReviewRequest {
    this.#require("review");
    this.#require("read");
    if (userId === null) this.#require("share");
    else parse(idField, userId, "userId");
    parse(idField, conflictId, "conflictId");
    return { conflictId, userId, actor: this.#author, beforeSharedChange: () => this.#require("share") };
  }

  /** A write's result must not be a way to read. */
  #disclose(result: api.RememberResult): api.RememberResult {
    if (this.#granted.read) return result;
    const memories = result.memories.map((memory) => withoutOthersWords(memory, this.id));
    return { memory: memories[0] as Memory, memories, conflicts: [] };
  }

  #caller(): Caller {
    return { tracing: this.#workspace.tracing, workspaceId: this.#workspace.id, agentId: this.id };
  }

  #admit(permission: Permission, userId: string): void {
    this.#require(permission);
    parse(idField, userId, "userId");
  }

  #require(permission: Permission): void {
    if (this.#granted[permission]) return;
    throw new MnemosError({
      code: "PERMISSION_DENIED",
      message: `Agent "${this.id}" has no ${permission} permission. Create it with { ${permission}: true } to allow this.`,
      details: { agentId: this.id, permission },
    });
  }
}
