import { KINDS } from "../claims/lexicon/kinds.js";
import { ATTRIBUTE_NOUNS, DISTINGUISHING_MODIFIERS, SINGLING_MODIFIERS } from "../claims/lexicon/nouns.js";
import type { Clause, Phrase } from "../claims/parse/clause.js";
import { looksNamed } from "../claims/parse/roles.js";
import { among, lookUp, type Token } from "../claims/parse/token.js";
import { isIndividual, isLight, isPersonNoun } from "../claims/parse/traits.js";
import { compareMeasures } from "./measures.js";

/**
 * Whether two clauses are about one thing. `near`: the newer names it more briefly or more fully, which is believed
 * only where something else points the same way.
 */
export type TopicMatch = "same" | "near" | "other";

/** Two clauses side by side, with what the caller said about their statements. */
export interface Pair {
  older: Clause;
  newer: Clause;
  topic: TopicMatch;
  /** The caller's word on how many values the attribute has. */
  cardinality: "one" | "many" | null;
  /** The caller gave both statements a tag in common. */
  tagged: boolean;
  similarity: number;
}

const OPPOSED = [/^(?:before|during|after)$/, /^(?:inside|outside|within)$/, /^(?:above|below|over|under)$/];

export function sameTerm(a: Token, b: Token): boolean {
  if (a.measure && b.measure) return compareMeasures(a.measure, b.measure) === "same";
  // Daniel and Danielle share a stem.
  return a.key === b.key && (!a.name || !b.name || a.known || a.word === b.word);
}

export const includes = (terms: readonly Token[], term: Token): boolean => terms.some((other) => sameTerm(other, term));

export const without = (terms: readonly Token[], others: readonly Token[]): Token[] =>
  terms.filter((term) => !includes(others, term));

export const sameTerms = (a: readonly Token[], b: readonly Token[]): boolean =>
  without(a, b).length + without(b, a).length === 0;

export const weighty = (terms: readonly Token[], clause: Clause): Token[] =>
  terms.filter((term) => !isLight(term, clause));

/** Those of a clause's terms that say something which the other clause does not. */
export function unshared(terms: readonly Token[], own: Clause, other: Clause): Token[] {
  return without(weighty(terms, own), other.terms);
}

/** The clause's value phrases that say something which the other clause does not. */
export function novelPhrases(own: Clause, other: Clause): Phrase[] {
  // "During probation" and "after probation" share every word but the one that matters.
  const opposed = ({ prep, terms }: Phrase) =>
    other.values.some(
      (phrase) =>
        phrase.prep !== prep &&
        OPPOSED.some((preps) => preps.test(prep) && preps.test(phrase.prep)) &&
        includes(phrase.terms, terms.at(-1) as Token),
    );
  return own.values.filter((phrase) => unshared(phrase.terms, own, other).length > 0 || opposed(phrase));
}

export const quote = (terms: readonly Token[]): string => `"${terms.map(({ text }) => text).join(" ")}"`;

export const topicName = ({ topic }: Clause): string => (topic.length > 0 ? quote(topic) : "the user");

/** In "flight LX318" and "project Juniper" the noun only says what sort of thing the name names. */
function isClassifier(token: Token, { topic }: Clause): boolean {
  const next = topic[topic.indexOf(token) + 1];
  return (
    next !== undefined &&
    next.start <= token.end + 1 &&
    (next.name || next.measure !== undefined) &&
    !token.name &&
    token.pos !== "ADJ" &&
    !among(DISTINGUISHING_MODIFIERS, token)
  );
}

const distinguishes = (token: Token) =>
  among(DISTINGUISHING_MODIFIERS, token) || isPersonNoun(token) || token.measure !== undefined;

/** "I" in one clause is no match for another person in the other, even one whom the first mentions. */
function differentPeople(a: Clause, b: Clause): boolean {
  const isSomeone = ({ topic, head }: Clause) =>
    topic.length > 0 && topic.includes(head as Token) && (isPersonNoun(head) || topic.every(({ name }) => name));
  if (a.topic.length === 0 || b.topic.length === 0) {
    const [user, other] = a.topic.length === 0 ? [a, b] : [b, a];
    return (
      isSomeone(other) &&
      user.actor === "user" &&
      !user.phrases.some(({ terms, prep }) => prep === "" && includes(terms, other.head as Token))
    );
  }
  return isSomeone(a) && isSomeone(b) && !a.topic.some((term) => includes(b.topic, term));
}

