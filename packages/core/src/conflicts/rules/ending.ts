// Statements that name what is over: "from Sublime to Zed", "quit squash", "used to live in Paris".
import { TIE_NOUNS } from "../../claims/lexicon/nouns.js";
import { words } from "../../claims/lexicon/table.js";
import { ATTITUDE_VERBS, LIGHT_VERBS } from "../../claims/lexicon/verbs.js";
import type { Clause, Phrase } from "../../claims/parse/clause.js";
import { among, type Token } from "../../claims/parse/token.js";
import { isDate, isIndividual, isOrigin, isSetting } from "../../claims/parse/traits.js";
import {
  includes,
  type Pair,
  quote,
  sameTerm,
  sameTerms,
  sharedTerms,
  unshared,
  weighty,
  without,
} from "../alignment.js";
import { conflict, type Finding } from "../finding.js";

/** The only ways to end a feeling without naming it. */
const ENDS_FEELINGS = words("go off, retract, grow out of, outgrow");
/** "Bullets" are "bullet points". */
const DISPENSABLE_HEADS = words("point, list, app, plan, service");

const essential = (terms: readonly Token[], clause: Clause) =>
  weighty(terms, clause).filter((term) => !among(TIE_NOUNS, term) && !isDate(term));
const isSpecific = ({ name, measure }: Token) => name || measure !== undefined;

/** The phrase that names what a clause is really about: in "a member of the gym" and "5 mg of X", the second. */
export function objectOf(clause: Clause): Phrase | undefined {
  return clause.phrases.find(
    ({ terms, fronted }) => !fronted && essential(terms, clause).some(({ measure }) => !measure),
  );
}

/** Whether two runs of words name one thing, the first perhaps more briefly. */
function names(brief: readonly Token[], full: readonly Token[]): boolean {
  const [extra, omitted] = [without(brief, full), without(full, brief)];
  const [head, fullHead] = [brief.at(-1), full.at(-1)];
  if (!head || !fullHead || extra.length === brief.length) return false;
  if (brief.some((term) => term.name && includes(full, term)))
    return !(extra.some(isSpecific) && omitted.some(isSpecific));
  return extra.length === 0 && (omitted.length === 0 || sameTerm(head, fullHead) || among(DISPENSABLE_HEADS, fullHead));
}

/** Whether a change away from something is news of the older's topic, and not of someone else who had the same. */
function concernsTopic({ older, newer, topic }: Pair, related: boolean): boolean {
  if (topic !== "other") return true;
  const unnamed = without(older.topic, newer.terms);
  const isOwner = (term: Token) =>
    term !== older.head && (term.name || older.tokens.some(({ pos, start }) => pos === "POSS" && start === term.end));
  if (unnamed.some(isOwner)) return false;
  // "My editor is Sublime", then "switched from Sublime".
  if (newer.topic.length === 0) return !isIndividual(older) || (older.mine && older.holding?.sole === true);
  if (older.topic.length > 0 && unnamed.length === 0) return related;
  return (
    related &&
    !(isIndividual(older) && isIndividual(newer)) &&
    unshared(newer.topic, newer, older).every(({ name }) => name === isIndividual(newer))
  );
}

/** The newer says what the older's value gave way to: "from Sublime to Zed", "instead of Splunk". */
export function displacement(pair: Pair): Finding | null {
  const { older, newer } = pair;
  if (newer.former.length === 0 || older.negated || isOrigin(older)) return null;
  if (ATTITUDE_VERBS.has(older.action) && !ATTITUDE_VERBS.has(newer.action)) return null;
  // To prefer tea to coffee is not to give up coffee, and to move from Paris ends only living there.
  if (newer.action === "prefer" && older.action !== "prefer" && !newer.cues.novel) return null;
  if (newer.relation === "live in" && older.relation !== "live in" && older.action !== "be") return null;

  const former = weighty(newer.former, newer);
  const isFormer = (terms: readonly Token[] = []) =>
    names(former, weighty(terms, older)) || names(weighty(terms, older), former);
  const related = sharedTerms(pair).some((term) => !includes(former, term));
  const isReplaced = newer.former === newer.subject;
  const successor = isReplaced ? [] : weighty(newer.values[0]?.terms ?? newer.subject, newer);
  if (successor.length > 0 && without(successor, older.terms).length === 0 && newer.topic.length === 0) return null;

  const wasValue =
    isFormer(objectOf(older)?.terms) || isFormer(older.values[0]?.terms) || (isReplaced && isFormer(older.topic));
  const wasMentioned = related && older.values.some(({ terms }) => isFormer(terms));
  const displaced =
    ((wasValue || wasMentioned) && concernsTopic(pair, related)) || (related && isFormer(older.holding?.holder));
  return displaced
    ? conflict("sure", `The newer says that ${quote(newer.former)} has given way to something else.`)
    : null;
}

