// The latency that each adapter adds to a turn, against the cost of embedding that turn once.
import { join } from "node:path";
import { localEmbedder, MemoryHub } from "@mnemos/core";
import { readArguments } from "../lib/arguments.ts";
import { scratchFolder, writeResults } from "../lib/results.ts";
import { syntheticFacts } from "../lib/synthetic.ts";
import { latencyOf, round, timed } from "../lib/timing.ts";
import type { Surface } from "./surfaces.ts";

process.env.MASTRA_TELEMETRY_DISABLED = "1";
const { SURFACES } = await import("./surfaces.ts");

const { memories, turns, warmup, cpu } = readArguments({ memories: 1000, turns: 300, warmup: 100, cpu: false });
const USER = "user";
const embedder = localEmbedder();
const stored = syntheticFacts(memories, { updates: 0 });

/** In turn: a question, a new fact, and both. No text comes twice, so that no cache helps. */
const conversation = syntheticFacts(warmup + turns, { seed: 2, updates: 0 }).map(({ text }, index) => {
  const question = stored[index % stored.length]?.question ?? "";
  const kinds = [
    { kind: "question", sentences: [question] },
    { kind: "statement", sentences: [text] },
    { kind: "both", sentences: [text, question] },
  ] as const;
  return kinds[index % kinds.length] ?? kinds[0];
});

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const { wallMs, cpuMs } = await timed(work);
  return cpu ? cpuMs : wallMs;
}

interface Sample {
  kind: string;
  framework: number;
  added: number;
  embedding: number;
}

function summarize(samples: Sample[]) {
  const of = (part: Exclude<keyof Sample, "kind">) => latencyOf(samples.map((sample) => sample[part]));
  const [added, embedding] = [of("added"), of("embedding")];
  return {
    turns: samples.length,
    frameworkMs: of("framework").medianMs,
    addedMs: added.medianMs,
    addedP95Ms: added.p95Ms,
    embeddingMs: embedding.medianMs,
    ratio: round(added.medianMs / embedding.medianMs),
  };
}

async function measure(surface: Surface) {
  const path = join(scratchFolder(), "memory.db");
  const hub = new MemoryHub({ path, embedder });
  const agent = hub.agent("assistant");
  await agent.rememberMany(
    USER,
    stored.map(({ text }) => ({ text })),
  );
  const send = surface(agent, USER);
  const samples: Sample[] = [];
  for (const [index, { kind, sentences }] of conversation.entries()) {
    const [text, thread] = [sentences.join(" "), `thread-${index}`];
    const framework = await milliseconds(() => send.without(text, thread));
    const added = (await milliseconds(() => send.with(text, thread))) - framework;
    // With a number, since the embedder remembers its last texts.
    const embedding = await milliseconds(() => embedder.embed([`${text} ${index}`]));
    if (index >= warmup) samples.push({ kind, framework, added, embedding });
  }
  await hub.close();
  const byKind = [...Map.groupBy(samples, ({ kind }) => kind)].map(([kind, group]) => [kind, summarize(group)]);
  return { ...summarize(samples), byKind: Object.fromEntries(byKind) };
}

const adapters: Record<string, object> = {};
for (const [name, surface] of Object.entries(SURFACES)) adapters[name] = await measure(surface);
writeResults("adapters", { memories, clock: cpu ? "cpu" : "wall", adapters });
