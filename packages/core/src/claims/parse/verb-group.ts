import { FILLERS, NEGATORS, THIRD_PERSON } from "../lexicon/grammar.js";
import { STAGE_WORDS } from "../lexicon/states.js";
import { CHANGE_VERBS, ENDING_VERBS, KNOWN_VERBS, SINGLE_VALUED, STARTING_VERBS } from "../lexicon/verbs.js";
import type { Token } from "./token.js";

/** A clause's verb with its helpers, as in "has not been paid" or "stopped wearing". */
export interface VerbGroup {
  /** The index after its last token. */
  end: number;
  main: Token;
  tense: "present" | "past" | "perfect" | "future";
  negated: boolean;
  passive: boolean;
  progressive: boolean;
  /** A leading "stop" or "start", whose object is the main verb. */
  phase: "ended" | "begun" | null;
}

const UNMARKED_PAST = /^(?:quit|put|cut|set|hit|split|shut|let|reset)\b/;
const firstWord = (token: Token) => token.lower.split(" ")[0] as string;

export const isGerund = (token: Token) =>
  /..ing$/.test(firstWord(token)) && (token.base !== token.lower || !token.known || token.pos === "VERB");
const isThirdPerson = (token: Token) => /[^s]s$/.test(firstWord(token));

export function isPastForm(token: Token): boolean {
  if (token.pos === "AUX") return /^(?:was|were|had|did)$/.test(token.lower);
  if (
    /[^e]ed$/.test(firstWord(token)) ||
    UNMARKED_PAST.test(token.lower) ||
    /^(?:left|born|done|gone)\b/.test(token.lower)
  )
    return true;
  return (
    token.pos === "VERB" && firstWord(token) !== token.base.split(" ")[0] && !isThirdPerson(token) && !isGerund(token)
  );
}

export function isAdverb(token: Token | undefined): boolean {
  if (!token || token.name || STAGE_WORDS.has(token.lower) || token.pos === "PRON" || token.pos === "ADP") return false;
  return (
    NEGATORS.has(token.lower) ||
    FILLERS.has(token.lower) ||
    (token.pos === "ADV" && /ly$|^often|^sometimes|^once/.test(token.lower))
  );
}

function skipAdverbs(tokens: readonly Token[], from: number): number {
  let at = from;
  while (isAdverb(tokens[at])) at += 1;
  return at;
}

export function isSubjectPronoun(token: Token | undefined): boolean {
  return token !== undefined && !token.name && /^(?:i|we|he|she|they|it)$/.test(token.lower);
}

const isNounish = (token: Token | undefined) => token !== undefined && /^(?:NOUN|PROPN|ADJ|NUM|X|SYM)$/.test(token.pos);

/** Whether "'s" stands for "is" or "has" here. */
function isContractedVerb(tokens: readonly Token[], at: number): boolean {
  const [host, next] = [tokens[at - 1], tokens[at + 1]];
  if (THIRD_PERSON.has(host?.lower ?? "") || /^(?:there|here|who|what|nothing|everything)$/.test(host?.lower ?? ""))
    return true;
  if (!next || tokens.slice(at + 2).some((token) => token.pos === "AUX")) return next?.lower === "been";
  const after = tokens[at + 2];
  const predicate =
    (isGerund(next) || isPastForm(next) || STAGE_WORDS.has(next.lower)) &&
    (after?.pos !== "NOUN" || isAdverb(after) || after.lower.endsWith("ing"));
  return predicate || /^(?:DET|ADP|AUX)$/.test(next.pos) || /^(?:not|now|no longer|still|back|just)$/.test(next.lower);
}

/** Whether the word before it shows that this one is inside a noun phrase. */
function followsModifier(tokens: readonly Token[], at: number): boolean {
  const [earlier, before] = [tokens[at - 2], tokens[at - 1]];
  if (at === 1 && before?.lower === "no more" && !isGerund(tokens[at] as Token)) return true;
  return (
    /^(?:DET|POSS|ADP)$/.test(before?.pos ?? "") ||
    (before?.pos === "ADJ" && earlier?.pos === "DET" && !isThirdPerson(tokens[at] as Token))
  );
}

/** In "the expected delivery date is" and "lead counsel on the appeal is", what looks like a verb is in the subject. */
function precedesRealVerb(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at] as Token;
  const rest = tokens.slice(at + 1);
  const later = rest.find((next) => !isNounish(next));
  if (later?.pos === "AUX") return true;
  if (
    later?.pos === "VERB" &&
    (isThirdPerson(later) ||
      (isPastForm(later) && !isPastForm(token) && (later === rest[0] || (at === 0 && rest[0]?.pos === "NUM"))))
  )
    return true;
  const copula = rest.findIndex(({ lower }) => /^(?:is|are|was|were|has)$/.test(lower));
  const opensClause = (next: Token) =>
    /^(?:PRON|SCONJ|CCONJ|PUNCT)$/.test(next.pos) ||
    /^(?:that|which|who|where|when|while|until|before|after|since|as)$/.test(next.lower);
  return copula > 0 && rest[0]?.pos !== "DET" && !isThirdPerson(token) && !rest.slice(0, copula).some(opensClause);
}

