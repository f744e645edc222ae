import { EXCLUSIVE_KINDS, KINDS } from "../../claims/lexicon/kinds.js";
import {
  ATTRIBUTE_NOUNS,
  COMPANIONS,
  LOOSE_COMPANIONS,
  OFFICES,
  OPEN_NOUNS,
  SINGLING_MODIFIERS,
  SOLE_ROLES,
} from "../../claims/lexicon/nouns.js";
import { PLACE_PARENTS, STREET_NOUNS } from "../../claims/lexicon/places.js";
import {
  ACQUIRING_VERBS,
  ATTITUDE_VERBS,
  LIGHT_VERBS,
  MANY_VALUED,
  ONCE_ONLY_VERBS,
} from "../../claims/lexicon/verbs.js";
import type { Clause, Phrase } from "../../claims/parse/clause.js";
import { changes } from "../../claims/parse/modality.js";
import { looksNamed } from "../../claims/parse/roles.js";
import { among, lookUp, type Token } from "../../claims/parse/token.js";
import { isDate, isIndividual, isPastime, isSetting } from "../../claims/parse/traits.js";
import {
  headOf,
  includes,
  novelPhrases,
  type Pair,
  quote,
  sameTerm,
  sharedTerms,
  topicName,
  unshared,
  withoutKin,
} from "../alignment.js";
import { type Certainty, conflict, type Finding } from "../finding.js";
import { comparePlaces } from "../places.js";
import { limitsOf } from "./setting.js";

/** One side's value: the phrase, and the words of it that the other side lacks. */
interface Value {
  phrase: Phrase;
  terms: Token[];
  head: Token | undefined;
  named: boolean;
  kinds: string[];
}

/** What two values have in common. */
interface Kinship {
  /** The same kind of thing by the table, or both places. */
  kind: string | undefined;
  /** Both are of known kinds, and not the same. */
  alien: boolean;
  /** "Whole milk" and "oat milk". */
  head: Token | undefined;
  /** The same preposition, article and sort of word. */
  shape: boolean;
}

/** One has, takes or drinks one's coffee all the same. */
const HABITUAL = /^(?:have|take|drink|get)$/;

function valueIn(phrase: Phrase, own: Clause, other: Clause): Value {
  const terms = unshared(phrase.terms, own, other);
  const head = headOf(phrase, own);
  const kindOf = (term: Token) =>
    (term.name && term.known ? KINDS.get(term.lower) : lookUp(KINDS, term)) ??
    (PLACE_PARENTS.has(term.word)
      ? "place"
      : among(OFFICES, term) && term === head && changes(other)
        ? "occupation"
        : undefined);
  // In "a red wine glass", only the last word that differs says what sort of thing differs.
  const telling = terms.filter((term) => term.name || term === terms.at(-1) || term.pos !== "ADJ");
  return { phrase, terms, head, named: terms.some(looksNamed), kinds: telling.flatMap((term) => kindOf(term) ?? []) };
}

function kinshipOf(a: Value, b: Value): Kinship {
  const kind = a.kinds.find((name) => b.kinds.includes(name));
  const head = a.head && b.head && sameTerm(a.head, b.head) ? a.head : undefined;
  const sort = ({ named, head, phrase }: Value) =>
    named
      ? "name"
      : phrase.determiner === "indefinite"
        ? "instance"
        : head?.pos === "ADJ" || head?.pos === "VERB"
          ? "quality"
          : "noun";
  const place = (prep: string) => prep.replace(/^(?:in|at|on|under|behind|inside|next to|beside|by)$/, "at");
  return {
    kind,
    alien: kind === undefined && a.kinds.length > 0 && b.kinds.length > 0,
    head,
    shape: (sort(a) === sort(b) || head !== undefined) && place(a.phrase.prep) === place(b.phrase.prep),
  };
}

