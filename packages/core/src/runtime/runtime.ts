import { setMaxListeners } from "node:events";
import type { Call, HubContext } from "../context.js";
import { rebuildOutdatedReadings } from "../ingest/rebuild.js";
import type { Conflict } from "../memory/conflict.js";
import type { Patience } from "../memory/deadline.js";
import { asMnemosError, failBeforeWriting, MnemosError } from "../memory/errors.js";
import { toIsoTime } from "../memory/fields.js";
import { scopeKey } from "../memory/scopes.js";
import { embedChecked } from "../models/checked.js";
import { type Engine, engineOf } from "../models/local-contradiction-model.js";
import { localEmbedder } from "../models/local-embedder.js";
import type { Embedder } from "../models/ports.js";
import { inLane } from "../models/runtime/fair-queue.js";
import type { MemoryStore } from "../store/port.js";
import { sqliteStore } from "../store/sqlite/store.js";
import { Tracing } from "../tracing/tracing.js";
import { Erasures } from "./erasures.js";
import { Events } from "./events.js";
import { KeyedQueue } from "./keyed-queue.js";
import { limitedEmbedder, limitedExtractor, limitedJudge, limitedModel, limitedTrained } from "./patience.js";
import type { CheckedHubOptions } from "./settings.js";

/** The store, the models and the work in flight, which all workspaces of one hub share. */
export class Runtime {
  readonly events: Events;
  readonly store: MemoryStore;
  readonly engine: Engine;
  readonly tracing: Tracing;
  #embedder: Embedder;
  readonly #options: CheckedHubOptions;
  readonly #writes = new KeyedQueue();
  readonly #erasures: Erasures;
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();
  #opened: Promise<void> | undefined;
  #closed: Promise<void> | undefined;

  constructor(options: CheckedHubOptions) {
    const { path = ".mnemos/memory.db", contradictionModel } = options;
    this.#options = options;
    this.events = new Events(options.workspaceId);
    this.tracing = new Tracing(options.tracing);
    this.store = options.store ?? sqliteStore({ path });
    this.#erasures = new Erasures(this.store);
    this.#embedder = options.embedder ?? localEmbedder();
    this.engine = engineOf(contradictionModel);
    setMaxListeners(0, this.#closing.signal);
  }

  get embedder(): Embedder {
    return this.#embedder;
  }

  /** For after the store has moved to this embedder. */
  useEmbedder(embedder: Embedder): void {
    this.#embedder = embedder;
    this.#opened = undefined;
  }

  /** Runs one public call on the open store. Whatever goes wrong reaches the caller as a `MnemosError`. */
  run<Result>(workspaceId: string, operation: (context: HubContext) => Promise<Result>, call?: Call): Promise<Result> {
    return this.track(async () => {
      await this.#open();
      return call?.signal || call?.isBulk
        ? this.#runCall(workspaceId, operation, call)
        : operation(this.contextFor(workspaceId));
    });
  }

  /** The call's signal and its watch for erasures end with it, and so never reach the background work that it starts. */
  async #runCall<Result>(
    workspaceId: string,
    operation: (context: HubContext) => Promise<Result>,
    { signal, isBulk }: Call,
  ): Promise<Result> {
    const own = new AbortController();
    setMaxListeners(0, own.signal);
    const passOn = (): void => own.abort(signal?.reason);
    if (signal?.aborted) passOn();
    signal?.addEventListener("abort", passOn);
    let erasuresBefore = isBulk ? this.#erasures.count() : undefined;
    const counted = Promise.allSettled([erasuresBefore]);
    const beforeCommit = async (userId: string | null): Promise<void> => {
      if (erasuresBefore) await this.#erasures.refuseIfErasedAfter(await erasuresBefore, { workspaceId, userId });
    };
    try {
      return await operation({ ...this.contextFor(workspaceId, own.signal), beforeCommit });
    } finally {
      signal?.removeEventListener("abort", passOn);
      erasuresBefore = undefined;
      await counted;
    }
  }

  /** Takes its place among the user's writes, and stops the bulk writes that began before it. */
  async eraseUser({ workspaceId, serialize }: HubContext, userId: string): Promise<void> {
    const announced = this.#erasures.announce({ workspaceId, userId }).catch(failBeforeWriting);
    const erase = (): Promise<void> => announced.then(() => this.store.eraseScope({ workspaceId, userId }));
    await Promise.all([announced, serialize(userId, erase)]);
  }

