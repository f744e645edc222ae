import { type Conflict, LIMITS, type MemoryHub } from "@mnemos/core";

const POLL_MS = 2_000;
/** An id is drawn before its commit, so another process can commit one that sorts before ids already seen. */
const COMMIT_LAG_MS = 60_000;

/** Reports each conflict that joins a workspace's review queue, once, whichever process flagged it. */
export class QueueWatcher {
  readonly listeners = new Set<(conflict: Conflict) => void>();
  /** Resolves when what was already waiting has been noted. */
  readonly started: Promise<void>;
  readonly #hub: MemoryHub;
  readonly #report: (error: unknown) => void;
  readonly #stopListening: () => void;
  readonly #seenAt = new Map<string, number>();
  #floor: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;
  #isFailing = false;

  constructor(hub: MemoryHub, report: (error: unknown) => void) {
    this.#hub = hub;
    this.#report = report;
    this.#stopListening = hub.on("flagged", (conflict) => this.#announce(conflict));
    this.started = hub.listConflicts({ state: "pending", order: "newest", limit: 1 }).then(([latest]) => {
      this.#floor = latest?.id;
      this.#schedule();
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#stopListening();
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    if (!this.#isStopped) this.#timer = setTimeout(() => void this.#poll(), POLL_MS).unref();
  }

  async #poll(): Promise<void> {
    try {
      let after = this.#floor;
      do {
        const page = await this.#hub.listConflicts({ state: "pending", after, limit: LIMITS.results });
        for (const conflict of page) this.#announce(conflict);
        after = page[LIMITS.results - 1]?.id;
      } while (after !== undefined && !this.#isStopped);
      this.#raiseFloor();
      this.#isFailing = false;
    } catch (error) {
      // An outage is reported once, and the next poll that works catches up.
      if (!this.#isFailing && !this.#isStopped) this.#report(error);
      this.#isFailing = true;
    }
    this.#schedule();
  }

  #announce(conflict: Conflict): void {
    if (this.#seenAt.has(conflict.id)) return;
    this.#seenAt.set(conflict.id, performance.now());
    for (const listener of this.listeners) listener(conflict);
  }

  #raiseFloor(): void {
    for (const [id, seenAt] of this.#seenAt) {
      if (performance.now() - seenAt < COMMIT_LAG_MS) return;
      if (this.#floor === undefined || id > this.#floor) this.#floor = id;
      this.#seenAt.delete(id);
    }
  }
}
