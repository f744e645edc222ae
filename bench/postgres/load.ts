import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { latencyOf, round } from "../lib/timing.ts";
import type { Job } from "./client.ts";

const WARM_UP_CALLS = 30;

function nextMessage<Message>(client: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("A client process ended early."));
    client.once("exit", fail).once("message", (message) => {
      client.off("exit", fail);
      resolve(message as Message);
    });
  });
}

/** Latency and throughput of each method, with this many processes calling at once. */
export async function measureLoad(
  target: { connectionString: string; schema: string },
  { processes, calls }: { processes: number; calls: number },
  nextCall: (method: Job["method"]) => Job["calls"][number],
) {
  const clients = Array.from({ length: processes }, () =>
    fork(new URL("client.ts", import.meta.url), [target.connectionString, target.schema]),
  );
  const exits = clients.map((client) => once(client, "exit"));
  const run = async (method: Job["method"], count: number) => {
    const jobs = clients.map((): Job => ({ method, calls: Array.from({ length: count }, () => nextCall(method)) }));
    const started = performance.now();
    for (const [i, job] of jobs.entries()) clients[i]?.send(job);
    const times = (await Promise.all(clients.map(nextMessage<number[]>))).flat();
    return { ...latencyOf(times), perSecond: round((1000 * times.length) / (performance.now() - started)) };
  };
  try {
    await Promise.all(clients.map(nextMessage));
    await run("remember", WARM_UP_CALLS);
    await run("recall", WARM_UP_CALLS);
    return { processes, remember: await run("remember", calls), recall: await run("recall", calls) };
  } finally {
    for (const client of clients) if (client.connected) client.disconnect();
    await Promise.all(exits);
  }
}