/** A second place may be a closer address for the first. */
function placeCertainty(a: Value, b: Value, { cues }: Clause): Certainty | null {
  const placeName = ({ terms }: Value) => terms.find(({ word }) => PLACE_PARENTS.has(word))?.word ?? "";
  const [x, y] = [placeName(a), placeName(b)];
  const relation = x || y ? comparePlaces(x, y) : "apart";
  const isStreet = ({ phrase }: Value) => phrase.terms.some((term) => among(STREET_NOUNS, term));
  if (isStreet(a) !== isStreet(b) && !cues.replaces) return null;
  // An unlisted name beside a listed town may be one of its districts or streets.
  if (relation === "apart" && (x === "") !== (y === "") && !cues.recent)
    return a.phrase.prep === b.phrase.prep || a.phrase.prep === "to" ? "likely" : null;
  if (relation === "apart") return "sure";
  return relation === "unknown" && cues.novel ? "likely" : null;
}

/** Both state a relation that has one value, such as where someone lives. */
function singleValued(pair: Pair, a: Value, b: Value, kin: Kinship): Certainty | null {
  const { newer, older } = pair;
  if ((kin.alien || (older.relation === "called" && among(COMPANIONS, older.head))) && !newer.cues.replaces)
    return null;
  if (a.named && b.named) return placeCertainty(a, b, newer);
  if (kin.kind) return "sure";
  if (a.named !== b.named)
    return newer.cues.novel && !(older.relation === "live in" && a.named)
      ? "likely"
      : older.relation === "work at"
        ? "doubtful"
        : null;
  if (older.relation === "live in" && !newer.cues.novel && !kin.head) return "doubtful";
  return "likely";
}

/** "X is A", then "X is B". */
function described(pair: Pair, a: Value, b: Value, kin: Kinship): Certainty | null {
  const { older, newer } = pair;
  const { novel, replaces } = newer.cues;
  const whole = (value: Value) => value.head !== undefined && value.terms.includes(value.head);
  // A job is rivalled by another job, not by an office held somewhere or a skill.
  const isJob = (value: Value, clause: Clause) =>
    !value.named && value.phrase.determiner !== "definite" && !clause.cues.adds;
  if (kin.kind === "occupation" && !(isJob(a, older) && isJob(b, newer)) && !kin.head) return null;
  if (kin.kind && EXCLUSIVE_KINDS.has(kin.kind) && a.phrase.prep === "" && (kin.head || (whole(a) && whole(b))))
    return "sure";
  if (kin.head && among(ATTRIBUTE_NOUNS, kin.head) && kin.shape) return "likely";
  const head = older.topic.findLast((term) => !term.measure && older.head === term) ?? older.topic.at(-1);
  const singled = [...older.topic, ...newer.topic].some((term) => among(SINGLING_MODIFIERS, term) && !term.name);
  const naming =
    a.named && b.named && a.phrase.prep === "" && a.phrase.determiner === null && b.phrase.determiner === null;
  if (!singled && ((among(OPEN_NOUNS, head) && older.topic.length === 1) || (among(COMPANIONS, head) && naming)))
    return replaces ? "likely" : null;
  if (isIndividual(older) && !singled && !(naming && among(SOLE_ROLES, head))) {
    if (a.phrase.prep === "from" && b.phrase.prep === "from" && a.named && b.named) return placeCertainty(a, b, newer);
    if (kin.kind && kin.kind !== "place" && kin.kind !== "language" && kin.shape && a.phrase.prep !== "")
      return novel ? "likely" : null;
    return novel && kin.shape && !kin.alien && (kin.head || kin.kind || (a.phrase.prep !== "" && a.named))
      ? "likely"
      : null;
  }
  if (kin.alien && !singled && !novel) return null;
  if (a.named && b.named && (kin.shape || replaces || changes(older)) && ((whole(a) && whole(b)) || kin.head))
    return placeCertainty(a, b, newer);
  if (kin.kind) return "likely";
  if (older.topic.some(({ word }) => word === "favourite") && kin.shape && !kin.head && a.head?.pos !== "ADJ")
    return "sure";
  if (
    singled ||
    (among(ATTRIBUTE_NOUNS, head) &&
      !/^(?:car|laptop|home|office|hotel|room|desk|job|team|school|gym|phone|city)$/.test(head?.word ?? ""))
  ) {
    return kin.shape || novel
      ? "likely"
      : a.phrase.prep === b.phrase.prep && a.head?.pos !== "ADJ" && b.head?.pos !== "ADJ"
        ? "possible"
        : null;
  }
  if (novel) return kin.shape || replaces ? "likely" : "possible";
  if (!kin.shape || /^(?:near|close to|like|about|for|of|against|to)$/.test(a.phrase.prep)) return null;
  if (a.phrase.prep !== "" || kin.head) return "possible";
  // The model takes any two qualities for rivals, as it does "blue" and "draughty".
  return a.kinds.length + b.kinds.length > 0 ? null : "doubtful";
}

