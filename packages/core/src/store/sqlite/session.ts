import { setImmediate as nextTurn } from "node:timers/promises";
import { MnemosError, messageOf, onceCommitted } from "../../memory/errors.js";
import type { Scope } from "../../memory/records.js";
import type { ScopeIndex } from "../search/scope-index.js";
import { Connection } from "./connection.js";
import { scrubWal } from "./erasure.js";
import { isBusy, notOpen, storeError } from "./errors.js";
import { type Flush, takeOverFlushing } from "./flush.js";
import { IndexCache } from "./index-cache.js";
import { openDatabase } from "./open.js";
import { retryWhileBusy, type Target } from "./retry.js";
import { type StoredScope, storedScopes } from "./scopes.js";

interface SessionOptions extends Target {
  cacheBytes: number;
}

interface Open {
  db: Connection;
  cache: IndexCache;
  flush: Flush;
}

/** Owns the connection and its cache, and turns synchronous work on them into calls that wait without blocking. */
export class Session {
  readonly #options: SessionOptions;
  #open: Open | undefined;
  #opening: Promise<void> | undefined;
  #turns: Promise<void> = Promise.resolve();

  constructor(options: SessionOptions) {
    this.#options = options;
  }

  open(): Promise<void> {
    this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  async close(): Promise<void> {
    // A failure to open belongs to whoever asked for it.
    await Promise.allSettled([this.#opening]);
    const db = this.#open?.db;
    this.#open = this.#opening = undefined;
    try {
      db?.close();
    } catch (error) {
      throw storeError(error, this.#options.path);
    }
  }

  /** Runs `work` again while the file is locked, so it must change nothing unless it succeeds. */
  use<Result>(work: (db: Connection, cache: IndexCache) => Result): Promise<Result> {
    return retryWhileBusy(this.#options, () => {
      if (!this.#open) throw notOpen(this.#options.path);
      this.#open.cache.notice();
      return work(this.#open.db, this.#open.cache);
    });
  }

  read<Result>(work: (db: Connection) => Result): Promise<Result> {
    return this.use((db) => db.snapshot(() => work(db)));
  }

  /** `committed` runs in the tick of the commit. The call resolves only once the commit is on the disk. */
  async write<Result>(
    work: (db: Connection) => Result,
    committed?: (cache: IndexCache, result: Result) => void,
  ): Promise<Result> {
    const { result, flushed } = await this.use((db, cache) => {
      const result = db.write(() => work(db));
      committed?.(cache, result);
      return { result, flushed: this.#open?.flush() };
    });
    await flushed;
    return result;
  }

  /** A write that the cache must read back from the file. */
  writeUnfollowed<Result>(work: (db: Connection) => Result): Promise<Result> {
    return this.write(work, (cache) => cache.invalidate());
  }

  readEach<Item>(scopes: readonly Scope[], read: (db: Connection, scope: StoredScope) => Item[]): Promise<Item[]> {
    return this.read((db) => storedScopes(db, scopes).flatMap((scope) => read(db, scope)));
  }

  /** Runs `search` in the same tick in which the indexes are found up to date, so it never sees half a commit. */
  async search<Result>(
    scopes: readonly Scope[],
    search: (indexes: ScopeIndex[], cache: IndexCache) => Result[],
  ): Promise<Result[]> {
    const attempt = (how: "fresh" | "step") =>
      this.use((_, cache) => {
        const indexes = cache[how](scopes);
        return indexes && search(indexes, cache);
      });
    let found = await attempt("fresh");
    if (found) return found;
    const release = await this.use((_, cache) => cache.hold(scopes));
    try {
      while (!found) {
        await this.takeTurn();
        found = await attempt("step");
      }
      return found;
    } finally {
      release();
    }
  }

  /** Gives each caller its own turn of the event loop, so that many slices of work do not add up to one stall. */
  takeTurn(): Promise<void> {
    this.#turns = this.#turns.then(() => nextTurn());
    return this.#turns;
  }

  /** Once a deletion is committed, even if its sync then fails, takes what it deleted out of the cache and the WAL. */
  scrubAfter(deleting: Promise<unknown>): Promise<void> {
    return onceCommitted(deleting, () => this.#scrub());
  }

  async #scrub(): Promise<void> {
    this.#open?.cache.invalidate();
    try {
      await this.use(scrubWal);
    } catch (error) {
      const { path } = this.#options;
      const { code, cause = error } = storeError(error, path);
      const message = `The deletion is committed, but the WAL of "${path}" may still hold the text (${messageOf(cause)}). It is cleared at the next deletion or opening, once other connections have ended their transactions and the disk has room.`;
      throw new MnemosError({ code, message, details: { path, committed: true }, cause });
    }
  }

  async #connect(): Promise<void> {
    const db = new Connection(await openDatabase(this.#options));
    try {
      const cache = await retryWhileBusy(this.#options, () => {
        finishScrub(db);
        return new IndexCache(db, this.#options.cacheBytes);
      });
      this.#open = { db, cache, flush: takeOverFlushing(db) };
    } catch (error) {
      db.close();
      throw error;
    }
  }
}

/** Completes an erasure whose process died. If the WAL is in use, the note stays for the next connection. */
function finishScrub(db: Connection): void {
  try {
    scrubWal(db);
  } catch (error) {
    if (!isBusy(error)) throw error;
  }
}
