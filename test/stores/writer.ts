// A separate process that writes when it is told to. It is started by processes.test.ts.
import { writeSync } from "node:fs";
import { type Agent, MemoryHub } from "@mnemos/core";
import type { Location } from "./backends.ts";
import { storeAt } from "./store-at.ts";
import { fact, WITHOUT_MODELS } from "./word-embedder.ts";

let hub: MemoryHub | undefined;
let agent: Agent;

const commands = {
  async open(location: Location, realModels: boolean) {
    await hub?.close();
    hub = new MemoryHub({ store: storeAt(location), ...(realModels ? {} : WITHOUT_MODELS) });
    agent = hub.agent(`writer-${process.pid}`);
    await hub.ready();
  },

  async remember(userId: string, texts: string[], idempotencyKey?: string) {
    const ids: string[] = [];
    for (const text of texts) ids.push((await agent.remember(userId, text, { idempotencyKey })).memory.id);
    return ids;
  },

  /** Prints each value once it is acknowledged, with a write that a kill cannot leave in a buffer. */
  async writeUntilKilled(userId: string, name: string) {
    for (let i = 0; ; i++) {
      const value = `${name}x${i}`;
      await agent.remember(userId, ...fact("desk", value));
      writeSync(1, `${value}\n`);
    }
  },
};

export type Commands = typeof commands;

// A failure ends the process, and the test reports what it printed.
process.on("message", async ([name, ...values]: [keyof Commands, ...unknown[]]) => {
  process.send?.({ result: await Reflect.apply(commands[name], undefined, values) });
});
process.on("disconnect", () => process.exit());
