import { basename, dirname } from "node:path";
import { type Agent, MemoryHub } from "@mnemos/core";
import { readRecords, share } from "./data.ts";

interface Pair {
  /** Unique. In Memora, `period/persona/turns`. */
  id: string;
  kind: string;
  item: string;
  /** The newer turn overrides what the older said of the item. */
  stale: boolean;
  older: string;
  newer: string;
  olderAt: string;
  newerAt: string;
}

interface Outcome {
  pair: Pair;
  facts: string[];
  isCaptured: boolean;
  isDecoyed: boolean;
  isRetired: boolean;
}

/** The personas whose turns were not read while the rules were written. */
const HELD_OUT = new Set(["academic_researcher", "financial_analyst"]);
const LONGEST_FACT = 200;
const CHATTER = /\?$|^(?:speaking of|that's|you know)\b/i;

const mentions = (text: string, item: string) => text.toLowerCase().includes(item.toLowerCase());

export async function scoreMemora(folder: string) {
  const pairs = readRecords<Pair>(folder, "memora/pairs.jsonl");
  const outcomes = await playAll(pairs);
  const isHeldOut = ({ pair }: Outcome) => HELD_OUT.has(pair.id.split("/")[1] ?? "");
  return {
    development: summarise(outcomes.filter((outcome) => !isHeldOut(outcome))),
    heldOut: summarise(outcomes.filter(isHeldOut)),
    all: summarise(outcomes),
  };
}

/** Scores any file of pairs in the same format. */
export async function scorePairs(path: string) {
  return summarise(await playAll(readRecords<Pair>(dirname(path), basename(path))));
}

async function playAll(pairs: Pair[]): Promise<Outcome[]> {
  const retractions = pairs.filter((pair) => pair.kind === "preference-retract");
  const hub = new MemoryHub({ path: ":memory:" });
  const agent = hub.agent("bench");
  const outcomes: Outcome[] = [];
  for (const [index, pair] of pairs.entries()) {
    const unrelated = retractions.filter(
      ({ newer, item }) => !mentions(newer, pair.item) && !mentions(pair.older, item),
    );
    outcomes.push(await play(agent, pair, unrelated[index % unrelated.length]?.newer ?? "Hello"));
  }
  await hub.close();
  return outcomes;
}

async function play(agent: Agent, pair: Pair, decoy: string): Promise<Outcome> {
  const say = (content: string, day: string, seconds: number) =>
    agent.observe(pair.id, [{ role: "user", content }], { at: new Date(Date.parse(day) + seconds * 1000) });
  const { facts } = await say(pair.older, pair.olderAt, 0);
  const watched = facts.filter(({ text }) => text.length <= LONGEST_FACT && mentions(text, pair.item));
  const countActive = async () => {
    const now = await Promise.all(watched.map(({ id }) => agent.get(pair.id, id)));
    return now.filter((memory) => memory?.status === "active").length;
  };
  const atFirst = await countActive();
  await say(decoy, pair.olderAt, 30);
  const afterDecoy = await countActive();
  await say(pair.newer, pair.newerAt, 60);
  return {
    pair,
    facts: facts.map(({ text }) => text),
    isCaptured: watched.length > 0,
    isDecoyed: afterDecoy < atFirst,
    isRetired: (await countActive()) < afterDecoy,
  };
}

function summarise(outcomes: Outcome[]) {
  const retiredAmong = (stale: boolean) =>
    share(
      outcomes.filter(({ pair }) => pair.stale === stale),
      ({ isRetired }) => isRetired,
    );
  return {
    captured: share(outcomes, ({ isCaptured }) => isCaptured),
    caught: retiredAmong(true),
    wrong: retiredAmong(false),
    decoyed: share(outcomes, ({ isDecoyed }) => isDecoyed),
    junk: share(
      outcomes.flatMap(({ facts }) => facts),
      (fact) => CHATTER.test(fact),
    ),
  };
}
