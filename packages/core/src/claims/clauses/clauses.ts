// A text's clauses, each read as far as its claim needs: who, what verb, and which phrases.
import type { Claim } from "../../memory/memory.js";
import { NEGATORS } from "../../text/function-words.js";
import { isPause } from "../../text/openers.js";
import { isOneOf, isRelativeDate, isTagged, looksNamed, type Token } from "../../text/token.js";
import { KINDS } from "../kinds.js";
import { modalityOf } from "./modality.js";
import { type Phrase, phrasesOf } from "./phrases.js";
import { opensAside, type Segment, segment, withoutOpeners } from "./segments.js";
import { findVerb, isAdverb, readVerbGroup, type VerbGroup } from "./verb-group.js";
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

/** Where the subject begins, after an opening such as "On weekdays" or "When I travel,". */
function subjectStart(tokens: readonly Token[]): number {
  const [first] = tokens;
  if (!first || !(opensAside(first) || isRelativeDate(first) || isOneOf(first, "every", "each"))) return 0;
  const pause = tokens.findIndex(isPause);
  if (pause >= 0) return pause + 1;
  const opensSubject = (token: Token): boolean => isTagged(token, "DET", "PRON", "PROPN") || token.lower === "user";
  const [afterOpening, verb] = [isRelativeDate(first) ? 1 : 2, findVerb(tokens)];
  const start = tokens.findIndex((token, at) => at >= afterOpening && (at >= verb || opensSubject(token)));
  return Math.max(0, start);
}

/** "Rate limit: 250 requests a minute" has no verb, whatever its words could be. */
function isLabelledValue(tokens: readonly Token[]): boolean {
  const colon = tokens.findIndex(({ lower }) => lower === ":");
  return colon > 0 && isTagged(tokens[colon + 1], "NUM", "PROPN") && !tokens.some(({ pos }) => pos === "AUX");
}

/** Where the value begins in a fragment with no verb: "Deadline: March 15", "new max 150kg". */
function valueStart(tokens: readonly Token[]): number {
  const mark = tokens.findIndex((token) => isPause(token) || isOneOf(token, "now", "no longer", "not", "still"));
  const figure = tokens.findLastIndex(({ measure }) => measure);
  return mark >= 0 ? mark : Math.max(0, isTagged(tokens[figure - 1], "ADP") ? figure - 1 : figure);
}

/** Sets apart what the clause says is over. "Swapped A for B" becomes a change to B. */
function partFormer(action: string, phrases: readonly Phrase[]): Pick<Clause, "action" | "phrases" | "former"> {
  const [object, second, ...rest] = phrases;
  if (TRADING_VERBS.has(action) && object && (second?.preposition === "with" || second?.preposition === "for")) {
    return { action: "switch", phrases: [{ ...second, preposition: "to" }, ...rest], former: object.words };
  }
  const isFormer = ({ preposition }: Phrase): boolean =>
    preposition === "instead of" || (preposition === "from" && CHANGE_VERBS.has(action));
  const former = phrases.filter(isFormer).flatMap(({ words }) => words);
  return { action, phrases: phrases.filter((phrase) => !isFormer(phrase)), former };
}

function subjectOf(own: Token[], part: Segment, previous?: Clause): Pick<Clause, "subject" | "borrowsSubject"> {
  if (previous && own.length === 0 && part.link !== "opens") return { subject: previous.subject, borrowsSubject: true };
  const isPointer = own.length === 1 && isOneOf(own[0], "he", "she", "it", "they");
  // A fragment before "she" can only be there to name her: "my sister: she moved to Hull".
  const named = previous?.verb === null ? previous.tokens : (previous?.subject ?? []);
  const isSpeaker = named.every((token) => isOneOf(token, "i", "we", "user"));
  return { subject: isPointer && !isSpeaker ? named : own, borrowsSubject: isPointer };
}

const isDenial = ({ lower }: Token): boolean => NEGATORS.has(lower);

function readClause(part: Segment, previous: Clause | undefined): Clause {
  const tokens = withoutOpeners(part.tokens);
  const start = subjectStart(tokens);
  const body = tokens.slice(start);
  const verbAt = isLabelledValue(body) ? -1 : findVerb(body);
  const verb = verbAt === -1 ? null : readVerbGroup(body, verbAt);
  const lead = body.slice(0, verb ? verbAt : valueStart(body));
  const rest = body.slice(verb?.end ?? lead.length);
  // The value begins after any "not", colon or "back down".
  const valueAt = rest.findIndex((token) => !isPause(token) && !isDenial(token) && !PARTICLES.has(token.lower));
  const complement = rest.slice(Math.max(0, valueAt));
  const isDenied = verb?.isNegated || [...lead, ...rest.slice(0, Math.max(0, valueAt))].some(isDenial);

  const all = [...phrasesOf(complement), ...phrasesOf(tokens.slice(0, start), true)];
  const { action, phrases, former } = partFormer(verb?.action ?? "be", all);
  const predicate = `${action} ${phrases[0]?.preposition ?? ""}`.trim();
  // "Moved to Oslo" gives a home, but "moved to Linux" and "moved to Friday" do not.
  const isOtherName = phrases[0]?.words.some((word) => looksNamed(word) && !KINDS.has(word.lower));
  const arrival = isOtherName ? ARRIVALS.get(predicate) : undefined;
  // "The bus leaves at six" and "prices rise in May" are habits.
  const hasHappened = verb !== null && (verb.tense !== "present" || verb.isPassive || verb.isProgressive);
  const isEnding = hasHappened && ENDING_VERBS.has(action) && !isDenied;
  const isChange = (hasHappened && CHANGE_VERBS.has(action)) || arrival !== undefined || former.length > 0;
  const own = lead.filter((token) => !isAdverb(token));
  // In "plans to sell up and move to Spain", the second verb is as much a plan as the first.
  const governing = part.link === "joins" && own.length === 0 && previous?.modality !== "stated" ? previous : undefined;
  return {
    ...part,
    ...subjectOf(own, part, previous),
    verb,
    action,
    singleAttribute: arrival ?? SINGLE_VALUED.get(predicate),
    phrases,
    former,
    isNegated: isEnding || isDenied !== (verb?.phase === "ended"),
    isChange,
    isEnding,
    modality: governing?.modality ?? modalityOf(part, verb, isChange || isEnding || Boolean(verb?.phase)),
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
  const told = [...standing, ...clauses].find(({ modality }) => modality !== "hypothetical");
  return standing.find(({ modality }) => modality === "stated") ?? told ?? clauses[0];
}
