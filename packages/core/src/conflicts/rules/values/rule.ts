import { LOOSE_COMPANIONS, SINGLING_MODIFIERS } from "../../../claims/lexicon/nouns.js";
import { words } from "../../../claims/lexicon/table.js";
import { ONCE_ONLY_VERBS } from "../../../claims/lexicon/verbs.js";
import type { Clause, Phrase } from "../../../claims/parse/clause.js";
import { changes } from "../../../claims/parse/modality.js";
import { among } from "../../../claims/parse/token.js";
import { isIndividual, isPastime, isSetting } from "../../../claims/parse/traits.js";
import { novelPhrases, type Pair, quote, sharedTerms, topicName, unshared } from "../../alignment.js";
import { type Certainty, conflict, type Finding, stronger } from "../../finding.js";
import { limitsOf } from "../setting.js";
import { described } from "./described.js";
import { changedTo, isSpelledOut, otherVerb, relocated, spelledOut } from "./other-verb.js";
import { namedRivalry, type Rivals, rivalsOf } from "./rivals.js";
import { sameVerb, singleValued } from "./same-verb.js";

/** One has, takes or drinks one's coffee all the same. */
const CONSUMING_VERBS = words("have, take, drink, get");
const LINKING_VERBS = words("become, turn, go, set, remain");

/** The clause says what its topic is or has become. */
function isCopular(clause: Clause): boolean {
  const { action, relation, values, topic } = clause;
  if (
    action === "be" ||
    (action === "make" && clause.verb?.passive && values[0]?.prep === "") ||
    (LINKING_VERBS.has(action) && values[0]?.prep !== "to")
  )
    return true;
  if (relation !== null) return relation === "set to" || (relation === "called" && topic.length > 0);
  return changes(clause) && !isIndividual(clause);
}

function hasSameVerb({ older, newer }: Pair): boolean {
  if (CONSUMING_VERBS.has(older.action) && CONSUMING_VERBS.has(newer.action)) return true;
  return older.action === newer.action || (older.verb !== null && older.verb.main.key === newer.verb?.main.key);
}

function certaintyOf(rivals: Rivals): Certainty | null {
  const { a, b, older, newer } = rivals;
  const [leading, alike] = [a.leads && b.leads, hasSameVerb(rivals)];
  const saysNoMore =
    unshared(older.terms, older, newer).length + unshared(newer.terms, newer, older).length ===
    a.fresh.length + b.fresh.length;
  if (rivals.cardinality === "one" && alike && saysNoMore && a.prep === b.prep) return "sure";
  // What someone has been doing of late is one of many things.
  if (isPastime(older) && !newer.cues.replaces) return null;
  if (older.relation !== null && older.relation === newer.relation && leading) return singleValued(rivals);
  if (ONCE_ONLY_VERBS.has(older.action) && older.verb?.passive && alike) {
    return saysNoMore && a.prep === "in" && rivals.parallel && rivals.named ? namedRivalry(rivals) : null;
  }
  if (older.event || (newer.event && !newer.cues.replaces)) return null;
  if (isSpelledOut(rivals)) return spelledOut(rivals);
  if (isCopular(older) && isCopular(newer) && leading) return described(rivals);
  if (changes(older) || changes(newer)) return changedTo(rivals);
  if (!alike) return otherVerb(rivals);
  return a.prep === b.prep || newer.cues.novel ? sameVerb(rivals) : null;
}

/** A shorter name for the topic is believed if a change is announced, or if little of the name was left out. */
function hasSameTopic(pair: Pair): boolean {
  const { older, newer, topic } = pair;
  if (topic !== "near") return topic === "same";
  const telling = sharedTerms(pair).filter((term) => !among(SINGLING_MODIFIERS, term));
  return newer.cues.novel || (unshared(newer.topic, newer, older).length === 0 && telling.length > 1);
}

/** A limit on one side only makes that side an exception to the other. */
function isException({ older, newer }: Pair, own: Clause, value: Phrase): boolean {
  const limits = limitsOf(own, own === older ? newer : older).filter((phrase) => phrase !== value);
  const excepts = (phrase: Phrase) => {
    if (isSetting(phrase)) return own === newer || phrase.fronted || !newer.cues.replaces;
    if (newer.cues.novel) return false;
    const narrows = own === newer && own.relation === null && phrase.determiner === null;
    return phrase.prep === "for" || (narrows && /^(?:in|on|at|with)$/.test(phrase.prep));
  };
  return value.fronted || limits.some(excepts);
}

function firstWordedPhrase(own: Clause, other: Clause): Phrase | undefined {
  return novelPhrases(own, other).find(({ terms }) => unshared(terms, own, other).some(({ measure }) => !measure));
}

/** Both give a value for one attribute of one thing, and the values are rivals. */
export function newValue(pair: Pair): Finding | null {
  const { older, newer } = pair;
  const adds = newer.cues.adds || (older.cues.adds && !newer.cues.replaces) || pair.cardinality === "many";
  if (older.negated || newer.negated || adds || !hasSameTopic(pair)) return null;
  const [first, second] = [firstWordedPhrase(older, newer), firstWordedPhrase(newer, older)];
  if (!first || !second || isException(pair, older, first) || isException(pair, newer, second)) return null;

  const rivals = rivalsOf(pair, first, second);
  const certainty = stronger(certaintyOf(rivals), relocated(rivals));
  if (!certainty) return null;
  const detail = `Both give one attribute of ${topicName(older)}: first ${quote(first.terms)}, then ${quote(second.terms)}.`;
  // "My cousin" may be another cousin each time.
  if (among(LOOSE_COMPANIONS, older.head) && older.topic.length === 1 && !newer.cues.novel)
    return conflict("doubtful", detail);
  // The model reads "Correction: ..." as agreeing with whatever went before.
  const corrects =
    newer.cues.corrects ||
    (newer.tokens[0]?.lower === "actually" && older.relation !== null && older.relation === newer.relation);
  if (corrects && pair.topic === "same" && certainty === "likely") return conflict("sure", detail);
  return conflict(pair.topic === "near" && certainty === "sure" ? "likely" : certainty, detail);
}
