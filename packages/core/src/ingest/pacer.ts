import { setImmediate as yieldToEventLoop } from "node:timers/promises";

const MAX_BUSY_MS = 20;

/** Await the result between the steps of a long loop: it lets the event loop run whenever that is due. */
export function pacer(): () => Promise<void> {
  let busySince = performance.now();
  return async () => {
    if (performance.now() - busySince <= MAX_BUSY_MS) return;
    await yieldToEventLoop();
    busySince = performance.now();
  };
}
