// The edges that recall walks. They are read from a statement once, when it is written, and stored with its reading.
import type { Claim } from "../memory/memory.js";
import { nameKey } from "../text/names.js";
import { isOneOf, sourceOf, type Token, wordsAsPhrase } from "../text/token.js";
import { tokensOf } from "../text/tokens.js";
import { UNITS } from "../text/units.js";
import { wordSet } from "../text/word-lists.js";
import { KINDS } from "./kinds.js";
import type { Reading, StoredLink } from "./reading.js";
import { nounMeaning, verbMeaning } from "./relation/meaning.js";
import { guessRelation } from "./relation/relation.js";
import { kindOfTokens, kindOfValue } from "./relation/value-kinds.js";
import { contentKeys, wordingOf } from "./relation/wording.js";

type Tokens = readonly Token[];

const MOST_DETAILS = 4;
const OPENS_DETAIL = wordSet("to in at on for with from since until by as named called");
const ENDS_DETAIL = wordSet("and but because which who , ; . !");
const ENDINGS = [" used to ", " formerly ", " previously ", " no longer "];

/** The tokens of a part of the text, whatever case the reader gave it. */
function tokensIn(text: string, tokens: Tokens, part: string | null): Tokens {
  if (!part) return [];
  const start = text.includes(part) ? text.lastIndexOf(part) : text.toLowerCase().indexOf(part.toLowerCase());
  return start < 0 ? [] : tokens.filter((token) => token.start >= start && token.end <= start + part.length);
}

/** `lead` is the words that lead up to the value, and `attribute` what they were read as. */
function claimedLink(
  { subject, attribute, value }: Claim,
  lead: string,
  kind: "time" | "number" | undefined,
): StoredLink {
  const verb = verbMeaning(attribute);
  const sense = wordingOf(`${lead}\n${attribute}`, verb.concept ? verb : nounMeaning(attribute), value);
  // After a bare "is", a small number is an age.
  const isAge = /^\d\d? (?:year|month)s? old$/.test(value) || (sense.keys.length === 0 && /^\d\d?$/.test(value));
  const names = [value.toLowerCase(), ...value.toLowerCase().split(" ")];
  const group = isAge ? "age" : names.map((name) => KINDS.get(name)).find(Boolean);
  return {
    subject,
    value,
    subjectKey: nameKey(subject),
    valueKey: nameKey(value),
    sense: kind ? { ...sense, kind } : sense,
    from: "claim",
    ...(group && { classes: contentKeys(group) }),
  };
}

/** The phrases after the value, each with its preposition first. */
function detailsIn(tokens: Tokens): Tokens[] {
  const starts = [...tokens.keys()].filter((at) => OPENS_DETAIL.has(tokens[at]?.lower ?? ""));
  const details = starts.slice(0, MOST_DETAILS).map((start, place) => {
    const phrase = tokens.slice(start, starts[place + 1]);
    const end = phrase.findIndex(({ lower }) => ENDS_DETAIL.has(lower));
    return end === -1 ? phrase : phrase.slice(0, end);
  });
  return details.filter((detail) => detail.length > 1);
}

/** "Per minute" and "a month" belong to the amount before them. */
function rateIn([joint, unit]: Tokens): Tokens {
  if (!joint || !unit) return [];
  const isPeriod = isOneOf(joint, "a", "an") && UNITS.get(unit.lower)?.dimension === "duration";
  return isPeriod || isOneOf(joint, "per") ? [joint, unit] : [];
}

/** The "daughter" of "My daughter Ella is 7", given the tokens before the name. */
function roleIn(opening: Tokens): Tokens {
  const owner = opening.findLastIndex((token) => isOneOf(token, "my", "our", "'s"));
  const isUsers = ["my", "our", "user 's", "the user 's"].includes(wordsAsPhrase(opening.slice(0, owner + 1)).trim());
  return isUsers ? opening.slice(owner + 1).filter(({ pos }) => pos !== "PUNCT") : [];
}

function everydayLinks(text: string, claim: Claim, tokens: Tokens): StoredLink[] {
  const stated = tokensIn(text, tokens, claim.value);
  const subject = tokensIn(text, tokens, claim.subject.replace(/^user's /, ""));
  const before = (part: Tokens): Tokens => tokens.filter(({ end }) => end <= (part[0]?.start ?? 0));
  const after = tokens.filter(({ start }) => start >= (stated.at(-1)?.end ?? text.length));
  const value = [...stated, ...rateIn(after)];
  const role = roleIn(before(subject));
  const others = [...subject, ...role, ...tokensIn(text, tokens, claim.context)];
  const leading = before(stated).filter((token) => !others.includes(token));
  // "A cat named Miso" gives the cat, and not its owner's name.
  const isNaming = isOneOf(leading.at(-1), "named", "called") && leading.some((token) => isOneOf(token, "a", "an"));
  const lead = wordsAsPhrase(isNaming ? leading.slice(0, -1) : leading);
  const hasEnded = ENDINGS.some((ending) => wordsAsPhrase(tokens).includes(ending));
  const shared = { subject: sourceOf(text, subject) || claim.subject, ...(hasEnded && { hasEnded }) };

  const main = claimedLink({ ...claim, value: sourceOf(text, value) || claim.value }, lead, kindOfTokens(value));
  const links: StoredLink[] = [{ ...main, ...shared }];
  for (const [joint, ...words] of detailsIn(after)) {
    const detail = { ...claim, attribute: `${claim.value} ${joint?.lower}`, value: sourceOf(text, words) };
    const link = claimedLink(detail, lead, kindOfTokens(words));
    links.push({ ...link, ...shared, from: "detail", detailOf: contentKeys(claim.value) });
  }
  if (role.length === 0) return links;
  const apposition = { ...claim, subject: "user", attribute: sourceOf(text, role), value: shared.subject };
  return [...links, { ...claimedLink(apposition, "", undefined), from: "apposition" }];
}

/** `undefined` where the reading has no claim, or its relation is the only link. */
export function readLinks(text: string, { claim, relation, given }: Reading, at: string): StoredLink[] | undefined {
  if (!claim || claim.value === "") return undefined;
  if (given?.claim) return [claimedLink(claim, "", kindOfValue(claim.value))];
  if (relation) return undefined;
  const links = everydayLinks(text, claim, tokensOf(text, at));
  const guess = claim.subject === "user" ? null : guessRelation(text);
  if (!guess) return links;
  const { subject, value, subjectKey, valueKey, sense } = guess;
  return [{ subject, value, subjectKey, valueKey, sense }, ...links];
}
