import type { BulkOptions } from "./memory/api.js";
import type { AutoResolve, ConsistencyCheck } from "./memory/check.js";
import type { Conflict } from "./memory/conflict.js";
import type { MnemosError } from "./memory/errors.js";
import type { ContradictionModel, Embedder, Extractor, Judge } from "./models/ports.js";
import type { MemoryStore } from "./store/port.js";

export interface DecayOptions {
  /** Per day. Default 0.02. */
  rate?: number;
  /** What each repeat or recall adds. Default 0.02. */
  boost?: number;
  /** The most that repeats and recalls can add. Default 0.08. */
  maxBoost?: number;
  /** The strength under which `consolidate` archives an episode. Default 0.1. */
  threshold?: number;
}

export interface PromotionOptions {
  /** In how many distinct sessions a pattern must appear. Default 3. */
  minSessions?: number;
  /** The cosine from which two episodes may be one pattern. Default 0.5. */
  similarityThreshold?: number;
}

export interface ConsolidationOptions {
  /** Consolidates a user's memory in the background after a write, when it is due. Default `true`. */
  auto?: boolean;
  /** How long after the write. Default 60. */
  delaySeconds?: number;
  /** How long after its last run a user's memory is due again. Default 24. */
  intervalHours?: number;
  /** How long what a user asks in chat to have forgotten can still be brought back by `undo`. Default 7. */
  forgetAfterDays?: number;
}

export interface ConsistencyCheckOptions {
  /** Runs the check on `schedule`. Default `false`: on demand only. */
  enabled?: boolean;
  /** Default `"flag-for-review"`. */
  autoResolve?: AutoResolve;
  /** Cron syntax. Default `"0 3 * * *"`. */
  schedule?: string;
  /** An IANA name. Default `"UTC"`. */
  timeZone?: string;
  /** Whether a scheduled run covers this hub's workspace, the default, or all in the store. */
  workspaces?: "own" | "all";
  /** Default 0.75. */
  similarityThreshold?: number;
  /** Default 0.6. */
  confidenceThreshold?: number;
  /** Lets any entry, a user's chat included, retire a shared one. For single-user installations. Default `false`. */
  retireShared?: boolean;
}

export interface TracingOptions {
  /** Adds queries, memory text and user ids to spans, where erasure cannot reach them. Default `false`. */
  content?: boolean;
}

export interface HubOptions {
  /** An SQLite file, or `":memory:"`. Default `.mnemos/memory.db`. */
  path?: string;
  store?: MemoryStore;
  /** Default `"default"`. */
  workspaceId?: string;
  embedder?: Embedder;
  /** `false` loads neither trained model. A model of your own confirms or vetoes what the pair model finds. */
  contradictionModel?: ContradictionModel | false;
  judge?: Judge;
  extractor?: Extractor;
  /** How long to wait for each answer of a model, and each part of an import's stream. Default 60,000. */
  stallTimeoutMs?: number;
  /** The least cosine at which a neighbour is compared; it rises as a scope fills. Default 0.1. */
  similarityThreshold?: number;
  /** Whether a replaced memory stays in the trail. Default `"keep"`. */
  corrections?: "keep" | "delete";
  decay?: DecayOptions;
  promotion?: PromotionOptions;
  consolidation?: ConsolidationOptions;
  consistencyCheck?: ConsistencyCheckOptions;
  /** OpenTelemetry spans. By default they are made if `@opentelemetry/api` is installed; `true` requires it. */
  tracing?: TracingOptions | boolean;
  clock?: () => Date;
}

/** What `hub.on` reports, for that hub's workspace and this process. */
export interface HubEvents {
  /** Every logged conflict, after its commit. */
  conflict: Conflict;
  /** Those that wait for review. */
  flagged: Conflict;
  /** `resolveConflict` or `undo` has changed it. */
  reviewed: Conflict;
  /** A consistency check has completed or failed. */
  check: ConsistencyCheck;
  /** A failure that no caller is waiting for. With no listener it becomes a process warning. */
  error: MnemosError;
}

export interface ReembedOptions extends BulkOptions {
  /** The embedder to move to. Default: this hub's. */
  embedder?: Embedder;
}
