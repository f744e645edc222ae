import { MODALS, NEGATORS, SUBJECT_PRONOUNS } from "../../text/function-words.js";
import { isPastVerb } from "../../text/stems.js";
import { isEnglishWord, verbBase } from "../../text/tagger.js";
import { isOneOf, isTagged, looksNamed, type Token } from "../../text/token.js";
import { ENDING_VERBS, PARTICLES, SINGLE_VALUED, STARTING_VERBS } from "./verbs.js";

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

export const isSubjectPronoun = (token: Token | undefined): boolean => SUBJECT_PRONOUNS.has(token?.lower ?? "");

export const isAdverb = ({ lower, pos }: Token): boolean =>
  !PARTICLES.has(lower) && (pos === "ADV" || NEGATORS.has(lower));

const isInflected = ({ lower }: Token): boolean => verbBase(lower) !== lower;
const isGerund = (token: Token): boolean => token.lower.endsWith("ing") && isInflected(token);
const isThirdPerson = (token: Token): boolean => token.lower.endsWith("s") && isInflected(token);
const baseOf = (token: Token): string => (token.pos === "POSS" ? "be" : verbBase(token.lower));

function isPast(token: Token): boolean {
  const isIrregular = token.pos !== "AUX" && isInflected(token) && !isThirdPerson(token) && !isGerund(token);
  return isIrregular || (isPastVerb(token.lower) && !token.lower.endsWith("eed"));
}

function skipAdverbs(tokens: readonly Token[], from: number): number {
  let at = from;
  while (tokens[at] && isAdverb(tokens[at] as Token)) at += 1;
  return at;
}

/** Whether "'s" stands for "is" or "has" here. */
function isContractedVerb(tokens: readonly Token[], at: number): boolean {
  const [host, next, after] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]];
  if (isSubjectPronoun(host) || isOneOf(host, "that", "there") || isOneOf(next, "been")) return true;
  if (!next || tokens.slice(at + 1).some(({ pos }) => pos === "AUX")) return false;
  return (
    ((isPast(next) || isGerund(next)) && !isTagged(after, "NOUN", "ADJ")) ||
    isAdverb(next) ||
    isTagged(next, "DET", "ADP")
  );
}

/** After "the", "my" or "of", or before "'s", a word is in a noun phrase whatever it looks like. */
function mayBeVerb(tokens: readonly Token[], at: number): boolean {
  const isInPhrase = isTagged(tokens[at - 1], "DET", "POSS", "ADP") || isTagged(tokens[at + 1], "POSS");
  return !isInPhrase && !tokens[at]?.isName && !isTagged(tokens[at], "NUM", "PUNCT", "DET", "ADP", "PRON", "CCONJ");
}

/** In "the expected delivery date is", what looks like a verb is still in the subject. */
const precedesHelper = (tokens: readonly Token[], at: number): boolean =>
  tokens.slice(at + 1).find((token) => !isTagged(token, "NOUN", "PROPN", "ADJ", "NUM", "VERB", "POSS"))?.pos === "AUX";

/** The index of the first verb that a pronoun or the tagger vouches for, or -1. */
export function findCertainVerb(tokens: readonly Token[]): number {
  const second = skipAdverbs(tokens, 1);
  const next = tokens[second];
  const isUser = isOneOf(tokens[0], "user") && next !== undefined && isThirdPerson(next);
  if (next && (isSubjectPronoun(tokens[0]) || isUser) && mayBeVerb(tokens, second)) return second;
  return tokens.findIndex((token, at) => {
    if (token.pos === "POSS") return isContractedVerb(tokens, at);
    if (token.pos === "AUX") return !isOneOf(tokens[at - 1], "to");
    // In "alerts go to Slack", the first is the subject.
    const isPluralNoun = isThirdPerson(token) && isTagged(tokens[at + 1], "VERB");
    return (
      token.pos === "VERB" && !isGerund(token) && !isPluralNoun && mayBeVerb(tokens, at) && !precedesHelper(tokens, at)
    );
  });
}

/** "Use pnpm" and "call me Robert", which the tagger takes for noun phrases. */
function isOrder(tokens: readonly Token[]): boolean {
  const [first, second] = tokens;
  if (!first || !second || !mayBeVerb(tokens, 0)) return false;
  const hasGerund = isEnglishWord(`${first.lower.replace(/e$/, "")}ing`);
  return hasGerund && (isTagged(second, "DET", "PRON") || looksNamed(second));
}

