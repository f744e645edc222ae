// Recall over one user's memories against LangGraph's InMemoryStore and mem0ai/oss, on the same precomputed vectors.
//   node bench/speed/recall.ts [--facts FILE] [--count 20000] [--no-peers] [--questions FILE...]
// With --questions it times those in place of the synthetic ones, each in turn with LangGraph's search for it.
import { basename, join } from "node:path";
import { localEmbedder, MemoryHub, sqliteStore } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { scratchFolder, writeResults } from "../lib/results.ts";
import { type Latency, latencyOf, round, timeEach } from "../lib/timing.ts";
import { fillLangGraph, fillMem0, type Peer, requirePeers } from "./peers.ts";
import { measureScanAgreement } from "./scan-agreement.ts";
import { asItems, LIMIT, loadWorkload, precomputing, readQuestions, recallFor, USER } from "./workload.ts";

const QUESTIONS = 500;
const AGREEMENT_QUERIES = 100;
const PEER_WARM_UP = 10;

/** Takes a flag, and all its values up to the next flag, out of the command line. */
function takeValues(flag: string): string[] {
  const start = process.argv.indexOf(flag);
  if (start === -1) return [];
  const next = process.argv.findIndex((argument, at) => at > start && argument.startsWith("--"));
  const values = process.argv.splice(start, (next === -1 ? process.argv.length : next) - start).slice(1);
  if (values.length === 0) throw new Error(`${flag} takes at least one file.`);
  return values;
}

const questionFiles = takeValues("--questions");
const options = readArguments({ facts: undefined, count: 20_000, peers: true });
if (options.peers) requirePeers();
const workload = loadWorkload(options.count, options.facts);
const { source, facts } = workload;
// Different questions warm up and are timed, so that no cache of queries can answer.
const questions = questionFiles.length > 0 ? readQuestions(questionFiles) : workload.questions.slice(0, QUESTIONS);
const warmUp = workload.questions.slice(QUESTIONS, 2 * QUESTIONS);
if (warmUp.length === 0) throw new Error("The questions are about the synthetic facts. Raise --count to get more.");
const embedder = precomputing(localEmbedder());
await embedder.embed([...facts, ...questions, ...warmUp]);

const store = sqliteStore({ path: join(scratchFolder(), "memory.db") });
const hub = new MemoryHub({ store, embedder, contradictionModel: false });
const agent = hub.agent("bench");
const recall = recallFor(agent);
await agent.rememberMany(USER, asItems(facts));
await timeEach(warmUp, recall);
const { size: memories } = await store.scopeState({ workspaceId: "default", userId: USER });

async function close(): Promise<void> {
  await hub.close();
  await store.close();
}

/** The peers are slow enough that fewer runs settle a median. */
async function measurePeer({ version, search }: Peer, runs: number, mnemos: Latency) {
  // With the timed questions themselves, so that whatever else a peer embeds for them is precomputed too.
  for (const question of questions.slice(0, runs)) {
    if ((await search(question)).length !== LIMIT) throw new Error(`A peer found too little for "${question}".`);
  }
  const latency = latencyOf(await timeEach(questions.slice(0, runs), search));
  return { version, ...latency, timesMnemos: round(latency.medianMs / mnemos.medianMs) };
}

async function measureApart() {
  const latency = latencyOf(await timeEach(questions, recall));
  const sample = facts.filter((_, line) => line % Math.ceil(facts.length / AGREEMENT_QUERIES) === 0);
  const scan = await measureScanAgreement(
    store,
    await embedder.embed([...sample, ...questions.slice(0, sample.length)]),
  );
  await close();
  const peers = options.peers && {
    langGraph: await measurePeer(await fillLangGraph(embedder, facts), 31, latency),
    mem0: await measurePeer(await fillMem0(embedder, facts), 9, latency),
  };
  return { mnemos: { memories, ...latency, scan }, ...peers };
}

/** Each of the peer's searches empties the processor's caches, as an application's other work would. */
async function measureInTurn() {
  const peer = options.peers ? await fillLangGraph(embedder, facts) : undefined;
  if (peer) await timeEach(warmUp.slice(0, PEER_WARM_UP), peer.search);
  const ours: number[] = [];
  const theirs: number[] = [];
  for (const question of questions) {
    if (peer) theirs.push(...(await timeEach([question], peer.search)));
    ours.push(...(await timeEach([question], recall)));
  }
  await close();
  const [mnemos, latency] = [latencyOf(ours), latencyOf(theirs)];
  const langGraph = peer && {
    version: peer.version,
    ...latency,
    timesMnemos: round(latency.medianMs / mnemos.medianMs),
  };
  return { questions: questionFiles.map((file) => basename(file)), mnemos: { memories, ...mnemos }, langGraph };
}

if (questionFiles.length > 0) writeResults("speed-recall-questions", { source, ...(await measureInTurn()) });
else writeResults("speed-recall", { source, ...(await measureApart()) });
