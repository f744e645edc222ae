import type { Clause } from "../claims/parse/clause.js";
import { type Parse, parse } from "../claims/parse/parse.js";
import { isDate, isRider, mainClause } from "../claims/parse/traits.js";
import { sameSlot } from "../claims/relation/relation.js";
import { thesaurus } from "../claims/relation/thesaurus.js";
import type { StatementPair } from "../models/ports.js";
import { matchTopics, type Pair } from "./alignment.js";
import { screenChangeOfMind } from "./change-of-mind.js";
import { compareClauses } from "./clauses.js";
import { type Certainty, type Finding, strongest } from "./finding.js";
import { cardinalityOf, type OrderedPair, plainly, verdictOf } from "./ordered-pair.js";
import { repeat } from "./rules/repeat.js";
import { byGivenClaims, bySpecialReaders } from "./special.js";
import { isMatterOfTaste } from "./taste.js";
import { COMPATIBLE, REPEAT, type Side, type Verdict } from "./verdict.js";
import { inOneVoice } from "./voice.js";

/** A verdict that structure proposes, and the words on which a model is to check it. */
export interface Question {
  certainty: Exclude<Certainty, "sure">;
  proposed: Verdict;
  pair: StatementPair;
}

/** What structure alone makes of a pair: a verdict, or questions of which the first to be confirmed gives one. */
type Screening = { verdict: Verdict } | { questions: Question[] };

interface Proposal {
  certainty: Certainty;
  proposed: Verdict;
}

const WEEK = 7 * 86_400_000;

const parseOf = ({ text, reading, at }: Side) => parse(text, reading.saidAt ?? at);
const joinsIn = ({ tokens }: Clause) => tokens.filter(({ lower }) => lower === "and" || lower === "or");

/** "Baked a loaf this morning", said on two days, tells of two loaves. */
function isAnotherOccasion({ older, newer }: OrderedPair): boolean {
  if (older.at.slice(0, 10) === newer.at.slice(0, 10)) return false;
  const [a = [], b = []] = [older, newer].map((side) =>
    parseOf(side).flatMap(({ terms, event }) =>
      terms.filter((term) => isDate(term) && term.measure?.loose && (event || term.measure.fields.year)),
    ),
  );
  const weeksApart = Date.parse(newer.at) - Date.parse(older.at) >= WEEK;
  return a.some((term, i) => term.key !== b[i]?.key || (weeksApart && term.measure?.fields.year === undefined));
}

/** Denying one item leaves the rest of a list, and "Python at work and Rust at home" is two claims under one verb. */
function listsMore(clause: Clause, newer: Clause): boolean {
  const joins = joinsIn(clause);
  if (joins.length <= joinsIn(newer).length) return false;
  const preps = clause.tokens.filter(({ pos, start }) => pos === "ADP" && start > (clause.verb?.main.end ?? 0));
  const gapped = joins.some(
    (join) => preps.some(({ start }) => start < join.start) && preps.some(({ start }) => start > join.start),
  );
  return gapped || newer.negated || newer.former.length > 0;
}

/** Whether a statement says something of its own besides this clause, which retiring it would take too. */
function saysMore(parsed: Parse, clause: Clause): boolean {
  const isBackground = (other: Clause) => {
    const explainsChange =
      clause.cues.novel && (other.link === "follows" || clause.link === "follows" || clause.link === "explains");
    return explainsChange || other.event || other.modality !== "stated" || (other.negated && !clause.negated);
  };
  return parsed.some((other) => other !== clause && !isRider(other, parsed) && !isBackground(other));
}

/** Likes and goals have comparers of their own, so the general rules may end one only on plain evidence. */
function isOverruled({ older, newer }: OrderedPair, { certainty }: Finding, { cues, ending, values }: Clause): boolean {
  // "I like my curry mild" is a way of having something, not a liking.
  if (values[0]?.determiner === "own" || values[0]?.determiner === "theirs") return false;
  const [a, b] = [older.reading, newer.reading];
  if (b.attitude && !b.attitude.isChoice) return !(cues.replaces || ending) || certainty === "possible";
  if (a.goal || b.goal) return !cues.novel && (certainty !== "sure" || b.goal !== undefined);
  return a.attitude?.isChoice === false && !cues.replaces && certainty !== "sure";
}

function propose(sides: OrderedPair, parsed: Parse, pair: Pair): Proposal[] {
  const { older, newer } = pair;
  const finding = compareClauses(pair, Number(sides.older.at.slice(0, 4)));
  if (!finding || (finding.kind === "conflict" && isOverruled(sides, finding, newer))) return [];
  const taste = finding.taste ?? isMatterOfTaste(older, newer);
  const proposed = verdictOf({ ...finding, taste }, sides, newer.cues.corrects);
  const isPartial = finding.kind === "conflict" && (listsMore(older, newer) || saysMore(parsed, older));
  if (proposed.kind !== "conflict" || !isPartial) return [{ certainty: finding.certainty, proposed }];
  const detail = "The older statement says more than this, so it is not retired whole.";
  const evidence = [...proposed.evidence, { source: "claims" as const, detail }];
  return [{ certainty: finding.certainty, proposed: { ...proposed, strategy: "flag", evidence } }];
}

