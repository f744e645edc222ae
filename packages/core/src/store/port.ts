import type { ConflictState } from "../memory/conflict.js";
import type { Json } from "../memory/memory.js";
import type { CheckRecord, ConflictRecord, LogEntry, MemoryRecord, Scope } from "../memory/records.js";
import type { MemoryFilter } from "./filter.js";

export interface EmbedderIdentity {
  id: string;
  dimensions: number;
}

export interface ScopeState {
  /** 0 for a scope never written. It only rises, even across `eraseScope`. */
  revision: number;
  /** How many memories it holds, of any status. */
  size: number;
}

/** A small value kept beside a scope's memories, such as an idempotency receipt or a check's watermark. */
export interface Mark {
  key: string;
  value: Json;
}

export interface ScopeChanges {
  scope: Scope;
  expectedRevision: number;
  /** The scope's revision afterwards. Equal to `expectedRevision` when only marks change, or nothing does. */
  revision: number;
  /** Inserted or replaced by id. A new record comes with its unit vector; without one, the stored vector stays. */
  memories: { record: MemoryRecord; vector?: Float32Array }[];
  /** Removed for good, with their vectors and usage. */
  deletedMemoryIds: string[];
  conflicts: ConflictRecord[];
  log: LogEntry[];
  marks: Mark[];
}

export interface ChangeSet {
  /** The embedder that made the vectors. */
  embedderId: string;
  scopes: ScopeChanges[];
}

/** Ascending by id, compared bytewise. */
export interface Page {
  afterId?: string;
  limit: number;
}

/** The scopes of one query are all in one workspace. Filters apply before any limit. */
export interface Query {
  scopes: readonly Scope[];
  filter: MemoryFilter;
}

export interface Match {
  record: MemoryRecord;
  /** Cosine to the query's vector, within 0.01; 0 when it has none. */
  similarity: number;
}

export interface ConflictQuery {
  workspaceId: string;
  /** Left out, every scope of the workspace. */
  userIds?: readonly (string | null)[];
  ids?: readonly string[];
  /** Either side is one of these. */
  memoryIds?: readonly string[];
  state?: ConflictState;
  /** Left out, all of them, in the same order. */
  page?: Page;
  /** By falling id; `page.afterId` then means below that id. */
  descending?: boolean;
}

/** How often and how lately a memory was recalled. It is kept outside the log and the revision. */
export interface Usage {
  memoryId: string;
  count: number;
  lastRecalledAt: string;
}

/** @experimental */
export interface StoreConnection {
  /** Connects and migrates. Safe to repeat, to retry after a failure, and to race from several processes. */
  open(): Promise<void>;
  close(): Promise<void>;
}

/**
 * The only ways in which a scope changes.
 *
 * @experimental
 */
export interface StoreWrites {
  /**
   * Applies every change in every scope, or none. When two writers start from the same revision, one succeeds and the
   * other rejects with `STALE_REVISION`. Rejects with `EMBEDDER_MISMATCH` if the store has moved to another embedder.
   * Once a commit that deletes memories has resolved, the store retains no copy of what it deleted or overwrote.
   */
  commit(changes: ChangeSet): Promise<void>;
  /** Removes all that the scope holds, its checks included, and retains no copy. */
  eraseScope(scope: Scope): Promise<void>;
}

/**
 * What a scope holds, by id or in pages.
 *
 * @experimental
 */
export interface StoreReads {
  scopeState(scope: Scope): Promise<ScopeState>;
  /** Scopes that have been written and not erased, ordered by workspace, then user, with the shared scope first. */
  listScopes(options: { workspaceId?: string; after?: Scope; limit: number }): Promise<Scope[]>;