/** The same verb with another object, where nothing says that the verb takes only one. */
function sameVerb(pair: Pair, a: Value, b: Value, kin: Kinship): Certainty | null {
  const { older, newer } = pair;
  const { novel, replaces } = newer.cues;
  const anchored = sharedTerms(pair).some(
    (term) => term !== older.verb?.main && !includes(older.topic, term) && term !== kin.head,
  );
  const related = kin.kind !== undefined || kin.head !== undefined || anchored || pair.tagged;
  const exclusive =
    (kin.kind !== undefined && EXCLUSIVE_KINDS.has(kin.kind) && kin.kind !== "colour" && kin.kind !== "occupation") ||
    among(ATTRIBUTE_NOUNS, kin.head);
  if (kin.alien && !anchored && !kin.head) return null;
  const possessed = [older, newer].some(({ tokens, verb }) =>
    tokens.some(({ pos, start }) => pos === "POSS" && start > (verb?.main.start ?? 0)),
  );
  if (older.action === "prefer" && possessed && !novel) return null;
  if (older.action === "prefer")
    return kin.kind || pair.tagged || (anchored && a.named && b.named)
      ? "sure"
      : related
        ? "likely"
        : novel
          ? nearlyKin(pair, a, b)
          : null;
  if (ATTITUDE_VERBS.has(older.action)) return (replaces && related) || (exclusive && anchored) ? "likely" : null;
  if (replaces)
    return related
      ? "sure"
      : kin.shape
        ? older.topic.length > 0 && !isIndividual(older)
          ? "likely"
          : nearlyKin(pair, a, b)
        : null;
  if (
    exclusive &&
    a.phrase.determiner !== "indefinite" &&
    (/^(?:have|take|wear|want|work|hold|write)$/.test(older.action) || !MANY_VALUED.has(older.action))
  )
    return "likely";
  const open = MANY_VALUED.has(older.action) || older.action === "be";
  if (novel) {
    if (open)
      return (kin.head &&
        a.phrase.determiner !== "indefinite" &&
        /^(?:drink|take|have|wear|want|get|work|go)$/.test(older.action)) ||
        (anchored && a.phrase !== older.values[0] && older.values[0]?.determiner !== "indefinite") ||
        (kin.kind && /^(?:drink|take|write|go|work)$/.test(older.action))
        ? "likely"
        : null;
    return related || (kin.shape && (older.action !== "use" || !isIndividual(older)))
      ? "likely"
      : older.action === "use"
        ? nearlyKin(pair, a, b)
        : null;
  }
  const located =
    /^(?:in|at|on)$/.test(a.phrase.prep) &&
    [a, b].every(({ phrase, named }) => named || phrase.determiner === "definite");
  if (!open && located && !isIndividual(older)) return "possible";
  if (open || !kin.shape) return null;
  // "Use Jest for unit tests", or a thing's "uses Postgres": one tool for one job.
  if (older.action === "use")
    return anchored && a.phrase === older.values[0] ? "likely" : kin.kind && !isIndividual(older) ? "likely" : null;
  return !isIndividual(older) && (a.named || kin.kind)
    ? kin.head || (kin.kind && older.action === "run")
      ? "likely"
      : "doubtful"
    : null;
}

/** Names that no table knows may still be alternatives, if the two statements are otherwise close. */
function nearlyKin({ similarity }: Pair, a: Value, b: Value): Certainty | null {
  if (a.named !== b.named) return null;
  return similarity >= 0.5 ? "likely" : similarity >= (a.named ? 0.3 : 0.4) ? "doubtful" : null;
}

