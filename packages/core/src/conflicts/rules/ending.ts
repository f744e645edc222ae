import { TIE_NOUNS } from "../../claims/lexicon/nouns.js";
import { PLACE_PARENTS } from "../../claims/lexicon/places.js";
import { ACQUIRING_VERBS, ATTITUDE_VERBS, LIGHT_VERBS } from "../../claims/lexicon/verbs.js";
import type { Clause, Phrase } from "../../claims/parse/clause.js";
import { among, type Token } from "../../claims/parse/token.js";
import { isDate, isIndividual, isOrigin, isSetting, termsOf } from "../../claims/parse/traits.js";
import { headOf, includes, type Pair, quote, sameTerm, sharedTerms, unshared, weighty, without } from "../alignment.js";
import { conflict, type Finding } from "../finding.js";
import { liesIn } from "../places.js";
import { limitsOf } from "./setting.js";

const essential = (terms: readonly Token[], clause: Clause) =>
  weighty(terms, clause).filter((term) => !among(TIE_NOUNS, term) && !isDate(term));

/** The phrase that names what a clause is really about: in "a member of the gym" and "5 mg of X", the second. */
function objectOf(clause: Clause): Phrase | undefined {
  return clause.phrases.find(
    ({ terms, fronted }) => !fronted && essential(terms, clause).some(({ measure }) => !measure),
  );
}

/** Whether two runs of words name one thing, the first perhaps more briefly. */
function names(brief: readonly Token[], full: readonly Token[]): boolean {
  if (brief.length === 0 || full.length === 0) return false;
  const [extra, omitted] = [without(brief, full), without(full, brief)];
  if (extra.length === brief.length) return false;
  if (brief.some((term) => term.name && includes(full, term)))
    return !(
      extra.some(({ name, measure }) => name || measure) && omitted.some(({ name, measure }) => name || measure)
    );
  return (
    extra.length === 0 &&
    (omitted.length === 0 ||
      sameTerm(brief.at(-1) as Token, full.at(-1) as Token) ||
      (brief.length === 1 &&
        full.length === 2 &&
        full[1]?.pos === "NOUN" &&
        /^(?:point|list|app|plan|service)$/.test(full[1].base)))
  );
}

/** The newer says what the older's value gave way to: "from Sublime to Zed", "instead of Splunk". */
export function displacement(pair: Pair): Finding | null {
  const { older, newer } = pair;
  if (
    newer.former.length === 0 ||
    older.negated ||
    (ATTITUDE_VERBS.has(older.action) && !ATTITUDE_VERBS.has(newer.action))
  )
    return null;
  // To prefer tea to coffee is not to give up coffee.
  if (newer.action === "prefer" && older.action !== "prefer" && !newer.cues.novel) return null;
  const former = weighty(newer.former, newer);
  const held = [
    ...older.values.map(({ terms }) => terms),
    older.holding?.holder ?? [],
    newer.former === newer.subject ? older.topic : [],
  ];
  const displaced = held.find((terms) => names(former, weighty(terms, older)) || names(weighty(terms, older), former));
  const successor = newer.former === newer.subject ? [] : weighty(newer.values[0]?.terms ?? newer.subject, newer);
  if (!displaced || (successor.length > 0 && without(successor, older.terms).length === 0 && newer.topic.length === 0))
    return null;
  const impersonal = !isIndividual(older) || older.topic.length === 0;
  const related = sharedTerms(pair).some((term) => !includes(former, term));
  const people = older.topic.length > 0 && newer.topic.length > 0 && isIndividual(newer) && isIndividual(older);
  const owner = without(older.topic, newer.terms).some(
    (term) =>
      term !== older.head && (term.name || older.tokens.some(({ pos, start }) => pos === "POSS" && start === term.end)),
  );
  const same =
    pair.topic !== "other" ||
    (older.topic.length > 0 && unshared(older.topic, older, newer).length === 0 && related) ||
    (impersonal && !owner && newer.topic.length === 0) ||
    (!people &&
      !owner &&
      related &&
      unshared(newer.topic, newer, older).every(({ name }) => name === isIndividual(newer)) &&
      !(older.topic.length === 0 && isIndividual(newer)));
  if (!same && !(displaced === older.holding?.holder && related)) return null;
  // "Moved from Paris" ends living there, not having been born there or having friends there.
  if (newer.relation === "live in" && older.relation !== "live in" && older.action !== "be") return null;
  if (isOrigin(older)) return null;
  if (
    displaced !== objectOf(older)?.terms &&
    displaced !== older.values[0]?.terms &&
    displaced !== older.holding?.holder &&
    !related
  )
    return null;
  return conflict("sure", `The newer says that ${quote(newer.former)} has given way to something else.`);
}

