import { abortedError, throwIfAborted } from "./errors.js";

export interface Patience {
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Its signal is made only when it is read, which few callers do. */
export type Stop = Pick<AbortController, "signal">;

/**
 * Gives up on `ask` even if it ignores the signal that it is handed. `onTimeout` throws the error to give up with, or
 * returns to wait as long again.
 */
export async function within<Result>(
  { timeoutMs, signal }: Patience,
  ask: (stop: Stop) => Promise<Result>,
  onTimeout: () => void,
): Promise<Result> {
  throwIfAborted(signal);
  const stop = new AbortController();
  const { promise: ended, reject } = Promise.withResolvers<never>();
  const end = (error: unknown): void => {
    reject(error);
    stop.abort(error);
  };
  const onAbort = (): void => end(abortedError(signal));
  const timer = setTimeout(() => {
    try {
      onTimeout();
      timer.refresh();
    } catch (error) {
      end(error);
    }
  }, timeoutMs);
  signal?.addEventListener("abort", onAbort);
  try {
    return await Promise.race([ended, (async () => ask(stop))()]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}
