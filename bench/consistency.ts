// A consistency check over a store with planted contradictions, and a second one after a few new entries.
import { join } from "node:path";
import { type Agent, MemoryHub, type RememberItem } from "@mnemos/core";
import { readArguments } from "./lib/arguments.ts";
import { scratchFolder, writeResults } from "./lib/results.ts";
import { seededRandom } from "./lib/synthetic.ts";
import { round, timed } from "./lib/timing.ts";

const { entries, added, seed } = readArguments({ entries: 20_000, added: 100, seed: 1 });
const USER = "user";
const PLANTED_SHARE = 0.05;
const DAY_MS = 86_400_000;

const random = seededRandom(seed);
const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;
const words = (list: string): string[] => list.split(" ");
const numbers = (from: number, count: number): string[] => Array.from({ length: count }, (_, n) => String(from + n));
const CITIES = words("Oslo Lima Porto Osaka Denver Accra Perth Quito Leeds Turin");

type Wording = (subject: string, value: string) => string;

/** One single-valued attribute: as a reference entry words it, as a note does, and a note that looks alike but holds. */
interface Topic {
  values: string[];
  reference: Wording;
  note: Wording;
  decoy: Wording;
}

const TOPICS: Topic[] = [
  {
    values: numbers(2005, 20),
    reference: (s, v) => `${s} joined in ${v}`,
    note: (s, v) => `${s} joined in ${v}`,
    decoy: (s, v) => `${s} graduated in ${v}`,
  },
  {
    values: CITIES,
    reference: (s, v) => `${s} lives in ${v}`,
    note: (s, v) => `${s} now lives in ${v}`,
    decoy: (s, v) => `${s} used to live in ${v}`,
  },
  {
    values: words("Acme Globex Initech Hooli Vandelay Soylent"),
    reference: (s, v) => `${s} works at ${v}`,
    note: (s, v) => `${s} is employed by ${v}`,
    decoy: (s, v) => `${s}'s brother works at ${v}`,
  },
  {
    values: numbers(10, 80),
    reference: (s, v) => `The timeout of the ${s} service is ${v} seconds`,
    note: (s, v) => `The ${s} service's timeout is ${v} seconds`,
    decoy: (s, v) => `The ${s} service has ${v} replicas`,
  },
  {
    values: ["active", "cancelled"],
    reference: (s, v) => `Project ${s} is ${v}`,
    note: (s, v) => `Project ${s} is ${v}`,
    decoy: (s) => `Project ${s} is well documented`,
  },
  {
    values: words("January March May July September November"),
    reference: (s, v) => `The ${s} deadline is 12 ${v}`,
    note: (s, v) => `The deadline for ${s} is ${v} 12`,
    decoy: (s, v) => `The ${s} kickoff is 12 ${v}`,
  },
];

const names = new Set<string>();
function newName(): string {
  const syllable = (): string => pick([..."bdfgklmnprstvz"]) + pick([..."aeiou"]);
  const name = `${syllable()}${syllable()}${syllable()}`.replace(/^./, (letter) => letter.toUpperCase());
  return names.size < names.add(name).size ? name : newName();
}

/** Writes two entries about each of `count / 2` subjects, and returns the id pairs of those that contradict. */
async function writeEntries(agent: Agent, count: number): Promise<Set<string>> {
  const items: RememberItem[] = [];
  const isPlanted: boolean[] = [];
  for (let n = 0; n < count / 2; n += 1) {
    const { values, reference, note, decoy } = pick(TOPICS);
    const [subject, value] = [newName(), pick(values)];
    const other = pick(values.filter((each) => each !== value));
    const draw = random();
    const text =
      draw < PLANTED_SHARE ? note(subject, other) : draw < 0.5 ? note(subject, value) : decoy(subject, other);
    const tier = pick(["knowledge-base", "graph", "daily-notes"] as const);
    items.push({ text: reference(subject, value), tier, at: new Date(Date.now() - 30 * DAY_MS) });
    items.push({ text, tier: pick(["session", "daily-notes", "user-profile"] as const) });
    isPlanted.push(draw < PLANTED_SHARE);
  }
  const ids = (await agent.rememberMany(USER, items)).map(({ memory }) => memory.id);
  return new Set(isPlanted.flatMap((planted, n) => (planted ? `${ids[2 * n]} ${ids[2 * n + 1]}` : [])));
}

const hub = new MemoryHub({ path: join(scratchFolder(), "memory.db"), consolidation: { auto: false } });
await hub.ready();
const agent = hub.agent("bench");
const planted = await writeEntries(agent, entries);
const first = await timed(() => hub.checkConsistency());
await writeEntries(agent, added);
const second = await timed(() => hub.checkConsistency());
await hub.close();

const found = first.result.contradictions.map(({ memoryIdA, memoryIdB }) => [memoryIdA, memoryIdB].sort().join(" "));
const right = found.filter((pair) => planted.has(pair)).length;
writeResults("consistency", {
  entries,
  planted: planted.size,
  found: found.length,
  precisionPercent: round((100 * right) / found.length),
  recallPercent: round((100 * right) / planted.size),
  firstCheckSeconds: round(first.wallMs / 1000),
  added,
  secondCheckSeconds: round(second.wallMs / 1000),
  secondOverFirstPercent: round((100 * second.wallMs) / first.wallMs),
});
