// How well a chain of facts answers a question: every word of the question should be accounted for by a link, and every
// link called for by a word.
import { wordKey } from "../../claims/relation/thesaurus.js";
import type { Anchor } from "./anchors.js";
import { kindFit } from "./kinds.js";
import { contentWords, type Link } from "./link.js";
import type { Cue, Question } from "./question.js";

export interface Step {
  link: Link;
  /** It is followed from its value to its subject. */
  reversed: boolean;
  /** For each cue of the question: how surely it asks for this link, and how well the link accounts for it. */
  calls: number[];
  accounts: number[];
  /** The few cues that ask for it most surely. */
  callers: number[];
}

export interface Chain {
  anchor: Anchor;
  steps: Step[];
  score: number;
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

/** From here on a word and a link are taken to mean the same. */
export const MATCH = 0.55;
/** A value of unknown kind is neither a fit nor a misfit. */
const UNKNOWN_FIT = 0.6;
const PADDING_SHARE = 0.8;
const IMPLIED = 0.75;
const MAX_CALLERS = 3;
const COST = { link: 0.25, uncalled: 1, misfit: 2, reversed: 0.2, unfaithful: 0.5 };

function callOf(cue: Cue, link: Link): number {
  const { keys, concepts } = link.wording;
  const bySense = concepts.reduce((best, { id }) => Math.max(best, cue.senses.get(id)?.weight ?? 0), 0);
  if (cue.kind && cue.kind !== "language" && bySense < 1) {
    // "Which continent" asks where something is, but "which city" does not ask for a birthplace.
    const placed = link.kind && concepts.some(({ id }) => id === "location") ? kindFit(cue.kind, link.kind) : 0;
    const implied = concepts.some(({ kind }) => kind === "country" && kind === cue.kind) ? UNKNOWN_FIT : 0;
    return Math.max(placed, implied, concepts.length === 0 && keys.has(cue.key) ? 1 : 0);
  }
  return keys.has(cue.key) ? 1 : bySense;
}

export function stepOf(question: Question, link: Link, reversed: boolean): Step {
  const { record, claim, wording } = link;
  const labels = wording.plain ? "" : [claim.value, record.category, record.context, ...record.tags].join(" ");
  const beside = new Set(labels && contentWords(labels).map(wordKey));
  const meant = question.cues.map((cue) => callOf(cue, link));
  const accounts = question.cues.map((cue, index) => {
    const byKind = cue.kind && link.kind && !reversed ? kindFit(cue.kind, link.kind) : 0;
    const byWord = wording.keys.has(cue.key) ? 1 : beside.has(cue.key) ? 0.9 : 0;
    return Math.max(meant[index] ?? 0, byKind, byWord, cue.kind && (reversed || !link.kind) ? UNKNOWN_FIT : 0);
  });
  // Padding can call for a link ("made by"), but less surely than a word that tells.
  const calls = meant.map((call, index) => (question.cues[index]?.padding ? PADDING_SHARE * call : call));
  const callers = [...calls.keys()].filter((cue) => calls[cue] !== 0).sort((a, b) => (calls[b] ?? 0) - (calls[a] ?? 0));
  return { link, reversed, calls, accounts, callers: callers.slice(0, MAX_CALLERS) };
}

function worth(supports: readonly number[]): number {
  return supports.reduce((total, support) => total + Math.sqrt(support), 0);
}

/** Gives each step a cue of its own, so that one word cannot call for two links. */
function supportsOf(steps: readonly Step[], taken: boolean[]): number[] {
  const [step, ...rest] = steps;
  if (!step) return [];
  // Asking for a player's sport implies the step to the player's team.
  const next = rest[0]?.link.wording.concepts ?? [];
  const implied = step.link.wording.concepts.some(({ passes }) => next.some(({ id }) => id === passes)) ? IMPLIED : 0;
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

function fitOf({ expects, focus, cues }: Question, anchor: Anchor, { link, reversed, accounts }: Step): number {
  const kind = reversed ? undefined : link.kind;
  const figure = expects === "time" || expects === "number";
  const unknown = figure && !/\d/.test(link.claim.value) ? 0 : UNKNOWN_FIT;
  const typed = expects === undefined ? 1 : kind === undefined ? unknown : kindFit(expects, kind);
  const vague = link.wording.concepts.length > 0 && link.wording.plain && !reversed && !kind && expects !== undefined;
  const named = focus && !anchor.cues.has(focus) ? (accounts[cues.indexOf(focus)] ?? 0) : 1;
  return Math.min(vague ? typed / 2 : typed, named);
}

export function chainOf(question: Question, anchor: Anchor, steps: Step[]): Chain {
  let [total, accounted, anchored] = [0, 0, 0];
  let [complete, faithful] = [true, true];
  for (const [index, cue] of question.cues.entries()) {
    if (anchor.cues.has(cue)) {
      anchored += cue.weight;
      continue;
    }
    const account = steps.reduce((best, step) => Math.max(best, step.accounts[index] ?? 0), 0);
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
  const costs = steps.reduce(
    (sum, step, index) =>
      sum + COST.link + COST.uncalled * (1 - (supports[index] ?? 0)) + (step.reversed ? COST.reversed : 0),
    COST.misfit * (1 - fit) + (faithful ? 0 : COST.unfaithful) + (1 - anchor.certainty),
  );
  const coverage = total < 0.5 ? 1 : accounted / total;
  return {
    anchor,
    steps,
    score: anchored + accounted - costs,
    coverage,
    supports,
    complete: complete && fit > UNKNOWN_FIT,
    fit,
    faithful,
  };
}

/** "Who manages Tom?" and "Whom does Tom manage?" use the same words for opposite directions. */
export function runsRightWay(question: Question, anchor: Anchor, { link, reversed, calls }: Step): boolean {
  const { concepts } = link.wording;
  if (concepts.some((concept) => concept.mutual)) return true;
  if (anchor.role === "owner") return !reversed;
  const callers = question.cues.filter((cue, index) => (calls[index] ?? 0) >= MATCH && !anchor.cues.has(cue));
  const edges = [...anchor.cues].map((cue) => cue.index);
  const verb = callers.find(
    ({ index }) => index - Math.max(...edges) === 1 || (index < Math.min(...edges) && Math.min(...edges) - index <= 3),
  );
  if (!verb) return !reversed || question.words[0] === "whose" || question.words.at(-1) === "of";
  const inverse = link.wording.plain && concepts.some(({ id }) => verb.senses.get(id)?.inverse);
  return reversed === (anchor.role === "doer" ? inverse : !inverse);
}
