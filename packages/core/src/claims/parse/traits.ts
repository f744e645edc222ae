// Questions about a parsed clause that both reading and comparing ask.

import { SETTING_PREPOSITIONS } from "../lexicon/grammar.js";
import { KINDS } from "../lexicon/kinds.js";
import { COMPANIONS, GENERIC_WORDS, SETTING_NOUNS, SOLE_ROLES } from "../lexicon/nouns.js";
import { TRANSITIONS, type Transition } from "../lexicon/transitions.js";
import { CHANGE_VERBS, LIGHT_VERBS } from "../lexicon/verbs.js";
import type { Clause, Phrase } from "./clause.js";
import { changes } from "./modality.js";
import type { Parse } from "./parse.js";
import { looksNamed } from "./roles.js";
import { among, lookUp, type Token } from "./token.js";

export const termsOf = (phrases: readonly Phrase[]): Token[] => phrases.flatMap(({ terms }) => terms);

export const isDate = (token: Token | undefined): boolean => token?.measure?.dimension === "date";

export const isPersonNoun = (token: Token | undefined): boolean => among(COMPANIONS, token) || among(SOLE_ROLES, token);

/** A word that another wording of the same fact could well leave out. */
export function isLight(token: Token, clause: Clause): boolean {
  if (token === clause.verb?.main)
    return (
      LIGHT_VERBS.has(clause.action) ||
      changes(clause) ||
      (CHANGE_VERBS.has(clause.action) && clause.verb.tense !== "present") ||
      clause.ending !== null ||
      token.pos === "AUX"
    );
  // What is counted always matters: "41 states", "20 days".
  if (token.lower.endsWith("s") && clause.tokens[clause.tokens.indexOf(token) - 1]?.measure?.dimension === "count")
    return false;
  if (token.lower === "name" && token === clause.head && clause.topic.length > 1) return true;
  return among(GENERIC_WORDS, token) && (!token.name || /^(?:mr|mrs|ms|dr)$/.test(token.lower));
}

