import type { MnemosError } from "./memory/errors.js";
import type { ContradictionModel, Extractor, Judge } from "./models/ports.js";
import type { PairModel, ReaderModel } from "./models/trained/ports.js";
import type {
  ConsistencyCheckOptions,
  ConsolidationOptions,
  DecayOptions,
  HubEvents,
  PromotionOptions,
} from "./options.js";
import type { MemoryStore } from "./store/port.js";

/** The hub's options, validated and with their defaults. */
export interface Settings {
  similarityThreshold: number;
  corrections: "keep" | "delete";
  decay: Required<DecayOptions>;
  promotion: Required<PromotionOptions>;
  consolidation: Required<ConsolidationOptions>;
  consistencyCheck: Required<ConsistencyCheckOptions>;
}

/** Who causes a change. A `null` id is the operator. */
export interface Actor {
  agentId: string | null;
  trust: number;
}

export const OPERATOR: Actor = { agentId: null, trust: 1 };

/** What can end one public call early. */
export interface Call {
  signal?: AbortSignal;
  /** It writes in several commits, so an erasure that comes between them must stop it. */
  isBulk?: boolean;
}

/** What every feature works with: one workspace's view of an open store and the models. */
export interface HubContext {
  readonly workspaceId: string;
  readonly store: MemoryStore;
  readonly settings: Settings;
  readonly embedderId: string;
  readonly dimensions: number;
  /** Both are `null` with `contradictionModel: false`. */
  readonly pairModel: PairModel | null;
  readonly reader: ReaderModel | null;
  /** A caller's own contradiction model. */
  readonly secondOpinion: ContradictionModel | null;
  readonly judge: Judge | null;
  readonly extractor: Extractor | null;
  /** The caller's. It ends any wait for a model or for the user's queue. */
  readonly signal?: AbortSignal;
  /** Rejects if the call may no longer write to this scope. */
  beforeCommit?(userId: string | null): Promise<void>;
  /** The clock's time, as ISO 8601. */
  now(): string;
  /** Checked unit vectors, one for each text. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  emit<Event extends keyof HubEvents>(event: Event, payload: HubEvents[Event]): void;
  /** Raises the `error` event. */
  report(error: MnemosError): void;
  /** Runs this process's writes to one user's scope, or with `null` the shared scope, one at a time. */
  serialize<Result>(userId: string | null, write: () => Promise<Result>): Promise<Result>;
  /** Runs a read that someone waits for, so that its use of the models goes ahead of writes. */
  urgently<Result>(userId: string | null, read: () => Result): Result;
  /** Starts work that no caller waits for. `close` waits for it, and its failure is reported. */
  background(description: string, work: () => Promise<void>): void;
  /** Aborted when `close` is called, so that background work can stop early or flush. */
  readonly closing: AbortSignal;
}
