// A state that waits for an outcome, in whatever words, and news of that outcome.
import { STAGE_WORDS } from "../../claims/lexicon/states.js";
import { words } from "../../claims/lexicon/table.js";
import type { Clause } from "../../claims/parse/clause.js";
import { among, type Token, wording } from "../../claims/parse/token.js";
import { isDate, isIndividual, isPersonNoun, isSetting, termsOf } from "../../claims/parse/traits.js";
import {
  includes,
  type Pair,
  quote,
  sameTerms,
  topicName,
  unshared,
  weighty,
  without,
  withoutKin,
} from "../alignment.js";
import { type Certainty, conflict, type Finding } from "../finding.js";

const PROCEDURES = words(`
  phase, stage, progress, process, processing, review, revision, triage, qa, escrow, diligence, underwriting, assessment, evaluation,
  appeal, arbitration, mediation, consultation, discussion, preparation, planning, drafting, moderation, verification, inspection, approval`);
/** To mend a thing that one has is not to be rid of it, unless it is one of these. */
const FAULTS = words(`
  problem, issue, bug, fault, error, defect, glitch, leak, crack, hole, puncture, flat, blockage, outage, vulnerability, infestation,
  infection, injury, rash, sprain, fracture, blister, broken, cracked, leaking, leaky, sprained, blocked, sore, faulty`);
