// Two figures whose clauses differ in more than the figure.
import { words } from "../../../claims/lexicon/table.js";
import type { Clause } from "../../../claims/parse/clause.js";
import type { Token } from "../../../claims/parse/token.js";
import { isIndividual, isPastime, isSetting } from "../../../claims/parse/traits.js";
import { includes, novelPhrases, type Pair, sharedTerms } from "../../alignment.js";
import type { Certainty } from "../../finding.js";
import { type Figure, isTime } from "./figures.js";

/** One clause, its figure, and its other words that the other clause lacks. */
export interface Wording extends Figure {
  clause: Clause;
  rest: Token[];
}

/** Each picks out one of a thing's several times, so none can stand for "is". */
const POINTED_VERBS = words("end, close, arrive, return, renew, open, start, due");

const isVerbal = ({ rest, clause }: Wording) => rest.every((term) => term === clause.verb?.main);
const hasOwnVerb = ({ rest, clause }: Wording) => rest.some((term) => term === clause.verb?.main);
const ownNouns = ({ nouns, rest }: Wording) => nouns.filter((term) => rest.includes(term));
const ownTopic = ({ rest, clause }: Wording) => rest.filter((term) => clause.topic.includes(term));

/** "For uploads" or "on weekends" beside a figure makes it an exception. */
function isLimited({ clause, phrase: own, rest }: Wording, other: Clause): boolean {
  return novelPhrases(clause, other).some((phrase) => {
    if (phrase === own) return false;
    if (isSetting(phrase)) return phrase.prep !== "after";
    return phrase.prep === "for" && !clause.cues.replaces && phrase.terms.every((term) => rest.includes(term));
  });
}

function measuresAnotherThing(pair: Pair, a: Wording, b: Wording, shared: Token[]): boolean {
  const countsAnother = a.measure.dimension === "count" && !shared.some((term) => a.nouns.includes(term));
  if (ownNouns(b).length > 0 && (ownNouns(a).length > 0 || countsAnother)) return true;
  if (isPastime(a.clause) || isPastime(b.clause) || isLimited(b, a.clause)) return true;
  if (pair.topic !== "other") return false;
  // Only the noun that names the attribute may differ, and only on one side: "pay for internet", "internet bill".
  const modified = [a, b].some((side) => ownTopic(side).some((term) => term !== side.clause.head));
  const both = [a, b].every((side) => ownTopic(side).length > 0) || [a, b].every(({ clause }) => isIndividual(clause));
  return modified || both || shared.length === 0;
}

function announced({ topic }: Pair, a: Wording, b: Wording): Certainty | null {
  const hasOwnObject = ({ clause, rest }: Wording) =>
    clause.values.some(({ prep, terms }) => /^(?:|of|for|on)$/.test(prep) && terms.some((term) => rest.includes(term)));
  if ((hasOwnObject(a) && hasOwnObject(b)) || (hasOwnVerb(a) && hasOwnVerb(b) && isTime(a))) return null;
  // The model often finds "went up to 80" consistent with "is 65", so it is not asked where the rest is plain.
  const isPlain =
    topic === "same"
      ? a.rest.length === 0 || (isVerbal(a) && b.rest.length === 0)
      : isVerbal(a) && b.clause.cues.replaces && a.measure.dimension === "money";
  return isPlain ? "sure" : "likely";
}

/** One names the attribute with a verb and the other with a noun: "gets 180 g of kibble", "kibble ration is 150 g". */
function isRecast(noun: Wording, verb: Wording): boolean {
  return (
    noun.clause.action === "be" &&
    noun.rest.every((term) => term === noun.clause.head) &&
    verb.clause.action !== "be" &&
    isVerbal(verb)
  );
}

function unannounced(pair: Pair, a: Wording, b: Wording, shared: number): Certainty | null {
  const { older, newer, topic, similarity } = pair;
  const pointed = [...a.rest, ...b.rest].some(({ word }) => POINTED_VERBS.has(word));
  // A physical unit says much of what is measured; a sum, a time or a count says little.
  const specific = !isTime(a) && !/^(?:count|money)$/.test(a.measure.dimension);
  if ((isRecast(a, b) || isRecast(b, a)) && !pointed && (shared > 1 || specific || similarity >= 0.8))
    return "possible";
  if (topic === "other" || (hasOwnVerb(a) && hasOwnVerb(b))) return null;
  const bare = a.measure.dimension === "count" && a.nouns.length + b.nouns.length === 0;
  if (bare && (older.topic.length === 0) !== (newer.topic.length === 0)) return null;
  if (topic === "same" && isVerbal(a) && isVerbal(b)) return pointed ? null : "likely";
  if (b.rest.length === 0 && !isLimited(a, newer)) return a.rest.length === 1 && shared > 1 ? "likely" : "doubtful";
  // What trails the new figure only adds detail: "on the seventh floor, by the kitchen".
  const trailing = newer.values
    .slice(newer.values.indexOf(b.phrase) + 1)
    .filter(({ prep }) => !/^(?:|of|for|per)$/.test(prep));
  const details = (term: Token) => term.word.endsWith("ly") || trailing.some(({ terms }) => terms.includes(term));
  return a.rest.length === 0 && b.rest.every(details) ? "likely" : null;
}

export function reworded(pair: Pair, a: Wording, b: Wording): Certainty | null {
  const { older, newer, topic } = pair;
  const shared = sharedTerms(pair).filter(
    (term) => !term.measure && !(includes(older.topic, term) && isIndividual(older)),
  );
  if (measuresAnotherThing(pair, a, b, shared)) return null;
  if (shared.length > 0) return newer.cues.novel ? announced(pair, a, b) : unannounced(pair, a, b, shared.length);
  // "Acme pays $40", then "Acme went up to $60".
  const sameUnit = a.measure.dimension === b.measure.dimension && a.measure.dimension !== "count";
  return newer.cues.novel && topic === "same" && older.topic.length > 0 && b.rest.length === 0 && sameUnit
    ? "likely"
    : null;
}