/** One of the two tells of a change without saying of what: "switched to Vue", "moved the site to Netlify". */
function changedTo(pair: Pair, a: Value, b: Value, kin: Kinship): Certainty | null {
  const { older, newer } = pair;
  const [change, state] = changes(newer) || newer.cues.replaces ? [newer, older] : [older, newer];
  if (ATTITUDE_VERBS.has(state.action) && !sharedTerms(pair).some((term) => !includes(older.topic, term))) return null;
  if (/^(?:born in|come from)$/.test(state.relation ?? "") || state.values[0]?.prep === "from") return null;
  const anchored = sharedTerms(pair).some(
    (term) =>
      !(includes(older.topic, term) && isIndividual(older)) &&
      (term !== older.verb?.main || includes(newer.topic, term)) &&
      term !== kin.head,
  );
  const listing =
    /^(?:know|speak|learn|study|teach|own|support|visit|collect|sell)$/.test(state.action) &&
    state.action !== change.action;
  if (listing || (state === newer && MANY_VALUED.has(state.action) && !state.cues.novel && !anchored)) return null;
  if (
    change.relation !== null &&
    state.relation !== change.relation &&
    !(state.action === "be" && (anchored || (a.phrase.prep === "in" && kin.kind)))
  )
    return null;
  if (
    kin.kind === "occupation" &&
    (state.cues.adds ||
      state.values[0]?.determiner === "definite" ||
      (state.action !== "be" && state.relation !== "work as"))
  )
    return null;
  if (kin.kind === "place") return anchored || changes(state) ? placeCertainty(a, b, newer) : null;
  if (kin.kind || kin.head) return kin.kind ? "sure" : "likely";
  if (kin.alien) return null;
  if (anchored) return a.named === b.named ? "likely" : state.action === "be" || state.relation ? "possible" : null;
  if (pair.tagged) return "likely";
  const chooses =
    (/^(?:prefer|use|be)$/.test(state.action) &&
      (state.action !== "be" || /^(?:on|with)$/.test(state.values[0]?.prep ?? ""))) ||
    changes(state) ||
    state.relation === "bank with";
  return chooses ? nearlyKin(pair, a, b) : null;
}

/** One clause names an attribute ("the gate is A4") that the other has in its verb or beside its value ("at gate B12"). */
function spellsOut(naming: Clause, other: Clause, value: Value): boolean {
  const { head } = naming;
  if (naming.action !== "be" || !head || isIndividual(naming) || among(OPEN_NOUNS, head) || includes(other.topic, head))
    return false;
  const verb = other.verb ? [other.verb.main] : [];
  return head.lower === "name"
    ? other.relation === "called"
    : withoutKin([head], [...verb, ...value.phrase.terms]).length === 0;
}

