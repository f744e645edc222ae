// How the words of a question bear on one link.
import { lookUp } from "../../claims/relation/thesaurus.js";
import type { Anchor } from "./anchors.js";
import { kindFit } from "./kinds.js";
import type { Link } from "./link.js";
import type { Cue, Question } from "./question.js";
import type { Wording } from "./wording.js";

/** Each list has one entry for each cue of the question. */
interface Bearing {
  /** How surely the cue asks for this link. */
  calls: number[];
  /** How well the link accounts for the cue. */
  accounts: number[];
  /** The places of the few cues that ask for it most surely. */
  callers: number[];
}

export interface Step extends Bearing {
  link: Link;
  /** It is followed from its value to its subject. */
  reversed: boolean;
}

/** From here on a word and a link are taken to mean the same. */
export const MATCH = 0.55;
/** A value of unknown kind is neither a fit nor a misfit. */
export const UNKNOWN_FIT = 0.6;
/** Padding can call for a link ("made by"), but less surely than a word that tells. */
const PADDING_SHARE = 0.8;
const MAX_CALLERS = 4;
/** Links that say little but that the value is the subject's own, so its class can stand for the attribute. */
const HOLDING = new Set(["usage", "preference"]);

function isInstance(cue: Cue, { classes }: Link): boolean {
  return classes.some((key) => key === cue.key || (cue.senses.get(lookUp("nouns", key)?.id ?? "")?.weight ?? 0) >= 0.7);
}

function callOf(cue: Cue, link: Link): number {
  const { keys, concepts } = link.wording;
  let bySense = 0;
  for (const { id } of concepts) bySense = Math.max(bySense, cue.senses.get(id)?.weight ?? 0);
  if (cue.kind && cue.kind !== "language" && bySense < 1) {
    // "Which continent" asks where something is, but "which city" does not ask for a birthplace.
    const placed = link.kind && concepts.some(({ id }) => id === "location") ? kindFit(cue.kind, link.kind) : 0;
    const implied = concepts.some(({ kind }) => kind === "country" && kind === cue.kind) ? UNKNOWN_FIT : 0;
    return Math.max(placed, implied, concepts.length === 0 && keys.has(cue.key) ? 1 : 0);
  }
  const holds = link.classes.length > 0 && (keys.size === 0 || concepts.some(({ id }) => HOLDING.has(id)));
  return keys.has(cue.key) ? 1 : Math.max(bySense, holds && isInstance(cue, link) ? 0.9 : 0);
}

function bearingOf({ cues }: Question, link: Link, reversed: boolean): Bearing {
  const bearing: Bearing = { calls: [], accounts: [], callers: [] };
  const kind = reversed ? undefined : link.kind;
  for (const cue of cues) {
    const call = callOf(cue, link);
    const byKind = cue.kind === undefined ? 0 : kind ? kindFit(cue.kind, kind) : UNKNOWN_FIT;
    const byWord = link.wording.keys.has(cue.key) ? 1 : link.beside.has(cue.key) || isInstance(cue, link) ? 0.9 : 0;
    if (call > 0) bearing.callers.push(bearing.calls.length);
    bearing.calls.push(cue.padding ? PADDING_SHARE * call : call);
    bearing.accounts.push(Math.max(call, byKind, byWord));
  }
  bearing.callers.sort((a, b) => (bearing.calls[b] ?? 0) - (bearing.calls[a] ?? 0)).splice(MAX_CALLERS);
  return bearing;
}

export type StepMaker = (link: Link, reversed: boolean) => Step;

/** Plain links of one wording bear alike on a question, and a walk meets the same few wordings again and again. */
export function stepMaker(question: Question): StepMaker {
  const known = new Map<Wording, Bearing>();
  return (link, reversed) => {
    const alike = link.wording.plain && !reversed && link.kind === link.wording.kind;
    const bearing = (alike && known.get(link.wording)) || bearingOf(question, link, reversed);
    if (alike) known.set(link.wording, bearing);
    return { link, reversed, calls: bearing.calls, accounts: bearing.accounts, callers: bearing.callers };
  };
}

/** "Who manages Tom?" and "Whom does Tom manage?" use the same words for opposite directions. */
export function runsRightWay(question: Question, anchor: Anchor, { link, reversed, calls }: Step): boolean {
  const { concepts } = link.wording;
  if (concepts.some((concept) => concept.mutual)) return true;
  if (anchor.role === "owner") return !reversed;
  const places = [...anchor.cues].map((cue) => cue.index);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const verb = question.cues.find(
    (cue, index) =>
      (calls[index] ?? 0) >= MATCH && (cue.index === last + 1 || (cue.index < first && first - cue.index <= 3)),
  );
  if (!verb) return !reversed || question.words[0] === "whose" || question.words.at(-1) === "of";
  // The grammar files "Ann wrote X" under X, while the general reader leaves "Ann owns the X service" under Ann.
  const filedUnderObject = link.wording.plain || link.record.givenClaim !== null || !link.wording.keys.has(verb.key);
  const inverse = filedUnderObject && concepts.some(({ id }) => verb.senses.get(id)?.inverse);
  return reversed === (anchor.role === "doer" ? inverse : !inverse);
}