function isTaggedVerb(tokens: readonly Token[], at: number): boolean {
  const [token, before] = [tokens[at] as Token, tokens[at - 1]];
  if (token.pos === "AUX")
    return before?.lower !== "to" && !(at > 1 && /^(?:that|which|who|where)$/.test(before?.lower ?? ""));
  return (
    token.pos === "VERB" &&
    tokens[at + 1]?.pos !== "POSS" &&
    !token.name &&
    !isGerund(token) &&
    !followsModifier(tokens, at) &&
    !precedesRealVerb(tokens, at)
  );
}

/** The index of the first verb that the tagger or a pronoun vouches for, or -1. */
export function findCertainVerb(tokens: readonly Token[]): number {
  for (const [at, token] of tokens.entries()) {
    if (token.pos === "POSS" && isContractedVerb(tokens, at)) return at;
    const leads = at === 0 || (at === 1 && tokens[0]?.lower === "the");
    if (leads && (isSubjectPronoun(token) || token.lower === "user")) {
      const next = skipAdverbs(tokens, at + 1);
      const verb = tokens[next];
      const agrees =
        verb &&
        (token.lower !== "user" || isThirdPerson(verb) || isPastForm(verb)) &&
        tokens[next + 1]?.lower !== "are";
      if (agrees && !/^(?:POSS|PUNCT|CCONJ|NUM|ADP|DET)$/.test(verb.pos)) return next;
    }
    // A clause inside the subject, as in "the editor I use is", has a verb of its own.
    const embedded =
      at > 1 &&
      isSubjectPronoun(tokens[at - 1]) &&
      isNounish(tokens[at - 2]) &&
      tokens.slice(at + 1).some((later) => later.lower === "is");
    if (!embedded && isTaggedVerb(tokens, at)) return at;
  }
  return -1;
}

const couldBeVerb = (tokens: readonly Token[], at: number) =>
  !tokens[at]?.name && !tokens[at]?.measure && tokens[at]?.pos !== "ADP" && !followsModifier(tokens, at);
const opensObject = (tokens: readonly Token[], at: number) =>
  /^(?:DET|ADP|NUM)$/.test(tokens[at + 1]?.pos ?? "") || tokens[at + 1]?.name === true;

function isListedVerb(tokens: readonly Token[], at: number): boolean {
  const [token, before, next] = [tokens[at] as Token, tokens[at - 1], tokens[at + 1]];
  if (!next || !KNOWN_VERBS.has(token.base) || !couldBeVerb(tokens, at) || before?.measure?.dimension === "money")
    return false;
  if (!before) return opensObject(tokens, at) && token.lower !== "back" && next.pos !== "NUM" && next.lower !== "of";
  return isThirdPerson(token) || isPastForm(token) || (isThirdPerson(before) && opensObject(tokens, at));
}

function isInflectedLikeVerb(tokens: readonly Token[], at: number): boolean {
  const [token, next] = [tokens[at] as Token, tokens[at + 1]];
  if (!couldBeVerb(tokens, at) || tokens[at - 1]?.measure?.dimension === "money") return false;
  if (isPastForm(token))
    return at === 0 || token.pos === "VERB" || !next || next.pos === "PUNCT" || opensObject(tokens, at);
  if (isGerund(token))
    return at === 0 ? !tokens.some(({ lower }) => lower === ":") : token.pos === "VERB" && opensObject(tokens, at);
  return at > 0 && isThirdPerson(token) && next !== undefined && next.pos !== "PUNCT" && next.lower !== "of";
}

/** Short statements leave the tagger little to go on, and it then takes verbs such as "chairs" for nouns. */
export function findVerb(tokens: readonly Token[]): number {
  const certain = findCertainVerb(tokens);
  const listed = tokens.findIndex((_, at) => isListedVerb(tokens, at));
  const [tagged, earlier] = [tokens[certain], listed >= 0 && listed < certain ? tokens[listed] : undefined];
  const overruled =
    tagged &&
    earlier &&
    tagged.pos !== "AUX" &&
    !isThirdPerson(tagged) &&
    isThirdPerson(earlier) &&
    opensObject(tokens, listed);
  if (certain >= 0 && !overruled) return certain;
  if (listed >= 0) return listed;
  const inflected = tokens.findIndex((_, at) => isInflectedLikeVerb(tokens, at));
  if (inflected >= 0) return inflected;
  const [first] = tokens;
  const orders =
    KNOWN_VERBS.has(first?.lower ?? "") &&
    first?.lower !== "back" &&
    !tokens.some(({ measure, lower }) => measure || lower === ":");
  return couldBeVerb(tokens, 0) && (first?.pos === "VERB" || orders) ? 0 : -1;
}