/** "Quit squash", "sold the Corolla" or "left Acme" ends whatever tie the older statement has to that thing. */
function endedTie({ older, newer, topic }: Pair): Finding | null {
  if (ATTITUDE_VERBS.has(older.action) && !/^(?:go off|retract|grow out of|outgrow)$/.test(newer.action)) return null;
  const passive = newer.verb?.passive && newer.topic.length > 0 && !isIndividual(newer);
  const ended = essential(passive ? newer.subject : (objectOf(newer)?.terms ?? []), newer);
  const sameActor =
    topic !== "other" ||
    passive ||
    newer.action === "retract" ||
    newer.action === "rule out" ||
    without(older.subject, newer.subject).length + without(newer.subject, older.subject).length === 0 ||
    (newer.subject.length === 0 && older.mine && !isIndividual(older));
  if (
    !sameActor ||
    newer.phrases.slice(1).some((phrase) => isSetting(phrase) && unshared(phrase.terms, newer, older).length > 0)
  )
    return null;
  if (isOrigin(older)) return null;
  const verb = older.verb && !LIGHT_VERBS.has(older.action) ? [older.verb.main] : [];
  const places = older.phrases.filter(
    ({ prep, terms }) =>
      /^(?:at|for|with|of|to)$/.test(prep) && terms.some(({ name }) => name) && newer.ending === "tie",
  );
  if (
    passive &&
    ended.length > 1 &&
    without(ended, older.terms).length === 0 &&
    without(weighty(older.terms, older), ended).length === 0
  )
    return conflict("sure", `The newer says that ${quote(ended)} is over.`);
  const held = [
    objectOf(older)?.terms ?? [],
    verb,
    [...verb, ...(objectOf(older)?.terms ?? [])],
    ...places.map(({ terms }) => terms),
    newer.action === "retract" ? older.terms : [],
  ];
  if (
    !held.some(
      (terms) =>
        names(ended, essential(terms, older)) ||
        (newer.action === "retract" && ended.length > 0 && without(ended, terms).length === 0),
    )
  )
    return null;
  return conflict("sure", `The newer says that ${quote(ended)} is over.`);
}

/** "Started on energy drinks again" undoes "gave up energy drinks". */
function resumedTie({ older, newer }: Pair): Finding | null {
  if (ATTITUDE_VERBS.has(newer.action) && older.action !== "go off") return null;
  if (without(older.subject, newer.subject).length + without(newer.subject, older.subject).length > 0) return null;
  const ended = essential(objectOf(older)?.terms ?? [], older);
  const held = [objectOf(newer)?.terms ?? [], newer.verb ? [newer.verb.main] : []].map((terms) =>
    essential(terms, newer),
  );
  const resumes =
    newer.cues.novel ||
    newer.tokens.at(-1)?.lower === "back" ||
    (newer.cues.recent && !newer.event) ||
    /^re/.test(newer.action) ||
    (!newer.event && (newer.relation !== null || older.ending === "habit"));
  return resumes && held.some((terms) => names(ended, terms))
    ? conflict("sure", `The older says that ${quote(ended)} is over, and the newer that it is not.`)
    : null;
}

function sameAction(denial: Clause, assertion: Clause): boolean {
  if (denial.relation !== null && denial.relation === assertion.relation) return true;
  if (
    denial.verb &&
    (denial.verb.main.key === assertion.verb?.main.key ||
      (denial.phrases.length > 0 && includes(assertion.terms, denial.verb.main)))
  )
    return true;
  const possesses = (clause: Clause) => /^(?:have|own|get|keep)$/.test(clause.action);
  if (possesses(denial))
    return possesses(assertion) || (ACQUIRING_VERBS.has(assertion.action) && assertion.cues.recent);
  return denial.action === "be" && assertion.action === "be";
}

