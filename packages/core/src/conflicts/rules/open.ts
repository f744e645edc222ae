import { UNFINISHED } from "../../claims/lexicon/cues.js";
import { OPEN_NOUNS } from "../../claims/lexicon/nouns.js";
import { ACQUIRING_VERBS, ATTITUDE_VERBS, MANY_VALUED, STARTING_VERBS } from "../../claims/lexicon/verbs.js";
import type { Clause } from "../../claims/parse/clause.js";
import { among, wording } from "../../claims/parse/token.js";
import { isIndividual, isPastime, isSetting, termsOf } from "../../claims/parse/traits.js";
import { includes, novelPhrases, type Pair, sharedTerms, topicName, unshared } from "../alignment.js";
import { type Certainty, conflict, type Finding, stronger } from "../finding.js";

const PASSING_STAGES = /^(?:waiting|underway|stalled|broken|missing|taken)$/;
const FINAL_STAGES = /^(?:done|accepted|refused|ended|mended)$/;

const lacks = (clause: Clause) =>
  (clause.negated && clause.ending === null && !ATTITUDE_VERBS.has(clause.action)) ||
  clause.values[0]?.terms[0]?.measure?.fields.value === 0;

/** A state that is by its nature waiting to be ended: a lack, a fault, something under way. */
function isPassing(clause: Clause): boolean {
  return (
    lacks(clause) ||
    PASSING_STAGES.test(clause.stage ?? "") ||
    clause.verb?.progressive === true ||
    UNFINISHED.test(wording(clause.tokens))
  );
}

/** Something has happened, as opposed to something being so. */
function isNews(clause: Clause): boolean {
  return clause.cues.novel || clause.verb?.tense === "past" || (clause.verb?.tense === "perfect" && !isPastime(clause));
}

/** The words that both use, beyond their verb and the name of whom they are about. */
function matter(pair: Pair): number {
  const { older } = pair;
  return sharedTerms(pair).filter(
    (term) => !(includes(older.topic, term) && isIndividual(older)) && term !== older.verb?.main,
  ).length;
}

/** "Again" says that something has been undone, and what was itself a change is the likeliest thing to be undone. */
function reversal(pair: Pair): Certainty | null {
  const { older, newer, topic, similarity } = pair;
  if (topic === "other" || newer.event || similarity < 0.6) return null;
  if (newer.cues.returns && (older.cues.novel || matter(pair) > 0 || older.action !== newer.action)) return "possible";
  const unsettled = older.cues.novel && matter(pair) > 0 && !MANY_VALUED.has(newer.action);
  return unsettled && similarity >= 0.7 ? "possible" : null;
}

/** "Negotiating the contract", then "the contract is signed". */
function completion({ older, newer, topic }: Pair): Certainty | null {
  const underway = older.stage === null && !older.negated && isPassing(older);
  return underway &&
    topic !== "other" &&
    newer.topic.length > 0 &&
    FINAL_STAGES.test(newer.stage ?? "") &&
    (newer.actor !== "other" || !isIndividual(newer))
    ? "likely"
    : null;
}

function newsOfThing(pair: Pair): Certainty | null {
  const { older, newer, topic } = pair;
  const passing = isPassing(older);
  // A longer name that takes in the older's names another thing.
  const elsewhere = newer.subject.length === 0 || (passing && !older.topic.some((term) => includes(newer.topic, term)));
  const mentioned = topic !== "other" || (elsewhere && unshared(older.topic, older, newer).length === 0);
  if (
    !mentioned ||
    (older.relation !== null &&
      !newer.stage &&
      !(newer.cues.novel && newer.relation === null && newer.action === "be")) ||
    (older.stage !== null && older.stage === newer.stage)
  )
    return null;
  const measured = older.values.some(({ terms }) => terms.some(({ measure, name }) => measure || name));
  const lasting = !passing && !older.stage && (MANY_VALUED.has(older.action) || (measured && newer.stage !== "ended"));
  if (lasting) return null;
  if (older.stage || newer.stage) {
    // What is live or approved can be many other things besides.
    const isSettled = /^(?:active|accepted|done)$/.test(older.stage ?? "") && newer.stage === null;
    const described =
      !isSettled &&
      older.action === "be" &&
      newer.action === "be" &&
      (older.stage !== null || older.values[0]?.prep === "");
    return isNews(newer) || described || (passing && (newer.stage !== null || pair.similarity >= 0.6))
      ? "possible"
      : null;
  }
  if (among(OPEN_NOUNS, older.head) && older.topic.length === 1) return null;
  if (passing) return isNews(newer) || matter(pair) > older.topic.length ? "possible" : null;
  if (!isNews(newer)) return null;
  return newer.cues.novel ? "possible" : "doubtful";
}