const REPAIR = /^(?:repair|fix|mend|servic)/;
const DECISION = /^(?:review|approv|sign|decision|confirm)/;
const PARTLY = / (?:half|halfway|partly|partially|nearly|almost|mostly|percent|%) (?:done|finished|complete)/;
const VANISHED =
  / (?:is|are|has|have|'s) (?:\S+ )?(?:gone|over|passed)(?: now)?$| (?:went|gone) away| (?:cleared up|wore off|worn off|subsided|disappeared)/;
const SEEKING_VERBS = words("look, search, hunt, wait, save, save up");
const FINDING_VERBS = words("find, hire, get, buy, receive");
const ARRIVING_VERBS = words("come, arrive, come back, come in, come through, deliver, turn up");

const stageIs = ({ stage }: Clause, stages: RegExp) => stages.test(stage ?? "");
const hasHappened = ({ verb, cues, action }: Clause) =>
  cues.novel || verb?.tense !== "present" || verb.passive || action === "be";
const mentions = (terms: readonly Token[], pattern: RegExp) => terms.some(({ lower }) => pattern.test(lower));

/** "With the lawyers", "in due diligence", "half done". */
function isInHand({ action, values, tokens }: Clause): boolean {
  const [value] = values;
  const head = value?.terms.at(-1);
  if (action !== "be" || !value || !head) return false;
  if (PARTLY.test(wording(tokens))) return true;
  if (head.lower === "due" && values.length === 1) return true;
  if (value.prep === "with") return value.determiner === "definite" && !value.terms.some(({ name }) => name);
  return /^(?:in|under|at)$/.test(value.prep) && PROCEDURES.has(head.lower);
}

/** "Won't drain", "needs repairing", "in for repair". */
function isFaulty({ negated, ending, verb, values, tokens, action }: Clause): boolean {
  if (negated) return !ending && values.length === 0 && (verb?.progressive === true || mentions(tokens, /^will$/));
  const repairing = verb?.progressive === true && STAGE_WORDS.get(verb.main.lower) === "mended";
  const isWanted = action === "need" || (action === "be" && values.some(({ prep }) => /for$|^under$/.test(prep)));
  return repairing || (isWanted && mentions(termsOf(values), REPAIR));
}

const isReceived = (older: Clause, { action, values, verb }: Clause) =>
  /^(?:get|receive)$/.test(action) && verb?.tense !== "present" && sameTerms(values[0]?.terms ?? [], older.topic);

function outcomeOfThing({ older, newer, topic }: Pair): Certainty | null {
  const underway = older.verb?.progressive === true && older.verb.passive;
  // "The kitchen is being refitted", then "the kitchen refit is done".
  const namesWork =
    underway && withoutKin(newer.topic, older.terms).length === 0 && newer.topic.length > older.topic.length;
  if ((topic !== "same" && !namesWork) || isIndividual(older) || older.topic.length === 0) return null;
  if (newer.topic.length === 0) return isInHand(older) && isReceived(older, newer) ? "sure" : null;
  if (namesWork && newer.stage === "done") return "sure";
  if (underway && newer.cues.returns && stageIs(newer, /^(?:open|working|active|available)$/)) return "sure";
  if (isFaulty(older) && stageIs(newer, /^(?:mended|working)$/))
    return newer.stage === "mended" || newer.cues.novel ? "sure" : "likely";
  if (older.negated) return null;
  const isDecided = stageIs(newer, /^(?:accepted|refused|ended)$/);
  // "With finance", then "finance approved it".
  const isHandler =
    older.values[0]?.prep === "with" &&
    older.action === "be" &&
    sameTerms(older.values[0].terms, newer.subject) &&
    !newer.subject.some(({ name }) => name);
  const pending =
    isInHand(older) || isHandler || (older.action === "need" && mentions(termsOf(older.values), DECISION));
  if (pending && isDecided) return "sure";
  if (pending && newer.stage === "done") return older.values[0]?.prep === "with" ? "likely" : "sure";
  const happened = newer.verb?.tense === "past" || newer.verb?.tense === "perfect";
  const isBare = termsOf(newer.values).every(isDate);
  // What was running has run its course, and what was at the depot has left it.
  if (older.stage === "active" && older.verb?.progressive && /^(?:succeed|pass)$/.test(newer.action) && happened)
    return "sure";
  if (
    older.action === "be" &&
    older.values[0]?.prep === "at" &&
    newer.action === "deliver" &&
    newer.verb?.tense === "perfect"
  )
    return "sure";
  if (underway && newer.action === "be" && newer.values[0]?.terms[0]?.lower === "ready") return "sure";
  if (!happened) return null;
  if (stageIs(older, /^(?:waiting|underway)$/) && ARRIVING_VERBS.has(newer.action) && isBare) return "sure";
  if ((pending || underway) && newer.stage && newer.stage !== older.stage) return "likely";
  return pending && newer.actor === "other" && !newer.verb?.passive && newer.values.length < 2 ? "possible" : null;
}

/** "Looking for a nanny" or "need to renew my licence", then news that it has been found or done. */
function fulfilment({ older, newer }: Pair): Certainty | null {
  if (older.negated || !(newer.verb?.tense === "past" || newer.verb?.tense === "perfect")) return null;
  const wanted = weighty(termsOf(older.values), older);
  const isTheirs =
    without(older.subject, newer.terms).length === 0 &&
    (older.subject.length > 0 || without(newer.subject, wanted).length === 0);
  if (wanted.length === 0 || !isTheirs || withoutKin(wanted, newer.terms).length > 0) return null;
  const isWhole = (terms: readonly Token[]) =>
    without(
      terms.filter((term) => !isDate(term)),
      wanted,
    ).length === 0;
  // "Need to exercise" is never done with, but "need to renew my licence" is.
  const isTask =
    /^(?:need|have)$/.test(older.action) &&
    older.values[0]?.prep === "to" &&
    older.values.some(({ determiner }) => determiner === "own" || determiner === "definite");
  if (isTask) return withoutKin([newer.verb.main], wanted).length === 0 && !newer.verb.progressive ? "sure" : null;
  if (older.values[0]?.determiner === null) return null;
  if (!older.verb?.progressive || !SEEKING_VERBS.has(older.action) || older.values[0]?.prep !== "for") return null;
  if (FINDING_VERBS.has(newer.action) && isWhole(newer.values[0]?.terms ?? newer.topic)) return "sure";
  return ARRIVING_VERBS.has(newer.action) && includes(newer.subject, wanted.at(-1) as Token) ? "sure" : null;
}

/** "I owe Ben 50 pounds", then "I paid Ben back". A sum of its own may be only a part. */
function repayment({ older, newer }: Pair): Certainty | null {
  const isRepaid =
    newer.action === "repay" || (newer.verb?.main.base === "pay" && mentions(newer.tokens, /^(?:back|off)$/));
  if (
    older.action !== "owe" ||
    older.negated ||
    !isRepaid ||
    newer.verb?.progressive ||
    !sameTerms(older.subject, newer.subject)
  )
    return null;
  const paid = termsOf(newer.phrases).filter((term) => !isDate(term));
  const isPart = mentions(newer.tokens, /^(?:some|half|part|most|bit)$/);
  return paid.length > 0 && !isPart && without(paid, older.terms).length === 0 ? "sure" : null;
}

/** The older says that something has, or is on or under, a thing, and the newer that this thing is over. */
function passing({ older, newer }: Pair): Certainty | null {
  const [value] = older.values;
  const isUnder = older.action === "be" && /^(?:on|under)$/.test(value?.prep ?? "");
  if (!value || older.negated || !(isUnder || (older.action === "have" && value.prep === ""))) return null;
  const had = weighty(value.terms, older);
  const isRid = newer.action === "be" && newer.values[0]?.prep === (isUnder ? "off" : "over");
  const named = weighty(isRid ? [...newer.topic, ...(newer.values[0]?.terms ?? [])] : newer.topic, newer);
  const isMended = newer.stage === "mended" && had.some((term) => FAULTS.has(term.lower) || among(FAULTS, term));
  const isOver = isRid || isMended || VANISHED.test(wording(newer.tokens)) || (isUnder && newer.stage === "ended");
  const namesIt = had.length > 0 && includes(named, had.at(-1) as Token) && without(named, older.terms).length === 0;
  // One of two cats may be gone, and a son who has gone away is still one's son.
  const remains = value.terms.some(({ measure }) => measure) || isPersonNoun(had.at(-1));
  const isUnowned = !isIndividual(older) && !isRid && value.determiner !== "definite" && (!newer.mine || older.mine);
  const isTheirs = older.topic.length === 0 && mentions(newer.tokens.slice(0, 1), /^(?:his|her|their)$/);
  const sameOwner = (without(older.topic, named).length === 0 || isUnowned) && !isTheirs;
  return isOver && namesIt && sameOwner && !remains ? "sure" : null;
}

/** The contradiction model reads most outcomes as agreeing with the wait for them, so structure settles the plain ones. */
export function outcome(pair: Pair): Finding | null {
  const { older, newer } = pair;
  const isLimited = newer.values.some(
    (phrase) => isSetting(phrase) && !phrase.terms.some(isDate) && unshared(phrase.terms, newer, older).length > 0,
  );
  if (
    (newer.negated && !newer.ending) ||
    newer.cues.adds ||
    older.ending ||
    newer.year !== null ||
    isLimited ||
    !hasHappened(newer)
  )
    return null;
  const certainty = passing(pair) ?? fulfilment(pair) ?? repayment(pair) ?? outcomeOfThing(pair);
  const state = quote(older.values.length > 0 ? termsOf(older.values) : older.terms);
  return (
    certainty &&
    conflict(certainty, `The older says ${state} of ${topicName(older)}, and the newer tells how that ended.`)
  );
}
