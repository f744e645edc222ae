// A text's clauses, each read as far as its claim needs: who, what verb, and which phrases.
import type { Claim } from "../../memory/memory.js";
import { NEGATORS } from "../../text/function-words.js";
import { isPause } from "../../text/openers.js";
import { isDate, isOneOf, isRelativeDate, isTagged, looksNamed, type Token } from "../../text/token.js";
import { KINDS } from "../kinds.js";
import { modalityOf } from "./modality.js";
import { type Phrase, phrasesOf } from "./phrases.js";
import { opensAside, type Segment, segment, withoutOpeners } from "./segments.js";
import { findVerb, isAdverb, isSubjectPronoun, readVerbGroup, type VerbGroup } from "./verb-group.js";
import { ARRIVALS, CHANGE_VERBS, ENDING_VERBS, PARTICLES, SINGLE_VALUED, TRADING_VERBS } from "./verbs.js";

export interface Clause extends Segment {
  /** As written, or as an earlier clause gives it. Empty if none does. */
  subject: Token[];
  /** It has no subject of its own, or only a "he" or "she". */
  borrowsSubject: boolean;
  /** `null` in a fragment such as "Deadline: March 15". */
  verb: VerbGroup | null;
  /** The verb's dictionary form, and "be" for a fragment. */
  action: string;
  /** The attribute, if it is one of those that hold one value, such as "live in". */
  singleAttribute: string | undefined;
  phrases: Phrase[];
  /** What it says no longer holds: "from React", "instead of tabs". */
  former: Token[];
  isNegated: boolean;
  /** Its verb tells of a change, or of an end, and not of a habit. */
  isChange: boolean;
  isEnding: boolean;
  modality: Claim["modality"];
}

const DISPLACING = ["instead of", "rather than", "in place of"];
const REASONS = ["because of", "due to", "despite"];

/** Where the subject begins, after an opening such as "On weekdays" or "When I travel,". */
function subjectStart(tokens: readonly Token[]): number {
  const [first] = tokens;
  if (!first || !(opensAside(first) || isRelativeDate(first) || isOneOf(first, "every", "each"))) return 0;
  const pause = tokens.findIndex(isPause);
  if (pause >= 0) return pause + 1;
  const from = isDate(first) ? 1 : 2;
  const speaker = tokens.findIndex((token, at) => at >= from && (isSubjectPronoun(token) || isOneOf(token, "user")));
  if (speaker >= 0) return speaker;
  const verb = findVerb(tokens);
  const determiner = tokens.findLastIndex((token, at) => at >= from && at < verb && token.pos === "DET");
  return determiner >= 0 ? determiner : Math.max(0, Math.min(verb, from));
}

/** "Rate limit: 250 requests a minute" has no verb, whatever its words could be. */
function isLabelledValue(tokens: readonly Token[]): boolean {
  const colon = tokens.findIndex(({ lower }) => lower === ":");
  return (
    colon > 0 && isTagged(tokens[colon + 1], "NUM", "PROPN") && !tokens.some((token) => isTagged(token, "AUX", "PRON"))
  );
}

/** Where the value begins in a fragment with no verb: "Deadline: March 15", "new max 150kg". */
function valueStart(tokens: readonly Token[]): number {
  const mark = tokens.findIndex((token) => isPause(token) || isOneOf(token, "now", "no longer", "not", "still"));
  if (mark >= 0) return mark;
  const figure = tokens[0]?.measure
    ? 0
    : Math.max(
        0,
        tokens.findLastIndex(({ measure }) => measure),
      );
  return isTagged(tokens[figure - 1], "ADP") ? figure - 1 : figure;
}

/** What follows the verb, without an opening "not", colon or "back down". */
function complementOf(tokens: readonly Token[]): { complement: Token[]; isDenied: boolean } {
  const isLeadIn = (token: Token, at: number): boolean =>
    isPause(token) || NEGATORS.has(token.lower) || (PARTICLES.has(token.lower) && at + 1 < tokens.length);
  const start = Math.max(
    0,
    tokens.findIndex((token, at) => !isLeadIn(token, at)),
  );
  return { complement: tokens.slice(start), isDenied: tokens.slice(0, start).some(({ lower }) => NEGATORS.has(lower)) };
}

/** Sets apart what the clause says is over. "Swapped A for B" becomes a change to B. */
function partFormer(action: string, phrases: readonly Phrase[]): Pick<Clause, "action" | "phrases" | "former"> {
  const [object, second] = phrases;
  const isChange = CHANGE_VERBS.has(action);
  const mayTrade = TRADING_VERBS.has(action);
  const isTrade = mayTrade && object?.preposition === "" && ["with", "for"].includes(second?.preposition ?? "");
  if (isTrade && second && !second.words[0]?.measure) {
    return { action: "switch", phrases: [{ ...second, preposition: "to" }, ...phrases.slice(2)], former: object.words };
  }
  const isFormer = ({ preposition, words }: Phrase): boolean =>
    DISPLACING.includes(preposition) ||
    (preposition === "from" && isChange && !isDate(words[0])) ||
    (preposition === "over" && action === "prefer");
  return {
    action,
    phrases: phrases.filter((phrase) => !isFormer(phrase)),
    former: phrases.filter(isFormer).flatMap(({ words }) => words),
  };
}

