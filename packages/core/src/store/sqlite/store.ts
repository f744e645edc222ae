import type { CheckRecord, ConflictRecord, LogEntry, MemoryRecord, Scope } from "../../memory/records.js";
import type {
  ChangeSet,
  ConflictQuery,
  EmbedderIdentity,
  Mark,
  Match,
  MemoryStore,
  Page,
  Query,
  ScopeState,
  Usage,
} from "../port.js";
import type { ScopeIndex } from "../search/scope-index.js";
import { findByKeys, matchTerms, nearest } from "../search/searches.js";
import * as books from "./bookkeeping.js";
import { applyChanges } from "./commit.js";
import { hasPendingConflicts, listConflicts } from "./conflicts.js";
import type { Connection } from "./connection.js";
import { listUnstaged, recordEmbedder, stageVector, storedEmbedder, switchEmbedder } from "./embedders.js";
import { eraseScope } from "./erasure.js";
import { embedderMismatch, wrongDimensions } from "./errors.js";
import { listMemories } from "./list.js";
import { getMemories, getVectors } from "./memories.js";
import { parseOptions } from "./options.js";
import { findScope, listScopes, type StoredScope, storedScopes } from "./scopes.js";
import { Session } from "./session.js";

export interface SqliteStoreOptions {
  /** A file, which is created with its folders, or `":memory:"`. */
  path: string;
  /** The budget for in-memory search indexes; default 256 MiB. The scopes being searched stay even if they exceed it. */
  cacheBytes?: number;
  /** How long to wait for another connection's lock before `STORE_BUSY`; default 30,000. */
  busyTimeoutMs?: number;
}

/** A store in one SQLite file, which any number of processes on one machine can share. */
export function sqliteStore(options: SqliteStoreOptions): MemoryStore {
  return new SqliteStore(new Session(parseOptions(options)));
}

type Argument<Method extends keyof MemoryStore, Index extends number = 0> = Parameters<MemoryStore[Method]>[Index];

class SqliteStore implements MemoryStore {
  readonly #session: Session;
  #adopted: EmbedderIdentity | undefined;
  #unstagedFrom = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  open(): Promise<void> {
    return this.#session.open();
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  async commit(changes: ChangeSet): Promise<void> {
    await this.#session.use((db, cache) => cache.follow(db.write(() => applyChanges(db, changes))));
    if (changes.scopes.some((scope) => scope.deletedMemoryIds.length > 0)) await this.#session.scrub();
  }

  async eraseScope(scope: Scope): Promise<void> {
    await this.#writeUnfollowed((db) => eraseScope(db, scope));
    await this.#session.scrub();
  }

