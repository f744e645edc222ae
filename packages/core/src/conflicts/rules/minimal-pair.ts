// Two statements that are nearly the same, and differ just where a value would.
import { KINDS } from "../../claims/lexicon/kinds.js";
import { OPEN_NOUNS } from "../../claims/lexicon/nouns.js";
import type { Clause } from "../../claims/parse/clause.js";
import { among, lookUp, type Token } from "../../claims/parse/token.js";
import { isIndividual, isPastime, isSetting, termsOf } from "../../claims/parse/traits.js";
import { includes, novelPhrases, type Pair, quote, topicName, unshared } from "../alignment.js";
import { conflict, type Finding } from "../finding.js";

const LEAST_SIMILARITY = 0.68;
const MOST_DIFFERING_WORDS = 3;
/** A thing can stand in these to many others at once. */
const OPEN_PREPOSITIONS = /^(?:near|close to|like|about|for|of|against|with|from)$/;

const freshTerms = (own: Clause, other: Clause) => unshared(termsOf(own.values), own, other);
const kindsOf = (terms: readonly Token[]) => terms.flatMap((term) => lookUp(KINDS, term) ?? []);

/** "Want my statements in English", then "in Spanish": one thing of one's own, had in one way. */
function treatsOneThing({ older, newer }: Pair): boolean {
  const [a, b] = [older.values[0], newer.values[0]];
  const isOwn = a?.prep === "" && (a.determiner === "own" || a.determiner === "theirs");
  const isShared = a?.terms[0] !== undefined && b?.prep === "" && includes(b.terms.slice(0, 1), a.terms[0]);
  const [x, y] = [novelPhrases(older, newer)[0], novelPhrases(newer, older)[0]];
  // "My black coat" and "my black boots" share only a first word.
  const complements = x !== a || [a, b].every((phrase) => phrase?.terms.at(-1)?.pos !== "NOUN");
  return (
    isOwn &&
    isShared &&
    older.action === newer.action &&
    x?.prep === y?.prep &&
    complements &&
    !/^(?:to|on|at|for)$/.test(x?.prep ?? "")
  );
}

/** "The flight is on time", then "is delayed": one thing, and one short thing said of it. */
function describesOneThing({ older, newer }: Pair): boolean {
  const describes = ({ action, verb, values, negated }: Clause) =>
    (action === "be" || verb?.passive) &&
    !negated &&
    values.length < 2 &&
    values[0]?.determiner !== "indefinite" &&
    !OPEN_PREPOSITIONS.test(values[0]?.prep ?? "");
  const oneIsPlain = older.action === "be" || newer.action === "be";
  const isDated = (clause: Clause) =>
    termsOf(clause.values).some(({ measure }) => /date|clock/.test(measure?.dimension ?? ""));
  const isNamed = (own: Clause, other: Clause) => freshTerms(own, other).some(({ name }) => name);
  const isOneOfMany = isIndividual(older) || (among(OPEN_NOUNS, older.head) && older.topic.length === 1);
  return (
    !isOneOfMany &&
    oneIsPlain &&
    [older, newer].every((clause) => describes(clause) && !isDated(clause)) &&
    !isNamed(older, newer) &&
    !isNamed(newer, older)
  );
}

export function minimalPair(pair: Pair): Finding | null {
  const { older, newer, topic, similarity } = pair;
  const adds = older.cues.adds || newer.cues.adds || pair.cardinality === "many";
  if (
    topic !== "same" ||
    similarity < LEAST_SIMILARITY ||
    adds ||
    newer.event ||
    isPastime(older) ||
    older.negated !== newer.negated
  )
    return null;
  const [a, b] = [unshared(older.terms, older, newer), unshared(newer.terms, newer, older)];
  if ([a, b].some((terms) => terms.length === 0 || terms.length > MOST_DIFFERING_WORDS)) return null;
  // Two figures are for the rule on amounts, and two things of unlike kinds are two attributes.
  const [kindsA, kindsB] = [kindsOf(a), kindsOf(b)];
  const unlike = kindsA.length + kindsB.length > 0 && !kindsA.some((kind) => kindsB.includes(kind));
  if (unlike || [a, b].every((terms) => terms.some(({ measure }) => measure))) return null;
  if ([...novelPhrases(older, newer), ...novelPhrases(newer, older)].some(isSetting)) return null;
  const detail = `Both say nearly the same of ${topicName(older)}, but for ${quote(a)} and ${quote(b)}.`;
  return treatsOneThing(pair) || describesOneThing(pair) ? conflict("possible", detail) : null;
}
