// The memory of a process that imports a user's facts, and of one that starts later and serves them.
//   node bench/speed/footprint.ts [--facts FILE] [--count 20000]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { MemoryHub } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { peakRssMb, rssMb } from "../lib/memory-use.ts";
import { scratchFolder, writeResults } from "../lib/results.ts";
import { syntheticFacts } from "../lib/synthetic.ts";
import { latencyOf, longestStallMs, round, timed, timeEach } from "../lib/timing.ts";
import { asItems, loadWorkload, recallFor, USER } from "./workload.ts";

const RECALLS = 2000;
const WRITES = 200;

// `serve` is how this file runs itself as the second process.
const options = readArguments({ facts: undefined, count: 20_000, serve: undefined });
const { source, facts, questions } = loadWorkload(options.count, options.facts);

function memoryUse() {
  return { rssMb: rssMb(), peakRssMb: peakRssMb() };
}

async function serve(path: string) {
  const hub = new MemoryHub({ path });
  await hub.ready();
  const modelsLoaded = memoryUse();
  const agent = hub.agent("server");
  const first = await timed(() => longestStallMs(() => recallFor(agent)("What do you know about me?")));
  const recall = latencyOf(await timeEach(questions.slice(0, RECALLS), recallFor(agent)));
  const news = syntheticFacts(WRITES, { seed: 3 });
  const remember = latencyOf(await timeEach(news, ({ text }) => agent.remember(USER, text)));
  const serving = memoryUse();
  await hub.close();
  return {
    modelsLoaded,
    serving,
    firstRecall: { ms: round(first.wallMs), longestStallMs: first.result },
    recall,
    remember,
  };
}

async function importFacts(path: string) {
  const hub = new MemoryHub({ path });
  await hub.ready();
  await hub.agent("importer").rememberMany(USER, asItems(facts));
  const use = memoryUse();
  await hub.close();
  return use;
}

if (options.serve) {
  console.log(JSON.stringify(await serve(options.serve)));
} else {
  const path = join(scratchFolder(), "memory.db");
  const importer = await importFacts(path);
  const server = execFileSync(process.execPath, [...process.argv.slice(1), "--serve", path], { encoding: "utf8" });
  writeResults("speed-footprint", { source, importer, server: JSON.parse(server) });
}
