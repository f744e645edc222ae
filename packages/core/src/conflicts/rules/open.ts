import { UNFINISHED } from "../../claims/lexicon/cues.js";
import { OPEN_NOUNS } from "../../claims/lexicon/nouns.js";
import { ATTITUDE_VERBS, MANY_VALUED } from "../../claims/lexicon/verbs.js";
import type { Clause } from "../../claims/parse/clause.js";
import { among, wording } from "../../claims/parse/token.js";
import { isIndividual, isSetting } from "../../claims/parse/traits.js";
import { includes, novelPhrases, type Pair, sharedTerms, topicName, unshared } from "../alignment.js";
import { conflict, type Finding } from "../finding.js";

const RETURN = /(?:^| )(?:again|back|once more|once again|restored|reverted|reinstated)(?= |$)/;
const PASSING_STAGES = /^(?:waiting|underway|stalled|broken|missing|taken)$/;

/** A state that is by its nature waiting to be ended: a lack, a fault, something under way. */
function isPassing(clause: Clause): boolean {
  const lacks = clause.negated && clause.ending === null && !ATTITUDE_VERBS.has(clause.action);
  return (
    lacks ||
    PASSING_STAGES.test(clause.stage ?? "") ||
    clause.verb?.progressive === true ||
    UNFINISHED.test(wording(clause.tokens))
  );
}

/** Something has happened, as opposed to something being so. */
function isNews(clause: Clause): boolean {
  return clause.cues.novel || clause.verb?.tense === "past" || clause.verb?.tense === "perfect";
}

/** The newer's topic is a longer name that takes in the older's, and so names another thing. */
const differsInTopic = (older: Clause, newer: Clause) => older.topic.some((term) => includes(newer.topic, term));

/** No rule knows the words, but the newer is news about the very thing whose state the older gives. */
export function newsOfState(pair: Pair): Finding | null {
  const { older, newer, topic, similarity } = pair;
  if (
    (newer.cues.adds && !older.negated) ||
    (among(OPEN_NOUNS, older.head) && older.topic.length === 1 && !older.stage && !newer.stage) ||
    older.ending ||
    older.modality !== "stated" ||
    (newer.negated && older.negated && !newer.ending)
  )
    return null;
  if (novelPhrases(newer, older).some((phrase) => isSetting(phrase) && newer.verb?.tense === "present")) return null;
  const detail = `The newer is news of ${topicName(older)} that may end the state which the older gives.`;
  const passing = isPassing(older);
  const shared = sharedTerms(pair).filter(
    (term) => !(includes(older.topic, term) && isIndividual(older)) && term !== older.verb?.main,
  );
  // "Again" says that something has been undone, and what was itself a change is the likeliest thing to be undone.
  const returns = !newer.event && RETURN.test(wording(newer.tokens));
  const unsettled =
    older.cues.novel && !older.event && !newer.event && shared.length > 0 && !MANY_VALUED.has(newer.action);
  if (
    topic !== "other" &&
    similarity >= 0.6 &&
    ((returns && (older.cues.novel || shared.length > 0 || older.action !== newer.action)) ||
      (unsettled && similarity >= 0.7))
  )
    return conflict("possible", detail);
  const underway = older.stage === null && !older.negated && passing;
  const settled =
    /^(?:done|accepted|refused|ended|mended)$/.test(newer.stage ?? "") &&
    newer.topic.length > 0 &&
    !isIndividual(newer);
  if (underway && settled && topic !== "other") return conflict("likely", detail);
  // The same verb with another object is for the rule on values to judge.
  if (older.action === newer.action && older.action !== "be" && older.negated === newer.negated) return null;

  if (!isIndividual(older)) {
    const mentioned =
      topic !== "other" ||
      ((newer.subject.length === 0 || (passing && !differsInTopic(older, newer))) &&
        unshared(older.topic, older, newer).length === 0);
    if (!mentioned || (older.relation !== null && !newer.stage)) return null;
    if (older.stage || newer.stage)
      return isNews(newer) ||
        (older.action === "be" && newer.action === "be" && (older.stage !== null || older.values[0]?.prep === "")) ||
        passing
        ? conflict("possible", detail)
        : null;
    const measured = older.values.some(({ terms }) => terms.some(({ measure, name }) => measure || name));
    if (passing) return isNews(newer) || shared.length > older.topic.length ? conflict("possible", detail) : null;
    return isNews(newer) && !measured && !MANY_VALUED.has(older.action)
      ? conflict(newer.cues.novel ? "possible" : "doubtful", detail)
      : null;
  }
  if (topic === "other" || !(isNews(newer) || (newer.verb?.progressive && older.stage === "waiting"))) return null;
  if (passing && (shared.length > 0 || similarity >= 0.4)) return conflict("possible", detail);
  const describes = older.action === "be" && older.values[0]?.prep === "";
  return describes && newer.cues.novel && similarity >= 0.5 ? conflict("doubtful", detail) : null;
}