function byClauses(sides: OrderedPair): Screening {
  const { older, newer, similarity } = sides;
  const [before, after] = [parseOf(older), parseOf(newer)];
  const given = {
    cardinality: cardinalityOf(sides),
    tagged: older.tags.some((tag) => newer.tags.includes(tag)),
    similarity,
  };
  const pairOf = (a: Clause, b: Clause): Pair => ({ older: a, newer: b, topic: matchTopics(a, b), ...given });
  const same = before[0] && after[0] && before.length + after.length === 2 ? repeat(pairOf(before[0], after[0])) : null;
  if (same?.certainty === "sure") return { verdict: REPEAT };

  const main = mainClause(before);
  const claims = before.filter(
    (clause) => clause === main || !isRider(clause, before) || clause.holding?.sole || clause.cues.replaces,
  );
  const proposals = claims.flatMap((a) => after.flatMap((b) => propose(sides, before, pairOf(a, b))));
  const rivalries = proposals.filter(({ proposed }) => proposed.kind === "conflict" && proposed.strategy !== "coexist");
  const best = strongest(rivalries) ?? strongest(proposals);
  if (best?.certainty === "sure") return { verdict: best.proposed };
  const questions = [same && { certainty: same.certainty, proposed: REPEAT }, best].flatMap((open) =>
    open && open.certainty !== "sure"
      ? [{ ...open, certainty: open.certainty, pair: inOneVoice(older.text, newer.text) }]
      : [],
  );
  return questions.length > 0 ? { questions } : { verdict: COMPATIBLE };
}

/**
 * Links with different attributes can still be one role in two wordings ("the CFO is", "hired as CFO"), or one fact.
 * Nothing else about them is worth a model's time, since reference facts come in thousands.
 */
function areTwoLinks({ older, newer }: OrderedPair): boolean {
  const [a, b] = [older.reading.relation, newer.reading.relation];
  if (!a || !b || sameSlot(a, b)) return false;
  const areKnown = [a, b].every(({ attributeKey }) => thesaurus().concepts.has(attributeKey));
  if (areKnown && !newer.text.includes(" as ")) return true;
  const [before, after] = [parseOf(older), parseOf(newer)];
  const sameEnds = [a.subjectKey, a.valueKey].sort().join() === [b.subjectKey, b.valueKey].sort().join();
  const roles = before.some(({ holding }) => holding?.sole) && after.some(({ holding }) => holding?.sole);
  return !(roles || after.some(({ cues }) => cues.novel) || (sameEnds && !(a.functional && b.functional)));
}

function byStructure(sides: OrderedPair): Screening {
  const given = byGivenClaims(sides);
  if (given) return { verdict: given };
  if (plainly(sides.older.text) === plainly(sides.newer.text))
    return { verdict: isAnotherOccasion(sides) ? COMPATIBLE : REPEAT };
  const special = bySpecialReaders(sides) ?? (areTwoLinks(sides) ? COMPATIBLE : null);
  if (special) return { verdict: special };
  const general = byClauses(sides);
  const isSettled = "verdict" in general && general.verdict.kind !== "compatible";
  return isSettled ? general : (screenChangeOfMind(sides) ?? general);
}

/** What would conflict in one context merely coexists in two. */
function acrossContexts(sides: OrderedPair, contexts: (string | null)[]): Verdict {
  // Two named contexts are worth logging even where the attribute could hold both values.
  const cardinality = sides.newer.cardinality ?? (contexts.includes(null) ? null : "one");
  const screening = byStructure({ ...sides, newer: { ...sides.newer, cardinality } });
  const verdict =
    "verdict" in screening
      ? screening.verdict
      : screening.questions.findLast(({ certainty }) => certainty === "likely")?.proposed;
  if (verdict?.kind !== "conflict") return COMPATIBLE;
  const [a, b] = contexts.map((context) => (context === null ? "general use" : `"${context}"`));
  const evidence = [{ source: "caller" as const, detail: `One was given for ${a} and the other for ${b}.` }];
  return { ...verdict, type: "context_dependent", strategy: "coexist", mistaken: false, evidence };
}

/** Compares two statements by their structure alone. */
export function screenPair(sides: OrderedPair): Screening {
  const contexts = [sides.older, sides.newer].map(
    ({ reading }) => reading.given?.context?.trim().toLowerCase() ?? null,
  );
  return contexts[0] === contexts[1] ? byStructure(sides) : { verdict: acrossContexts(sides, contexts) };
}