/** "Moved to Oslo" gives a home, but "moved to Linux" and "moved to Friday" do not. */
function arrivalOf(predicate: string, value: Phrase | undefined): string | undefined {
  const isOtherName = (word: Token): boolean => looksNamed(word) && !KINDS.has(word.lower);
  const isBareName = value?.words.some(isOtherName) && !isTagged(value.tokens[0], "DET");
  return isBareName ? ARRIVALS.get(predicate) : undefined;
}

function subjectOf(own: Token[], part: Segment, previous?: Clause): Pick<Clause, "subject" | "borrowsSubject"> {
  const isLeftOut = own.length === 0 && part.link !== "opens";
  const isPointer = own.length === 1 && isOneOf(own[0], "he", "she", "it", "they");
  // A fragment before "she" can only be there to name her: "my sister: she moved to Hull".
  const named = previous?.verb === null && previous.subject.length === 0 ? previous.tokens : previous?.subject;
  const isSpeaker = named?.length === 1 && isOneOf(named[0], "i", "we", "user");
  if (previous && isLeftOut) return { subject: previous.subject, borrowsSubject: true };
  return { subject: isPointer && named?.length && !isSpeaker ? named : own, borrowsSubject: isPointer };
}

function readClause(part: Segment, previous: Clause | undefined): Clause {
  const tokens = withoutOpeners(part.tokens);
  const start = subjectStart(tokens);
  const body = tokens.slice(start);
  const verbAt = isLabelledValue(body) ? -1 : findVerb(body);
  const verb = verbAt === -1 ? null : readVerbGroup(body, verbAt);
  const lead = body.slice(0, verb ? verbAt : valueStart(body));
  const { complement, isDenied: opensWithDenial } = complementOf(body.slice(verb?.end ?? lead.length));
  const isDenied = verb?.isNegated === true || opensWithDenial || lead.some(({ lower }) => NEGATORS.has(lower));

  const all = [...phrasesOf(complement), ...phrasesOf(tokens.slice(0, start), true)];
  const reason = all.findIndex(({ preposition }) => REASONS.includes(preposition));
  const { action, phrases, former } = partFormer(verb?.action ?? "be", all.slice(0, reason > 0 ? reason : undefined));
  const [value] = phrases;
  const predicate = `${action} ${value?.preposition ?? ""}`.trim();
  const arrival = arrivalOf(predicate, value);
  const attribute = { isState: SINGLE_VALUED.has(predicate), isArrival: arrival !== undefined };
  // "The bus leaves at six" and "prices rise in May" are habits.
  const hasHappened = verb !== null && (verb.tense !== "present" || verb.isPassive || verb.isProgressive);
  const hasTarget =
    former.length > 0 || phrases.some(({ preposition, words }) => preposition === "to" && words[0]?.measure);
  const isEnding = hasHappened && ENDING_VERBS.has(action) && !hasTarget && !isDenied;
  const subject = subjectOf(
    lead.filter((token) => !isAdverb(token) && !isPause(token)),
    part,
    previous,
  );
  // In "plans to sell up and move to Spain", the second verb is as much a plan as the first.
  const isGoverned = part.link === "joins" && subject.borrowsSubject && previous?.modality !== "stated";
  return {
    ...part,
    ...subject,
    verb,
    action,
    singleAttribute: value?.isFronted ? undefined : (arrival ?? SINGLE_VALUED.get(predicate)),
    phrases,
    former,
    isNegated: isEnding || isDenied !== (verb?.phase === "ended"),
    isChange:
      (hasHappened && (CHANGE_VERBS.has(action) || (ENDING_VERBS.has(action) && hasTarget))) ||
      attribute.isArrival ||
      former.length > 0,
    isEnding,
    modality: (isGoverned && previous?.modality) || modalityOf(part, verb, attribute),
  };
}

export function clausesOf(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [];
  for (const part of segment(tokens)) clauses.push(readClause(part, clauses.at(-1)));
  return clauses;
}

/** A fragment or a remark that leans on another clause, and has no standing as a fact of its own. */
export function leansOnAnother({ verb, subject, phrases, link, tokens }: Clause): boolean {
  const isBare = verb === null ? subject.length === 0 : phrases.length === 0;
  return isBare || link === "explains" || isOneOf(withoutOpeners(tokens)[0], "it", "that", "this", "they");
}

export function mainClause(clauses: readonly Clause[]): Clause | undefined {
  const standing = clauses.filter((clause) => !leansOnAnother(clause));
  const isTold = ({ modality }: Clause): boolean => modality !== "hypothetical";
  return (
    standing.find(({ modality }) => modality === "stated") ??
    standing.find(isTold) ??
    clauses.find(isTold) ??
    clauses[0]
  );
}