  patience(signal?: AbortSignal): Patience {
    return { timeoutMs: this.#options.stallTimeoutMs, signal };
  }

  /** As `run`, but leaves opening the store to the operation. */
  async track<Result>(operation: () => Promise<Result>): Promise<Result> {
    if (this.#closed) {
      throw new MnemosError({ code: "CLOSED", message: "This hub is closed. Create a new MemoryHub to go on." });
    }
    try {
      return await this.#hold(operation());
    } catch (error) {
      throw asMnemosError(error, "INTERNAL", "An unexpected error stopped the operation");
    }
  }

  /** Refuses new calls, and lets those under way finish before the store closes. */
  close(): Promise<void> {
    this.#closed ??= (async () => {
      this.#closing.abort();
      while (this.#inFlight.size > 0) await Promise.allSettled(this.#inFlight);
      await this.store.close();
    })();
    return this.#closed;
  }

  contextFor(workspaceId: string, signal?: AbortSignal): HubContext {
    const { judge, extractor } = this.#options;
    const { secondOpinion } = this.engine;
    const patience = this.patience(signal);
    const embedder = limitedEmbedder(this.#embedder, patience);
    const trained = this.engine.trained && limitedTrained(this.engine.trained, patience);
    const report = (error: MnemosError): void => this.events.report(workspaceId, error);
    return {
      workspaceId,
      store: this.store,
      settings: this.#options,
      embedderId: embedder.id,
      dimensions: embedder.dimensions,
      pairModel: trained?.pairModel ?? null,
      reader: trained?.reader ?? null,
      secondOpinion: secondOpinion && limitedModel(secondOpinion, patience),
      judge: judge ? limitedJudge(judge, patience) : null,
      extractor: extractor ? limitedExtractor(extractor, patience) : null,
      signal,
      closing: this.#closing.signal,
      now: () => this.#now(),
      embed: (texts) => embedChecked(embedder, texts),
      emit: (event, payload) => {
        if (event === "conflict") this.tracing.noteConflict(payload as Conflict);
        this.events.emit(workspaceId, event, payload);
      },
      report,
      serialize: (userId, write) => {
        const user = scopeKey({ workspaceId, userId });
        return this.#writes.run(user, () => inLane({ user, isUrgent: false }, write), signal);
      },
      urgently: (userId, read) => inLane({ user: scopeKey({ workspaceId, userId }), isUrgent: true }, read),
      background: (description, work) => {
        this.#hold(work()).catch((error: unknown) => report(asMnemosError(error, "INTERNAL", `${description} failed`)));
      },
    };
  }

  async #hold<Result>(work: Promise<Result>): Promise<Result> {
    this.#inFlight.add(work);
    try {
      return await work;
    } finally {
      this.#inFlight.delete(work);
    }
  }

  #now(): string {
    const now = toIsoTime(this.#options.clock?.() ?? new Date());
    if (now) return now;
    throw new MnemosError({ code: "INVALID_CONFIG", message: "options.clock must return a valid Date." });
  }

  /** A failure is not remembered, so the next call tries again. */
  #open(): Promise<void> {
    this.#opened ??= (async () => {
      await this.store.open();
      await this.#adoptEmbedder();
      await rebuildOutdatedReadings(this.store, (workspaceId) => this.contextFor(workspaceId));
    })().catch((error: unknown) => {
      this.#opened = undefined;
      failBeforeWriting(error);
    });
    return this.#opened;
  }

  async #adoptEmbedder(): Promise<void> {
    const given = { id: this.#embedder.id, dimensions: this.#embedder.dimensions };
    const stored = await this.store.adoptEmbedder(given);
    if (stored.id === given.id && stored.dimensions === given.dimensions) return;
    // A store with nothing in it is not tied to an embedder that was merely tried.
    const isEmpty = (await this.store.listScopes({ limit: 1 })).length === 0;
    if (isEmpty && (await this.store.switchEmbedder(given))) return;
    throw new MnemosError({
      code: "EMBEDDER_MISMATCH",
      message: `This store's vectors come from "${stored.id}" (${stored.dimensions} dimensions), not "${given.id}" (${given.dimensions}). Use that embedder, or call hub.reembed() to move the store to this one.`,
      details: { stored, given },
    });
  }
}
