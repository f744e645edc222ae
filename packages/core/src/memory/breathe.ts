import { setImmediate as yieldToEventLoop } from "node:timers/promises";

const MAX_BUSY_MS = 2;

/** Unset whenever the event loop has turned. All loops share it, so a stall is this limit and one round of each. */
let busySince: number | undefined;

/** For long loops whose awaits may all settle at once: call it on each round, and other work gets its turn. */
export async function breathe(): Promise<void> {
  if (busySince !== undefined && performance.now() - busySince >= MAX_BUSY_MS) await yieldToEventLoop();
  if (busySince !== undefined) return;
  busySince = performance.now();
  setImmediate(() => {
    busySince = undefined;
  });
}
