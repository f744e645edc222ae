import { MODALS, NEGATORS, SUBJECT_PRONOUNS } from "../../text/function-words.js";
import { isPastForm } from "../../text/stems.js";
import { isEnglishWord, verbBase } from "../../text/tagger.js";
import { isOneOf, isTagged, looksNamed, type Token } from "../../text/token.js";
import { wordSet } from "../../text/word-lists.js";
import { CHANGE_VERBS, ENDING_VERBS, PARTICLES, SINGLE_VALUED, STARTING_VERBS } from "./verbs.js";

/** A clause's verb with its helpers, as in "has not been paid" or "stopped wearing". */
export interface VerbGroup {
  main: Token;
  /** The main verb's dictionary form, with its particle. */
  action: string;
  /** The index after its last token. */
  end: number;
  helpers: Token[];
  tense: "present" | "past" | "perfect" | "future";
  isNegated: boolean;
  isPassive: boolean;
  isProgressive: boolean;
  /** It follows "stop" or "start". */
  phase: "ended" | "begun" | null;
}

const PAST_HELPERS = wordSet("was were had did");

export const isSubjectPronoun = (token: Token | undefined): boolean =>
  SUBJECT_PRONOUNS.has(token?.lower ?? "") && !token?.isName;

export const isAdverb = ({ lower, pos, isName }: Token): boolean =>
  !isName && !PARTICLES.has(lower) && (pos === "ADV" || NEGATORS.has(lower));

const differsFromBase = ({ lower }: Token): boolean => verbBase(lower) !== lower;
export const isGerund = (token: Token): boolean =>
  token.lower.endsWith("ing") && differsFromBase(token) && !token.isName;
const isThirdPerson = (token: Token): boolean => token.lower.endsWith("s") && differsFromBase(token);

export function isPast(token: Token): boolean {
  if (token.pos === "AUX") return PAST_HELPERS.has(token.lower);
  const isIrregular = differsFromBase(token) && !isThirdPerson(token) && !isGerund(token);
  return !token.isName && (isIrregular || (isPastForm(token.lower) && !token.lower.endsWith("eed")));
}

function skipAdverbs(tokens: readonly Token[], from: number): number {
  let at = from;
  while (tokens[at] && isAdverb(tokens[at] as Token)) at += 1;
  return at;
}

/** Whether "'s" stands for "is" or "has" here. */
function isContractedVerb(tokens: readonly Token[], at: number): boolean {
  const [host, next, after] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]];
  if (isSubjectPronoun(host) || isOneOf(host, "that", "there", "who", "what") || isOneOf(next, "been")) return true;
  if (!next || tokens.slice(at + 1).some(({ pos }) => pos === "AUX")) return false;
  const isParticiple = (isGerund(next) || isPast(next)) && !isTagged(after, "NOUN", "ADJ");
  return isParticiple || isAdverb(next) || isTagged(next, "DET", "ADP");
}

/** After "the", "my" or "of", or before "'s", a word is in a noun phrase whatever it looks like. */
function mayStandAsVerb(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at] as Token;
  const isInPhrase = isTagged(tokens[at - 1], "DET", "POSS", "ADP") || isTagged(tokens[at + 1], "POSS");
  return !isInPhrase && !token.isName && !isTagged(token, "NUM", "PUNCT", "DET", "ADP", "PRON", "CCONJ");
}

/** In "the expected delivery date is", what looks like a verb is still in the subject. */
function precedesHelper(tokens: readonly Token[], at: number): boolean {
  const rest = tokens.slice(at + 1);
  const isInSubject = (token: Token, index: number): boolean =>
    isTagged(token, "NOUN", "PROPN", "ADJ", "NUM", "X", "VERB", "POSS") ||
    isOneOf(token, "of", "for", "on", "at", "in") ||
    (token.pos === "DET" && index > 0);
  const next = rest.find((token, index) => !isInSubject(token, index));
  return next?.pos === "AUX" && !isOneOf(next, "be", "being", "been", "having", "doing");
}

