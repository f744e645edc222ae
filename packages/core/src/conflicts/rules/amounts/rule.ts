import { OPEN_NOUNS } from "../../../claims/lexicon/nouns.js";
import { words } from "../../../claims/lexicon/table.js";
import { ONCE_ONLY_VERBS } from "../../../claims/lexicon/verbs.js";
import type { Clause } from "../../../claims/parse/clause.js";
import { among, type Token } from "../../../claims/parse/token.js";
import { isDate, isIndividual } from "../../../claims/parse/traits.js";
import { includes, type Pair, quote, sharedTerms, topicName, unshared } from "../../alignment.js";
import { conflict, type Finding } from "../../finding.js";
import { changedFigures, type Figure, isTime } from "./figures.js";
import { reworded, type Wording } from "./reworded.js";

/** To support version 3 is not to drop version 2. */
const LISTING_VERBS = words(`
  support, allow, accept, include, offer, expose, know, like, love, own, play, teach, attend, visit, volunteer, cover, sell, stock,
  block, follow, watch, read`);
const BOUNDS = /^(?:from|until|since|after|before)$/;
const TALLY = /^(?:so far|now|already|total|altogether)$/;

/** Whether a second figure adds to the first, as a second swimming day or a second meeting does. */
function accumulates(clause: Clause, figure: Figure): boolean {
  const { term, measure, phrase } = figure;
  const timed = isTime(figure) || phrase.prep === "at";
  if (among(OPEN_NOUNS, clause.head) && clause.topic.length === 1 && !timed) return true;
  const instance =
    clause.action === "be"
      ? undefined
      : clause.values.find(({ prep, determiner }) => prep === "" && determiner === "indefinite");
  const isSetting = /^(?:money|share|data)$/.test(measure.dimension);
  if (instance && (timed || (instance === phrase && !isSetting))) return true;
  if (LISTING_VERBS.has(clause.action) && phrase.prep === "" && phrase.terms[0] !== term) return true;
  if (measure.fields.weekday === undefined) return false;
  return (isIndividual(clause) && clause.action !== "be") || (clause.stage !== null && term.lower.endsWith("s"));
}

function areTwoOccasions({ older, newer, topic }: Pair, changed: [Figure, Figure][]): boolean {
  // A figure that differs along with its date belongs to another occasion, unless both only say when.
  const rescheduled = changed.every(([a]) => isTime(a)) && (older.action === "be" || newer.cues.replaces);
  if (changed.length > 1 && changed.some(([a]) => isDate(a.term)) && !rescheduled) return true;
  if (newer.cues.corrects || (ONCE_ONLY_VERBS.has(older.action) && older.action === newer.action)) return false;
  return older.event || (newer.event && !newer.cues.replaces && !(newer.cues.novel && topic === "same"));
}

/** "From nine" is no rival of "until five", nor is leaving "for the depot" of leaving "the depot". */
function areTwoEnds({ older, newer }: Pair, a: Figure, b: Figure): boolean {
  if (newer.cues.replaces || !(isTime(a) || a.phrase.prep === "at")) return false;
  if (a.phrase.prep !== b.phrase.prep && [a, b].some(({ phrase }) => BOUNDS.test(phrase.prep))) return true;
  const turned = older.values.some((x) =>
    newer.values.some(
      (y) =>
        x.prep !== y.prep &&
        x !== a.phrase &&
        includes(y.terms, x.terms.at(-1) as Token) &&
        [x, y].some(({ prep }) => /^(?:for|to|from)$/.test(prep)),
    ),
  );
  return turned && older.action === newer.action && older.action !== "be";
}

function wordingOf({ topic }: Pair, figure: Figure, clause: Clause, other: Clause): Wording {
  const verbIsImplied = clause.relation !== null && (clause.relation === other.relation || other.cues.replaces);
  const rest = unshared(clause.terms, clause, other).filter((term) => {
    if (clause.topic.includes(term)) return topic !== "same";
    return !term.measure && !clause.subject.includes(term) && !(term === clause.verb?.main && verbIsImplied);
  });
  return { ...figure, clause, rest };
}

/** Both give a figure or a time for the same thing, and the two differ. */
export function newAmount(pair: Pair): Finding | null {
  const { older, newer, topic, cardinality } = pair;
  if (older.negated || newer.negated || cardinality === "many" || newer.cues.adds) return null;
  const changed = changedFigures(older, newer);
  const [first, second] = changed[0] ?? [];
  if (!first || !second || areTwoOccasions(pair, changed) || areTwoEnds(pair, first, second)) return null;
  if (accumulates(older, first) && !newer.cues.novel && cardinality !== "one") return null;

  const detail = `Both give a figure for ${topicName(older)}: first ${quote([first.term])}, then ${quote([second.term])}.`;
  const [a, b] = [wordingOf(pair, first, older, newer), wordingOf(pair, second, newer, older)];
  if (topic !== "same" || a.rest.length + b.rest.length > 0) {
    const certainty = reworded(pair, a, b);
    return certainty && conflict(certainty, detail);
  }
  // "Kept for 30 days" and "takes 40 minutes" have light verbs, but not the same one.
  const twoVerbs =
    older.action !== newer.action && [older, newer].every(({ action }) => action !== "be" && action !== "have");
  if (
    twoVerbs &&
    a.phrase.prep !== b.phrase.prep &&
    !newer.cues.novel &&
    a.nouns.length + b.nouns.length === 0 &&
    a.measure.dimension === "duration"
  )
    return null;
  const alike = older.action === newer.action && a.phrase.prep === b.phrase.prep;
  return alike || sharedTerms(pair).length > 0 || newer.cues.novel || older.topic.length > 0
    ? conflict("sure", detail)
    : null;
}

/** "Three restaurants so far", then "five restaurants so far": a tally has gone up. */
export function runningTotal({ older, newer, topic }: Pair): Finding | null {
  const both = [older, newer];
  const tallies =
    both.every(({ verb, negated }) => verb?.tense === "perfect" && !negated) &&
    both.some(({ tokens }) => tokens.some(({ lower }) => TALLY.test(lower)));
  const [a, b] =
    (tallies && topic === "same" && older.action === newer.action && changedFigures(older, newer)[0]) || [];
  if (!a || !b || unshared(older.terms, older, newer).length + unshared(newer.terms, newer, older).length > 2)
    return null;
  const rises = (b.measure.fields.value ?? 0) > (a.measure.fields.value ?? 0);
  return rises
    ? conflict("sure", `Both keep the same tally: first ${quote([a.term])}, then ${quote([b.term])}.`)
    : null;
}
