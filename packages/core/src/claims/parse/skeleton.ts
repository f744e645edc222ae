import { RETRACTION } from "../lexicon/cues.js";
import {
  DETERMINERS,
  DISCOURSE,
  DISPLACING_PREPOSITIONS,
  FILLERS,
  NEGATORS,
  REASON_PREPOSITIONS,
  SETTING_ADVERBS,
  SPEAKER,
  THIRD_PERSON,
} from "../lexicon/grammar.js";
import { KINDS } from "../lexicon/kinds.js";
import { STAGE_WORDS } from "../lexicon/states.js";
import { CHANGE_VERBS, ENDING_VERBS, KNOWN_VERBS, SWAPPING_VERBS } from "../lexicon/verbs.js";
import type { Phrase, Skeleton } from "./clause.js";
import { lookUp, type Token, wording } from "./token.js";
import { findVerb, isAdverb, isGerund, isSubjectPronoun, readVerbGroup, type VerbGroup } from "./verb-group.js";

const FUNCTION_TAGS = /^(?:DET|POSS|PUNCT|AUX|ADP|CCONJ|SCONJ|PRON|PART|INTJ)$/;

function isContent(token: Token, before: Token | undefined): boolean {
  if (token.name || token.measure) return true;
  if (SPEAKER.has(token.lower) || NEGATORS.has(token.lower)) return false;
  if (token.lower === "away") return before?.pos === "AUX";
  const determined = (before?.pos === "DET" && before.lower !== "a") || before?.pos === "POSS";
  if (FILLERS.has(token.lower) || (DISCOURSE.has(token.lower) && token.pos !== "NOUN"))
    return determined && /^(?:right|back)$/.test(token.lower);
  return !FUNCTION_TAGS.test(token.pos) || (!token.known && token.pos !== "PUNCT" && token.pos !== "POSS");
}

const contentOf = (tokens: readonly Token[]) => tokens.filter((token, i) => isContent(token, tokens[i - 1]));
const isTime = (token: Token | undefined) =>
  token?.measure?.dimension === "date" || token?.measure?.dimension === "clock";

