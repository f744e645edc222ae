import type { Claim } from "../memory/memory.js";
import type { Clause, Phrase } from "./parse/clause.js";
import type { Token } from "./parse/token.js";
import { isDate, isIndividual, isPersonNoun, isSetting } from "./parse/traits.js";

const spanOf = (text: string, tokens: readonly Token[]) =>
  tokens.length === 0 ? "" : text.slice(tokens[0]?.start, tokens.at(-1)?.end);

/** Parts "my sister's car" or "the capital of Peru" into an owner and what is owned. */
function ownerAndAttribute(text: string, clause: Clause): { owner: string; owned: string } {
  const { topic, tokens } = clause;
  const inside = tokens.filter(({ start }) => start > (topic[0]?.start ?? 0) && start < (topic.at(-1)?.start ?? 0));
  const before = tokens.filter(({ end }) => end <= (topic[0]?.start ?? 0)).slice(-2);
  const mine = before.some(({ lower }) => /^(?:my|our|user)$/.test(lower));
  const named = (words: readonly Token[]) => (mine ? "user's " : "") + spanOf(text, words);
  const mark =
    inside.findLast(({ pos }) => pos === "POSS") ?? inside.find(({ lower }) => lower === "of" || lower === "for");
  if (!mark) return { owner: mine ? "user" : "", owned: spanOf(text, topic) };
  const [left, right] = [
    topic.filter(({ start }) => start < mark.start),
    topic.filter(({ start }) => start > mark.start),
  ];
  return mark.pos === "POSS"
    ? { owner: named(left), owned: spanOf(text, right) }
    : { owner: spanOf(text, right), owned: spanOf(text, left) };
}

function subjectAndAttribute(
  text: string,
  clause: Clause,
  value: Phrase | undefined,
): Pick<Claim, "subject" | "attribute"> {
  const predicate = clause.relation ?? `${clause.action} ${value?.prep ?? ""}`.trim();
  if (clause.topic.length === 0) return { subject: "user", attribute: predicate };
  const { owner, owned } = ownerAndAttribute(text, clause);
  const describes =
    isIndividual(clause) && !(value?.determiner === null && value.prep === "" && value.terms.every(({ name }) => name));
  const gives = clause.relation === null && (clause.action === "be" || clause.cues.replaces) && !describes;
  if (owner && gives) return { subject: owner, attribute: owned.toLowerCase() };
  if (!owner) return { subject: owned, attribute: predicate };
  // "My sister Ana" is known by her name from here on.
  const [kin, ...name] = clause.topic;
  if (isPersonNoun(kin) && name.length > 0 && name.every((token) => token.name))
    return { subject: spanOf(text, name), attribute: predicate };
  return { subject: `${owner}'s ${owned}`, attribute: predicate };
}

/** In "allergic to peanuts" and "a dog called Rex", the first phrase is the attribute and the second the value. */
function linkingAttribute(clause: Clause, first: Phrase, second: Phrase): string | null {
  const words = first.terms.map(({ lower }) => lower).join(" ");
  if (second.prep === "called" && clause.action === "have") return words;
  const isAdjective =
    clause.action === "be" && first.prep === "" && first.determiner === null && first.terms.at(-1)?.pos === "ADJ";
  return isAdjective && isIndividual(clause) && /^(?:to|of|in|about|at|with)$/.test(second.prep)
    ? `${words} ${second.prep}`
    : null;
}

/** What a clause asserts, in the words of its text. */
export function claimOf(text: string, clause: Clause): Claim {
  const setting = clause.values.find((phrase, i) => isSetting(phrase) && (i > 0 || phrase.fronted));
  const [first, second] = clause.values.filter((phrase) => phrase !== setting);
  const link = first && second ? linkingAttribute(clause, first, second) : null;
  const measured = second?.prep === "of" && !isDate(second.terms[0]) ? second.terms : [];
  const value = link ? second?.terms : first && [...first.terms, ...measured];
  return {
    ...subjectAndAttribute(text, clause, first),
    ...(link && { attribute: link }),
    value: spanOf(text, value ?? (clause.verb ? [clause.verb.main] : clause.tokens)),
    polarity: clause.negated ? "negative" : "positive",
    modality: clause.modality === "stated" && (clause.year !== null || clause.event) ? "past" : clause.modality,
    context: setting ? spanOf(text, setting.terms) : null,
  };
}