  scopeState(scope: Scope): Promise<ScopeState> {
    return this.#session.use((db) => {
      const { revision = 0, size = 0 } = findScope(db, scope) ?? {};
      return { revision, size };
    });
  }

  listScopes(options: Argument<"listScopes">): Promise<Scope[]> {
    return this.#session.use((db) => listScopes(db, options));
  }

  getMemories(scopes: readonly Scope[], ids: readonly string[]): Promise<MemoryRecord[]> {
    return this.#session.use((db, cache) => {
      const indexes = cache.peek(scopes);
      if (indexes) return indexes.flatMap((index) => [...new Set(ids)].flatMap((id) => index.get(id) ?? []));
      return db.snapshot(() => storedScopes(db, scopes).flatMap((scope) => getMemories(db, scope, ids)));
    });
  }

  listMemories(query: Query & { page: Page }): Promise<MemoryRecord[]> {
    return listMemories(this.#session, query);
  }

  async getVectors(scopes: readonly Scope[], ids: readonly string[]): Promise<Map<string, Float32Array>> {
    return new Map(await this.#readEach(scopes, (db, scope) => getVectors(db, scope, ids)));
  }

  nearest(query: Argument<"nearest">): Promise<Match[]> {
    return this.#search(query, nearest);
  }

  findByKeys(query: Argument<"findByKeys">): Promise<Match[]> {
    return this.#search(query, findByKeys);
  }

  matchTerms(query: Argument<"matchTerms">): Promise<(Match & { coverage: number })[]> {
    return this.#search(query, matchTerms);
  }

  listConflicts(query: ConflictQuery): Promise<ConflictRecord[]> {
    const { workspaceId, userIds, state } = query;
    return this.#session.read((db) => {
      const scopes = userIds?.map((userId) => ({ workspaceId, userId }));
      let keys = scopes && storedScopes(db, scopes).map(({ key }) => key);
      // Every recall asks which of its hits are disputed, and in most scopes nothing is.
      if (state === "pending") keys = keys?.filter((key) => hasPendingConflicts(db, workspaceId, key));
      return keys?.length === 0 ? [] : listConflicts(db, query, keys);
    });
  }

  readLog(scope: Scope, page: Argument<"readLog", 1>): Promise<LogEntry[]> {
    return this.#readEach([scope], (db, { key }) => books.readLog(db, key, page));
  }

  getMarks(scope: Scope, keys?: readonly string[]): Promise<Mark[]> {
    return this.#readEach([scope], (db, { key }) => books.getMarks(db, key, keys));
  }

  addUsage(scope: Scope, usage: readonly Usage[]): Promise<void> {
    return this.#session.write((db) => {
      const row = findScope(db, scope);
      if (row) for (const one of usage) books.addUsage(db, row.key, one);
    });
  }

  getUsage(scopes: readonly Scope[], memoryIds: readonly string[]): Promise<Usage[]> {
    return this.#readEach(scopes, (db, { key }) => books.getUsage(db, key, memoryIds));
  }

  putCheck(check: CheckRecord): Promise<void> {
    return this.#session.write((db) => books.putCheck(db, check));
  }

  getCheck(workspaceId: string, checkId: string): Promise<CheckRecord | undefined> {
    return this.#session.use((db) => books.getCheck(db, workspaceId, checkId));
  }

  listChecks(workspaceId: string, page: Page): Promise<CheckRecord[]> {
    return this.#session.use((db) => books.listChecks(db, workspaceId, page));
  }

  getSetting(key: string): Promise<string | undefined> {
    return this.#session.use((db) => books.getSetting(db, key));
  }

  swapSetting(key: string, expected: string | undefined, next: string): Promise<boolean> {
    return this.#session.write((db) => books.swapSetting(db, key, expected, next));
  }

  async adoptEmbedder(embedder: EmbedderIdentity): Promise<EmbedderIdentity> {
    // Read first, so that opening an existing store never waits for the write lock.
    this.#adopted =
      (await this.#session.use(storedEmbedder)) ??
      (await this.#writeUnfollowed((db) => storedEmbedder(db) ?? recordEmbedder(db, embedder)));
    return { ...this.#adopted };
  }

  async listUnstaged(embedderId: string, limit: number): Promise<MemoryRecord[]> {
    const { records, from } = await this.#session.read((db) => listUnstaged(db, embedderId, limit, this.#unstagedFrom));
    this.#unstagedFrom = from;
    return records;
  }

  stageVectors(embedderId: string, vectors: Argument<"stageVectors", 1>): Promise<void> {
    return this.#session.write((db) => {
      for (const vector of vectors) stageVector(db, embedderId, vector);
    });
  }

  async switchEmbedder(embedder: EmbedderIdentity): Promise<boolean> {
    const switched = await this.#writeUnfollowed((db) => switchEmbedder(db, embedder));
    if (switched) this.#adopted = { id: embedder.id, dimensions: embedder.dimensions };
    return switched;
  }

  /** A write that the cache must read back from the file. */
  #writeUnfollowed<Result>(change: (db: Connection) => Result): Promise<Result> {
    return this.#session.use((db, cache) => {
      cache.invalidate();
      return db.write(() => change(db));
    });
  }

  #readEach<Item>(scopes: readonly Scope[], read: (db: Connection, scope: StoredScope) => Item[]): Promise<Item[]> {
    return this.#session.read((db) => storedScopes(db, scopes).flatMap((scope) => read(db, scope)));
  }

  #search<Search extends Query & { vector?: Float32Array }, Result>(
    query: Search,
    search: (indexes: ScopeIndex[], query: Search) => Result[],
  ): Promise<Result[]> {
    return this.#session.search(query.scopes, (indexes, { store: { embedderId, dimensions } }) => {
      if (embedderId !== null && this.#adopted && this.#adopted.id !== embedderId) {
        throw embedderMismatch(embedderId, this.#adopted.id);
      }
      if (dimensions !== null && query.vector && query.vector.length !== dimensions) {
        throw wrongDimensions(dimensions, query.vector.length);
      }
      return search(indexes, query);
    });
  }
}
