import { MANY_VALUED } from "../claims/lexicon/verbs.js";
import type { Clause } from "../claims/parse/clause.js";
import { type Parse, parse } from "../claims/parse/parse.js";
import { isDate, isRider, mainClause } from "../claims/parse/traits.js";
import { slotKey } from "../claims/read.js";
import { nameKey } from "../claims/relation/names.js";
import { type Relation, sameSlot } from "../claims/relation/relation.js";
import type { StatementPair } from "../models/ports.js";
import { matchTopics, type Pair } from "./alignment.js";
import { compareAttitudes } from "./attitudes.js";
import { compareClauses } from "./clauses.js";
import { type Certainty, type Finding, strongest } from "./finding.js";
import { compareGoals } from "./goals.js";
import { comparePlaces } from "./places.js";
import { repeat } from "./rules/repeat.js";
import { isMatterOfTaste } from "./taste.js";
import { COMPATIBLE, type ConflictVerdict, REPEAT, type Side, type Verdict } from "./verdict.js";
import { inOneVoice } from "./voice.js";

/** A verdict that structure proposes, and the words on which a model is to check it. */
export interface Question {
  certainty: Exclude<Certainty, "sure">;
  proposed: Verdict;
  pair: StatementPair;
}

/** What structure alone makes of a pair: a verdict, or questions of which the first to be confirmed gives one. */
export type Screening = { verdict: Verdict } | { questions: Question[] };

interface Sides {
  older: Side;
  newer: Side;
  similarity: number;
}

const CONFIDENCE: Record<Certainty, number> = { sure: 0.95, likely: 0.75, possible: 0.5, doubtful: 0.3 };

const cardinalityOf = ({ older, newer }: Sides) =>
  older.cardinality === "many" ? "many" : (newer.cardinality ?? older.cardinality);
const parseOf = ({ text, reading, at }: Side) => parse(text, reading.saidAt ?? at);
const plainly = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[.!。 ]+$/, "")
    .trim();

function verdictOf({ kind, certainty, detail, taste }: Finding, sides: Sides, mistaken = false): Verdict {
  if (kind === "repeat") return REPEAT;
  const base = {
    kind: "conflict",
    confidence: CONFIDENCE[certainty],
    mistaken,
    evidence: [{ source: "claims", detail }],
  } satisfies Partial<ConflictVerdict>;
  if (kind === "coexist") return { ...base, type: "context_dependent", strategy: "coexist" };
  const preference =
    !mistaken && (taste || [sides.older, sides.newer].some(({ category }) => /^preferences?$/i.test(category ?? "")));
  return preference
    ? { ...base, type: "preference_evolution", strategy: "supersede" }
    : { ...base, type: "factual_correction", strategy: "replace" };
}

function anotherValue(
  sides: Sides,
  claim: { subject: string; attribute: string; value: string },
  value: string,
  taste = false,
): Verdict {
  const detail = `Both give the ${claim.attribute} of "${claim.subject}": first "${claim.value}", then "${value}".`;
  return verdictOf({ kind: "conflict", certainty: "sure", detail, taste }, sides);
}

/** Claims that a caller supplied are taken at their word. */
function byGivenClaims(sides: Sides): Verdict | null {
  const [{ claim: a, given: givenA }, { claim: b, given: givenB }] = [sides.older.reading, sides.newer.reading];
  if (!a || !b || !(givenA?.claim || givenB?.claim)) return null;
  if (slotKey(a) !== slotKey(b)) return givenA?.claim && givenB?.claim ? COMPATIBLE : null;
  if ([a, b].some(({ polarity, modality }) => polarity !== "positive" || modality !== "stated")) return null;
  if (plainly(a.value) === plainly(b.value)) return REPEAT;
  const words = nameKey(a.attribute).split(" ");
  const adds =
    words.some((word) => /^(?:allerg|hobb|skill|interest|friend|child|sibling|pet$|tags?$)/.test(word)) ||
    (words.length <= 2 &&
      MANY_VALUED.has(words[0]?.replace(/s$/, "") ?? "") &&
      !/^(?:work|manage)/.test(words[0] ?? "") &&
      (words.length === 1 || /s$/.test(words[0] ?? "")));
  const cardinality = cardinalityOf(sides) ?? (adds ? "many" : "one");
  return cardinality === "many" ? COMPATIBLE : anotherValue(sides, a, b.value, /prefer|favou?rite/i.test(a.attribute));
}