function contradiction(pair: Pair): Finding | null {
  const { older, newer, topic } = pair;
  if (
    (topic === "other" && !(older.topic.length === 0 || newer.topic.length === 0)) ||
    (topic === "other" && isIndividual(older) && isIndividual(newer))
  )
    return null;
  const [denial, assertion] = newer.negated ? [newer, older] : [older, newer];
  const denied = weighty([...denial.topic, ...termsOf(denial.values)], denial).filter(
    (term) => !isDate(term) || !denial.cues.novel,
  );
  const beyond = without(denied, assertion.terms);
  const object = objectOf(denial);
  const detail = `One asserts what the other denies: ${quote(denied.length > 0 ? denied : denial.terms)}.`;
  const head = headOf(object, denial);
  // "Coffee cake" is no coffee, and "not at night" leaves the day alone.
  const compound =
    head &&
    assertion.phrases.some(
      (phrase) =>
        includes(phrase.terms, head) &&
        !head.name &&
        !sameTerm(headOf(phrase, assertion) as Token, head) &&
        without(phrase.terms, denied).length > 0,
    );
  if (
    compound ||
    limitsOf(denial, assertion).some(
      (phrase) =>
        isSetting(phrase) ||
        (!denial.cues.novel &&
          /^(?:for|with|after|before|in|on|at)$/.test(phrase.prep) &&
          phrase.determiner !== "own" &&
          !denial.verb?.passive),
    )
  )
    return null;
  if (beyond.length === 0 && topic !== "other") {
    const further = unshared(termsOf(assertion.values), assertion, denial);
    // "I don't drink" is about alcohol, and leaves "I drink tea" alone.
    const narrowed =
      denial.values.length === 0 && assertion.values[0]?.prep === "" && further.some(({ measure }) => !measure);
    if (narrowed && !newer.cues.novel && /^(?:drink|smoke|run|play|work|cook)$/.test(denial.action)) return null;
    if (sameAction(denial, assertion))
      return conflict(further.length === 0 || (denial.cues.novel && denial === newer) ? "sure" : "likely", detail);
    const attitudes = ATTITUDE_VERBS.has(denial.action) !== ATTITUDE_VERBS.has(assertion.action);
    return denied.length > 0 && (!attitudes || newer.cues.novel) && (object || newer.cues.novel)
      ? conflict(newer.cues.novel ? "likely" : "possible", detail)
      : null;
  }
  const shared = sharedTerms(pair).filter((term) => !includes(older.topic, term) || !isIndividual(older));
  const narrower =
    object &&
    head &&
    includes(assertion.terms, head) &&
    without(weighty(object.terms, denial), assertion.terms).length > 0;
  const rival =
    unshared(termsOf(assertion.values), assertion, denial).length > 0 &&
    beyond.some((term) => object?.terms.includes(term)) &&
    older.action === newer.action;
  if (shared.length === 0 || (narrower && !newer.cues.novel) || (rival && denial === newer)) return null;
  return newer.cues.novel || (head && includes(assertion.terms, head)) ? conflict("possible", detail) : null;
}

/** One clause denies or ends what the other asserts. */
export function denial(pair: Pair): Finding | null {
  const { older, newer } = pair;
  if (older.negated === newer.negated) return null;
  if (newer.ending) return endedTie(pair);
  return older.ending ? resumedTie(pair) : contradiction(pair);
}

/** "I used to live in Paris" says that "I live in Paris" is over. */
export function lapse({ older, newer, topic }: Pair): Finding | null {
  const habitual = newer.tokens.some(
    ({ lower }, i) => (lower === "used" && newer.tokens[i + 1]?.lower === "to") || lower === "formerly",
  );
  if (!habitual || topic !== "same" || older.negated || newer.negated) return null;
  const said = newer.terms.filter(({ lower }) => lower !== "used" && lower !== "formerly");
  const same =
    without(weighty(said, newer), older.terms).length + without(weighty(older.terms, older), said).length === 0;
  const degree = newer.tokens.some(({ lower }) => /^(?:lot|more|less|much|always|only)$/.test(lower));
  return same && !degree ? conflict("sure", "The newer puts in the past what the older says is so.") : null;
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
  const travels =
    newer.verb?.tense !== "present" &&
    /^(?:be|go|get|come back|return|visit|travel|fly|land|arrive|spend|tour)$/.test(newer.action);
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
