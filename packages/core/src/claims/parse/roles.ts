import { COMPANIONS, OPEN_NOUNS, SOLE_KIN, SOLE_ROLES } from "../lexicon/nouns.js";
import { APPOINTING_VERBS, HOLDING_VERBS } from "../lexicon/verbs.js";
import type { Clause, Phrase, Skeleton } from "./clause.js";
import { among, type Token } from "./token.js";

const TITLES = /^(?:mr|mrs|ms|miss|dr|prof|professor|sir|aunt|uncle)$/;
const DUTIES = /^(?:job|role|responsibility|position|post|duty|contract)$/;
const SELF_APPOINTING = /^(?:take over|step in|step up|succeed|replace|inherit|assume|become)$/;

/** In lower-case text a name shows only as a word that English lacks. */
export const looksNamed = (token: Token) =>
  token.name || (!token.known && !token.measure && /^\p{L}+$/u.test(token.lower) && !token.lower.endsWith("ing"));

const isRole = (token: Token) => among(SOLE_ROLES, token);
const isNameWord = (token: Token) =>
  (looksNamed(token) || TITLES.test(token.lower)) && (!isRole(token) || TITLES.test(token.lower));

/** The name that a run of words begins with, if it begins with one. */
function leadingName(terms: readonly Token[]): Token[] {
  const end = terms.findIndex((token) => !isNameWord(token));
  return terms.slice(0, end < 0 ? undefined : end);
}

const isNamedGroup = (terms: readonly Token[]) =>
  terms.length > 1 && /^(?:team|squad|group|department)$/.test(terms.at(-1)?.lower ?? "");

/** "Ana", or "my cousin Ana". */
function isNamePhrase({ terms, determiner }: Phrase): boolean {
  if (determiner !== "indefinite" && isNamedGroup(terms)) return true;
  if (determiner === null) return terms.every(isNameWord);
  const [kin, ...name] = terms;
  return determiner !== "indefinite" && (among(COMPANIONS, kin) || among(SOLE_KIN, kin)) && name.every(isNameWord);
}

/** A lone capitalised word such as "Grace" or "Mark" may be a name although it opens the sentence. */
function namedSubject({ subject, mine }: Skeleton): boolean {
  if (subject.length === 0) return false;
  if (isNamedGroup(subject)) return true;
  if (subject.every(isNameWord) || (!mine && subject.every((token) => /^\p{Lu}/u.test(token.text) && !isRole(token))))
    return true;
  return subject.length > 1 && among(COMPANIONS, subject[0]) && subject.slice(1).every(isNameWord);
}

const introducesRole = (phrase: Phrase | undefined) =>
  phrase?.determiner === "indefinite" && phrase.terms[0]?.lower === "new" && phrase.terms.some(isRole);

/** "Carol's job" or "Sam's responsibility". */
const isDuty = (phrase: Phrase | undefined) =>
  phrase?.terms[0]?.name === true && DUTIES.test(phrase.terms.at(-1)?.lower ?? "");

function findHolder(skeleton: Skeleton): Token[] | null {
  const { action, verb, phrases, subject, actor } = skeleton;
  const named = (...preps: string[]) =>
    phrases.find((phrase) => preps.includes(phrase.prep) && isNamePhrase(phrase))?.terms;
  const agent = verb?.passive ? named("by") : undefined;
  if (agent && HOLDING_VERBS.has(action)) return agent;
  const titled =
    phrases[0]?.prep === "" && phrases[1]?.prep === "as" && phrases[1].terms.some(isRole) && isNamePhrase(phrases[0]);
  if (titled) return phrases[0]?.terms ?? null;
  if (action === "report") return named("to") ?? null;
  if (
    (APPOINTING_VERBS.has(action) && !SELF_APPOINTING.test(action)) ||
    /^(?:change|move|go|switch|belong)$/.test(action)
  ) {
    const object = phrases[0]?.prep === "" && !verb?.passive ? leadingName(phrases[0].terms) : [];
    const chosen = named("to") ?? (object.length > 0 ? object : undefined);
    if (chosen) return chosen;
  }
  if (
    action === "be" &&
    (subject.some(isRole) || (!namedSubject(skeleton) && subject.length > 0 && !among(COMPANIONS, skeleton.head))) &&
    phrases[0]?.prep === "" &&
    isNamePhrase(phrases[0])
  )
    return phrases[0].terms;
  if (action === "have" || action === "get" || introducesRole(phrases[0])) return named(",", "called") ?? null;
  if (action === "be" && isDuty(phrases[0])) return leadingName(phrases[0]?.terms ?? []);
  if (actor === "user") return [];
  return namedSubject(skeleton) ? subject : null;
}