/** The verb after "I", "she" or "User". */
function verbAfterPronoun(tokens: readonly Token[]): number {
  const subject = isOneOf(tokens[0], "the") ? 1 : 0;
  const at = skipAdverbs(tokens, subject + 1);
  const verb = tokens[at];
  if (!verb || !mayStandAsVerb(tokens, at)) return -1;
  const isUser = isOneOf(tokens[subject], "user") && (isThirdPerson(verb) || isPast(verb));
  return isSubjectPronoun(tokens[subject]) || isUser ? at : -1;
}

/** The index of the first verb that a pronoun or the tagger vouches for, or -1. */
export function findCertainVerb(tokens: readonly Token[]): number {
  const isVerb = (token: Token, at: number): boolean => {
    if (token.pos === "POSS") return isContractedVerb(tokens, at);
    if (token.pos === "AUX") return !isOneOf(tokens[at - 1], "to");
    const isPluralSubject =
      isThirdPerson(token) && isTagged(tokens[at + 1], "VERB") && !isGerund(tokens[at + 1] as Token);
    return (
      token.pos === "VERB" &&
      !isGerund(token) &&
      !isPluralSubject &&
      mayStandAsVerb(tokens, at) &&
      !precedesHelper(tokens, at)
    );
  };
  const afterPronoun = isTagged(tokens[1], "POSS") ? -1 : verbAfterPronoun(tokens);
  return afterPronoun >= 0 ? afterPronoun : tokens.findIndex(isVerb);
}

/** "Use pnpm" and "call me Robert", which the tagger takes for noun phrases. */
function isOrder(tokens: readonly Token[]): boolean {
  const [first, second] = tokens;
  if (!first?.isKnown || !second || differsFromBase(first) || !mayStandAsVerb(tokens, 0) || first.pos === "ADJ")
    return false;
  const isPlainVerb = isEnglishWord(`${first.lower.replace(/e$/, "")}ing`);
  return (
    isPlainVerb && (isTagged(second, "DET", "PRON") || looksNamed(second)) && !tokens.some(({ measure }) => measure)
  );
}

/** Short statements leave the tagger little to go on, and it then takes verbs such as "chairs" for nouns. */
export function findVerb(tokens: readonly Token[]): number {
  const opensObject = (at: number): boolean =>
    isTagged(tokens[at], "DET", "ADP", "NUM", "PROPN") && !isOneOf(tokens[at], "of");
  const looksFinite = (token: Token, at: number): boolean =>
    (isThirdPerson(token) || isPast(token)) && mayStandAsVerb(tokens, at) && !precedesHelper(tokens, at);
  const certain = findCertainVerb(tokens);
  const withObject = tokens.findIndex((token, at) => looksFinite(token, at) && opensObject(at + 1));
  const isOverruled = withObject >= 0 && withObject < certain && !isTagged(tokens[certain], "AUX", "POSS");
  if (certain >= 0 && !isOverruled) return certain;
  if (withObject >= 0) return withObject;
  if (isOrder(tokens) || SINGLE_VALUED.has(`${tokens[0]?.lower} ${tokens[1]?.lower}`)) return 0;
  const opensAction = (token: Token, at: number): boolean => isGerund(token) && (at === 0 || opensObject(at + 1));
  const isLast = (at: number): boolean => isTagged(tokens[at + 1], "PUNCT", "");
  return tokens.findIndex(
    (token, at) =>
      (looksFinite(token, at) && (isPast(token) || !isLast(at))) || (opensAction(token, at) && !isLast(at)),
  );
}

const baseOf = (token: Token): string => (token.pos === "POSS" ? "be" : verbBase(token.lower));

