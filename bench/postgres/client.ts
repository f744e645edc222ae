// One process of the load. It makes the calls that it is sent, one at a time, and answers with their times.
import { MemoryHub } from "@mnemos/core";
import { postgresStore } from "@mnemos/postgres";
import { timeEach } from "../lib/timing.ts";

export interface Job {
  method: "remember" | "recall";
  calls: { userId: string; text: string }[];
}

const [connectionString = "", schema] = process.argv.slice(2);
const hub = new MemoryHub({ store: postgresStore({ connectionString, schema }) });
const agent = hub.agent("bench");
await hub.ready();

process.on("message", async ({ method, calls }: Job) => {
  process.send?.(await timeEach(calls, ({ userId, text }) => agent[method](userId, text)));
});
process.on("disconnect", () => hub.close());
process.send?.("ready");
