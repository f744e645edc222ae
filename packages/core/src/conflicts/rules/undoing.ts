// Statements that take back a change or a value, and lean on the older to say of what.
import { words } from "../../claims/lexicon/table.js";
import { ATTITUDE_VERBS } from "../../claims/lexicon/verbs.js";
import type { Clause } from "../../claims/parse/clause.js";
import { wording } from "../../claims/parse/token.js";
import { isDate, isIndividual, termsOf } from "../../claims/parse/traits.js";
import { includes, type Pair, quote, sameTerms, topicName, unshared, weighty, without } from "../alignment.js";
import { type Certainty, conflict, type Finding } from "../finding.js";
import { changedFigures } from "./amounts/figures.js";

const UNDOING_VERBS = words("undo, reverse, revert, roll back, rescind, overturn");
const RENAMING_VERBS = words("rename, rebrand, retitle");
const LEAST_SIMILARITY = 0.55;

const isUndated = ({ terms }: Clause) => !terms.some(isDate);

/** "The route was diverted", then "is back to normal" or "we reversed the diversion". */
function reverted({ older, newer, topic, similarity }: Pair): Certainty | null {
  const changed = older.cues.replaces || (older.event && isUndated(older));
  if (!changed || older.negated || newer.negated || isIndividual(older) || similarity < LEAST_SIMILARITY) return null;
  if (UNDOING_VERBS.has(newer.action) && newer.verb?.tense !== "present")
    return without(weighty(older.topic, older), newer.terms).length === 0 ? "possible" : null;
  if (topic !== "same" || !newer.cues.returns || !newer.cues.replaces || newer.event) return null;
  if (older.cues.replaces && older.values.length === 0 && newer.values.length === 0) return "sure";
  if (
    / back to (?:normal|how|what|the way|the original|its original)/.test(wording(newer.tokens)) &&
    older.verb?.passive &&
    newer.values.length < 2 &&
    older.values.length === 0
  )
    return "sure";
  return older.verb?.passive || older.action === "go" ? "possible" : null;
}

/** "Nimbus has been rebranded as Stratus" ends "the product is called Nimbus". */
function renamed({ older, newer }: Pair): Certainty | null {
  const isNewName = RENAMING_VERBS.has(newer.action) && !newer.negated && newer.values.length > 0;
  return isNewName && older.relation === "called" && sameTerms(older.values[0]?.terms ?? [], newer.topic)
    ? "sure"
    : null;
}

/** "I meant room 4D" has no subject of its own, but says what sort of value it puts right. */
function amended({ older, newer }: Pair): Certainty | null {
  if (!/(?:^| )i meant /.test(wording(newer.tokens)) || newer.topic.length > 0 || newer.values.length !== 1)
    return null;
  const [label, ...value] = termsOf(newer.values);
  const phrase = label && older.values.find(({ terms }) => terms.length > 1 && includes(terms.slice(0, 1), label));
  const differs = unshared(value, newer, older).length > 0 || changedFigures(older, newer).length > 0;
  return phrase && differs && !older.negated && !newer.negated ? "likely" : null;
}

/** "Not Gatwick, Heathrow", or "it wasn't Sam who broke the build". */
function disowned({ older, newer }: Pair): Certainty | null {
  if (older.negated || !newer.negated) return null;
  const text = wording(newer.tokens);
  if (/^it (?:was|is) not .* (?:who|that) /.test(text))
    return without(weighty(older.terms, older), newer.terms).length + unshared(newer.terms, newer, older).length === 0
      ? "likely"
      : null;
  const isFragment =
    newer.verb === null && text.startsWith("not ") && newer.terms.length > 1 && newer.terms.every(({ name }) => name);
  return isFragment && !isIndividual(older) && sameTerms(older.values.at(-1)?.terms ?? [], newer.topic)
    ? "likely"
    : null;
}

/** "We dropped Safari support" or "the power is out", then only that it "is back". */
function restored({ older, newer, topic }: Pair): Certainty | null {
  const isBack = / (?:is|are) (?:now |finally )?back(?: again| now)?$/.test(wording(newer.tokens));
  const wasGone =
    older.ending !== null ||
    /^(?:ended|off|broken|missing)$/.test(older.stage ?? "") ||
    / (?:out|gone|away)$/.test(wording(older.tokens));
  return isBack && wasGone && topic === "same" && older.topic.length > 0 ? "sure" : null;
}

/** "Raj is leaving" is read as an ending, which "Raj isn't leaving" calls off. */
function calledOff({ older, newer, topic }: Pair): Certainty | null {
  const isSameAct = older.action === newer.action && older.verb?.progressive && newer.verb?.progressive;
  const isDenied = older.ending !== null && !older.verb?.negated && newer.verb?.negated;
  return isSameAct && isDenied && topic === "same" && unshared(newer.terms, newer, older).length === 0
    ? "likely"
    : null;
}

/** "No more footnotes in the reports" ends whatever put them there. */
function banned({ older, newer }: Pair): Certainty | null {
  if (older.negated || !wording(newer.tokens).startsWith("no more ") || ATTITUDE_VERBS.has(older.action)) return null;
  return older.topic.length === 0 && sameTerms(termsOf(older.values), termsOf(newer.values)) ? "likely" : null;
}

export function undoing(pair: Pair): Finding | null {
  const { older } = pair;
  const certainty =
    renamed(pair) ??
    restored(pair) ??
    calledOff(pair) ??
    banned(pair) ??
    amended(pair) ??
    disowned(pair) ??
    reverted(pair);
  return (
    certainty &&
    conflict(certainty, `The newer takes back ${quote(older.terms)}, which was said of ${topicName(older)}.`)
  );
}