function isSole(skeleton: Skeleton, holder: readonly Token[]): boolean {
  const { action, phrases, subject } = skeleton;
  const others = phrases.filter(({ terms }) => !terms.every((token) => holder.includes(token)));
  const [first] = others;
  if (
    action === "report" ||
    introducesRole(phrases[0]) ||
    isDuty(phrases[0]) ||
    (holder !== subject && subject.some(isRole))
  )
    return true;
  if (others.some(({ prep, terms, determiner }) => prep === "as" && determiner !== "indefinite" && terms.some(isRole)))
    return true;
  if (action === "go") return holder !== subject && subject.length > 0;
  if (HOLDING_VERBS.has(action) || /^(?:take over|inherit|hand|assign|reassign|belong)$/.test(action)) {
    if (holder !== subject && subject.length > 0) return true;
    return (
      first !== undefined &&
      first.determiner !== "indefinite" &&
      (first.determiner !== null ||
        first.prep === "as" ||
        first.terms.some(({ name }) => name) ||
        !/^(?:own|run|host|coach|edit)$/.test(action))
    );
  }
  if (action !== "be" && !APPOINTING_VERBS.has(action) && !/^(?:have|get|serve|act|start|join)$/.test(action))
    return false;
  return others.slice(0, 2).some(({ terms, determiner, prep }, i) => {
    if (!/^(?:|as|to|on)$/.test(prep) || (i > 0 && prep !== "as")) return false;
    const fresh = terms.some(({ lower }) => lower === "new");
    if (
      terms.some(isRole) ||
      terms.some(({ word }) => word === "lead") ||
      (prep === "on" && terms[0]?.lower === "call")
    )
      return determiner !== "indefinite" || fresh;
    const isOneOfMany = terms.some((token) => among(COMPANIONS, token) || among(OPEN_NOUNS, token));
    return (
      prep === "" &&
      determiner !== null &&
      determiner !== "indefinite" &&
      !isOneOfMany &&
      (terms.length > 1 || others.length > 1)
    );
  });
}

/** Reads who holds what, in either word order: "Ana chairs the board", "the board's chair is Ana". */
export function readHolding(skeleton: Skeleton, terms: readonly Token[]): Clause["holding"] {
  const holder = findHolder(skeleton);
  if (!holder) return null;
  const role = terms
    .filter(({ lower }) => !DUTIES.test(lower))
    .filter(
      (token) =>
        (!holder.includes(token) && token.measure?.dimension !== "date") ||
        (skeleton.subject.includes(token) && token.measure),
    )
    .filter(
      (token) =>
        !(
          token === skeleton.verb?.main &&
          (APPOINTING_VERBS.has(token.base) ||
            holder === skeleton.phrases[0]?.terms ||
            introducesRole(skeleton.phrases[0]) ||
            /^(?:change|move|switch|belong|serve|act|start|join)$/.test(token.base))
        ),
    )
    .map((token) =>
      token.base === "report" && token === skeleton.verb?.main ? { ...token, word: "manage", key: "manag" } : token,
    );
  return {
    holder: holder.filter(({ lower }) => !TITLES.test(lower) || holder.length === 1),
    role,
    sole: isSole(skeleton, holder),
  };
}
