import { setImmediate } from "node:timers/promises";
import { FairQueue } from "./fair-queue.js";
import type { Runtime } from "./session.js";

const waiting = new FairQueue<() => Promise<void>>();
let isRunning = false;

async function runAll(): Promise<void> {
  isRunning = true;
  await setImmediate();
  for (let step = waiting.take(); step; step = waiting.take()) {
    await step();
    await setImmediate();
  }
  isRunning = false;
}

/** Inference in this thread blocks it, so all of it goes through one queue, with a turn of the event loop between runs. */
export function takingTurns(runtime: Runtime): Runtime {
  return {
    name: runtime.name,
    async open(path, threads) {
      const session = await runtime.open(path, threads);
      return (inputs) =>
        new Promise((resolve, reject) => {
          waiting.add(() => Promise.resolve(inputs).then(session).then(resolve, reject));
          if (!isRunning) void runAll();
        });
    },
  };
}
