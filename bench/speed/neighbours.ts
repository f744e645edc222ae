// Whether other users' memories slow one user's recall.
//   node bench/speed/neighbours.ts [--count 2000] [--users 1000] [--each 200]
import { join } from "node:path";
import { MemoryHub } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { scratchFolder, writeResults } from "../lib/results.ts";
import { syntheticEmbedder, syntheticFacts } from "../lib/synthetic.ts";
import { latencyOf, round, timed, timeEach } from "../lib/timing.ts";
import { asItems, loadWorkload, precomputing, recallFor, USER } from "./workload.ts";

const QUESTIONS = 1000;

const options = readArguments({ count: 2000, users: 1000, each: 200 });
const workload = loadWorkload(options.count);
const questions = workload.questions.slice(0, QUESTIONS);
// Every neighbour is told the same facts, which are the first of the user's own: the worst case for a shared index.
const theirFacts = asItems(syntheticFacts(options.each).map(({ text }) => text));
const embedder = precomputing(syntheticEmbedder());
await embedder.embed(questions);

async function openHub(neighbours: number) {
  const hub = new MemoryHub({ path: join(scratchFolder(), "memory.db"), embedder, contradictionModel: false });
  const agent = hub.agent("bench");
  await agent.rememberMany(USER, asItems(workload.facts));
  for (let user = 0; user < neighbours; user++) await agent.rememberMany(`neighbour-${user}`, theirFacts);
  return { hub, agent, milliseconds: [] as number[] };
}

const alone = await openHub(0);
const crowded = await openHub(options.users);
// The neighbours' writes have pushed the user's index out of the cache.
const reload = await timed(() => recallFor(crowded.agent)(questions[0] ?? ""));
for (const { agent } of [alone, crowded]) await timeEach(questions, recallFor(agent));
// In turns, so that the machine's moods touch both alike.
for (const [turn, question] of questions.entries()) {
  for (const { agent, milliseconds } of turn % 2 === 0 ? [alone, crowded] : [crowded, alone]) {
    milliseconds.push(...(await timeEach([question], recallFor(agent))));
  }
}
for (const { hub } of [alone, crowded]) await hub.close();

const results = { alone: latencyOf(alone.milliseconds), crowded: latencyOf(crowded.milliseconds) };
writeResults("speed-neighbours", {
  ownFacts: options.count,
  otherUsers: options.users,
  otherFacts: options.users * options.each,
  ...results,
  timesAlone: round(results.crowded.medianMs / results.alone.medianMs),
  firstRecallAfterEvictionMs: round(reload.wallMs),
});
