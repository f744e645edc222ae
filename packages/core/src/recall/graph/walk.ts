import { subjectIndexKey, valueIndexKey } from "../../claims/terms.js";
import type { MemoryRecord } from "../../memory/records.js";
import type { Search } from "../request.js";
import { type Anchor, looseAnchor, mentions, namesIn } from "./anchors.js";
import { type Chain, chainOf } from "./chain.js";
import { type Link, linksOf } from "./link.js";
import type { Question } from "./question.js";
import { MATCH, runsRightWay, type Step, stepOf } from "./step.js";

export interface Reach {
  hops: number;
  /** How many chains go on to the next hop. */
  beam: number;
  /** How many of one thing's links are tried, the most similar to the query first. */
  fanOut: number;
}

/** The thing that a step arrives at. */
function endOf({ link, reversed }: Step): string {
  return reversed ? link.subjectKey : link.valueKey;
}

/** A detail is asked for only by a question that mentions what it is a detail of. */
function linksFor(question: Question, records: readonly MemoryRecord[]): Link[] {
  const mentioned = (key: string) => question.cues.some((cue) => mentions(cue, key));
  return records.flatMap(linksOf).filter(({ detailOf }) => detailOf.length === 0 || detailOf.some(mentioned));
}

async function linksAt(search: Search, question: Question, keys: string[], { fanOut }: Reach): Promise<Link[]> {
  if (keys.length === 0) return [];
  const { context, scopes, filter, vector } = search;
  const matches = await context.store.findByKeys({ scopes, filter, keys, vector, limitPerKey: fanOut });
  return linksFor(
    question,
    matches.map(({ record }) => record),
  );
}

async function firstSteps(
  search: Search,
  question: Question,
  seeds: readonly MemoryRecord[],
  reach: Reach,
): Promise<Chain[]> {
  const names = namesIn(question);
  const keys = [...names.keys()].flatMap((name) => [subjectIndexKey(name), valueIndexKey(name)]);
  const starts: [Anchor, Link, boolean][] = [];
  const anchors = new Map<string, Anchor | undefined>();
  const anchorAt = (key: string) => {
    if (!anchors.has(key)) anchors.set(key, names.get(key)?.());
    return anchors.get(key);
  };
  for (const link of await linksAt(search, question, keys, reach)) {
    const [subject, value] = [anchorAt(link.subjectKey), anchorAt(link.valueKey)];
    if (subject) starts.push([subject, link, false]);
    else if (value && (value.role !== "owner" || link.wording.concepts.some(({ mutual }) => mutual)))
      starts.push([value, link, true]);
  }
  const exact = new Set(starts.flatMap(([anchor]) => [...anchor.cues].filter((cue) => cue.proper)));
  for (const link of linksFor(question, seeds)) {
    const anchor = anchors.get(link.subjectKey) ? undefined : looseAnchor(question, link);
    // "Paris" means Paris Hilton only if nothing is known of Paris.
    const rivalled =
      anchor && anchor.certainty < 0.9 && anchor.cues.size > 0 && [...anchor.cues].every((cue) => exact.has(cue));
    if (anchor && !rivalled) starts.push([anchor, link, false]);
  }
  return starts.flatMap(([anchor, link, reversed]) => {
    const step = stepOf(question, link, reversed);
    return runsRightWay(question, anchor, step) ? chainOf(question, anchor, [step]) : [];
  });
}

function isWorthExtending({ complete, supports, steps }: Chain): boolean {
  const holds = steps.every(({ link }) => link.claim.polarity === "positive" && link.claim.modality !== "hypothetical");
  return !complete && holds && supports.filter((support) => support < MATCH).length <= 2;
}

async function nextSteps(search: Search, question: Question, chains: Chain[], reach: Reach): Promise<Chain[]> {
  const ends = new Set(chains.flatMap(({ steps }) => steps.slice(-1).map(endOf)));
  const keys = [...ends].map(subjectIndexKey);
  const steps = new Map<string, Step[]>();
  for (const link of await linksAt(search, question, keys, reach)) {
    steps.set(link.subjectKey, [...(steps.get(link.subjectKey) ?? []), stepOf(question, link, false)]);
  }
  return chains.flatMap((chain) => {
    const onward = chain.steps.slice(-1).flatMap((last) => steps.get(endOf(last)) ?? []);
    const fresh = onward.filter((step) =>
      chain.steps.every(({ link }) => link.record.id !== step.link.record.id || link.valueKey !== step.link.valueKey),
    );
    return fresh.map((step) => chainOf(question, chain.anchor, [...chain.steps, step]));
  });
}

/** Ties go to the chain whose facts were said last. */
export function bestFirst(a: Chain, b: Chain): number {
  if (Math.abs(a.score - b.score) > 1e-9) return b.score - a.score;
  for (const [index, { link }] of a.steps.entries()) {
    const [mine, theirs] = [link.record, b.steps[index]?.link.record ?? link.record];
    if (mine.id !== theirs.id) return mine.at + mine.id < theirs.at + theirs.id ? 1 : -1;
  }
  return 0;
}

/** The chains of facts that start at something the question names or at one of the `seeds`, best first. */
export async function walk(
  search: Search,
  question: Question,
  seeds: readonly MemoryRecord[],
  reach: Reach,
): Promise<Chain[]> {
  let frontier = await firstSteps(search, question, seeds, reach);
  const chains = [...frontier];
  for (let hop = 1; hop < reach.hops && frontier.length > 0; hop += 1) {
    if (frontier.some((chain) => chain.complete && chain.supports.every((support) => support >= 0.9))) break;
    // A chain that has not arrived yet is not to blame for ending on the wrong sort of thing.
    const promise = (chain: Chain) => chain.score - 2 * chain.fit;
    const beam = frontier.filter(isWorthExtending).sort((a, b) => promise(b) - promise(a));
    frontier = await nextSteps(search, question, beam.slice(0, reach.beam), reach);
    chains.push(...frontier);
  }
  return chains.sort(bestFirst);
}