/** The subject is someone, or something with a name, as opposed to an attribute or a plain thing. */
export function isIndividual({ topic, head, mine, tokens }: Clause): boolean {
  const [first] = topic;
  const isHead = head !== undefined && topic.includes(head);
  if (!first || (isHead && isPersonNoun(head))) return true;
  // "PR 212" and "JIRA-88" are records, which go through stages as things do.
  if (topic.length < 3 && /^(?:\p{Lu}{2,}[- ]#?|#)\d+$/u.test(topic.map(({ text }) => text).join(" "))) return false;
  // "Uncle Ray", "our goldfish Nugget".
  if (isHead && head.name && topic.length > 1 && topic.length < 4 && !/\d/.test(head.lower) && first.pos !== "ADJ")
    return true;
  // After "the" or "my", a word that English lacks is a rare noun and no name.
  const determined = mine || tokens[tokens.indexOf(first) - 1]?.pos === "DET";
  if (determined && (topic.length === 1 ? mine || !first.name : !first.name && !isPersonNoun(first))) return false;
  return topic.every(
    (token) => looksNamed(token) || isPersonNoun(token) || (topic.length > 1 && /^\p{Lu}/u.test(token.text)),
  );
}

/** A phrase that surely limits its clause to some occasions: "when travelling", "on weekends", "at work". */
export function isSetting({ prep, terms, fronted }: Phrase): boolean {
  if (/^(?:when|whenever|while|whilst|during|except)$/.test(prep)) return true;
  if (!SETTING_PREPOSITIONS.has(prep) && prep !== "") return false;
  if (/^(?:before|after)$/.test(prep) && terms[0]?.measure?.dimension === "clock") return true;
  if (terms.every(({ measure }) => measure))
    return terms[0]?.measure?.fields.weekday !== undefined && (fronted || terms[0].lower.endsWith("s"));
  return (
    fronted || (prep !== "" && prep !== "to" && prep !== "from" && terms.some((token) => among(SETTING_NOUNS, token)))
  );
}

/** A fragment or a remark that leans on another clause, and has no standing as a fact of its own. */
export function isRider(clause: Clause, parsed: Parse): boolean {
  if (parsed.length === 1) return false;
  const bare =
    clause.terms.every((token) => isLight(token, clause)) || (clause.verb === null && clause.topic.length === 0);
  const pronoun = clause.tokens.slice(0, 2).some(({ lower }) => /^(?:it|its|that|this|they)$/.test(lower));
  return bare || (clause !== parsed[0] && (pronoun || clause.link === "explains"));
}

export function mainClause(parsed: Parse): Clause | undefined {
  const standing = parsed.filter((clause) => !isRider(clause, parsed));
  return standing.find(({ modality }) => modality === "stated") ?? standing[0] ?? parsed[0];
}

/** The clause's predicate in the form that the table of transitions is written in. */
function predicateOf(clause: Clause): string {
  const { verb, tokens, negated, ending, action } = clause;
  const after = tokens.filter(({ start, pos }) => start >= (verb?.main.end ?? 0) && pos !== "PUNCT" && pos !== "POSS");
  const kept = after.filter(
    (token) =>
      (token.pos !== "ADV" || clause.terms.includes(token) || /^(?:back|alone|together|home)$/.test(token.lower)) &&
      token.lower !== "not" &&
      !isDate(token),
  );
  const trimmed = kept.slice(0, kept.findLastIndex(({ pos }) => pos !== "ADP" && pos !== "DET") + 1);
  const words = trimmed.map((token) => {
    const kind = lookUp(KINDS, token);
    if (kind === "occupation" && !token.name) return "OCCUPATION";
    if (token.measure?.dimension === "ordinal") return token.lower;
    if (token.name)
      return kind === "car make"
        ? "CAR_MAKE"
        : token.text === token.text.toUpperCase() || /^ph/.test(token.lower)
          ? token.lower
          : "NAME";
    return token.pos === "DET" ? token.lower.replace(/^an$/, "a") : token.word;
  });
  const lead = negated && !ending ? ["not"] : [];
  return [...lead, ...(verb?.passive ? ["be"] : []), ...(verb ? [action] : ["be"]), ...words]
    .join(" ")
    .replace(/NAME(?: NAME)+/g, "NAME");
}

interface States {
  holds: Transition[];
  ends: Transition[];
  /** Those that it ends for the user, although its subject is something else. */
  endsForUser: Transition[];
}

const states = new WeakMap<Clause, States>();

/** The everyday states that a clause says its subject is in, and those that it puts an end to. */
export function statesOf(clause: Clause): States {
  const known = states.get(clause);
  if (known) return known;
  const predicate = predicateOf(clause);
  const denied = predicate.startsWith("not ");
  const matches = (pattern: RegExp, text: string) => {
    const match = pattern.exec(text)?.[0];
    return match !== undefined && (!denied || match.startsWith("not "));
  };
  // "Cheese is part of my meals again" and "our son was born" say it of the user, with the news in the subject.
  const whole =
    clause.mine || clause.tokens.some(({ lower }) => lower === "my")
      ? `${clause.mine ? "my " : ""}${clause.subject.map(({ word }) => word).join(" ")} ${predicate}`
      : "";
  const holds = clause.ending ? [] : TRANSITIONS.filter(({ held }) => matches(held, predicate));
  const ends = TRANSITIONS.filter(({ endedBy }) => matches(endedBy, predicate));
  const endsForUser =
    whole && !denied
      ? TRANSITIONS.filter(
          ({ endedBy }) => (endedBy.exec(whole)?.index ?? whole.length) < whole.length - predicate.length - 1,
        )
      : [];
  states.set(clause, { holds, ends, endsForUser });
  return { holds, ends, endsForUser };
}

/** Something that a person is busy with, which says nothing of what else they do. */
export function isPastime(clause: Clause): boolean {
  const { verb, relation, action } = clause;
  return (
    isIndividual(clause) &&
    relation === null &&
    (verb?.progressive === true || (verb?.tense === "perfect" && /^(?:be|have)$/.test(action)))
  );
}

/** Where someone is from does not change when they move. */
export function isOrigin({ relation, action, values }: Clause): boolean {
  return relation === "born in" || relation === "come from" || (action === "be" && values[0]?.prep === "from");
}
