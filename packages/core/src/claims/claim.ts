// What a clause asserts, in the words of its text.
import type { Claim } from "../memory/memory.js";
import { isDate, isOneOf, looksNamed, sourceOf, type Token } from "../text/token.js";
import type { Clause } from "./clauses/clauses.js";
import { carriesMeaning, determinerOf, isSetting, type Phrase } from "./clauses/phrases.js";
import { isSubjectPronoun } from "./clauses/verb-group.js";
import { namesSomeone } from "./relation/thesaurus.js";

type Slot = Pick<Claim, "subject" | "attribute">;

/** What a clause is about, and the phrases that say something of it. */
interface Focus {
  topic: readonly Token[];
  values: readonly Phrase[];
  /** It gives the topic's value, as "is" and "was changed to" do. */
  equates: boolean;
}

const isName = (tokens: readonly Token[]): boolean => tokens.length > 0 && tokens.every(({ isName }) => isName);

const isBareNoun = (tokens: readonly Token[]): boolean => tokens.length > 0 && tokens.every(carriesMeaning);

function focusOfClause({ subject, phrases, action, isChange, singleAttribute, verb }: Clause): Focus {
  const [first, second] = phrases;
  const isObject = first?.preposition === "";
  // "Piranesi is my favourite novel" gives the novel, and nothing about Piranesi.
  if (action === "be" && isObject && determinerOf(first.tokens) === "own" && isBareNoun(subject)) {
    return { topic: first.tokens, values: [{ ...first, tokens: subject, words: subject }], equates: true };
  }
  // "We moved the demo to Friday" is about the demo.
  if (isChange && isObject && second?.preposition === "to" && !verb?.isPassive) {
    const owner = determinerOf(first.tokens) === "theirs" ? subject : [];
    return { topic: [...owner, ...first.tokens], values: phrases.slice(1), equates: true };
  }
  return { topic: subject, values: phrases, equates: !singleAttribute && (action === "be" || isChange) };
}

/** Parts "my sister's car" or "the capital of Peru" into an owner and what is owned. */
function ownerAndOwned(text: string, topic: readonly Token[]): { owner: string; owned: Token[] } {
  const isUsers = determinerOf(topic) === "own";
  const words = topic.slice(topic.findIndex(carriesMeaning));
  const possessive = words.findLastIndex(({ pos }) => pos === "POSS");
  const mark = possessive > 0 ? possessive : words.findIndex((token) => isOneOf(token, "of", "for"));
  const [left, right] = [words.slice(0, mark), words.slice(mark + 1).filter(carriesMeaning)];
  if (mark <= 0 || right.length === 0) return { owner: isUsers ? "user" : "", owned: words.filter(carriesMeaning) };
  if (mark !== possessive) return { owner: sourceOf(text, right), owned: left };
  return { owner: `${isUsers ? "user's " : ""}${sourceOf(text, left)}`, owned: right };
}

function slotOf(text: string, clause: Clause, { topic, values: [value], equates }: Focus): Slot {
  const attribute = clause.singleAttribute ?? `${clause.action} ${value?.preposition ?? ""}`.trim();
  if (!topic.some(carriesMeaning)) {
    const other = topic.find((token) => isOneOf(token, "you", "this", "that", "there") || isSubjectPronoun(token));
    return { subject: other && !isOneOf(other, "i", "we") ? other.lower : "user", attribute };
  }
  const { owner, owned } = ownerAndOwned(text, topic);
  const [noun, ...name] = owned;
  if (!owner || !noun) return { subject: sourceOf(text, owned), attribute };
  // "My sister Ana" is known by her name from here on.
  if (namesSomeone(noun.lower) && isName(name)) return { subject: sourceOf(text, name), attribute };
  // "My sister is a nurse" describes her, while "my sister is Ana" and "my car is a Volvo" give the user's.
  const givesName =
    value?.preposition === "" && value.tokens.filter(carriesMeaning).every(looksNamed) && !determinerOf(value.tokens);
  const describes = namesSomeone(owned.at(-1)?.lower ?? "") && !givesName;
  if (equates && !describes) return { subject: owner, attribute: sourceOf(text, owned).toLowerCase() };
  return { subject: `${owner}'s ${sourceOf(text, owned)}`, attribute };
}

/** In "allergic to peanuts" and "a dog called Rex", the first phrase is the attribute and the second the value. */
function linkingAttribute({ action }: Clause, first: Phrase, second: Phrase): string | undefined {
  const words = first.words.map(({ lower }) => lower).join(" ");
  if (action === "have" && second.preposition === "called") return words;
  const isAdjective = first.preposition === "" && !determinerOf(first.tokens) && first.words.at(-1)?.pos === "ADJ";
  const isGoverned = ["to", "of", "in", "about", "at", "with"].includes(second.preposition);
  return action === "be" && isAdjective && isGoverned ? `${words} ${second.preposition}` : undefined;
}

export function claimOf(text: string, clause: Clause): Claim {
  const frame = focusOfClause(clause);
  const setting = frame.values.find((phrase, at) => isSetting(phrase) && (at > 0 || phrase.isFronted));
  const [first, second] = frame.values.filter((phrase) => phrase !== setting);
  const slot = slotOf(text, clause, { ...frame, values: first ? [first] : [] });
  const link =
    first && second && slot.attribute === clause.action ? linkingAttribute(clause, first, second) : undefined;
  // "A cup of tea" is one value, and "the end of May" is read as a date.
  const completion = second?.preposition === "of" && !isDate(second.words[0]) ? second.words : [];
  const value = link ? second?.words : first && [...first.words, ...completion];
  return {
    subject: slot.subject,
    attribute: link ?? slot.attribute,
    value: sourceOf(text, value ?? (clause.verb ? [clause.verb.main] : clause.tokens)),
    polarity: clause.isNegated ? "negative" : "positive",
    modality: clause.modality,
    context: setting ? sourceOf(text, setting.words) : null,
  };
}
