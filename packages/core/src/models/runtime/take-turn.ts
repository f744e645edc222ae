import { setImmediate } from "node:timers/promises";

let last: Promise<unknown> | undefined;

/**
 * Inference blocks the thread, so all of it in the process goes through one queue, with a turn of the event loop
 * before each step. Concurrent callers then never add up to one long stall, and a query overtakes a bulk import.
 */
export function takeTurn<T>(step: () => T | Promise<T>): Promise<T> {
  // The previous step's failure belongs to its own caller.
  const pause = () => setImmediate();
  const result = Promise.resolve(last).then(pause, pause).then(step);
  last = result;
  return result;
}
