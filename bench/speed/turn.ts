// What memory adds to a chat turn, in units of embedding that turn, and how much of it the main thread spends.
//   node bench/speed/turn.ts [--people development|work-and-home|FOLDER] [--facts FILE] [--count 1000] [--sessions 4]
import { basename, join, resolve } from "node:path";
import { type ChatMessage, localEmbedder, MemoryHub, sqliteStore } from "@mnemos/core";
import { readPeople } from "../conversations/people.ts";
import { readArguments } from "../lib/arguments.ts";
import { peakRssMb } from "../lib/memory-use.ts";
import { scratchFolder, writeResults } from "../lib/results.ts";
import { latencyOf, round, timed } from "../lib/timing.ts";
import { asItems, loadWorkload, USER } from "./workload.ts";

const WARM_UP_TURNS = 20;

const options = readArguments({ people: "development", facts: undefined, count: 1000, sessions: 4 });
const { source, facts } = loadWorkload(options.count, options.facts);
const people = readPeople(resolve(import.meta.dirname, "../conversations", options.people));
const turns = people
  .flatMap(({ sessions }) => sessions.slice(0, options.sessions))
  .flatMap(({ turns }, session) =>
    turns.map(([said], place) => ({ said, asked: turns[place - 1]?.[1], sessionId: `session-${session}` })),
  );

const embedder = localEmbedder();
const store = sqliteStore({ path: join(scratchFolder(), "memory.db") });
let diskMs = 0;
const commit: typeof store.commit = async (changes) => {
  const before = performance.eventLoopUtilization();
  await store.commit(changes);
  diskMs += performance.eventLoopUtilization(before).idle;
};
const hub = new MemoryHub({ store: { ...store, commit }, consolidation: { auto: false } });
const agent = hub.agent("bench");
await hub.ready();
await agent.rememberMany(USER, asItems(facts));

const samples: { embedMs: number; turnMs: number; busyMs: number; inferenceMs: number }[] = [];
for (const [index, { said, asked, sessionId }] of turns.entries()) {
  // The number keeps the turn's own embedding out of the cache.
  const embedding = await timed(() => embedder.embed([`${said} ${index}`]));
  const messages: ChatMessage[] = asked ? [{ role: "assistant", content: asked }] : [];
  diskMs = 0;
  const before = performance.eventLoopUtilization();
  const turn = await timed(async () => {
    await agent.observe(USER, [...messages, { role: "user", content: said }], { sessionId });
    await agent.recallForPrompt(USER, said, { recentFacts: 10 });
  });
  const { active: busyMs, idle } = performance.eventLoopUtilization(before);
  // A turn waits only for the disk and for the inference worker.
  const sample = { embedMs: embedding.wallMs, turnMs: turn.wallMs, busyMs, inferenceMs: idle - diskMs };
  if (index >= WARM_UP_TURNS) samples.push(sample);
}
await hub.close();

const mean = (field: "turnMs" | "busyMs" | "inferenceMs"): number =>
  samples.reduce((sum, sample) => sum + sample[field], 0) / samples.length;
const unitMs = latencyOf(samples.map(({ embedMs }) => embedMs)).medianMs;
const turn = latencyOf(samples.map(({ turnMs }) => turnMs));
writeResults(`speed-turn-${basename(options.people)}`, {
  source,
  people: basename(options.people),
  unitMs,
  turn,
  inUnits: {
    median: round(turn.medianMs / unitMs),
    p95: round(turn.p95Ms / unitMs),
    mainThread: round(mean("busyMs") / unitMs),
  },
  inferenceShare: round(mean("inferenceMs") / mean("turnMs")),
  peakRssMb: peakRssMb(),
});
