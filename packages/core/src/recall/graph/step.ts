// How the words of a question bear on one link.
import type { Kind } from "../../claims/relation/tables/entry.js";
import { isAgent, isPlace } from "../../claims/relation/thesaurus.js";
import { stemOf } from "../../text/stems.js";
import { termsOf } from "../../text/terms.js";
import type { Anchor } from "./anchors.js";
import { type Cue, mentions, namesOnlyClass } from "./cues.js";
import type { Link } from "./link.js";
import type { Question } from "./question.js";

export interface Step {
  link: Link;
  /** It is followed from its value to its subject. */
  reversed: boolean;
  /** For each cue of the question, how surely it asks for this link. */
  calls: number[];
  /** For each cue, how well the link accounts for it. */
  accounts: number[];
}

/** The scale on which a word, a link or a value answers to another, between 0 and 1. */
export const FIT = {
  /** As good as the same. */
  near: 0.9,
  /** One is a case of the other: some place may be a city. */
  likely: 0.7,
  /** Nothing speaks for it or against it. */
  unknown: 0.6,
  /** The least that counts as a match. */
  enough: 0.55,
};

/** Links that say little but that the value is the subject's own, so its class can stand for the attribute. */
const HOLDING = ["usage", "preference"];
/** How far before a name its verb can stand: "who works closely with X". */
const VERB_DISTANCE = 3;

/** How well a value of one kind answers a request for another. */
export function kindFit(wanted: Kind, given: Kind): number {
  if (wanted === given) return 1;
  if (wanted === "place" && isPlace(given)) return 1;
  if (wanted === "agent" && (isAgent(given) || given === "organisation")) return 1;
  if (given === "agent" && (isAgent(wanted) || wanted === "organisation")) return FIT.near;
  if (given === "place" && isPlace(wanted)) return FIT.likely;
  // One works or studies somewhere.
  return wanted === "place" && given === "organisation" ? FIT.likely : 0;
}

/** A hint will do: "how old" asks for an age. */
const isInstance = (cue: Cue, { stated }: Link): boolean =>
  stated.classes?.some((key) => mentions(cue, key, FIT.likely)) === true;

/** "Which continent" asks where something is, but "which city" does not ask for a birthplace. */
function callOfClass(wanted: Kind, { stated, concepts }: Link): number {
  const { kind } = stated.sense;
  if (kind && concepts.some(({ id }) => id === "location")) return kindFit(wanted, kind);
  return wanted === "country" && concepts.some((concept) => concept.kind === wanted) ? FIT.unknown : 0;
}

function callOf(cue: Cue, link: Link): number {
  const { keys } = link.stated.sense;
  const { concepts } = link;
  let bySense = 0;
  for (const { id } of concepts) bySense = Math.max(bySense, cue.senses.get(id)?.weight ?? 0);
  if (namesOnlyClass(cue.kind) && bySense < 1) {
    return concepts.length === 0 && keys.includes(cue.key) ? 1 : callOfClass(cue.kind, link);
  }
  if (keys.includes(cue.key)) return 1;
  const byClass = isInstance(cue, link) && (keys.length === 0 || concepts.some(({ id }) => HOLDING.includes(id)));
  return Math.max(bySense, byClass ? FIT.near : 0);
}

/** The terms of all else that an everyday memory says or is labelled with. */
function termsBeside({ record, stated, isPlain }: Link): readonly string[] {
  if (isPlain || stated.from === "apposition") return [];
  const labels = [record.category, record.context, ...record.tags].join(" ").trim();
  return labels === "" ? record.derived.terms : [...record.derived.terms, ...termsOf(labels)];
}

export function stepOf({ cues }: Question, link: Link, reversed: boolean): Step {
  const step: Step = { link, reversed, calls: [], accounts: [] };
  const { sense } = link.stated;
  const kind = reversed ? undefined : sense.kind;
  const beside = termsBeside(link);
  for (const cue of cues) {
    const call = callOf(cue, link);
    let account = sense.keys.includes(cue.key) ? 1 : call;
    if (cue.kind) account = Math.max(account, kind ? kindFit(cue.kind, kind) : FIT.unknown);
    const isMentioned = !link.isPlain && (beside.includes(stemOf(cue.word)) || isInstance(cue, link));
    step.calls.push(call);
    step.accounts.push(isMentioned ? Math.max(account, FIT.near) : account);
  }
  return step;
}

/** "Who manages Tom?" and "Whom does Tom manage?" use the same words for opposite directions. */
export function runsRightWay({ cues, words }: Question, anchor: Anchor, { link, reversed, calls }: Step): boolean {
  if (link.concepts.some((concept) => concept.mutual)) return true;
  if (anchor.role === "owner") return !reversed;
  const [first, last] = [anchor.cues[0]?.index ?? 0, anchor.cues.at(-1)?.index ?? 0];
  const isBesideAnchor = ({ index }: Cue): boolean =>
    index === last + 1 || (index < first && first - index <= VERB_DISTANCE);
  const verb = cues.find((cue, place) => (calls[place] ?? 0) >= FIT.enough && isBesideAnchor(cue));
  if (!verb) return !reversed || words[0] === "whose" || words.at(-1) === "of";
  // "Ann wrote X" is a plain link, filed under X, while "Ann owns the X service" is filed under Ann.
  const isFiledUnderDoer = !link.isPlain && !link.record.givenClaim && link.stated.sense.keys.includes(verb.key);
  const valueDoesIt = !isFiledUnderDoer && link.concepts.some(({ id }) => verb.senses.get(id)?.inverse);
  return reversed === (anchor.role === "doer" ? valueDoesIt : !valueDoesIt);
}