/** The preposition of the phrase that this token opens, if it opens one. */
function opensPhrase(token: Token, current: Phrase): string | null {
  const begun = current.terms.length > 0;
  if (token.pos === "ADP" && !(token.lower === "that" && !begun)) return token.lower;
  if (/^(?:called|named)$/.test(token.lower) && begun) return "called";
  if (token.lower === "not" && (begun || current.prep === ",")) return "instead of";
  if (/^[,:(—–-]$/.test(token.lower)) return ",";
  if (SETTING_ADVERBS.has(token.lower) && begun) return "when";
  if (/^(?:every|each)$/.test(token.lower) && begun) return "each";
  if (begun && lookUp(KINDS, token) === "frequency" && token.lower !== token.word) return "each";
  return begun && (token.pos === "DET" || (isTime(token) !== isTime(current.terms.at(-1)) && isTime(token)))
    ? ""
    : null;
}

function phrasesOf(tokens: readonly Token[], fronted = false): Phrase[] {
  const phrases: Phrase[] = [{ prep: "", determiner: null, terms: [], fronted }];
  for (const [i, token] of tokens.entries()) {
    const listed = tokens[i - 1]?.pos === "CCONJ" && token.pos === "DET";
    const prep = listed ? null : opensPhrase(token, phrases.at(-1) as Phrase);
    if (prep !== null) phrases.push({ prep, determiner: null, terms: [], fronted });
    const current = phrases.at(-1) as Phrase;
    if (token.pos === "DET") current.determiner ??= DETERMINERS.get(token.lower) ?? null;
    if (token.pos === "POSS") current.determiner = tokens[i - 1]?.lower === "user" ? "own" : "definite";
    if (prep !== "called" && !/^(?:every|each)$/.test(token.lower) && isContent(token, tokens[i - 1]))
      current.terms.push(token);
  }
  const reason = phrases.findIndex(({ prep }) => REASON_PREPOSITIONS.has(prep));
  return phrases.slice(0, reason < 0 ? undefined : reason).filter(({ terms }) => terms.length > 0);
}

/** Where the subject begins, after an opening such as "On weekdays" or "When I travel,". */
function subjectStart(tokens: readonly Token[]): number {
  const opensAside =
    tokens[0]?.pos === "ADP" ||
    tokens[0]?.pos === "SCONJ" ||
    (isTime(tokens[0]) && tokens[0]?.measure?.loose) ||
    /^(?:every|each)$/.test(tokens[0]?.lower ?? "");
  if (!opensAside || THIRD_PERSON.has(tokens[0]?.lower ?? "") || tokens[1]?.pos === "POSS" || tokens[1]?.pos === "AUX")
    return 0;
  const pause = tokens.findIndex((token) => token.lower === ",");
  if (pause >= 0) return pause + 1;
  const least = isTime(tokens[0]) ? 1 : 2;
  const pronoun = tokens.findIndex((token, i) => i >= least && (isSubjectPronoun(token) || token.lower === "user"));
  if (pronoun >= 0) return pronoun;
  const verb = findVerb(tokens);
  const determiner = tokens.findLastIndex((token, i) => i >= least && i < verb && token.pos === "DET");
  return determiner >= 0 ? determiner : Math.max(0, Math.min(verb, tokens[1]?.pos === "DET" ? 3 : least));
}

function subjectOf(tokens: readonly Token[]): Pick<Skeleton, "actor" | "subject" | "head" | "mine"> {
  const subject = contentOf(tokens);
  const boundary = tokens.findIndex((token, i) => i > 0 && (token.pos === "ADP" || isSubjectPronoun(token)));
  const core = boundary < 0 ? subject : contentOf(tokens.slice(0, boundary));
  const speaker = tokens.some((token) => SPEAKER.has(token.lower) && !token.name);
  const pronoun = tokens.some((token) => THIRD_PERSON.has(token.lower) || token.lower === "you");
  return {
    actor: subject.length > 0 || pronoun ? "other" : speaker ? "user" : "unnamed",
    subject,
    head: core.findLast((token) => !token.measure) ?? core.at(-1),
    mine: subject.length > 0 && (speaker || tokens.some((token) => DETERMINERS.get(token.lower) === "own")),
  };
}

/** Where the value begins in a fragment with no verb: "Deadline: March 15", "new max 150kg", "VPN down". */
function valueStart(tokens: readonly Token[]): number {
  const mark = tokens.findIndex((token, i) => i > 0 && /^[:,—–-]$/.test(token.lower));
  if (mark >= 0) return mark;
  if (tokens[0]?.measure) return 0;
  const value = tokens.findLastIndex((token) => token.measure !== undefined || STAGE_WORDS.has(token.lower));
  const lead = tokens.findIndex((token) => /^(?:now|back|no longer|not|still)$/.test(token.lower));
  if (lead >= 0) return lead;
  return value > 0 ? value - Number(tokens[value - 1]?.pos === "ADP") : 0;
}

/** Moves what the clause says is over from `phrases` to `former`. */
function partFormer(skeleton: Skeleton): void {
  const { action, phrases, verb } = skeleton;
  const changes =
    CHANGE_VERBS.has(action) ||
    /^(?:go|take over|inherit|hand|pass)$/.test(action) ||
    (action === "be" &&
      phrases[0]?.prep === "" &&
      phrases[0].terms[0]?.measure !== undefined &&
      !phrases.some(({ prep }) => prep === "to") &&
      phrases.some(({ prep, terms }) => prep === "from" && terms[0]?.measure));
  const arrives = phrases.some(({ prep }) => prep === "to") || !/^(?:go|return|come back|go back)$/.test(action);
  const successor = phrases.findIndex(({ prep }, i) => i > 0 && /^(?:with|for|in favou?r of)$/.test(prep));
  const swaps =
    SWAPPING_VERBS.has(action) &&
    !phrases.some(({ prep }) => prep === "to") &&
    successor > 0 &&
    !phrases[successor]?.terms[0]?.measure &&
    (action !== "switch" || phrases[0]?.prep === "");
  const succeeds =
    /^(?:replace|succeed)$/.test(action) &&
    phrases[0]?.prep === "" &&
    !verb?.passive &&
    !swaps &&
    skeleton.actor === "other";
  const isFormer = ({ prep }: Phrase, i: number) =>
    DISPLACING_PREPOSITIONS.has(prep) ||
    (prep === "from" && changes && arrives && !isTime(phrases[i]?.terms[0])) ||
    (action === "prefer" &&
      i > 0 &&
      (prep === "over" ||
        (prep === "to" && phrases[0]?.prep === "" && !KNOWN_VERBS.has(phrases[i]?.terms[0]?.lower ?? "")))) ||
    ((swaps || succeeds) && i === 0);
  skeleton.former = phrases.filter(isFormer).flatMap(({ terms }) => terms);
  if (swaps) {
    (phrases[successor] as Phrase).prep = "to";
    skeleton.action = /^(?:leave|quit)$/.test(action) ? "change" : "switch";
  }
  skeleton.phrases = phrases.filter((phrase, i) => !isFormer(phrase, i));
  if (/^(?:replace|supersede)$/.test(action) && verb?.passive && /^(?:by|with)$/.test(phrases[0]?.prep ?? ""))
    skeleton.former = skeleton.subject;
}

function endingOf({ action, phrases, verb, actor }: Skeleton, complement: readonly Token[]): Skeleton["ending"] {
  if (action === "be") return actor === "user" && /^(?:\w+ )?off \w/.test(wording(complement)) ? "habit" : null;
  if (action === "do" && verb?.passive && phrases[0]?.prep === "with") return "habit";
  if (action === "leave" && verb?.passive) return null;
  if (verb?.phase || (phrases.some(({ prep }) => prep === "to") && CHANGE_VERBS.has(action))) return null;
  const kind = ENDING_VERBS.get(action) ?? null;
  // "The bus leaves at six" and "we sell books" are habits; an ending is told in the past or given as an order.
  const told =
    verb?.tense !== "present" ||
    verb.passive ||
    verb.progressive ||
    (actor === "unnamed" && verb.main.lower === action);
  return told && (phrases.length > 0 || verb?.passive) ? kind : null;
}

/** "Rate limit: 250 requests a minute" has no verb, whatever its words could be. */
function isLabelled(tokens: readonly Token[]): boolean {
  const colon = tokens.findIndex(({ lower }) => lower === ":");
  const value = tokens[colon + 1];
  return (
    colon > 0 &&
    (value?.measure !== undefined || value?.name === true) &&
    !tokens.some(({ pos }) => pos === "AUX" || pos === "PRON")
  );
}

/** "Ben's doctor took him off X" and "my GP switched me to Y" are about Ben and the user. */
function aboutPatient(skeleton: Skeleton, lead: readonly Token[], complement: readonly Token[]): void {
  const [object, next] = complement;
  if (skeleton.action === "take" && object?.name && next?.lower === "off") {
    Object.assign(skeleton, subjectOf([object]), { action: "come off", phrases: skeleton.phrases.slice(1) });
  }
  if (!/^(?:me|us|him|her)$/.test(object?.lower ?? "") || !/^(?:to|on|off|from)$/.test(next?.lower ?? "")) return;
  if (!/^(?:switch|move|change|put|take|start)$/.test(skeleton.action)) return;
  const owner = lead.findIndex(({ pos }) => pos === "POSS");
  if (SPEAKER.has(object?.lower ?? "")) Object.assign(skeleton, subjectOf([object as Token]));
  else if (owner > 0) Object.assign(skeleton, subjectOf(lead.slice(0, owner)));
  if (next?.lower === "off") skeleton.action = "come off";
}

/** The verb, with a particle that stands after its object: "gave my Kindle away". */
function actionOf(verb: VerbGroup | null, complement: readonly Token[]): string {
  if (!verb) return complement[0]?.lower === "back" && complement[1]?.lower === "to" ? "go back" : "be";
  const { base } = verb.main;
  const [first] = complement;
  if (base === "go" && first?.pos !== "ADP" && lookUp(KINDS, first) && complement.length < 4) return "become";
  const particle = complement.find(({ lower }, i) => i > 0 && /^(?:away|off|back|up|out|down)$/.test(lower));
  const next = particle && complement[complement.indexOf(particle) + 1];
  const joined = `${base} ${particle?.lower}`;
  return KNOWN_VERBS.has(joined) &&
    first?.pos !== "ADP" &&
    (!next || !/^(?:DET|NOUN|PROPN)$/.test(next.pos)) &&
    next?.lower !== "of"
    ? joined
    : base;
}

function bare(tokens: readonly Token[]): Skeleton {
  const start = subjectStart(tokens);
  const body = tokens.slice(start);
  const at = isLabelled(body) ? -1 : findVerb(body);
  const verb: VerbGroup | null = at < 0 ? null : readVerbGroup(body, at);
  const lead = body.slice(0, at < 0 ? valueStart(body) : at);
  const complement = body.slice(verb?.end ?? lead.length);
  const opening = complement.slice(
    0,
    Math.max(
      1,
      complement.findIndex((token) => !isAdverb(token) && token.pos !== "PUNCT"),
    ),
  );
  const phrases = phrasesOf(
    complement.slice(opening[0]?.lower === "not" || /^[:,—–-]$/.test(opening[0]?.lower ?? "") ? 1 : 0),
  );
  const denied = [...lead, ...opening].some((token) => NEGATORS.has(token.lower)) || verb?.negated === true;
  const existential = lead.at(-1)?.lower === "there";
  const skeleton: Skeleton = {
    ...subjectOf(lead),
    verb,
    action: existential ? "have" : actionOf(verb, complement),
    phrases: [...phrases, ...phrasesOf(tokens.slice(0, start), true)],
    former: [],
    negated: denied !== (verb?.phase === "ended"),
    ending: null,
  };
  aboutPatient(skeleton, lead, complement);
  partFormer(skeleton);
  skeleton.ending = denied ? null : endingOf(skeleton, complement);
  skeleton.negated ||= skeleton.ending !== null;
  return skeleton;
}

/** "Ignore what I said about having a twin" denies what follows its opening. */
function retracted(tokens: readonly Token[]): Skeleton | null {
  const opening = RETRACTION.exec(wording(tokens))?.[0];
  if (!opening) return null;
  const rest = tokens.slice(tokens.findIndex((_, i) => wording(tokens.slice(0, i)).length >= opening.length));
  const verbal = rest[0] !== undefined && (isGerund(rest[0]) || /^(?:being|having)$/.test(rest[0].lower));
  if (!verbal && findVerb(rest) > 0) return { ...bare(rest), negated: true };
  const phrases = phrasesOf(rest);
  return {
    actor: "unnamed",
    subject: [],
    head: undefined,
    mine: false,
    verb: null,
    action: "retract",
    phrases,
    former: [],
    negated: true,
    ending: "holding",
  };
}

/** Finds a clause's subject, verb and phrases. */
export function readSkeleton(tokens: readonly Token[]): Skeleton {
  return retracted(tokens) ?? bare(tokens);
}