function certaintyOf(pair: Pair, a: Value, b: Value): Certainty | null {
  const { older, newer } = pair;
  const kin = kinshipOf(a, b);
  // What someone has been doing of late is one of many things.
  if (isPastime(older) && !newer.cues.replaces) return null;
  const first = a.phrase === older.values[0] && b.phrase === newer.values[0];
  const alike =
    (HABITUAL.test(older.action) && HABITUAL.test(newer.action)) ||
    older.verb?.main.key === newer.verb?.main.key ||
    older.action === newer.action;
  const bare =
    unshared(older.terms, older, newer).length === a.terms.length &&
    unshared(newer.terms, newer, older).length === b.terms.length;
  if (pair.cardinality === "one" && alike && bare && a.phrase.prep === b.phrase.prep) return "sure";
  if (older.relation !== null && older.relation === newer.relation && first) return singleValued(pair, a, b, kin);
  if (ONCE_ONLY_VERBS.has(older.action) && older.verb?.passive && alike)
    return bare && a.phrase.prep === "in" && kin.shape && a.named ? placeCertainty(a, b, newer) : null;
  if (older.event || (newer.event && !newer.cues.replaces)) return null;
  const copular = (clause: Clause) =>
    clause.action === "be" ||
    (/^(?:become|turn|go|set|remain)$/.test(clause.action) && clause.values[0]?.prep !== "to") ||
    clause.relation === "set to" ||
    (clause.relation === "called" && clause.topic.length > 0) ||
    (changes(clause) && !isIndividual(clause) && clause.relation === null);
  if (copular(older) && copular(newer) && first && !spellsOut(older, newer, b) && !spellsOut(newer, older, a))
    return described(pair, a, b, kin);
  if (spellsOut(older, newer, b) || spellsOut(newer, older, a))
    return (a.named && b.named && !kin.alien) || kin.kind ? placeCertainty(a, b, newer) && "likely" : null;
  if (changes(newer) || changes(older)) return changedTo(pair, a, b, kin);
  const light = (clause: Clause) => LIGHT_VERBS.has(clause.action) || clause.relation !== null;
  if (alike) return a.phrase.prep === b.phrase.prep || newer.cues.novel ? sameVerb(pair, a, b, kin) : null;
  if (ACQUIRING_VERBS.has(newer.action) && !newer.cues.replaces) return null;
  if (newer.cues.replaces) return changedTo(pair, a, b, kin);
  if (older.relation !== null && newer.relation !== null) return null;
  if (
    kin.head &&
    kin.shape &&
    a.named &&
    b.named &&
    a.phrase.prep !== "" &&
    !isIndividual(older) &&
    (light(older) || light(newer))
  )
    return "possible";
  const anchored = sharedTerms(pair).some((term) => !(includes(older.topic, term) && isIndividual(older)));
  if (
    newer.cues.novel &&
    !ATTITUDE_VERBS.has(older.action) &&
    ((kin.kind && kin.kind !== "place" && (anchored || (/^(?:prefer|use)$/.test(older.action) && light(newer)))) ||
      (anchored && kin.head))
  )
    return "likely";
  return anchored &&
    light(older) &&
    light(newer) &&
    !isIndividual(older) &&
    bare &&
    (kin.kind || (kin.shape && a.named && (a.phrase.prep !== "" || kin.head)))
    ? kin.kind === "place"
      ? placeCertainty(a, b, newer) && "likely"
      : "likely"
    : null;
}

/** Both give a value for one attribute of one thing, and the values are rivals. */
export function newValue(pair: Pair): Finding | null {
  const { older, newer, topic } = pair;
  if (
    older.negated ||
    newer.negated ||
    newer.cues.adds ||
    (older.cues.adds && !newer.cues.replaces) ||
    pair.cardinality === "many"
  )
    return null;
  if (
    topic === "other" ||
    (topic === "near" &&
      !newer.cues.novel &&
      !(
        unshared(newer.topic, newer, older).length === 0 &&
        sharedTerms(pair).filter((term) => !among(SINGLING_MODIFIERS, term)).length > 1
      ))
  )
    return null;
  const worded = (own: Clause, other: Clause) =>
    novelPhrases(own, other).filter(({ terms }) =>
      unshared(terms, own, other).some((term) => !term.measure && !isDate(term)),
    );
  const [[first], [second]] = [worded(older, newer), worded(newer, older)];
  if (!first || !second) return null;
  // A limit on one side only makes that side an exception.
  const excepts = (own: Clause, other: Clause, value: Phrase) =>
    limitsOf(own, other).some(
      (phrase) =>
        phrase !== value &&
        (isSetting(phrase)
          ? !(own === older && newer.cues.replaces && !phrase.fronted)
          : !newer.cues.novel &&
            (phrase.prep === "for" ||
              (/^(?:in|on|at|with)$/.test(phrase.prep) &&
                phrase.determiner === null &&
                own === newer &&
                own.relation === null))),
    );
  if (excepts(newer, older, second) || excepts(older, newer, first) || first.fronted || second.fronted) return null;
  const [a, b] = [valueIn(first, older, newer), valueIn(second, newer, older)];
  const certainty = certaintyOf(pair, a, b);
  if (!certainty) return null;
  const detail = `Both give one attribute of ${topicName(older)}: first ${quote(first.terms)}, then ${quote(second.terms)}.`;
  // "My cousin" may be another cousin each time.
  if (among(LOOSE_COMPANIONS, older.head) && older.topic.length === 1 && !newer.cues.novel)
    return conflict("doubtful", detail);
  return conflict(topic === "near" && certainty === "sure" ? "likely" : certainty, detail);
}
