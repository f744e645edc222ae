// SQLite answers without leaving the thread, so a long operation has to give other work its turn by itself.
import { type Agent, MemoryHub } from "@mnemos/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type Backend, describeOnBothStores } from "./backends.ts";
import { storeAt } from "./store-at.ts";
import { fact, WITHOUT_MODELS } from "./word-embedder.ts";

const COUNT = 150;
const MOST_CALLS_IN_A_ROW = 30;

const times = <Item>(make: (index: number) => Item): Item[] => Array.from({ length: COUNT }, (_, i) => make(i));
const facts = times((i) => {
  const [text, options] = fact(`slot${i}`, `value${i}`);
  return { text, ...options };
});

interface Operation {
  prepare?(agent: Agent): Promise<unknown>;
  run(agent: Agent, hub: MemoryHub): Promise<unknown>;
}

const OPERATIONS: Record<string, Operation> = {
  rememberMany: { run: (agent) => agent.rememberMany("ana", facts) },
  "the second look": { prepare: (agent) => agent.rememberMany("ana", facts), run: (_, hub) => hub.consolidate() },
  promotion: {
    prepare: (agent) =>
      agent.rememberMany(
        "ana",
        times((i) => ({ text: `Paid invoice ${i}`, tier: "daily-notes" })),
      ),
    run: (_, hub) => hub.consolidate(),
  },
  "consolidating many users": {
    prepare: (agent) => Promise.all(times((i) => agent.remember(`user${i}`, "Paid an invoice", { tier: "session" }))),
    run: (_, hub) => hub.consolidate(),
  },
  checkConsistency: { prepare: (agent) => agent.rememberMany("ana", facts), run: (_, hub) => hub.checkConsistency() },
  findOutdated: {
    run: (agent) =>
      agent.findOutdated(
        "ana",
        facts.map(({ text }) => text),
      ),
  },
  observe: {
    run: (agent) =>
      agent.observe(
        "ana",
        times((i) => ({ role: "user", content: `I own ticket T${i}.` })),
      ),
  },
  import: { run: (_, hub) => hub.import(facts.map(({ text }) => text).join("\n"), { userId: "ana" }) },
  "items.put": {
    run: (agent) =>
      agent.items.put("ana", {
        namespace: [],
        key: "k",
        value: "",
        passages: facts.map(({ text }) => ({ place: text, text })),
      }),
  },
  "a loop of writes": {
    async run(agent) {
      for (const { text, ...options } of facts) await agent.remember("ana", text, options);
    },
  },
};

function itYieldsOn(backend: Pick<Backend, "create">): void {
  it.each(Object.entries(OPERATIONS))("lets the event loop turn during %s", async (_, { prepare, run }) => {
    const store = storeAt(backend.create());
    const hub = new MemoryHub({ embedder: WITHOUT_MODELS.embedder, store, consolidation: { auto: false } });
    onTestFinished(() => hub.close());
    const agent = hub.agent("tester");
    await prepare?.(agent);

    const spies = (["scopeState", "nearest", "getMarks", "commit"] as const).map((name) => vi.spyOn(store, name));
    const calls = () => spies.reduce((sum, { mock }) => sum + mock.calls.length, 0);
    // Each of those calls counts as a millisecond, so the machine's speed does not matter.
    const start = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => start + calls());
    onTestFinished(() => clock.mockRestore());
    let [before, most] = [0, 0];
    const noteTurn = () => {
      most = Math.max(most, calls() - before);
      before = calls();
    };
    let ticker = setImmediate(function tick() {
      noteTurn();
      ticker = setImmediate(tick);
    });
    await run(agent, hub).finally(() => clearImmediate(ticker));
    noteTurn();
    expect(calls()).toBeGreaterThanOrEqual(COUNT);
    expect(most).toBeLessThan(MOST_CALLS_IN_A_ROW);
  });
}

describeOnBothStores("a long operation", itYieldsOn);
// A file's commits wait for the disk, which turns the loop anyway.
describe("a long operation in memory", () => itYieldsOn({ create: () => ({ path: ":memory:" }) }));