/** Two plain links between named things. `null` leaves them to the general comparison. */
function byRelations(sides: Sides, a: Relation, b: Relation): Verdict | null {
  const cardinality = cardinalityOf(sides);
  if (!sameSlot(a, b)) {
    // Two wordings of one link may be keyed apart, as "the CFO is" and "hired as CFO" are.
    const touches =
      [a.subjectKey, a.valueKey].includes(b.subjectKey) ||
      a.subjectKey === b.valueKey ||
      (a.valueKey === b.valueKey && !a.functional);
    return cardinality === null && touches ? null : COMPATIBLE;
  }
  if (a.valueKey === b.valueKey) return a.past === b.past ? REPEAT : COMPATIBLE;
  if (cardinality === "many") return COMPATIBLE;
  // "Lived in" leaves the present alone, but "became" does not.
  if (b.past && !a.past) return null;
  if (cardinality === "one") return anotherValue(sides, a, b.value);
  if (a.past) return COMPATIBLE;
  if (!a.functional) return null;
  const [x, y] = [a.valueKey.split(" "), b.valueKey.split(" ")];
  const fuller = x.every((word) => y.includes(word)) || y.every((word) => x.includes(word));
  const closer = (a.valueKind === null || b.valueKind === null) && comparePlaces(a.valueKey, b.valueKey) !== "apart";
  return fuller || closer ? COMPATIBLE : anotherValue(sides, a, b.value);
}

function bySpecialReaders(sides: Sides): Verdict | null {
  const [a, b] = [sides.older.reading, sides.newer.reading];
  if (a.relation && b.relation) return byRelations(sides, a.relation, b.relation);
  const verdict =
    a.goal && b.goal
      ? compareGoals(a.goal, b.goal)
      : a.attitude && b.attitude
        ? compareAttitudes(a.attitude, b.attitude)
        : null;
  // They know one sort of rivalry each, so finding none leaves the pair to the general rules.
  return verdict?.kind === "compatible" ? null : verdict;
}

/** "Baked a loaf this morning", said on two days, tells of two loaves. */
function isAnotherOccasion({ older, newer }: Sides): boolean {
  if (older.at.slice(0, 10) === newer.at.slice(0, 10)) return false;
  const dating = (side: Side) =>
    parseOf(side).flatMap(({ terms, event }) =>
      terms.filter((term) => isDate(term) && term.measure?.loose && (event || term.measure.fields.year)),
    );
  const [a, b] = [dating(older), dating(newer)];
  const weeksApart = Date.parse(newer.at) - Date.parse(older.at) >= 7 * 86_400_000;
  return a.some((term, i) => term.key !== b[i]?.key || (weeksApart && term.measure?.fields.year === undefined));
}

/** Whether a statement says something of its own besides this clause, which retiring it would take too. */
function saysMore(parsed: Parse, clause: Clause, newer: Clause): boolean {
  const joins = ({ tokens }: Clause) => tokens.filter(({ lower }) => lower === "and" || lower === "or");
  // Denying one item leaves the rest of a list; "Python at work and Rust at home" is two claims under one verb.
  const gapped = joins(clause).some(({ start }) =>
    [true, false].every((before) =>
      clause.tokens.some(
        (token) => token.pos === "ADP" && token.start > (clause.verb?.main.end ?? 0) && token.start < start === before,
      ),
    ),
  );
  const list = joins(clause).length > joins(newer).length && (newer.negated || newer.former.length > 0 || gapped);
  const restates = (other: Clause) =>
    (other.negated && !clause.negated) ||
    other.modality !== "stated" ||
    other.event ||
    ((other.link === "follows" || (clause.link !== "joins" && clause.link !== "opens")) && clause.cues.novel);
  return list || parsed.some((other) => other !== clause && !isRider(other, parsed) && !restates(other));
}

/** Likes and goals have comparers of their own, so the general rules may end one only on plain evidence. */
function isOverruled({ older, newer }: Sides, { certainty }: Finding, news: Clause): boolean {
  const [a, b] = [older.reading, newer.reading];
  const [wasLiking, isLiking] = [a.attitude && !a.attitude.isChoice, b.attitude && !b.attitude.isChoice];
  if (isLiking) return !(news.cues.replaces || news.ending) || certainty === "possible";
  if (a.goal || b.goal) return !news.cues.novel && (certainty !== "sure" || b.goal !== undefined);
  return Boolean(wasLiking) && !news.cues.replaces && certainty !== "sure";
}

