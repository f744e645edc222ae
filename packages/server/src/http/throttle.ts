import { LRUCache } from "lru-cache";
import { Refusal } from "../errors.js";
import type { CheckedLimits } from "../settings.js";

type Slot = "concurrentRequests" | "eventStreams";

interface Usage extends Record<Slot, number> {
  tokens: number;
  refilledAt: number;
}

/** Counts each caller's use apart, so that a busy one cannot use up another's allowance. */
export class Throttle {
  readonly #limits: CheckedLimits;
  // Bounded, since an application's own sign-in can bring any number of callers.
  readonly #usage = new LRUCache<string, Usage>({ max: 10_000 });

  constructor(limits: CheckedLimits) {
    this.#limits = limits;
  }

  /** A token bucket that holds one second's worth. */
  spend(account: string): void {
    const usage = this.#usageOf(account);
    const rate = this.#limits.requestsPerSecond;
    const now = performance.now();
    usage.tokens = Math.min(rate, usage.tokens + ((now - usage.refilledAt) / 1_000) * rate);
    usage.refilledAt = now;
    if (usage.tokens < 1) throw this.#over("requestsPerSecond");
    usage.tokens -= 1;
  }

  /** Takes a slot, and returns the function that gives it back. */
  occupy(account: string, slot: Slot): () => void {
    const usage = this.#usageOf(account);
    if (usage[slot] >= this.#limits[slot]) throw this.#over(slot);
    usage[slot] += 1;
    return () => {
      usage[slot] -= 1;
    };
  }

  #usageOf(account: string): Usage {
    let usage = this.#usage.get(account);
    if (!usage) {
      const tokens = this.#limits.requestsPerSecond;
      usage = { tokens, refilledAt: performance.now(), concurrentRequests: 0, eventStreams: 0 };
      this.#usage.set(account, usage);
    }
    return usage;
  }

  #over(limit: keyof CheckedLimits): Refusal {
    const max = this.#limits[limit];
    const message = `This caller is over the ${limit} limit of ${max}. Nothing was done; try again in a second.`;
    return new Refusal("RATE_LIMITED", message, { limit, max }, { "Retry-After": "1" });
  }
}
