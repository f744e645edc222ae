// Holds many clients on `mnemos serve`, kills it, and looks for every acknowledged write after a restart.
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Memory } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { scratchFolder, writeResults } from "../lib/results.ts";
import { type SyntheticFact, seededRandom, syntheticFacts } from "../lib/synthetic.ts";
import { round, timed } from "../lib/timing.ts";
import { startServer } from "./server.ts";

const { clients, seconds, users } = readArguments({ clients: 50, seconds: 60, users: 10 });
const WRITE_SHARE = 0.3;
const FACTS_PER_USER = 20_000;
const PRELOADED = 200;
/** The limits of one request. */
const MOST_MESSAGES = 1_000;
const MOST_BYTES = 1_000_000;
const QUIET_ROUNDS = 100;
const PAUSE_MS = 50;

const key = randomUUID();
const connections = new Agent({ keepAlive: true });

/** `node:http` costs the shared cores less than `fetch` does. */
function post<Body>(url: string, path: string, fields: object): Promise<{ status: number; body: Body }> {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  return new Promise((resolve, reject) => {
    request(`${url}/memory/${path}`, { method: "POST", headers, agent: connections }, (response) => {
      json(response).then((body) => resolve({ status: response.statusCode ?? 0, body: body as Body }), reject);
    })
      .on("error", reject)
      .end(JSON.stringify(fields));
  });
}

interface User {
  userId: string;
  facts: SyntheticFact[];
  written: number;
  acknowledged: { id: string; sessionId: string }[];
}

const statuses: Record<string, number> = {};
const latencies = { remember: [] as number[], recall: [] as number[] };

async function runClient(url: string, user: User, seed: number, deadline: number): Promise<void> {
  const random = seededRandom(seed);
  const { userId, facts } = user;
  while (performance.now() < deadline) {
    const path = random() < WRITE_SHARE ? "remember" : "recall";
    // It marks this very write, which a repeat of an earlier fact would otherwise hide.
    const sessionId = `write-${user.written}`;
    const fields =
      path === "remember"
        ? { userId, sessionId, text: facts[user.written++ % facts.length]?.text }
        : { userId, query: facts[Math.floor(random() * user.written) % facts.length]?.question };
    const start = performance.now();
    const { status, body } = await post<{ memories: Memory[] }>(url, path, fields);
    latencies[path].push(performance.now() - start);
    statuses[status] = (statuses[status] ?? 0) + 1;
    if (path === "remember" && status === 200)
      user.acknowledged.push(...body.memories.map(({ id }) => ({ id, sessionId })));
  }
}

async function countLost(url: string, { userId, acknowledged }: User): Promise<number> {
  const stored = new Set<string>();
  let cursor: string | undefined;
  do {
    const fields = { userId, status: "all", limit: 1_000, cursor };
    const { body } = await post<{ memories: Memory[]; nextCursor: string | null }>(url, "list", fields);
    for (const { id, assertions } of body.memories)
      for (const said of assertions) stored.add(`${id} ${said.sessionId}`);
    cursor = body.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return acknowledged.filter(({ id, sessionId }) => !stored.has(`${id} ${sessionId}`)).length;
}

function percentiles(milliseconds: number[]): object {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number): number => round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  return { requests: sorted.length, p50Ms: at(0.5), p99Ms: at(0.99), maxMs: at(1) };
}

/** Small requests, one at a time, first alone and then while another user's `observe` of the most messages and bytes runs. */
async function timeBesideLargest(url: string, { userId, facts }: User): Promise<object> {
  let asked = 0;
  const timeSmallOnes = async (isOver: (rounds: number) => boolean): Promise<object> => {
    const times = { health: [] as number[], recall: [] as number[] };
    while (!isOver(times.recall.length)) {
      times.health.push((await timed(async () => (await fetch(`${url}/health`)).text())).wallMs);
      const { result, wallMs } = await timed(() => post(url, "recall", { userId, query: facts[asked++]?.question }));
      if (result.status !== 200) throw new Error(`A recall got status ${result.status}.`);
      times.recall.push(wallMs);
      await sleep(PAUSE_MS);
    }
    return { health: percentiles(times.health), recall: percentiles(times.recall) };
  };
  const alone = await timeSmallOnes((rounds) => rounds === QUIET_ROUNDS);
  const messages = syntheticFacts(MOST_MESSAGES, { seed: 0x7fff }).map(({ text, question }) => ({
    role: "user",
    content: `${text} ${`${question} `.repeat(MOST_BYTES / MOST_MESSAGES)}`.slice(0, MOST_BYTES / MOST_MESSAGES - 40),
  }));
  let hasEnded = false;
  const largest = timed(() => post(url, "observe", { userId: "large", messages })).finally(() => {
    hasEnded = true;
  });
  const [{ result, wallMs }, during] = await Promise.all([largest, timeSmallOnes(() => hasEnded)]);
  if (result.status !== 200) throw new Error(`The largest request got status ${result.status}.`);
  return {
    messages: MOST_MESSAGES,
    bytes: JSON.stringify(messages).length,
    seconds: round(wallMs / 1_000),
    alone,
    during,
  };
}

const config = join(scratchFolder(), "mnemos.yaml");
// One key carries all the load, so its rate limit is lifted: the server is what is measured.
const server = { keys: [{ key, workspaceId: "bench", agentId: "bench" }], limits: { requestsPerSecond: 1_000_000 } };
writeFileSync(config, JSON.stringify({ settings: { memory: { db: "memory.db" }, server } }));
const loaded = await startServer(["--config", config]);

const population: User[] = [];
for (let index = 0; index < users; index++) {
  const [userId, facts] = [`user-${index}`, syntheticFacts(FACTS_PER_USER, { seed: index + 1 })];
  const items = facts.slice(0, PRELOADED).map(({ text }) => ({ text }));
  const { status } = await post(loaded.url, "remember-many", { userId, items });
  if (status !== 200) throw new Error(`Preloading got status ${status}.`);
  population.push({ userId, facts, written: PRELOADED, acknowledged: [] });
}

const start = performance.now();
await Promise.all(
  Array.from({ length: clients }, (_, index) =>
    runClient(loaded.url, population[index % users] as User, index + 1, start + seconds * 1_000),
  ),
);
const elapsedSeconds = (performance.now() - start) / 1_000;
const besideLargest = await timeBesideLargest(loaded.url, population[0] as User);
await loaded.stop("SIGKILL");

const restarted = await startServer(["--config", config]);
let lostWrites = 0;
for (const user of population) lostWrites += await countLost(restarted.url, user);
await restarted.stop("SIGTERM");

const all = [...latencies.remember, ...latencies.recall];
writeResults("http", {
  clients,
  users,
  seconds: round(elapsedSeconds),
  requestsPerSecond: round(all.length / elapsedSeconds),
  statuses,
  acknowledgedWrites: population.reduce((sum, user) => sum + user.acknowledged.length, 0),
  lostWrites,
  all: percentiles(all),
  remember: percentiles(latencies.remember),
  recall: percentiles(latencies.recall),
  besideLargest,
});
if (lostWrites > 0 || statuses[200] !== all.length) process.exitCode = 1;