export function matchTopics(older: Clause, newer: Clause): TopicMatch {
  const opensWith = ({ tokens }: Clause, word: RegExp) => word.test(tokens[0]?.lower ?? "");
  const theirs = (own: Clause, other: Clause) =>
    own.mine && opensWith(other, /^(?:their|his|her|your)$/) && !other.mine;
  const titleOf = ({ topic }: Clause) => /^(?:mr|mrs|ms|miss)$/.exec(topic[0]?.lower ?? "")?.[0];
  const spouses = titleOf(older) && titleOf(newer) && (titleOf(older) === "mr") !== (titleOf(newer) === "mr");
  if (spouses || differentPeople(older, newer) || theirs(older, newer) || theirs(newer, older)) return "other";
  const missing = (own: Clause, other: Clause) => {
    const named = weighty(own.topic, own);
    // A topic such as "the date" has no other words to go by.
    return without(named.length > 0 ? named : own.topic, [...other.terms, ...other.former]).filter(
      (term) =>
        !isClassifier(term, own) || own.topic.length === 1 || other.topic.some((word) => isClassifier(word, other)),
    );
  };
  const [dropped, added] = [missing(older, newer), missing(newer, older)];
  const lostOwner = (own: Clause, other: Clause) =>
    own.mine && other.topic.length > 0 && !other.mine && without(other.topic, own.terms).some(looksNamed);
  if (lostOwner(older, newer) || lostOwner(newer, older)) return "other";
  if (dropped.length + added.length === 0) return "same";
  if ((dropped.length > 0 && added.length > 0) || [...dropped, ...added].some(distinguishes)) return "other";
  const [longer, extra] = dropped.length > 0 ? [older, dropped] : [newer, added];
  const kept = without(weighty(longer.topic, longer), extra);
  const shorter = longer === older ? newer : older;
  if (kept.length === 0 || (shorter.topic.length === 0 && !shorter.cues.novel && extra.length >= kept.length))
    return "other";
  // "Mortgage rate" is short for "mortgage interest rate".
  const inner = extra.every(
    (term) => term !== longer.topic[0] && term !== longer.topic.at(-1) && term.pos === "NOUN" && !term.name,
  );
  if (
    inner &&
    extra.length === 1 &&
    !among(SINGLING_MODIFIERS, longer.topic[0]) &&
    !longer.tokens.some(
      ({ pos, start }) => (pos === "POSS" || pos === "ADP") && start < (longer.topic.at(-1)?.start ?? 0),
    )
  )
    return "same";
  // "Ana Silva" may later be "Ana", but "the budget" is not "the Atlas budget".
  if (
    extra.some(({ name }) => name) &&
    !(longer === older && (kept.every(({ name }) => name) || (newer.cues.novel && !newer.mine)))
  )
    return "other";
  return isIndividual(shorter) &&
    !isIndividual(longer) &&
    !extra.every((term) => term !== longer.head) &&
    !newer.cues.novel
    ? "other"
    : "near";
}

/** The words that both clauses use, beyond light ones. */
export function sharedTerms({ older, newer }: Pair): Token[] {
  const telling = weighty(older.terms, older).filter(
    (term) => lookUp(KINDS, term) !== "frequency" && term.measure?.dimension !== "clock",
  );
  return telling.filter((term) => includes([...newer.terms, ...newer.former], term));
}

export function headOf(phrase: Phrase | undefined, clause: Clause): Token | undefined {
  const nouns = phrase?.terms.filter(
    (term) => !term.measure && (!isLight(term, clause) || among(ATTRIBUTE_NOUNS, term)),
  );
  return nouns?.at(-1) ?? phrase?.terms.at(-1);
}

/** As `without`, but a word also matches those derived from it: "babysit" and "babysitter". */
export function withoutKin(terms: readonly Token[], others: readonly Token[]): Token[] {
  const derives = (root: string, word: string) =>
    root.length >= 4 && word.startsWith(root) && word.length - root.length <= 4;
  return without(terms, others).filter(
    (term) =>
      term.name ||
      !others.some((other) => !other.name && (derives(term.key, other.key) || derives(other.key, term.key))),
  );
}
