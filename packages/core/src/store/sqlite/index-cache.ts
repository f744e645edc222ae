import type { Scope } from "../../memory/records.js";
import { scopeKey } from "../../memory/scopes.js";
import { clearTextCaches } from "../../memory/text-caches.js";
import type { ScopeIndex } from "../search/scope-index.js";
import { CachedScope } from "./cached-scope.js";
import type { ScopeWrite } from "./commit.js";
import type { Connection } from "./connection.js";
import { readStoreRow, type StoreRow } from "./store-row.js";

/** The indexes of the scopes searched most lately, kept in step with the file and within a budget of bytes. */
export class IndexCache {
  readonly #db: Connection;
  readonly #maxBytes: number;
  /** Least recently used first. */
  readonly #scopes = new Map<string, CachedScope>();
  #bytes = 0;
  /** The scopes of the latest search stay even if they alone exceed the budget, or each search would load them anew. */
  #latest: CachedScope[] = [];
  /** Rises whenever another connection may have written. */
  #epoch = 0;
  #dataVersion: number | undefined;
  #store: StoreRow;

  constructor(db: Connection, maxBytes: number) {
    this.#db = db;
    this.#maxBytes = maxBytes;
    this.#store = readStoreRow(db);
  }

  /** As of the last `notice`. */
  get store(): StoreRow {
    return this.#store;
  }

  /** Looks for other connections' commits, in microseconds when there are none. It comes before any other call. */
  notice(): void {
    const dataVersion = this.#db.value<number>("PRAGMA data_version");
    if (dataVersion === this.#dataVersion) return;
    this.#epoch++;
    this.#db.snapshot(() => this.#purge());
    this.#dataVersion = dataVersion;
  }

  /** After this connection has erased something or changed the embedder, which `data_version` does not count. */
  invalidate(): void {
    this.#dataVersion = undefined;
  }

  /** The scopes' indexes, if they are all up to date already. */
  fresh(scopes: readonly Scope[]): ScopeIndex[] | undefined {
    const cached = this.#touch(scopes);
    return cached.every(({ freshAt }) => freshAt === this.#epoch) ? cached.map(({ index }) => index) : undefined;
  }

  /** Does a slice of loading, and returns the indexes once they all equal one snapshot of the file. */
  step(scopes: readonly Scope[]): ScopeIndex[] | undefined {
    return this.#db.snapshot(() => {
      // Vectors may have been switched since `notice`, and must not be mixed with the earlier ones.
      this.#purge();
      const cached = this.#touch(scopes);
      const done = cached.every((one) => this.#resizing(one, () => one.step(this.#db)));
      if (done) for (const one of cached) one.freshAt = this.#epoch;
      this.#evict();
      return done ? cached.map(({ index }) => index) : undefined;
    });
  }

  /** As `fresh`, for a read that can do without the cache and so should neither add to it nor keep a scope in it. */
  peek(scopes: readonly Scope[]): CachedScope[] | undefined {
    const cached = [...new Set(scopes.map((scope) => this.#scopes.get(scopeKey(scope))))];
    return cached.every((one): one is CachedScope => one?.freshAt === this.#epoch) ? cached : undefined;
  }

  /** Keeps the scopes from being evicted until the returned function is called. */
  hold(scopes: readonly Scope[]): () => void {
    const cached = this.#touch(scopes);
    for (const one of cached) one.waiting++;
    return () => {
      for (const one of cached) one.waiting--;
    };
  }

  follow(writes: readonly ScopeWrite[]): void {
    for (const write of writes) {
      const cached = this.#scopes.get(scopeKey(write.scope));
      if (cached) this.#resizing(cached, () => cached.follow(write));
    }
    this.#evict();
  }

  /** Drops what has been erased or re-embedded, whether or not its scope is ever searched again. */
  #purge(): void {
    const store = readStoreRow(this.#db);
    // Another process cannot empty this one's.
    if (store.erasures !== this.#store.erasures) clearTextCaches();
    if (store.vectorGeneration !== this.#store.vectorGeneration) {
      for (const cached of this.#scopes.values()) this.#resizing(cached, () => cached.reset());
    } else if (store.erasures !== this.#store.erasures) {
      const sql = "SELECT scope FROM scopes WHERE last_erasure > 0 AND last_erasure > ?";
      const keys = new Set<number | undefined>(this.#db.values<number>(sql, this.#store.erasures));
      for (const [name, cached] of this.#scopes) {
        // A waiting search is catching it up already, and frequent deletions must not keep restarting that.
        if (!keys.has(cached.key) || cached.waiting > 0) continue;
        this.#resizing(cached, () => cached.step(this.#db) || cached.reset());
        // The entry itself names the user.
        if (cached.index.size === 0) this.#drop(name, cached);
      }
    }
    this.#store = store;
  }

  #touch(scopes: readonly Scope[]): CachedScope[] {
    const touched: CachedScope[] = [];
    for (const scope of scopes) {
      const name = scopeKey(scope);
      const cached = this.#scopes.get(name) ?? new CachedScope(scope);
      if (!this.#scopes.delete(name)) this.#bytes += cached.index.bytes;
      this.#scopes.set(name, cached);
      if (!touched.includes(cached)) touched.push(cached);
    }
    this.#latest = touched;
    return touched;
  }

  #resizing<Result>(cached: CachedScope, change: () => Result): Result {
    const before = cached.index.bytes;
    try {
      return change();
    } finally {
      this.#bytes += cached.index.bytes - before;
    }
  }

  #evict(): void {
    for (const [name, cached] of this.#scopes) {
      if (this.#bytes <= this.#maxBytes) return;
      if (cached.waiting === 0 && !this.#latest.includes(cached)) this.#drop(name, cached);
    }
  }

  #drop(name: string, cached: CachedScope): void {
    this.#scopes.delete(name);
    this.#latest = this.#latest.filter((other) => other !== cached);
    this.#bytes -= cached.index.bytes;
  }
}
