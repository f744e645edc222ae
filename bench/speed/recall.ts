// Recall over one user's memories against LangGraph's InMemoryStore and mem0ai/oss, on the same precomputed vectors.
//   node bench/speed/recall.ts [--facts FILE] [--count 20000] [--no-peers]
import { join } from "node:path";
import { localEmbedder, MemoryHub, sqliteStore } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { scratchFolder, writeResults } from "../lib/results.ts";
import { latencyOf, round, timeEach } from "../lib/timing.ts";
import { fillLangGraph, fillMem0, type Peer, requirePeers } from "./peers.ts";
import { measureScanAgreement } from "./scan-agreement.ts";
import { asItems, LIMIT, loadWorkload, precomputing, recallFor, USER } from "./workload.ts";

const QUESTIONS = 500;
const AGREEMENT_QUERIES = 100;

const options = readArguments({ facts: undefined, count: 20_000, peers: true });
if (options.peers) requirePeers();
const workload = loadWorkload(options.count, options.facts);
const { source, facts } = workload;
// Different questions warm up and are timed, so that no cache of queries can answer.
const questions = workload.questions.slice(0, QUESTIONS);
const warmUp = workload.questions.slice(QUESTIONS, 2 * QUESTIONS);
if (warmUp.length === 0) throw new Error("The questions are about the synthetic facts. Raise --count to get more.");
const embedder = precomputing(localEmbedder());
await embedder.embed([...facts, ...questions, ...warmUp]);

async function measureMnemos() {
  const store = sqliteStore({ path: join(scratchFolder(), "memory.db") });
  const hub = new MemoryHub({ store, embedder, contradictionModel: false });
  const agent = hub.agent("bench");
  await agent.rememberMany(USER, asItems(facts));
  await timeEach(warmUp, recallFor(agent));
  const latency = latencyOf(await timeEach(questions, recallFor(agent)));
  const sample = facts.filter((_, line) => line % Math.ceil(facts.length / AGREEMENT_QUERIES) === 0);
  const scan = await measureScanAgreement(
    store,
    await embedder.embed([...sample, ...questions.slice(0, sample.length)]),
  );
  const { size } = await store.scopeState({ workspaceId: "default", userId: USER });
  await hub.close();
  await store.close();
  return { memories: size, ...latency, scan };
}

/** The peers are slow enough that fewer runs settle a median. */
async function measurePeer({ version, search }: Peer, runs: number) {
  // With the timed questions themselves, so that whatever else a peer embeds for them is precomputed too.
  for (const question of questions.slice(0, runs)) {
    if ((await search(question)).length !== LIMIT) throw new Error(`A peer found too little for "${question}".`);
  }
  const latency = latencyOf(await timeEach(questions.slice(0, runs), search));
  return { version, ...latency, timesMnemos: round(latency.medianMs / mnemos.medianMs) };
}

const mnemos = await measureMnemos();
const peers = options.peers && {
  langGraph: await measurePeer(await fillLangGraph(embedder, facts), 31),
  mem0: await measurePeer(await fillMem0(embedder, facts), 9),
};
writeResults("speed-recall", { source, mnemos, ...peers });