/** Short statements leave the tagger little to go on, and it then takes verbs such as "chairs" for nouns. */
export function findVerb(tokens: readonly Token[]): number {
  const certain = findCertainVerb(tokens);
  if (certain >= 0) return certain;
  if (isOrder(tokens) || SINGLE_VALUED.has(`${tokens[0]?.lower} ${tokens[1]?.lower}`)) return 0;
  const hasObject = (at: number): boolean => isTagged(tokens[at + 1], "DET", "ADP", "NUM", "PROPN");
  const looksFinite = (token: Token, at: number): boolean =>
    (isThirdPerson(token) || isPast(token)) && mayBeVerb(tokens, at);
  const withObject = tokens.findIndex((token, at) => looksFinite(token, at) && hasObject(at));
  if (withObject >= 0) return withObject;
  const opensAction = (token: Token, at: number): boolean => isGerund(token) && (at === 0 || hasObject(at));
  return tokens.slice(0, -1).findIndex((token, at) => looksFinite(token, at) || opensAction(token, at));
}

/** Whether `next` is the verb that `helper` helps, and not its complement. */
function isHelped(helper: Token, next: Token, isDenied: boolean): boolean {
  if (!isTagged(helper, "AUX", "POSS") && baseOf(helper) !== "get") return false;
  if (isTagged(next, "NUM", "DET", "ADP", "PUNCT", "PRON")) return false;
  if (MODALS.has(helper.lower) || next.pos === "AUX") return true;
  if (baseOf(helper) === "do") return isDenied || next.pos === "VERB";
  if (baseOf(helper) === "have") return isPast(next) || isOneOf(next, "come", "become", "run");
  return (isPast(next) && next.pos === "VERB") || isGerund(next);
}

function withParticle(tokens: readonly Token[], at: number): { action: string; end: number } {
  const [base, next] = [baseOf(tokens[at] as Token), tokens[at + 1]?.lower ?? ""];
  const isPhrasal = PARTICLES.has(next) && base !== "be";
  return isPhrasal ? { action: `${base} ${next}`, end: at + 2 } : { action: base, end: at + 1 };
}

/** "Stopped wearing", "started running" and "used to live" are about their second verb. */
function mainVerb(tokens: readonly Token[], at: number): { at: number; phase: VerbGroup["phase"] } {
  const { action, end } = withParticle(tokens, at);
  const next = tokens[end];
  if (isOneOf(tokens[at], "used") && isOneOf(next, "to") && tokens[end + 1]) return { at: end + 1, phase: null };
  if (next && isGerund(next) && ENDING_VERBS.has(action)) return { at: end, phase: "ended" };
  return next && isGerund(next) && STARTING_VERBS.has(action) ? { at: end, phase: "begun" } : { at, phase: null };
}

function tenseOf(first: Token, isHelper: boolean): VerbGroup["tense"] {
  if (first.lower === "will") return "future";
  if (isPast(first)) return "past";
  return isHelper && baseOf(first) === "have" ? "perfect" : "present";
}

export function readVerbGroup(tokens: readonly Token[], start: number): VerbGroup {
  const helpers: Token[] = [];
  let [last, isNegated] = [start, false];
  for (;;) {
    const next = skipAdverbs(tokens, last + 1);
    const isDenied = tokens.slice(last + 1, next).some(({ lower }) => NEGATORS.has(lower));
    isNegated ||= isDenied;
    if (!tokens[next] || !isHelped(tokens[last] as Token, tokens[next], isDenied)) break;
    helpers.push(tokens[last] as Token);
    last = next;
  }
  const [verb, helper] = [tokens[last] as Token, helpers.at(-1)];
  const { at, phase } = mainVerb(tokens, last);
  const { action, end } = withParticle(tokens, at);
  return {
    main: tokens[at] as Token,
    action: helper && verb.lower === "got" ? "have" : action,
    end,
    helpers,
    tense: tenseOf(helpers[0] ?? verb, helper !== undefined),
    isNegated,
    isPassive: helper !== undefined && ["be", "get"].includes(baseOf(helper)) && !isGerund(verb),
    isProgressive: isGerund(verb),
    phase,
  };
}