function byClauses(sides: Sides): Screening {
  const { older, newer, similarity } = sides;
  const [olderParse, newerParse] = [parseOf(older), parseOf(newer)];
  const shared = {
    cardinality: cardinalityOf(sides),
    tagged: older.tags.some((tag) => newer.tags.includes(tag)),
    similarity,
  };
  const pairOf = (a: Clause, b: Clause): Pair => ({ older: a, newer: b, topic: matchTopics(a, b), ...shared });
  const main = mainClause(olderParse);
  const found: { certainty: Certainty; proposed: Verdict; pair: StatementPair }[] = [];
  for (const a of olderParse.filter(
    (clause) => clause === main || !isRider(clause, olderParse) || clause.holding?.sole || clause.cues.replaces,
  )) {
    for (const b of newerParse) {
      const finding = compareClauses(pairOf(a, b), Number(older.at.slice(0, 4)));
      if (!finding || (finding.kind === "conflict" && isOverruled(sides, finding, b))) continue;
      let proposed = verdictOf({ ...finding, taste: finding.taste ?? isMatterOfTaste(a, b) }, sides, b.cues.corrects);
      if (proposed.kind === "conflict" && finding.kind === "conflict" && saysMore(olderParse, a, b)) {
        const detail = "The older statement says more than this, so it is not retired whole.";
        proposed = { ...proposed, strategy: "flag", evidence: [...proposed.evidence, { source: "claims", detail }] };
      }
      found.push({ certainty: finding.certainty, proposed, pair: inOneVoice(older.text, newer.text) });
    }
  }
  const [a, b] = [olderParse[0], newerParse[0]];
  const same = a && b && olderParse.length === 1 && newerParse.length === 1 ? repeat(pairOf(a, b)) : null;
  if (same?.certainty === "sure") return { verdict: REPEAT };

  const retiring = found.filter(({ proposed }) => proposed.kind === "conflict" && proposed.strategy !== "coexist");
  const best = strongest(retiring.length > 0 ? retiring : found);
  if (best?.certainty === "sure") return { verdict: best.proposed };
  const repeats = same
    ? [{ certainty: same.certainty, proposed: REPEAT, pair: inOneVoice(older.text, newer.text) }]
    : [];
  const questions = [...repeats, ...(best ? [best] : [])] as Question[];
  return questions.length > 0 ? { questions } : { verdict: COMPATIBLE };
}

/** What would conflict in one context merely coexists in two. */
function acrossContexts(screening: Screening, contexts: (string | null)[]): Screening {
  const [a, b] = contexts.map((context) => (context === null ? "general use" : `"${context}"`));
  const scoped = (verdict: Verdict): Verdict => {
    if (verdict.kind !== "conflict") return COMPATIBLE;
    const evidence = [{ source: "caller" as const, detail: `One was given for ${a} and the other for ${b}.` }];
    return { ...verdict, type: "context_dependent", strategy: "coexist", mistaken: false, evidence };
  };
  if ("verdict" in screening) return { verdict: scoped(screening.verdict) };
  return {
    verdict: scoped(
      screening.questions.find(({ certainty, proposed }) => certainty === "likely" && proposed.kind === "conflict")
        ?.proposed ?? COMPATIBLE,
    ),
  };
}

/** Compares two statements by their structure alone. `similarity` is the cosine of their vectors. */
export function screenPair(older: Side, newer: Side, similarity: number): Screening {
  const contexts = [older, newer].map(({ reading }) => reading.given?.context?.trim().toLowerCase() ?? null);
  const apart = contexts[0] !== contexts[1];
  // Rivals in two contexts are worth logging even where the attribute could hold both.
  const sides = {
    older,
    newer: apart && !contexts.includes(null) ? { ...newer, cardinality: newer.cardinality ?? ("one" as const) } : newer,
    similarity,
  };
  const identical = plainly(older.text) === plainly(newer.text);
  const verdict = byGivenClaims(sides) ?? (identical ? REPEAT : bySpecialReaders(sides));
  const screening = verdict ? { verdict } : byClauses(sides);
  if (apart) return acrossContexts(screening, contexts);
  const repeats = "verdict" in screening && screening.verdict.kind === "repeat";
  return repeats && identical && isAnotherOccasion(sides) ? { verdict: COMPATIBLE } : screening;
}
