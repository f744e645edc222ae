import { abortedError } from "../memory/errors.js";

/** Runs the tasks of one key in order, and those of different keys side by side. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  /** `signal` gives up the wait. A task that has begun is left to end itself. */
  run<Result>(key: string, task: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    if (signal?.aborted) return Promise.reject(abortedError(signal));
    const { promise: result, resolve, reject } = Promise.withResolvers<Result>();
    const giveUp = (): void => reject(abortedError(signal));
    signal?.addEventListener("abort", giveUp);
    const tail = (this.#tails.get(key) ?? Promise.resolve())
      .then(async () => {
        signal?.removeEventListener("abort", giveUp);
        if (!signal?.aborted) resolve(await task());
      })
      .catch(reject)
      .then(() => {
        if (this.#tails.get(key) === tail) this.#tails.delete(key);
      });
    this.#tails.set(key, tail);
    return result;
  }
}
