// How well a chain of facts answers a question: every word of the question should be accounted for by a link, and every
// link called for by a word.
import type { Concept } from "../../claims/relation/thesaurus.js";
import type { Anchor } from "./anchors.js";
import { type Cue, WEIGHTS } from "./cues.js";
import type { Question } from "./question.js";
import { FIT, kindFit, type Step } from "./step.js";

export interface Chain {
  anchor: Anchor;
  steps: Step[];
  /** The weight of the words that it accounts for, less its `COSTS`. */
  score: number;
  /** Its score if it need not end where it does. */
  promise: number;
  /** The share of the question, beyond the anchor, that it accounts for. */
  coverage: number;
  /** How surely the question calls for each step. */
  supports: number[];
  /** It leaves no word of weight unaccounted for. */
  complete: boolean;
  /** From 0 to 1: how well its last value is the sort of thing asked for. */
  fit: number;
  /** It accounts for every essential cue. */
  faithful: boolean;
}

/** In known words: a link must account for more than padding, and one that nothing calls for undoes a whole word. */
const COSTS = { link: 0.25, uncalledLink: 1, wrongSortOfAnswer: 2 };
/** Bounds the search for the best way to share the cues out. */
const MOST_CALLERS = 3;
const BELONGING = ["affiliation", "membership", "play"];

const isBelonging = ({ broader }: Concept): boolean => broader.some((id) => BELONGING.includes(id));

/** Whether a step needs no word to call for it. */
function isImplied({ link, reversed }: Step, next: Step | undefined): boolean {
  // A bare "is" says what or where its subject is, and the user is the subject of too much for that to help.
  if (link.stated.sense.keys.length === 0) return link.stated.subjectKey !== "user" && !reversed;
  // Belonging passes on: whoever is in a team has its sport, and whoever is in a church its faith.
  return link.concepts.some(isBelonging) && next?.link.concepts.some(isBelonging) === true;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Gives each step a cue of its own, so that one word cannot call for two links. */
function supportsOf(steps: readonly Step[], from: number, taken: boolean[]): number[] {
  const step = steps[from];
  if (!step) return [];
  const implied = isImplied(step, steps[from + 1]) ? FIT.likely : 0;
  const callers: number[] = [];
  for (let cue = 0; cue < taken.length; cue += 1)
    if (!taken[cue] && (step.calls[cue] as number) > implied) callers.push(cue);
  callers.sort((a, b) => (step.calls[b] as number) - (step.calls[a] as number));
  let best: number[] = [];
  for (const cue of callers.slice(0, MOST_CALLERS)) {
    taken[cue] = true;
    const supports = [step.calls[cue] as number, ...supportsOf(steps, from + 1, taken)];
    taken[cue] = false;
    if (sum(supports) === supports.length) return supports;
    if (sum(supports) > sum(best)) best = supports;
  }
  const uncalled = [implied, ...supportsOf(steps, from + 1, taken)];
  return sum(best) >= sum(uncalled) && best.length > 0 ? best : uncalled;
}

function kindFitOf({ expects }: Question, { link, reversed }: Step): number {
  if (expects === undefined) return 1;
  if (reversed) return expects === "agent" ? FIT.unknown : 0;
  const { sense, valueKey } = link.stated;
  if (sense.kind) return kindFit(expects, sense.kind);
  const lacksFigure = (expects === "time" || expects === "number") && !/\d/.test(valueKey);
  return lacksFigure ? 0 : FIT.unknown;
}

function fitOf(question: Question, anchor: Anchor, step: Step): number {
  const { focus, cues } = question;
  const byFocus = focus && !anchor.cues.includes(focus) ? (step.accounts[cues.indexOf(focus)] ?? 0) : 1;
  return Math.min(kindFitOf(question, step), byFocus);
}

/** A role that has been named before needs a further link. */
function accountOf(steps: readonly Step[], cue: number, repeats: number): number {
  if (repeats > 0) return steps.map(({ accounts }) => accounts[cue] ?? 0).sort((a, b) => b - a)[repeats] ?? 0;
  let best = 0;
  for (const { accounts } of steps) best = Math.max(best, accounts[cue] ?? 0);
  return best;
}

export function chainOf(question: Question, anchor: Anchor, steps: Step[]): Chain {
  const { cues, expects } = question;
  const last = steps.at(-1) as Step;
  const inAnchor = cues.map((cue) => anchor.cues.includes(cue));
  let [asked, accounted, anchored] = [0, 0, 0];
  let [complete, faithful] = [true, true];
  for (let index = 0; index < cues.length; index += 1) {
    const { weight, repeats, essential, padding } = cues[index] as Cue;
    if (inAnchor[index]) {
      anchored += weight;
      continue;
    }
    const account = accountOf(steps, index, repeats);
    asked += weight;
    accounted += weight * account;
    if (account < FIT.near && !padding) complete = false;
    // A long question can be wordy, but each known word of a short one is part of what it asks.
    const isNeeded = essential || (steps.length === 1 && weight === WEIGHTS.known);
    if (account < FIT.enough && isNeeded) faithful = false;
  }
  const supports = supportsOf(steps, 0, inAnchor);
  const namesNoLink = asked < WEIGHTS.kind;
  // "When is the launch?" is answered by any link that gives the launch a date.
  const givesDate = expects === "time" && last.link.stated.sense.kind === "time" && anchor.cues.length > 0;
  if (namesNoLink && givesDate && steps.length === 1) supports[0] = Math.max(sum(supports), FIT.unknown);
  const fit = fitOf(question, anchor, last);
  const costs =
    COSTS.link * steps.length + COSTS.uncalledLink * (steps.length - sum(supports)) + (1 - anchor.certainty);
  const promise = anchored + accounted - costs;
  return {
    anchor,
    steps,
    score: promise - COSTS.wrongSortOfAnswer * (1 - fit),
    promise,
    coverage: namesNoLink ? 1 : accounted / asked,
    supports,
    complete: complete && fit > FIT.unknown,
    fit,
    faithful,
  };
}

/** Ties go to the chain whose facts were said last. */
export function bestChainFirst(a: Chain, b: Chain): number {
  if (Math.abs(a.score - b.score) > 1e-9) return b.score - a.score;
  for (const [index, { link }] of a.steps.entries()) {
    const [mine, theirs] = [link.record, b.steps[index]?.link.record ?? link.record];
    if (mine.at !== theirs.at) return mine.at < theirs.at ? 1 : -1;
    if (mine.id !== theirs.id) return mine.id < theirs.id ? 1 : -1;
  }
  return 0;
}
