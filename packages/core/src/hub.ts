import { z } from "zod";
import { Agent } from "./agent.js";
import { checkConsistency, getCheck, startCheck, workspaceOfCheck } from "./consistency/check.js";
import { runScheduled, watchSchedule } from "./consistency/schedule.js";
import { type Call, type HubContext, OPERATOR } from "./context.js";
import { reread } from "./ingest/chat/reread.js";
import { loadParser } from "./ingest/derive.js";
import { consolidate } from "./lifecycle/consolidate.js";
import type * as api from "./memory/api.js";
import type { ConsistencyCheck } from "./memory/check.js";
import type { Conflict } from "./memory/conflict.js";
import { functionField, idField, parse, queryField } from "./memory/fields.js";
import type { BrowseOptions, BrowsePage, ConflictPage, ConflictSearch, MemoryTrace } from "./memory/review.js";
import * as schemas from "./memory/schemas.js";
import { clearTextCaches } from "./memory/text-caches.js";
import type { HubEvents, HubOptions, ReembedOptions } from "./options.js";
import { listUsers } from "./recall/list.js";
import { recallPromptParts } from "./recall/prompt.js";
import { browse, revisionOf } from "./review/browse.js";
import { listConflicts } from "./review/conflict-log.js";
import { resolveConflict, undo } from "./review/review.js";
import { searchConflicts } from "./review/search-conflicts.js";
import { trace } from "./review/trace.js";
import { EVENTS } from "./runtime/events.js";
import { limitedEmbedder, limitedSource } from "./runtime/patience.js";
import { Runtime } from "./runtime/runtime.js";
import { scratchStore } from "./runtime/scratch-store.js";
import { checkHubOptions, reembedOptions } from "./runtime/settings.js";
import { attachWorkspace } from "./runtime/workspace.js";
import { instrument } from "./tracing/instrument.js";
import { HUB_SPANS } from "./tracing/spans.js";
import { exportLines } from "./transfer/export.js";
import { importFrom } from "./transfer/import.js";
import { reembed } from "./transfer/reembed.js";
import { holdErrorsOf } from "./transfer/source.js";

/** What `workspace` passes to the constructor in place of options. */
class Sibling {
  constructor(
    readonly runtime: Runtime,
    readonly workspaceId: string,
  ) {}
}

/**
 * One workspace's memory. Agents read and write through it. Its own methods are the operator's: they check no
 * permission, so never hand them to a model.
 */
export class MemoryHub {
  readonly workspaceId: string;
  readonly #runtime: Runtime;
  readonly #ownsRuntime: boolean;

  static {
    instrument(MemoryHub.prototype, HUB_SPANS, (hub) => ({
      tracing: hub.#runtime.tracing,
      workspaceId: hub.workspaceId,
    }));
  }

  /** Touches nothing until the first call. */
  constructor(options: HubOptions = {}) {
    this.#ownsRuntime = !(options instanceof Sibling);
    if (options instanceof Sibling) {
      this.#runtime = options.runtime;
      this.workspaceId = options.workspaceId;
    } else {
      const checked = checkHubOptions(options);
      this.#runtime = new Runtime(checked);
      this.workspaceId = checked.workspaceId;
      if (checked.consistencyCheck.enabled) this.#startSchedule();
    }
    attachWorkspace(this, {
      id: this.workspaceId,
      tracing: this.#runtime.tracing,
      run: (operation, call) => this.#run(operation, call),
      loadEmbedder: () => this.#run(async () => this.#runtime.embedder.load?.()),
    });
  }

  /** The option of that name: with `"delete"`, a decision that replaces a memory erases it. */
  get corrections(): "keep" | "delete" {
    return this.#runtime.contextFor(this.workspaceId).settings.corrections;
  }

  agent(id: string, options?: api.AgentOptions): Agent {
    return new Agent(id, this, options);
  }

