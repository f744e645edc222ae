// How well a chain of facts answers a question: every word of the question should be accounted for by a link, and every
// link called for by a word.
import type { Anchor } from "./anchors.js";
import { kindFit } from "./kinds.js";
import type { Question } from "./question.js";
import { MATCH, type Step, UNKNOWN_FIT } from "./step.js";

export interface Chain {
  anchor: Anchor;
  steps: Step[];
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

const IMPLIED = 0.75;
const COST = { link: 0.25, uncalled: 1, misfit: 2, reversed: 0.2, unfaithful: 0.5 };

function worth(supports: readonly number[]): number {
  return supports.reduce((total, support) => total + Math.sqrt(support), 0);
}

/** Whether a step needs no word to call for it. */
function isImplied({ link, reversed }: Step, next: Step | undefined): boolean {
  const { keys, concepts } = link.wording;
  // A bare "is" says what or where its subject is, and the user is the subject of too much for that to help.
  if (keys.size === 0) return link.subjectKey !== "user" && !reversed;
  // Asking for a player's sport implies the step to the player's team.
  return concepts.some(
    ({ passes }) => passes !== undefined && next?.link.wording.concepts.some(({ id }) => id === passes),
  );
}

/** Gives each step a cue of its own, so that one word cannot call for two links. */
function supportsOf(steps: readonly Step[], taken: boolean[]): number[] {
  const [step, ...rest] = steps;
  if (!step) return [];
  const implied = isImplied(step, rest[0]) ? IMPLIED : 0;
  let best: number[] = [];
  for (const cue of step.callers) {
    if (taken[cue]) continue;
    taken[cue] = true;
    const supports = [Math.max(implied, step.calls[cue] ?? 0), ...supportsOf(rest, taken)];
    taken[cue] = false;
    if (supports.every((support) => support === 1)) return supports;
    if (worth(supports) > worth(best)) best = supports;
  }
  const uncalled = [implied, ...supportsOf(rest, taken)];
  return worth(best) > worth(uncalled) ? best : uncalled;
}

function typeFit({ expects }: Question, { link, reversed }: Step): number {
  if (expects === undefined) return 1;
  if (reversed) return expects === "agent" ? UNKNOWN_FIT : 0;
  if (link.kind) return kindFit(expects, link.kind);
  if (expects === "time" || expects === "number") return /\d/.test(link.claim.value) ? UNKNOWN_FIT : 0;
  const { plain, concepts, keys } = link.wording;
  // A link of known meaning whose value is of no kind leads to a thing, and a bare "is" never leads to a place.
  return (plain && concepts.length > 0) || (keys.size === 0 && expects === "place") ? UNKNOWN_FIT / 2 : UNKNOWN_FIT;
}

function fitOf(question: Question, anchor: Anchor, step: Step): number {
  const { focus, cues } = question;
  return Math.min(
    typeFit(question, step),
    focus && !anchor.cues.has(focus) ? (step.accounts[cues.indexOf(focus)] ?? 0) : 1,
  );
}

function accountOf(steps: readonly Step[], cue: number, repeats: number): number {
  if (repeats === 0) return steps.reduce((best, step) => Math.max(best, step.accounts[cue] ?? 0), 0);
  return steps.map((step) => step.accounts[cue] ?? 0).sort((a, b) => b - a)[repeats] ?? 0;
}

export function chainOf(question: Question, anchor: Anchor, steps: Step[]): Chain {
  let [total, accounted, anchored] = [0, 0, 0];
  let [complete, faithful] = [true, true];
  for (const [index, cue] of question.cues.entries()) {
    if (anchor.cues.has(cue)) {
      anchored += cue.weight;
      continue;
    }
    const account = accountOf(steps, index, cue.repeats);
    total += cue.weight;
    accounted += cue.weight * account;
    if (account < 0.9 && cue.weight >= 0.5) complete = false;
    // A long question can be wordy, but each known word of a short one is part of what it asks.
    const telling = cue.essential || (steps.length === 1 && cue.weight === 1);
    if (account < MATCH && telling) faithful = false;
  }
  const supports = supportsOf(
    steps,
    question.cues.map((cue) => anchor.cues.has(cue)),
  );
  const last = steps.at(-1);
  const fit = last ? fitOf(question, anchor, last) : 0;
  // "When is the launch?" names no link, and any that gives the launch a date will do.
  const dated = question.expects === "time" && last?.link.kind === "time" && last.link.subjectKey !== "user";
  if (dated && total < 0.5 && steps.length === 1) supports[0] = Math.max(supports[0] ?? 0, UNKNOWN_FIT);
  const costs = steps.reduce(
    (sum, step, index) =>
      sum + COST.link + COST.uncalled * (1 - (supports[index] ?? 0)) + (step.reversed ? COST.reversed : 0),
    (faithful ? 0 : COST.unfaithful) + (1 - anchor.certainty),
  );
  const coverage = total < 0.5 ? 1 : accounted / total;
  return {
    anchor,
    steps,
    score: anchored + accounted - costs - COST.misfit * (1 - fit),
    promise: anchored + accounted - costs,
    coverage,
    supports,
    complete: complete && fit > UNKNOWN_FIT,
    fit,
    faithful,
  };
}