/** Whether `next` is the verb that `helper` helps, and not its complement. */
function continuesGroup(helper: Token, next: Token, following: Token | undefined): boolean {
  if (next.isName || isTagged(next, "NUM", "DET", "ADP", "PUNCT", "PRON")) return false;
  if (MODALS.has(helper.lower) || next.pos === "AUX") return true;
  const isListed = CHANGE_VERBS.has(baseOf(next)) || SINGLE_VALUED.has(`${baseOf(next)} ${following?.lower}`);
  const isParticiple = isPast(next) && (next.pos === "VERB" || isListed || isTagged(following, "PROPN"));
  if (baseOf(helper) === "have")
    return (
      (isPast(next) && !isTagged(following, "NOUN")) || isParticiple || isOneOf(next, "come", "become", "run", "done")
    );
  if (baseOf(helper) === "do") return next.pos === "VERB";
  return (isParticiple && !isTagged(following, "NOUN")) || (isGerund(next) && baseOf(helper) === "be");
}

function chainFrom(tokens: readonly Token[], start: number): { chain: Token[]; last: number; isNegated: boolean } {
  const chain: Token[] = [];
  let isNegated = false;
  for (let at = start; ; ) {
    const token = tokens[at] as Token;
    chain.push(token);
    const next = skipAdverbs(tokens, at + 1);
    const isDenied = tokens.slice(at + 1, next).some(({ lower }) => NEGATORS.has(lower));
    isNegated ||= isDenied;
    const helps = isTagged(token, "AUX", "POSS") || baseOf(token) === "get";
    const following = helps ? tokens[next] : undefined;
    const goesOn =
      following && ((isDenied && baseOf(token) === "do") || continuesGroup(token, following, tokens[next + 1]));
    if (!goesOn) return { chain, last: at, isNegated };
    at = next;
  }
}

function withParticle(tokens: readonly Token[], at: number): { action: string; end: number } {
  const [base, next] = [baseOf(tokens[at] as Token), tokens[at + 1]?.lower ?? ""];
  return PARTICLES.has(next) && base !== "be"
    ? { action: `${base} ${next}`, end: at + 2 }
    : { action: base, end: at + 1 };
}

/** "Stopped wearing", "started to run" and "used to live" are about their second verb. */
function secondVerb(tokens: readonly Token[], at: number): { at: number; phase: VerbGroup["phase"] } | undefined {
  const { action, end } = withParticle(tokens, at);
  const isLinked = isOneOf(tokens[end], "to");
  const next = tokens[isLinked ? end + 1 : end];
  if (!next || next.isName) return undefined;
  if (isLinked && isOneOf(tokens[at], "used") && !isTagged(tokens[at - 1], "AUX")) return { at: end + 1, phase: null };
  if (isLinked) return STARTING_VERBS.has(action) ? { at: end + 1, phase: "begun" } : undefined;
  if (!isGerund(next)) return undefined;
  if (ENDING_VERBS.has(action)) return { at: end, phase: "ended" };
  return STARTING_VERBS.has(action) ? { at: end, phase: "begun" } : undefined;
}

function tenseOf([first, second]: readonly Token[]): VerbGroup["tense"] {
  if (!first) return "present";
  if (isOneOf(first, "will")) return "future";
  if (isPast(first)) return "past";
  const hasHave = baseOf(first) === "have" || (first.pos === "POSS" && isOneOf(second, "been"));
  return second && hasHave && !isOneOf(second, "got") ? "perfect" : "present";
}

export function readVerbGroup(tokens: readonly Token[], start: number): VerbGroup {
  const { chain, last, isNegated } = chainFrom(tokens, start);
  const [helpers, verb] = [chain.slice(0, -1), chain.at(-1) as Token];
  const second = secondVerb(tokens, last);
  const main = second?.at ?? last;
  const { action, end } = withParticle(tokens, main);
  const helper = helpers.at(-1);
  const isHaveGot = helper !== undefined && verb.lower === "got";
  return {
    main: tokens[main] as Token,
    action: isHaveGot ? "have" : action,
    end,
    helpers,
    tense: tenseOf(chain),
    isNegated,
    isPassive: helper !== undefined && ["be", "get"].includes(baseOf(helper)) && !isGerund(verb) && !isHaveGot,
    isProgressive: isGerund(verb),
    phase: second?.phase ?? null,
  };
}
