import { areOpposites } from "../../claims/lexicon/opposites.js";
import { ENDED_BY } from "../../claims/lexicon/states.js";
import type { Clause } from "../../claims/parse/clause.js";
import { isDate, isSetting, statesOf, termsOf } from "../../claims/parse/traits.js";
import { novelPhrases, type Pair, quote, sameTerms, topicName, unshared, without } from "../alignment.js";
import { conflict, type Finding } from "../finding.js";

const limited = (own: Clause, other: Clause) =>
  novelPhrases(own, other).some((phrase) => isSetting(phrase) && phrase.prep !== "to");

/** One thing is said to be at two stages, of which the later ends the earlier: pending, then approved. */
export function laterStage({ older, newer, topic }: Pair): Finding | null {
  if (!older.stage || !newer.stage || topic === "other" || older.topic.length === 0 || newer.topic.length === 0)
    return null;
  // Work is reviewed once it is done, and paying for a running service keeps it running.
  const says = ({ terms }: Clause, word: RegExp) => terms.some(({ lower }) => word.test(lower));
  const goesToReview = says(older, /^(?:in progress|blocked|in development)$/) && says(newer, /^(?:in|under) review$/);
  if (older.stage === "active" && says(newer, /^paid$/)) return null;
  if (
    !(goesToReview || ENDED_BY[older.stage].includes(newer.stage)) ||
    (limited(newer, older) && newer.verb?.tense === "present") ||
    (limited(older, newer) && !newer.cues.novel)
  )
    return null;
  // "The door is open" and "the door closed the gap" share a word and no state.
  const objects = (own: Clause, other: Clause) =>
    own.values.filter(
      ({ prep, terms }) =>
        prep === "" && own.action !== "be" && unshared(terms, own, other).some(({ measure }) => !measure),
    );
  // A go-ahead that is dated may have come before the work began.
  const preceded = older.stage === "underway" && newer.stage === "accepted" && newer.event;
  const certain = !preceded && topic === "same" && objects(newer, older).length === 0;
  return conflict(
    certain ? "sure" : "likely",
    `Both give the state of ${topicName(older)}, and the later state ends the earlier.`,
  );
}

/** News that ends an everyday state without naming it: "unemployed", then "started at the library". */
export function transition({ older, newer, topic }: Pair): Finding | null {
  // "Mia and Leo broke up" is news of each.
  const couple = newer.tokens.some(({ lower, start }) => lower === "and" && start < (newer.verb?.main.start ?? 0));
  const isOneOf = couple && (older.subject.length > 0 || newer.tokens.some(({ lower }) => lower === "i"));
  const sameSubject =
    without(older.subject, newer.subject).length === 0 &&
    (isOneOf || without(newer.subject, older.subject).length === 0);
  const ownNews =
    !sameSubject && older.subject.length === 0 && !newer.subject.some(({ name }) => name) && newer.subject.length > 0;
  if (!sameSubject && !(topic === "near" && older.head?.name) && !ownNews) return null;
  const { holds } = statesOf(older);
  const { ends, holds: stillHolds, endsForUser } = statesOf(newer);
  const ended = (ownNews ? endsForUser : ends).find(
    (state) => holds.includes(state) && !(stillHolds.includes(state) && !ownNews),
  );
  if (!ended || (newer.cues.adds && !newer.cues.novel)) return null;
  const news = newer.cues.recent || newer.verb?.tense !== "present" || older.action === newer.action;
  const detail = `The older says that ${topicName(older)} is ${ended.state}, and the newer tells of something that ends it.`;
  return { ...conflict(news ? "sure" : "likely", detail), taste: ended.taste };
}

/** "Closes on Mondays", then "is now open on Mondays". */
export function newHours({ older, newer, topic }: Pair): Finding | null {
  const sense = ({ action, stage }: Clause) =>
    action === "open" || stage === "open" ? "open" : action === "close" || stage === "closed" ? "closed" : null;
  const times = ({ values }: Clause) => termsOf(values.filter(({ prep }) => prep !== ""));
  const [before, after] = [sense(older), sense(newer)];
  if (!before || !after || before === after || topic !== "same" || !newer.cues.novel || older.negated || newer.negated)
    return null;
  const days = times(older);
  return days.length > 0 && days.every(isDate) && sameTerms(days, times(newer))
    ? conflict("likely", `One has ${topicName(older)} ${before} on ${quote(days)}, and the other ${after}.`)
    : null;
}

/** "Armed", then "disarmed". */
export function opposite({ older, newer, topic }: Pair): Finding | null {
  const [[a, ...restA], [b, ...restB]] = [unshared(older.terms, older, newer), unshared(newer.terms, newer, older)];
  if (topic !== "same" || !a || !b || restA.length + restB.length > 0 || older.negated !== newer.negated) return null;
  // "An old car" and "a new car" may be two cars.
  const describes = [older, newer].every(
    ({ action, verb, values }) =>
      (action === "be" || verb?.passive || values.length === 0) && values[0]?.determiner !== "indefinite",
  );
  const negates = describes && areOpposites(a.lower, b.lower);
  return negates
    ? conflict("likely", `One says ${quote([a])} of ${topicName(older)}, and the other ${quote([b])}.`)
    : null;
}