/** What a clause ties its subject to: its object, its activity, and for a departure its named places. */
function tiesOf(clause: Clause, ending: Clause["ending"]): Token[][] {
  const object = objectOf(clause)?.terms ?? [];
  const activity = clause.verb && !LIGHT_VERBS.has(clause.action) ? [clause.verb.main] : [];
  const places = clause.phrases.filter(
    ({ prep, terms }) => ending === "tie" && /^(?:at|for|with|of|to)$/.test(prep) && terms.some(({ name }) => name),
  );
  return [object, activity, [...activity, ...object], ...places.map(({ terms }) => terms)].map((terms) =>
    essential(terms, clause),
  );
}

/** "Quit squash", "sold the Corolla" or "left Acme" ends whatever tie the older statement has to that thing. */
export function endedTie({ older, newer, topic }: Pair): Finding | null {
  if (!newer.ending || older.negated || isOrigin(older)) return null;
  if (ATTITUDE_VERBS.has(older.action) && !ENDS_FEELINGS.has(newer.action)) return null;
  if (newer.phrases.slice(1).some((phrase) => isSetting(phrase) && unshared(phrase.terms, newer, older).length > 0))
    return null;
  const passive = newer.verb?.passive === true && !isIndividual(newer);
  const impersonal = passive || newer.action === "retract" || newer.action === "rule out";
  // "We ripped out Celery" is news of whatever of ours uses it.
  const isRemoved =
    older.action === "use" &&
    /^(?:rip out|tear out|phase out|decommission)$/.test(newer.action) &&
    newer.phrases.length === 1;
  const isOwn = newer.subject.length === 0 && (older.mine || isRemoved) && !isIndividual(older);
  if (topic === "other" && !impersonal && !isOwn && !sameTerms(older.subject, newer.subject)) return null;

  const ended = essential(passive ? newer.subject : (objectOf(newer)?.terms ?? []), newer);
  const isQuoted = ended.length > 0 && without(ended, older.terms).length === 0;
  const isWhole =
    isQuoted && (newer.action === "retract" || (passive && sameTerms(ended, weighty(older.terms, older))));
  const isOver = isWhole || tiesOf(older, newer.ending).some((terms) => names(ended, terms));
  return isOver ? conflict("sure", `The newer says that ${quote(ended)} is over.`) : null;
}

/** "Started on energy drinks again" undoes "gave up energy drinks". */
export function resumedTie({ older, newer }: Pair): Finding | null {
  if (!older.ending || newer.negated || !sameTerms(older.subject, newer.subject)) return null;
  if (ATTITUDE_VERBS.has(newer.action) && older.action !== "go off") return null;
  const announced = newer.cues.novel || newer.action.startsWith("re") || newer.tokens.at(-1)?.lower === "back";
  const isState = !newer.event && (newer.cues.recent || newer.relation !== null || older.ending === "habit");
  const ended = essential(objectOf(older)?.terms ?? [], older);
  const resumed = (announced || isState) && tiesOf(newer, null).some((terms) => names(ended, terms));
  return resumed
    ? conflict("sure", `The older says that ${quote(ended)} is over, and the newer that it is not.`)
    : null;
}

/** "I used to live in Paris" says that "I live in Paris" is over. */
export function lapse({ older, newer, topic }: Pair): Finding | null {
  const isMarker = ({ lower }: Token) => lower === "used" || lower === "formerly";
  // "I used to run more" says only that it was more.
  const compares = newer.tokens.some(({ lower }) => /^(?:lot|more|less|much|always|only)$/.test(lower));
  if (!newer.tokens.some(isMarker) || compares || topic !== "same" || older.negated || newer.negated) return null;
  const said = newer.terms.filter((term) => !isMarker(term));
  const same =
    without(weighty(said, newer), older.terms).length + without(weighty(older.terms, older), said).length === 0;
  return same ? conflict("sure", "The newer puts in the past what the older says is so.") : null;
}
