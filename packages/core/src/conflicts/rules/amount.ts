import { OPEN_NOUNS, SINGLING_MODIFIERS } from "../../claims/lexicon/nouns.js";
import { ONCE_ONLY_VERBS } from "../../claims/lexicon/verbs.js";
import type { Clause } from "../../claims/parse/clause.js";
import { among, type Token } from "../../claims/parse/token.js";
import { isDate, isIndividual, isPastime, isSetting, termsOf } from "../../claims/parse/traits.js";
import { includes, novelPhrases, type Pair, quote, sharedTerms, topicName, unshared } from "../alignment.js";
import { conflict, type Finding } from "../finding.js";
import { compareMeasures } from "../measures.js";

/** Verbs that list: to support version 3 is not to drop version 2. */
const LISTING_VERBS =
  /^(?:support|allow|accept|include|offer|expose|know|like|love|own|play|teach|attend|visit|volunteer|cover|sell|stock|block|follow|watch|read)$/;
const TIMING = /^(?:since|as of|as from|after|before)$/;

const phraseOf = (term: Token, clause: Clause) => clause.values.find(({ terms }) => terms.includes(term));

/** A clause's measures, less any that only dates a change: "raised to 40 in March". */
function measuresOf(clause: Clause): Token[] {
  const relative = clause.values.findIndex(({ prep }, i) => i > 0 && /^(?:that|which|who|where)$/.test(prep));
  const all = termsOf(clause.values.slice(0, relative < 0 ? undefined : relative)).filter(({ measure }) => measure);
  const dating = (term: Token) =>
    isDate(term) &&
    ((clause.cues.recent && all.some((other) => !isDate(other) && other.measure?.dimension !== "clock")) ||
      (TIMING.test(phraseOf(term, clause)?.prep ?? "") && all.length > 1));
  return all.filter((term) => !dating(term));
}

const relationOf = (a: Token, b: Token) =>
  a.measure && b.measure ? compareMeasures(a.measure, b.measure) : "unrelated";

/** The noun that a number counts or labels: "400 terminals", "Node 18". */
function nounOf(term: Token, clause: Clause): Token[] {
  return phraseOf(term, clause)?.terms.filter(({ measure }) => !measure) ?? [];
}

/** Whether a second figure adds to the first, as a second swimming day or a second meeting does. */
function accumulates(clause: Clause, term: Token): boolean {
  const { dimension, fields } = term.measure ?? { dimension: "", fields: {} as Record<string, number> };
  const phrase = phraseOf(term, clause);
  const timed = dimension === "date" || dimension === "clock" || phrase?.prep === "at";
  if (
    among(OPEN_NOUNS, clause.head) &&
    !timed &&
    !clause.topic.some((word) => among(SINGLING_MODIFIERS, word)) &&
    clause.topic.length === 1
  )
    return true;
  if (
    clause.values.some(
      ({ determiner, prep, terms }) =>
        determiner === "indefinite" &&
        prep === "" &&
        clause.action !== "be" &&
        (timed || (terms.includes(term) && dimension !== "money" && dimension !== "share")),
    )
  )
    return true;
  if (LISTING_VERBS.test(clause.action) && phrase?.terms[0] !== term) return true;
  return (
    fields.weekday !== undefined &&
    ((isIndividual(clause) && clause.action !== "be") || (clause.stage !== null && term.lower.endsWith("s")))
  );
}

