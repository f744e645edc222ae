// One statement denies what the other asserts.
import { PLACE_PARENTS } from "../../claims/lexicon/places.js";
import { words } from "../../claims/lexicon/table.js";
import { ACQUIRING_VERBS, ATTITUDE_VERBS } from "../../claims/lexicon/verbs.js";
import type { Clause, Phrase } from "../../claims/parse/clause.js";
import type { Token } from "../../claims/parse/token.js";
import { isDate, isIndividual, isSetting, termsOf } from "../../claims/parse/traits.js";
import { headOf, includes, type Pair, quote, sameTerm, sharedTerms, unshared, weighty, without } from "../alignment.js";
import { type Certainty, conflict, type Finding } from "../finding.js";
import { liesIn } from "../places.js";
import { objectOf } from "./ending.js";
import { limitsOf } from "./setting.js";

const POSSESSING_VERBS = words("have, own, get, keep");
const TRAVELLING_VERBS = words("be, go, get, come back, return, visit, travel, fly, land, arrive, spend, tour");
/** Alone they mean something narrower: "I don't drink" is about alcohol, and leaves "I drink tea" alone. */
const NARROW_VERBS = words("drink, smoke, run, play, work, cook");

interface Opposed extends Pair {
  denial: Clause;
  assertion: Clause;
  denied: Token[];
  object: Phrase | undefined;
  head: Token | undefined;
}

function sameAction({ denial, assertion }: Opposed): boolean {
  if (denial.relation !== null && denial.relation === assertion.relation) return true;
  const verb = denial.verb?.main;
  if (verb && (verb.key === assertion.verb?.main.key || (denial.phrases.length > 0 && includes(assertion.terms, verb))))
    return true;
  if (!POSSESSING_VERBS.has(denial.action)) return denial.action === "be" && assertion.action === "be";
  return POSSESSING_VERBS.has(assertion.action) || (ACQUIRING_VERBS.has(assertion.action) && assertion.cues.recent);
}

/** "Coffee cake" is no coffee, and "not after three" leaves the morning alone. */
function isBesideThePoint({ denial, assertion, denied, head }: Opposed): boolean {
  const modifies = (phrase: Phrase) =>
    head !== undefined &&
    !head.name &&
    includes(phrase.terms, head) &&
    !sameTerm(headOf(phrase, assertion) as Token, head) &&
    without(phrase.terms, denied).length > 0;
  const narrows = ({ prep, determiner }: Phrase) =>
    !denial.cues.novel &&
    !denial.verb?.passive &&
    determiner !== "own" &&
    /^(?:for|with|after|before|in|on|at)$/.test(prep);
  return (
    assertion.phrases.some(modifies) ||
    limitsOf(denial, assertion).some((phrase) => isSetting(phrase) || narrows(phrase))
  );
}

/** The assertion has every word that is denied. */
function whollyDenied(opposed: Opposed): Certainty | null {
  const { denial, assertion, denied, object, newer } = opposed;
  const { novel } = newer.cues;
  const further = unshared(termsOf(assertion.values), assertion, denial);
  const takesObject = assertion.values[0]?.prep === "" && further.some(({ measure }) => !measure);
  if (denial.values.length === 0 && takesObject && !novel && NARROW_VERBS.has(denial.action)) return null;
  if (sameAction(opposed)) return further.length === 0 || (novel && denial === newer) ? "sure" : "likely";
  if (denied.length === 0) return null;
  if (novel) return "likely";
  return object && ATTITUDE_VERBS.has(denial.action) === ATTITUDE_VERBS.has(assertion.action) ? "possible" : null;
}

function partlyDenied(opposed: Opposed): Certainty | null {
  const { denial, assertion, object, head, older, newer } = opposed;
  const shared = sharedTerms(opposed).filter((term) => !includes(older.topic, term) || !isIndividual(older));
  const sameHead = head !== undefined && includes(assertion.terms, head);
  const ownObject = unshared(object?.terms ?? [], denial, assertion).length > 0;
  // "I don't speak German" says nothing of French, nor "no iced coffee" of coffee.
  const another =
    ownObject &&
    denial === newer &&
    older.action === newer.action &&
    unshared(termsOf(assertion.values), assertion, denial).length > 0;
  if (shared.length === 0 || another) return null;
  return newer.cues.novel || (sameHead && !ownObject) ? "possible" : null;
}

export function denial(pair: Pair): Finding | null {
  const { older, newer, topic } = pair;
  if (older.negated === newer.negated || older.ending || newer.ending) return null;
  const twoTopics = (older.topic.length > 0 && newer.topic.length > 0) || (isIndividual(older) && isIndividual(newer));
  const someoneElse = [older, newer].some(
    (own) => own.mine && own.head && !includes((own === older ? newer : older).terms, own.head),
  );
  if (topic === "other" && (twoTopics || someoneElse)) return null;
  const [denial, assertion] = newer.negated ? [newer, older] : [older, newer];
  const denied = weighty([...denial.topic, ...termsOf(denial.values)], denial).filter(
    (term) => !isDate(term) || !denial.cues.novel,
  );
  const object = objectOf(denial);
  const opposed = { ...pair, denial, assertion, denied, object, head: headOf(object, denial) };
  if (isBesideThePoint(opposed)) return null;
  const certainty =
    topic !== "other" && without(denied, assertion.terms).length === 0 ? whollyDenied(opposed) : partlyDenied(opposed);
  return (
    certainty &&
    conflict(certainty, `One asserts what the other denies: ${quote(denied.length > 0 ? denied : denial.terms)}.`)
  );
}

/** One says that something happened, and the other that the very same thing did not. */
export function deniedEvent({ older, newer }: Pair): Finding | null {
  if (older.negated === newer.negated || older.ending || newer.ending || older.verb?.tense !== newer.verb?.tense)
    return null;
  const same =
    unshared(older.terms, older, newer).length + unshared(newer.terms, newer, older).length === 0 &&
    older.actor === newer.actor;
  return same && weighty(older.terms, older).length > 1
    ? conflict("likely", "One says that it happened, and the other that it did not.")
    : null;
}

/** "Never been to Asia", then a trip to Vietnam. */
export function firstVisit({ older, newer, topic }: Pair): Finding | null {
  if (
    topic !== "same" ||
    !older.negated ||
    newer.negated ||
    older.verb?.tense !== "perfect" ||
    !/^(?:be|visit|travel)$/.test(older.action)
  )
    return null;
  const place = termsOf(older.values).find(({ word }) => PLACE_PARENTS.has(word));
  const travels = newer.verb?.tense !== "present" && TRAVELLING_VERBS.has(newer.action);
  const visited = place && travels && termsOf(newer.values).find(({ word }) => liesIn(word, place.word));
  return visited
    ? conflict("sure", `The older says never in ${quote([place])}, and the newer tells of ${quote([visited])}.`)
    : null;
}

/** "With sugar", then "without sugar". */
export function withOrWithout({ older, newer, topic }: Pair): Finding | null {
  const opposite = (a: Phrase, b: Phrase) =>
    [a.prep, b.prep].sort().join() === "with,without" && includes(b.terms, a.terms.at(-1) as Token);
  const phrase = older.values.find((a) => newer.values.some((b) => opposite(a, b)));
  const rest = (own: Clause, other: Clause) => unshared(own.terms, own, other).filter(({ measure }) => !measure);
  if (
    !phrase ||
    topic !== "same" ||
    older.negated !== newer.negated ||
    rest(older, newer).length + rest(newer, older).length > 0
  )
    return null;
  return conflict("likely", `One says with ${quote(phrase.terms)}, and the other without.`);
}
