// Questions about a parsed clause that both reading and comparing ask.

import { SETTING_PREPOSITIONS } from "../lexicon/grammar.js";
import { COMPANIONS, GENERIC_WORDS, SETTING_NOUNS, SOLE_ROLES } from "../lexicon/nouns.js";
import { CHANGE_VERBS, LIGHT_VERBS } from "../lexicon/verbs.js";
import type { Clause, Phrase } from "./clause.js";
import { changes } from "./modality.js";
import type { Parse } from "./parse.js";
import { looksNamed } from "./roles.js";
import { among, type Token } from "./token.js";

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