/** Both give a figure or a time for the same thing, and the two differ. */
export function newAmount(pair: Pair): Finding | null {
  const { older, newer, topic, cardinality } = pair;
  if (older.negated || newer.negated || cardinality === "many" || newer.cues.adds) return null;
  const [as, bs] = [measuresOf(older), measuresOf(newer)];
  const settled = (term: Token, others: Token[]) =>
    others.some(
      (other) =>
        /same|overlaps/.test(relationOf(term, other)) &&
        !(newer.cues.replaces && isDate(term) && relationOf(term, other) === "overlaps"),
    );
  const [openA, openB] = [as.filter((term) => !settled(term, bs)), bs.filter((term) => !settled(term, as))];
  // A bare number may borrow the other's unit, but "3 bedrooms" has one of its own.
  const counts = (term: Token, clause: Clause) =>
    term.measure?.dimension === "count" && nounOf(term, clause).some(({ start }) => start > term.start);
  const comparable = (a: Token, b: Token) =>
    a.measure?.dimension === b.measure?.dimension || !(counts(a, older) || counts(b, newer));
  const rivals = (a: Token, b: Token) => comparable(a, b) && /differs|overlaps/.test(relationOf(a, b));
  const changed = openA.flatMap((a) =>
    openB
      .filter((b) => rivals(a, b))
      .slice(0, 1)
      .map((b) => [a, b] as const),
  );
  const [a, b] = changed[0] ?? [];
  if (!a || !b) return null;

  const timed = ([term]: readonly [Token, Token]) => /date|clock/.test(term.measure?.dimension ?? "");
  // A figure that differs along with its date belongs to another occasion.
  const scheduled = changed.every(timed) && (older.action === "be" || newer.cues.replaces);
  if (changed.length > 1 && changed.some(([term]) => isDate(term)) && !scheduled) return null;
  const once = ONCE_ONLY_VERBS.has(older.action) && older.action === newer.action;
  if (
    (older.event || (newer.event && !newer.cues.replaces && !(newer.cues.novel && topic === "same"))) &&
    !once &&
    !newer.cues.corrects
  )
    return null;
  if (accumulates(older, a) && !newer.cues.novel && cardinality !== "one") return null;
  const [prepA, prepB] = [phraseOf(a, older)?.prep ?? "", phraseOf(b, newer)?.prep ?? ""];
  if (
    timed([a, b]) &&
    prepA !== prepB &&
    [prepA, prepB].some((prep) => /^(?:from|until|since|after|before)$/.test(prep)) &&
    !newer.cues.replaces
  )
    return null;

  const detail = `Both give a figure for ${topicName(older)}: first ${quote([a])}, then ${quote([b])}.`;
  const rest = (own: Clause, other: Clause) =>
    unshared(own.terms, own, other)
      .filter((term) => (own.topic.includes(term) ? topic !== "same" : !term.measure))
      .filter(
        (term) =>
          !(
            term === own.verb?.main &&
            own.relation !== null &&
            (own.relation === other.relation || other.cues.replaces)
          ),
      );
  const [restA, restB] = [rest(older, newer), rest(newer, older)];
  if (topic === "same" && restA.length + restB.length === 0) {
    const bare =
      sharedTerms(pair).length === 0 && older.action !== newer.action && older.topic.length === 0 && !newer.cues.novel;
    return bare ? null : conflict("sure", detail);
  }
  return looseAmount(pair, { a, b, restA, restB, detail });
}

