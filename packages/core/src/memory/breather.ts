import { setImmediate as yieldToEventLoop } from "node:timers/promises";

const MAX_BUSY_MS = 2;

/** For long loops whose awaits all settle at once: call the result on each round, and other work gets its turn. */
export function breather(): () => Promise<void> {
  let busySince = performance.now();
  return async () => {
    if (performance.now() - busySince < MAX_BUSY_MS) return;
    await yieldToEventLoop();
    busySince = performance.now();
  };
}