  /** A hub for another workspace, on the same store and models. It stays open until this one is closed. */
  workspace(id: string): MemoryHub {
    return new MemoryHub(new Sibling(this.#runtime, parse(idField, id, "id")));
  }

  /** Returns a function that removes the listener. */
  on<Event extends keyof HubEvents>(event: Event, listener: (payload: HubEvents[Event]) => unknown): () => void {
    parse(z.enum(EVENTS), event, "event");
    parse(functionField(), listener, "listener");
    return this.#runtime.events.on(this.workspaceId, event, listener);
  }

  /** Opens the store and loads the models ahead of the first call. */
  ready(): Promise<void> {
    return this.#run(async (context) => {
      loadParser(context.now());
      await this.#runtime.embedder.load?.();
      await this.#runtime.engine.trained?.load();
      await this.#runtime.engine.secondOpinion?.load?.();
    });
  }

  /** The ids of the users who have a memory here, in order. */
  async listUsers(options: api.UserListOptions = {}): Promise<string[]> {
    const checked = parse(schemas.userListOptions, options, "options");
    return this.#run((context) => listUsers(context, checked));
  }

  /** A user's memory with the shared one, newest first. A `null` user stands for the shared memory alone. */
  async browse(userId: string | null, options: BrowseOptions = {}): Promise<BrowsePage> {
    parse(idField.nullable(), userId, "userId");
    const checked = parse(schemas.browseOptions, options, "options");
    return this.#run((context) => browse(context, userId, checked));
  }

  /** Where a memory came from and what became of it, or `undefined` if the user has no such memory. */
  async trace(userId: string | null, memoryId: string): Promise<MemoryTrace | undefined> {
    parse(idField.nullable(), userId, "userId");
    parse(idField, memoryId, "memoryId");
    return this.#run((context) => trace(context, userId, memoryId));
  }

