import { MnemosError } from "../memory/errors.js";
import { digest } from "../memory/ids.js";
import type { Scope } from "../memory/records.js";
import type { MemoryStore } from "../store/port.js";
import { KeyedQueue } from "./keyed-queue.js";

const COUNT = "erasures";
const lastErasureKey = ({ workspaceId, userId }: Scope): string => `erased:${digest(workspaceId, userId)}`;

/** Numbers erasures in the store, so that a write of many commits, in any process, sees one that came after it began. */
export class Erasures {
  readonly #store: MemoryStore;
  /** Keeps this process's erasures and beginnings in the order in which they were called. */
  readonly #order = new KeyedQueue();

  constructor(store: MemoryStore) {
    this.#store = store;
  }

  /** How many there have been. */
  count(): Promise<number> {
    return this.#order.run(COUNT, () => this.#read(COUNT));
  }

  /** Comes before the erasure itself, which then turns away any commit that looked too early. */
  announce(scope: Scope): Promise<void> {
    return this.#order.run(COUNT, async () => {
      const number = await this.#change(COUNT, (count) => count + 1);
      await this.#change(lastErasureKey(scope), (last) => Math.max(last, number));
    });
  }

  async refuseIfErasedAfter(count: number, scope: Scope): Promise<void> {
    if (scope.userId === null || (await this.#read(lastErasureKey(scope))) <= count) return;
    throw new MnemosError({
      code: "ERASED",
      message: "The user was erased after this call began, so it was stopped, and nothing of theirs is kept.",
      details: { userId: scope.userId },
    });
  }

  async #read(key: string): Promise<number> {
    return Number((await this.#store.getSetting(key)) ?? 0);
  }

  async #change(key: string, change: (value: number) => number): Promise<number> {
    for (;;) {
      const stored = await this.#store.getSetting(key);
      const next = change(Number(stored ?? 0));
      if (await this.#store.swapSetting(key, stored, String(next))) return next;
    }
  }
}
