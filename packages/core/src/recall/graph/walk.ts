import { subjectIndexKey, valueIndexKey } from "../../claims/entity-keys.js";
import { thesaurus } from "../../claims/relation/thesaurus.js";
import type { MemoryRecord } from "../../memory/records.js";
import type { Search } from "../request.js";
import { type Anchor, anchorAt, CERTAINTY, looseAnchor, namesIn } from "./anchors.js";
import { bestChainFirst, type Chain, chainOf } from "./chain.js";
import { type Cue, mentions } from "./cues.js";
import { type Link, linksOf } from "./link.js";
import type { Question } from "./question.js";
import { FIT, runsRightWay, type Step, stepOf } from "./step.js";

export interface Reach {
  hops: number;
  /** How many chains go on to the next hop. */
  beam: number;
  /** How many of one thing's links are tried, the most similar to the query first. */
  fanOut: number;
}

interface Walk {
  search: Search;
  question: Question;
  reach: Reach;
}

interface Start {
  anchor: Anchor;
  link: Link;
  reversed: boolean;
}

/** The thing that a step arrives at. */
function endOf({ link, reversed }: Step): string {
  return reversed ? link.stated.subjectKey : link.stated.valueKey;
}

/** A detail is asked for only by a question that mentions what it is a detail of. */
function linksFor({ cues }: Question, records: readonly MemoryRecord[]): Link[] {
  const mentioned = (key: string) => cues.some((cue) => mentions(cue, key));
  const links: Link[] = [];
  for (const record of records) {
    for (const link of linksOf(record)) {
      if (link.stated.detailOf?.some(mentioned) ?? true) links.push(link);
    }
  }
  return links;
}

async function linksAt({ search, question, reach }: Walk, keys: string[]): Promise<Link[]> {
  if (keys.length === 0) return [];
  const { context, scopes, filter, vector } = search;
  const matches = await context.store.findByKeys({ scopes, filter, keys, vector, limitPerKey: reach.fanOut });
  return linksFor(
    question,
    matches.map(({ record }) => record),
  );
}

/** The links of the things that the question names exactly. */
async function namedStarts(walk: Walk): Promise<Start[]> {
  const { question } = walk;
  const names = namesIn(question);
  const mutual = question.cues.some((cue) => [...cue.senses.keys()].some((id) => thesaurus().concepts.get(id)?.mutual));
  const keys: string[] = [];
  for (const [name, span] of names) {
    keys.push(subjectIndexKey(name));
    // A country is the value of thousands of facts, so links are followed backwards only if the question can mean that.
    if (mutual || span.role !== "owner") keys.push(valueIndexKey(name));
  }
  const anchors = new Map<string, Anchor>();
  const starts: Start[] = [];
  for (const link of await linksAt(walk, keys)) {
    const reversed = !names.has(link.stated.subjectKey);
    const name = reversed ? link.stated.valueKey : link.stated.subjectKey;
    const span = names.get(name);
    if (!span) continue;
    const anchor = anchors.get(name) ?? anchorAt(question, span);
    anchors.set(name, anchor);
    starts.push({ anchor, link, reversed });
  }
  return starts;
}

/** Nothing could answer the question better. */
const settles = ({ complete, supports }: Chain): boolean =>
  complete && supports.every((support) => support >= FIT.near);

function chainsFrom(question: Question, starts: readonly Start[]): Chain[] {
  const chains: Chain[] = [];
  for (const { anchor, link, reversed } of starts) {
    const step = stepOf(question, link, reversed);
    if (runsRightWay(question, anchor, step)) chains.push(chainOf(question, anchor, [step]));
  }
  return chains;
}

/** The links of the seeds whose subjects the question means without naming them exactly. */
function looseStarts(question: Question, seeds: readonly MemoryRecord[], exact: readonly Start[]): Start[] {
  const started = new Set(exact.filter(({ reversed }) => !reversed).map(({ link }) => link.stated.subjectKey));
  const named = (cue: Cue) => cue.proper && exact.some(({ anchor }) => anchor.cues.includes(cue));
  return linksFor(question, seeds).flatMap((link) => {
    const anchor = started.has(link.stated.subjectKey) ? undefined : looseAnchor(question, link);
    // "Paris" means Paris Hilton only if nothing is known of Paris.
    const rivalled = anchor?.certainty === CERTAINTY.partial && anchor.cues.length > 0 && anchor.cues.every(named);
    return anchor && !rivalled ? { anchor, link, reversed: false } : [];
  });
}

/** One link that nothing calls for may lead to one that is called for; two are a stray. */
function isWorthExtending({ complete, supports, steps }: Chain): boolean {
  const holds = steps.every(({ link }) => link.polarity === "positive" && link.modality !== "hypothetical");
  return !complete && holds && supports.filter((support) => support < FIT.enough).length <= 1;
}

async function nextSteps(walk: Walk, chains: Chain[]): Promise<Chain[]> {
  const chainsByEnd = Map.groupBy(chains, ({ steps }) => steps.slice(-1).map(endOf).join());
  const longer: Chain[] = [];
  for (const link of await linksAt(walk, [...chainsByEnd.keys()].map(subjectIndexKey))) {
    const step = stepOf(walk.question, link, false);
    for (const { anchor, steps } of chainsByEnd.get(link.stated.subjectKey) ?? []) {
      const taken = steps.some(
        (old) => old.link.record.id === link.record.id && old.link.stated.valueKey === link.stated.valueKey,
      );
      if (!taken) longer.push(chainOf(walk.question, anchor, [...steps, step]));
    }
  }
  return longer;
}

/** The chains of facts that start at something the question names or at one of the `seeds`, best first. */
export async function walk(
  search: Search,
  question: Question,
  seeds: () => readonly MemoryRecord[],
  reach: Reach,
): Promise<Chain[]> {
  const state = { search, question, reach };
  const exact = await namedStarts(state);
  let frontier = chainsFrom(question, exact);
  if (!frontier.some(settles)) frontier.push(...chainsFrom(question, looseStarts(question, seeds(), exact)));
  const chains = [...frontier];
  for (let hop = 1; hop < reach.hops && frontier.length > 0; hop += 1) {
    if (frontier.some(settles)) break;
    const beam = frontier.filter(isWorthExtending).sort((a, b) => b.promise - a.promise);
    frontier = await nextSteps(state, beam.slice(0, reach.beam));
    chains.push(...frontier);
  }
  return chains.sort(bestChainFirst);
}