  /** What `recallPromptParts` would give an agent. It does not count as a recall. */
  async preview(userId: string, query: string, options: api.PromptOptions = {}): Promise<api.PromptParts> {
    parse(idField, userId, "userId");
    parse(queryField, query, "query");
    const checked = parse(schemas.promptOptions, options, "options");
    return this.#run((context) =>
      context.urgently(userId, () => recallPromptParts(context, userId, query, { ...checked, isPreview: true })),
    );
  }

  /** A number that rises when any process changes the user's memory or conflicts, or the shared ones. Cheap to poll. */
  async revision(userId: string | null): Promise<number> {
    parse(idField.nullable(), userId, "userId");
    return this.#run((context) => revisionOf(context, userId));
  }

  /** As `listConflicts`, with more filters and a total, and by default the latest decision first. */
  async searchConflicts(options: ConflictSearch = {}): Promise<ConflictPage> {
    const checked = parse(schemas.conflictSearch, options, "options");
    return this.#run((context) => searchConflicts(context, checked));
  }

  async listConflicts(options: api.ConflictListOptions & api.UserOption = {}): Promise<Conflict[]> {
    const checked = parse(schemas.workspaceConflictListOptions, options, "options");
    return this.#run((context) => listConflicts(context, checked));
  }

  async resolveConflict(conflictId: string, options: api.ResolveOptions): Promise<Conflict> {
    parse(idField, conflictId, "conflictId");
    const { keep, ifVersion } = parse(schemas.resolveOptions, options, "options");
    return this.#run((context) => resolveConflict(context, { conflictId, actor: OPERATOR, ifVersion }, keep));
  }

  /** Takes back a conflict's latest decision, so that what it retired is active again. */
  async undo(conflictId: string, options: api.UndoOptions = {}): Promise<Conflict> {
    parse(idField, conflictId, "conflictId");
    const { ifVersion } = parse(schemas.undoOptions, options, "options");
    return this.#run((context) => undo(context, { conflictId, actor: OPERATOR, ifVersion }));
  }

  /** Reads the chat turns that no trained reader has read, as `observe` would now. If interrupted, call it again. */
  async reread(options: api.UserOption & api.BulkOptions = {}): Promise<api.RereadResult> {
    const checked = parse(schemas.rereadOptions, options, "options");
    return this.#run((context) => reread(context, checked), { signal: checked.signal });
  }

  /**
   * Looks again at what writes had no time to compare, promotes patterns that recur across sessions, archives what has
   * decayed or expired, and erases what users have asked to have forgotten.
   */
  async consolidate(options: api.UserOption = {}): Promise<api.ConsolidateResult> {
    const { userId } = parse(schemas.userOption, options, "options");
    return this.#run((context) => consolidate(context, userId));
  }

  /** Looks for contradictions across tiers and scopes, in what has changed since the last check. */
  async checkConsistency(options: api.CheckOptions = {}): Promise<ConsistencyCheck> {
    const checked = parse(schemas.checkOptions, options, "options");
    return this.#run((context) => checkConsistency(context, checked));
  }

  /** As `checkConsistency`, in the background. */
  async startConsistencyCheck(options: api.CheckOptions = {}): Promise<ConsistencyCheck> {
    const checked = parse(schemas.checkOptions, options, "options");
    return this.#run((context) => startCheck(context, checked));
  }

  /** `undefined` for an unknown id, and for another workspace's check unless `anyWorkspace` is set. */
  async getConsistencyCheck(
    checkId: string,
    options: api.CheckLookupOptions = {},
  ): Promise<ConsistencyCheck | undefined> {
    parse(idField, checkId, "checkId");
    const { anyWorkspace } = parse(schemas.checkLookupOptions, options, "options");
    return this.#run(async (context) => {
      const workspaceId = anyWorkspace ? await workspaceOfCheck(context, checkId) : undefined;
      return getCheck(this.#runtime.contextFor(workspaceId ?? this.workspaceId), checkId);
    });
  }

  /** Removes everything that this workspace holds about a user, for good, and stops the bulk writes to them under way. */
  async eraseUser(userId: string): Promise<void> {
    parse(idField, userId, "userId");
    await this.#run((context) => this.#runtime.eraseUser(context, userId)).finally(clearTextCaches);
  }

  /** One user's memory or the whole workspace's, history and conflicts included, as lines of JSON. */
  async *export(options: api.UserOption = {}): AsyncIterable<string> {
    const { userId } = parse(schemas.userOption, options, "options");
    const lines = await this.#run(async (context) => exportLines(context, userId));
    // Each step is a call of its own, so that a reader who stops half-way cannot hold up `close`.
    try {
      for (let next = await this.#run(() => lines.next()); !next.done; next = await this.#run(() => lines.next())) {
        yield next.value;
      }
    } finally {
      await lines.return(undefined);
    }
  }

  /** Reads an export, a memory file, or a list of facts or messages. Nothing is written unless all of it is valid. */
  async import(source: api.ImportSource, options: api.ImportOptions = {}): Promise<api.ImportResult> {
    holdErrorsOf(source);
    const checked = parse(schemas.importOptions, options, "options");
    const call = { signal: checked.signal, isBulk: true };
    const limited = limitedSource(source, this.#runtime.patience(checked.signal));
    return this.#run((context) => importFrom(context, limited, checked, scratchStore), call);
  }

  /** Moves the whole store, in every workspace, to another embedder. If interrupted, call it again to carry on. */
  async reembed(options: ReembedOptions = {}): Promise<{ reembedded: number }> {
    const runtime = this.#runtime;
    const { embedder = runtime.embedder, ...bulk } = parse(reembedOptions, options, "options");
    return runtime.track(async () => {
      await runtime.store.open();
      const reembedded = await reembed(runtime.store, limitedEmbedder(embedder, runtime.patience(bulk.signal)), bulk);
      runtime.useEmbedder(embedder);
      return { reembedded };
    });
  }

  /** Waits for calls under way, then closes the store. On a hub from `workspace` it does nothing. */
  async close(): Promise<void> {
    if (this.#ownsRuntime) await this.#runtime.close();
  }

  #startSchedule(): void {
    const contextFor = (workspaceId: string): HubContext => this.#runtime.contextFor(workspaceId);
    watchSchedule(contextFor(this.workspaceId), (slot) =>
      this.#run((context) => runScheduled(context, slot, contextFor)),
    );
  }

  #run<Result>(operation: (context: HubContext) => Promise<Result>, call?: Call): Promise<Result> {
    return this.#runtime.run(this.workspaceId, operation, call);
  }
}