/** People are in many states at once, so only a lack or a wait is ended by news that does not name it. */
function newsOfSomeone(pair: Pair): Certainty | null {
  const { older, newer, topic, similarity } = pair;
  const waits =
    (older.verb?.progressive === true && older.values.length === 0) ||
    PASSING_STAGES.test(older.stage ?? "") ||
    (UNFINISHED.test(wording(older.tokens)) && !isPastime(older));
  if (topic === "other" || !(isNews(newer) || (newer.verb?.progressive && older.stage === "waiting"))) return null;
  if ((lacks(older) || waits) && (matter(pair) > 0 || similarity >= 0.5)) return "possible";
  const describes = older.action === "be" && older.values[0]?.prep === "";
  return describes && newer.cues.novel && similarity >= 0.5 ? "doubtful" : null;
}

/** Two close statements about one topic, of which the newer tells of a change that no table lists. */
function unlistedChange(pair: Pair): Certainty | null {
  const { older, newer, topic, similarity } = pair;
  if (
    topic === "other" ||
    (topic === "near" && !newer.cues.novel) ||
    !isNews(newer) ||
    isPastime(older) ||
    (older.action === "need" && isIndividual(older) && !newer.cues.novel) ||
    among(OPEN_NOUNS, older.head) ||
    (newer.stage !== null && !isIndividual(older))
  )
    return null;
  const fresh = (own: Clause, other: Clause) => unshared(termsOf(own.values), own, other);
  // Figures are compared only where they measure the same thing, which the rule on amounts decides.
  if (fresh(older, newer).some(({ measure }) => measure) && fresh(newer, older).some(({ measure }) => measure))
    return null;
  const takesAnother = (clause: Clause, other: Clause) =>
    novelPhrases(clause, other).some(({ prep }) => prep === "" || prep === "to" || prep === "of");
  const sameVerb = older.verb?.main.key === newer.verb?.main.key && older.negated === newer.negated;
  const acquires =
    (ACQUIRING_VERBS.has(newer.action) && (newer.action !== "get" || newer.values[0]?.determiner === "indefinite")) ||
    STARTING_VERBS.has(newer.action) ||
    newer.verb?.phase === "begun";
  if (
    !newer.cues.replaces &&
    ((sameVerb && (takesAnother(older, newer) || newer.values[0]?.determiner === "indefinite")) ||
      acquires ||
      ATTITUDE_VERBS.has(older.action))
  )
    return null;
  const named = (own: Clause, other: Clause) => fresh(own, other).some(({ name }) => name);
  const related =
    matter(pair) > (isIndividual(older) ? 0 : older.topic.length) ||
    sameVerb ||
    (older.verb !== null && includes(newer.terms, older.verb.main));
  if (newer.cues.novel)
    return similarity >= (related ? 0.5 : 0.6) && (related || !(named(older, newer) && named(newer, older)))
      ? "possible"
      : null;
  return related && similarity >= 0.6 ? "possible" : null;
}

/** No rule knows the words, but the newer is news about the very thing whose state the older gives. */
export function newsOfState(pair: Pair): Finding | null {
  const { older, newer } = pair;
  if ((newer.cues.adds && !older.negated) || older.ending || (newer.negated && older.negated && !newer.ending))
    return null;
  if (newer.verb?.tense === "present" && novelPhrases(newer, older).some(isSetting)) return null;
  // The same verb with another object is for the rule on values to judge.
  const parallel = older.action === newer.action && older.action !== "be" && older.negated === newer.negated;
  const news = isIndividual(older) ? newsOfSomeone : newsOfThing;
  const certainty = completion(pair) ?? reversal(pair) ?? stronger(parallel ? null : news(pair), unlistedChange(pair));
  return (
    certainty &&
    conflict(certainty, `The newer is news of ${topicName(older)} that may end the state which the older gives.`)
  );
}