  /** Those that exist, in no set order. */
  getMemories(scopes: readonly Scope[], ids: readonly string[]): Promise<MemoryRecord[]>;
  listMemories(query: Query & { page: Page }): Promise<MemoryRecord[]>;
  getVectors(scopes: readonly Scope[], ids: readonly string[]): Promise<Map<string, Float32Array>>;
  listConflicts(query: ConflictQuery): Promise<ConflictRecord[]>;
  /** Ascending by revision. */
  readLog(scope: Scope, page: { afterRevision: number; limit: number }): Promise<LogEntry[]>;
  /** The marks with these keys, or without keys all of the scope's. */
  getMarks(scope: Scope, keys?: readonly string[]): Promise<Mark[]>;
}

/** @experimental */
export interface StoreSearches {
  /**
   * The most similar first. With `minSimilarity`, only those that reach it, and the store may trade a rare miss close
   * to that bound for speed.
   */
  nearest(query: Query & { vector: Float32Array; limit: number; minSimilarity?: number }): Promise<Match[]>;
  /**
   * Records that carry any of `keys`, each once. Of a key's records it takes the `limitPerKey` most similar to
   * `vector`, or without one those with the highest ids.
   */
  findByKeys(query: Query & { keys: readonly string[]; limitPerKey: number; vector?: Float32Array }): Promise<Match[]>;
  /**
   * Records that carry any of `terms`, by falling `coverage`, then falling id. Coverage is the weight of the terms that
   * a record carries over the weight of all. A term weighs `ln(1 + N / max(1, n))`, where the scopes hold `N` records
   * of any kind and `n` of them carry it.
   */
  matchTerms(
    query: Query & { terms: readonly string[]; limit: number; vector?: Float32Array },
  ): Promise<(Match & { coverage: number })[]>;
}

/**
 * What is kept outside the log and the revision: recall counters, consistency checks and settings.
 *
 * @experimental
 */
export interface StoreBookkeeping {
  /** Adds the counts and keeps the later time. Memories that no longer exist are skipped. */
  addUsage(scope: Scope, usage: readonly Usage[]): Promise<void>;
  getUsage(scopes: readonly Scope[], memoryIds: readonly string[]): Promise<Usage[]>;

  /** Inserts or replaces. */
  putCheck(check: CheckRecord): Promise<void>;
  getCheck(workspaceId: string, checkId: string): Promise<CheckRecord | undefined>;
  listChecks(workspaceId: string, page: Page): Promise<CheckRecord[]>;

  /** Store-wide values, such as which process has taken a scheduled run. */
  getSetting(key: string): Promise<string | undefined>;
  /** Sets the value only if it still is `expected`. Of racing callers, one is told `true`. */
  swapSetting(key: string, expected: string | undefined, next: string): Promise<boolean>;
}

/**
 * Which embedder made the vectors, and the move to another.
 *
 * @experimental
 */
export interface StoreEmbedders {
  /** Records this embedder if the store has none yet, and returns the one that it has. */
  adoptEmbedder(embedder: EmbedderIdentity): Promise<EmbedderIdentity>;
  /** Memories, of any scope, that have no staged vector from this embedder. */
  listUnstaged(embedderId: string, limit: number): Promise<MemoryRecord[]>;
  /** Keeps vectors for `switchEmbedder`; searches ignore them. A memory that is no longer at `revision` is skipped. */
  stageVectors(
    embedderId: string,
    vectors: readonly { scope: Scope; id: string; revision: number; vector: Float32Array }[],
  ): Promise<void>;
  /**
   * If every memory has a staged vector, atomically makes those the vectors and this the embedder. From then on a
   * search through a store object that had adopted the earlier embedder rejects with `EMBEDDER_MISMATCH`.
   */
  switchEmbedder(embedder: EmbedderIdentity): Promise<boolean>;
}

/**
 * Where memories live. A store holds no conflict logic. Every read sees every commit acknowledged before it began, by
 * any process. Ids match exactly. Every failure is a `MnemosError`, after which the store can be used again.
 *
 * @experimental
 */
export interface MemoryStore
  extends StoreConnection,
    StoreWrites,
    StoreReads,
    StoreSearches,
    StoreBookkeeping,
    StoreEmbedders {}
