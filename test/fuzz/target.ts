// Feeds one kind of mangled input to a hub. It is a process of its own, so that its memory can be capped and a hang ended.
import { writeFileSync } from "node:fs";
import { MemoryHub, MnemosError } from "@mnemos/core";
import { WITHOUT_MODELS, wordEmbedder } from "../stores/word-embedder.ts";
import { inputsOf, type Kind } from "./inputs.ts";

/** Processor time, which a busy machine does not stretch. It is far above any input's need, and far below a blow-up. */
const MOST_MS_WITHOUT_YIELDING = 1_500;
const REFUSALS = ["INVALID_INPUT", "IMPORT_INVALID", "CREDENTIAL_REFUSED", "FORMAT_TOO_NEW"];

const [kind, seed, runs, currentInputPath] = process.argv.slice(2) as [Kind, string, string, string];
const shared = { path: ":memory:", consolidation: { auto: false } };
const plain = new MemoryHub({ ...shared, ...WITHOUT_MODELS });
const trained = new MemoryHub({ ...shared, embedder: wordEmbedder });
const KNOWN = ["Frank Herbert is the author of Dune", "Ann Lee's brother is Tom Hale", "I live in Oslo"];

const FEEDS: Record<Kind, (hub: MemoryHub, input: string) => Promise<unknown>> = {
  async statement(hub, input) {
    const agent = hub.agent("fuzz");
    await agent.remember("ana", input);
    await agent.remember("ana", `${input.slice(0, -1)}7`);
    await agent.recallForPrompt("ana", input);
  },
  async turn(hub, input) {
    const { episodes } = await hub.agent("fuzz").observe("ana", [{ role: "user", content: input }]);
    if (episodes.length !== 1) throw new Error("The turn was not kept.");
    await hub.consolidate();
  },
  question: (hub, input) => Promise.all([hub.agent("fuzz").ask("ana", input), hub.agent("fuzz").recall("ana", input)]),
  file: (hub, input) => hub.import(input, { userId: "ana" }),
};

const processorMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

async function longestStall(work: () => Promise<unknown>): Promise<number> {
  let [last, longest] = [processorMs(), 0];
  const tick = (): void => {
    const now = processorMs();
    [longest, last] = [Math.max(longest, now - last), now];
  };
  const timer = setInterval(tick, 1);
  await work().finally(() => clearInterval(timer));
  tick();
  return longest;
}

async function seeded(root: MemoryHub, workspaceId: string): Promise<MemoryHub> {
  const hub = root.workspace(workspaceId);
  await hub.agent("fuzz").rememberMany(
    "ana",
    KNOWN.map((text) => ({ text })),
  );
  return hub;
}

await plain.ready();
if (kind === "turn") await trained.ready();
const exported = (await Array.fromAsync((await seeded(plain, "exported")).export())).join("");
const report = { accepted: 0, longestMs: 0, faults: [] as string[] };
for (const [index, input] of (
  await inputsOf(kind, exported, { seed: Number(seed), numRuns: Number(runs) })
).entries()) {
  writeFileSync(currentInputPath, JSON.stringify(input));
  const hub = kind === "turn" && index % 5 === 0 ? trained.workspace(`${index}`) : await seeded(plain, `${index}`);
  const fault = (what: string): void => void report.faults.push(`${what}: ${JSON.stringify(input.slice(0, 400))}`);
  const stall = await longestStall(() =>
    FEEDS[kind](hub, input).then(
      () => report.accepted++,
      (error) => (error instanceof MnemosError && REFUSALS.includes(error.code)) || fault(String(error)),
    ),
  );
  if (stall > MOST_MS_WITHOUT_YIELDING) fault(`${Math.round(stall)} ms without yielding`);
  report.longestMs = Math.max(report.longestMs, Math.round(stall));
}
await Promise.all([plain.close(), trained.close()]);
console.log(JSON.stringify(report));
