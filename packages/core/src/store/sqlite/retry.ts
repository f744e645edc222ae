import { setTimeout as sleep } from "node:timers/promises";
import { isBusy, storeError } from "./errors.js";

export interface Target {
  path: string;
  busyTimeoutMs: number;
}

const LONGEST_PAUSE_MS = 20;

/** SQLite's own busy handler sleeps on the calling thread, so it is off and the waiting happens here. */
export async function retryWhileBusy<Result>(target: Target, attempt: () => Result): Promise<Result> {
  let deadline: number | undefined;
  for (let tries = 1; ; tries++) {
    try {
      return attempt();
    } catch (error) {
      deadline ??= performance.now() + target.busyTimeoutMs;
      if (!isBusy(error) || performance.now() >= deadline) throw storeError(error, target.path);
    }
    await sleep(1 + Math.random() * Math.min(tries, LONGEST_PAUSE_MS));
  }
}