function continuesGroup(helper: Token, next: Token, following: Token | undefined): boolean {
  if (next.name || next.measure) return false;
  if (next.pos === "AUX") return helper.base !== "be" || /^(?:being|having|doing)$/.test(next.lower);
  if (helper.base === "be" || helper.pos === "POSS") {
    if (helper.pos === "POSS" && isPastForm(next) && following?.lower.endsWith("ing")) return true;
    const participle =
      isPastForm(next) && (next.pos === "VERB" || KNOWN_VERBS.has(next.base)) && following?.pos !== "NOUN";
    return (
      participle ||
      (SINGLE_VALUED.has(`${next.base} ${following?.lower}`) && isPastForm(next)) ||
      (isGerund(next) && (next.pos === "VERB" || KNOWN_VERBS.has(next.base))) ||
      (isPastForm(next) && /^(?:call|name|appoint|elect|make|get)$/.test(next.base))
    );
  }
  if (helper.base === "get") return isPastForm(next) && following?.pos !== "NOUN";
  if (helper.base === "have") return isPastForm(next) || /^(?:come|become|run)\b/.test(next.lower);
  if (helper.base === "do") return helper.lower === "did" || next.pos === "VERB";
  return !/^(?:DET|ADP|PUNCT|PRON)$/.test(next.pos);
}

/** "Stopped wearing", "switched to supporting" and "started to run" are about their second verb. */
function phaseOf(tokens: readonly Token[], at: number): { phase: "ended" | "begun"; main: number } | null {
  const { base } = tokens[at] as Token;
  const linked = tokens[at + 1]?.lower === "to";
  const main = at + (linked ? 2 : 1);
  const next = tokens[main];
  if (!next || next.name) return null;
  if (ENDING_VERBS.get(base) === "habit" && !linked && next.lower.endsWith("ing")) return { phase: "ended", main };
  if (base === "come" && linked && /^(?:prefer|like|love|enjoy|hate)$/.test(next.lower))
    return { phase: "begun", main };
  const begins = STARTING_VERBS.has(base)
    ? isGerund(next) || (linked && next.pos === "VERB")
    : CHANGE_VERBS.has(base) && linked && isGerund(next) && KNOWN_VERBS.has(next.base);
  return begins ? { phase: "begun", main } : null;
}

export function readVerbGroup(tokens: readonly Token[], start: number): VerbGroup {
  const chain: Token[] = [];
  let [at, negated] = [start, false];
  for (;;) {
    const token = tokens[at] as Token;
    chain.push(token);
    const next = skipAdverbs(tokens, at + 1);
    const denied = tokens.slice(at + 1, next).some((adverb) => NEGATORS.has(adverb.lower));
    negated ||= denied;
    const helps = token.pos === "AUX" || token.base === "get" || token.pos === "POSS";
    const following = tokens[next];
    if (
      !helps ||
      !following ||
      !((denied && token.base === "do") || continuesGroup(token, following, tokens[next + 1]))
    )
      break;
    at = next;
  }
  const [first, last, helper] = [chain[0] as Token, chain.at(-1) as Token, chain.at(-2)];
  const perfect =
    chain.length > 1 &&
    (first.base === "have" ||
      (first.pos === "POSS" &&
        (/^(?:been|got)$/.test(chain[1]?.lower ?? "") ||
          (/^(?:DET|VERB)$/.test(tokens[at + 1]?.pos ?? "") && isPastForm(last)))));
  const possesses = perfect && last.lower === "got" && chain.length === 2;
  const afterBe = helper?.base === "be" || helper?.base === "get" || (helper?.pos === "POSS" && !perfect);
  const phased = phaseOf(tokens, at);
  const main = phased ? (tokens[phased.main] as Token) : last;
  const copula = main.pos === "POSS" ? "be" : possesses ? "have" : null;
  return {
    end: (phased?.main ?? at) + 1,
    main: copula ? { ...main, base: copula, word: copula, key: copula } : main,
    tense:
      first.lower === "will" ? "future" : isPastForm(first) ? "past" : perfect && !possesses ? "perfect" : "present",
    negated,
    passive: afterBe && !isGerund(last),
    progressive: isGerund(last) || helper?.lower === "being",
    phase: phased?.phase ?? null,
  };
}