/** The same, where one says more than the other. */
function looseAmount(
  pair: Pair,
  found: { a: Token; b: Token; restA: Token[]; restB: Token[]; detail: string },
): Finding | null {
  const { older, newer, topic } = pair;
  const { a, b, restA, restB, detail } = found;
  const shared = sharedTerms(pair).filter(
    (term) => !(includes(older.topic, term) && isIndividual(older)) && !term.measure,
  );
  const [nounA, nounB] = [
    nounOf(a, older).filter((term) => restA.includes(term)),
    nounOf(b, newer).filter((term) => restB.includes(term)),
  ];
  const counted = a.measure?.dimension === "count";
  if (counted && (a.measure?.unit === "age") !== (b.measure?.unit === "age") && nounA.length + nounB.length > 0)
    return null;
  if (
    (nounA.length > 0 && nounB.length > 0) ||
    (counted && nounB.length > 0 && !shared.some((term) => nounOf(a, older).includes(term)))
  )
    return null;
  const inTopic = (rest: Token[], own: Clause) => rest.some((term) => own.topic.includes(term));
  const limited = novelPhrases(newer, older).some(
    (phrase) =>
      !phrase.terms.includes(b) &&
      ((isSetting(phrase) && phrase.prep !== "after") ||
        (phrase.prep === "for" && !newer.cues.replaces && phrase.terms.every((term) => restB.includes(term)))),
  );
  if (isPastime(older) || isPastime(newer)) return null;
  if (
    limited ||
    (topic === "other" &&
      ((inTopic(restA, older) && inTopic(restB, newer)) ||
        shared.length === 0 ||
        (isIndividual(older) && isIndividual(newer)) ||
        [...restA, ...restB].some(
          (term) =>
            (older.topic.includes(term) || newer.topic.includes(term)) && term !== older.head && term !== newer.head,
        )))
  )
    return null;

  const verbOnly = (rest: Token[], own: Clause) => rest.every((term) => term === own.verb?.main);
  const twoVerbs = restA.includes(older.verb?.main as Token) && restB.includes(newer.verb?.main as Token);
  if (shared.length === 0)
    return newer.cues.novel &&
      restB.length === 0 &&
      topic === "same" &&
      !counted &&
      a.measure?.dimension === b.measure?.dimension &&
      older.topic.length > 0
      ? conflict("likely", detail)
      : null;
  if (newer.cues.novel) {
    const objects = (rest: Token[], own: Clause) =>
      rest.filter((term) =>
        own.values.some(({ prep, terms }) => /^(?:|of|for|on)$/.test(prep) && terms.includes(term)),
      );
    if (objects(restA, older).length > 0 && objects(restB, newer).length > 0) return null;
    return twoVerbs && (isDate(a) || a.measure?.dimension === "clock")
      ? null
      : conflict(topic === "same" && restA.length === 0 ? "sure" : "likely", detail);
  }
  const pointed = [...restA, ...restB].some(({ word }) =>
    /^(?:end|close|expire|arrive|return|renew|open|start|due)$/.test(word),
  );
  // One names the attribute with a verb and the other with a noun: "gets 180 g of kibble", "kibble ration is 150 g".
  const nominal = (rest: Token[], own: Clause) => own.action === "be" && rest.every((term) => term === own.head);
  const recast =
    (nominal(restA, older) && newer.action !== "be" && verbOnly(restB, newer)) ||
    (nominal(restB, newer) && older.action !== "be" && verbOnly(restA, older));
  if (
    recast &&
    shared.length +
      Number(
        !counted &&
          a.measure?.dimension !== "date" &&
          a.measure?.dimension !== "clock" &&
          a.measure?.dimension !== "money",
      ) >
      1 &&
    !pointed
  )
    return conflict("possible", detail);
  if (topic === "other" || twoVerbs) return null;
  // One verb stands in for "is", as in "the rent costs"; but "ends at" and "is at" are two times.
  if (
    counted &&
    (older.topic.length === 0) !== (newer.topic.length === 0) &&
    nounOf(a, older).length + nounOf(b, newer).length === 0
  )
    return null;
  if (topic === "same" && verbOnly(restA, older) && verbOnly(restB, newer))
    return pointed ? null : conflict("likely", detail);
  if (
    restB.length === 0 &&
    !novelPhrases(older, newer).some(
      (phrase) => !phrase.terms.includes(a) && (isSetting(phrase) || phrase.prep === "for"),
    )
  )
    return conflict(restA.length === 1 && shared.length > 1 ? "likely" : "doubtful", detail);
  // What trails the new figure only adds detail: "on the seventh floor, by the kitchen".
  const detailing = (term: Token) =>
    /ly$/.test(term.word) ||
    (term.start > b.start &&
      !/^(?:|of|for|per)$/.test(phraseOf(term, newer)?.prep ?? "") &&
      phraseOf(term, newer) !== phraseOf(b, newer));
  return restA.length === 0 && restB.every(detailing) ? conflict("likely", detail) : null;
}

/** "Three restaurants so far", then "five restaurants so far": a tally has gone up. */
export function runningTotal({ older, newer, topic }: Pair): Finding | null {
  const isTally = ({ tokens }: Clause) =>
    tokens.some(({ lower }) => /^(?:so far|now|already|total|altogether)$/.test(lower));
  const both = [older, newer];
  if (
    topic !== "same" ||
    !both.every(({ verb, negated }) => verb?.tense === "perfect" && !negated) ||
    !both.some(isTally)
  )
    return null;
  const [[a], [b]] = [measuresOf(older), measuresOf(newer)];
  const rest = (own: Clause, other: Clause) =>
    unshared(own.terms, own, other).filter((term) => term !== a && term !== b);
  if (
    !a ||
    !b ||
    relationOf(a, b) !== "differs" ||
    older.action !== newer.action ||
    rest(older, newer).length + rest(newer, older).length > 0
  )
    return null;
  const rises = (b.measure?.fields.value ?? 0) > (a.measure?.fields.value ?? 0);
  return rises ? conflict("sure", `Both keep the same tally: first ${quote([a])}, then ${quote([b])}.`) : null;
}
