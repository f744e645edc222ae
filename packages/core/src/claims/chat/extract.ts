import { readEnding } from "../attitudes/habits/ending.js";
import { parseAttitude } from "../attitudes/parse.js";
import { readTarget } from "../attitudes/target.js";
import type { AttitudeWords } from "../attitudes/words.js";
import { readGoal } from "../goals/read.js";
import { withPlainQuotes } from "../phrases.js";
import { asUsedTo, changedPreference, endedAttitude, withLastingFondness } from "./change-of-mind.js";
import { type Clause, clausesOf, sentencesOf, withoutEndMarks } from "./clauses.js";
import { REDACTED } from "./credentials.js";
import { withMeasure, withObject, withSubject } from "./ellipsis.js";
import { type ClauseKind, isSpecific, kindOf } from "./kinds.js";
import { ownLines } from "./own-words.js";
import { Mentions } from "./pronouns.js";
import { Quotes, SPEECH, TITLE } from "./quotes.js";
import { referentsOf, referentsOfThing, thingSpokenOf } from "./referents.js";
import { type Word, wordsOf } from "./words.js";

const LONGEST_FACT = 280;
const ASKS_FOR_AGREEMENT = /, (?:right|correct|no|yes|(?:do|did|is|was|are|have)n'?t \w+)\?+$/i;
const TAKES_IT_BACK =
  /^(?:(?:lol|haha|nah|no),? )?(?:just kidding|jk|j\/k|kidding|not really|i wish|i'm (?:just )?(?:kidding|joking))\W*$/i;
const REPORTS_SPEECH = /\b(?:said|says|wrote|writes|asked|goes|was like|told \w+|claims?|dreamt|dreamed)$/i;
const REACTION =
  /^(?:that|this)(?:'s| is| was| sounds| looks| works| helps| makes)\b|^(?:sounds|thanks|thank you|great|perfect)\b/i;
/** A statement that a question or request gives as its reason. */
const REASON = /\b(?:since|because|given that|considering(?: that)?|now that|seeing as) ((?:i|im|my|we|our)\b[^,]*)/i;
const ROLE =
  /^(?:as|being) (an? (?!result|rule|test|joke|start|kid|child|teen|matter|follow|first|next|last|side|reminder)[^,]{2,50}),/i;
const EXAMPLE = /^(.+?\w),? (?:like|such as|especially) (\p{Lu}[\p{L}.'-]*(?: \p{Lu}[\p{L}.'-]*){0,3}|["'*].["'*])$/u;
const POINTING_WORD = /\b(?:it|its|they|them|their|he|him|his|she|her|this|that|these|those|ones?|there|same)\b/i;

/** What one turn has said so far. */
interface Turn {
  facts: string[];
  mentions: Mentions;
  /** The last like or dislike, while the turn is still on that subject. */
  attitude: AttitudeWords | null;
  /** It is on the subject of one work or place, whose parts ("the plot") mean nothing by themselves. */
  isReviewing: boolean;
  isCorrecting: boolean;
  /** The clause said last, in this sentence or the one before. */
  previous?: string;
}

/** The facts that one turn by the user states: short, self-contained, in their own words and in the order said. */
export function extractFacts(content: string): string[] {
  const plain = withPlainQuotes(content);
  const quotes = new Quotes();
  const turn: Turn = { facts: [], mentions: new Mentions(), attitude: null, isReviewing: false, isCorrecting: false };
  let factsBefore = 0;
  const sentences = ownLines(plain).flatMap((line) => sentencesOf(quotes.hide(line)));
  const clauses = sentences.map(clausesOf);
  for (const [index, sentence] of sentences.entries()) {
    if (TAKES_IT_BACK.test(sentence)) turn.facts.length = factsBefore;
    factsBefore = turn.facts.length;
    if (!ASKS_FOR_AGREEMENT.test(sentence)) readSentence(sentence, clauses[index] ?? [], clauses[index + 1]?.[0], turn);
  }
  const facts = turn.facts.map((fact) => quotes.restore(fact)).filter((fact) => !fact.includes(REDACTED));
  const [first] = facts;
  if (facts.length === 1 && first !== undefined && lettersOf(first) === lettersOf(plain)) return [content.trim()];
  return [...new Set(facts.filter((fact) => fact.length <= LONGEST_FACT).map(capitalised))];
}

function readSentence(sentence: string, clauses: Clause[], following: Clause | undefined, turn: Turn): void {
  if (TAKES_IT_BACK.test(clauses.at(-1)?.text ?? "")) return;
  const isQuestion = /\?\W*$/.test(sentence);
  let isAsking = false;
  for (const [index, clause] of clauses.entries()) {
    if (clause.topic) turn.mentions.add(referentsOf(clause.topic, wordsOf(clause.topic)));
    turn.isCorrecting ||= clause.isCorrection;
    if (clause.text === "") continue;
    const next = clauses[index + 1] ?? following;
    const spoken = withSubject(clause, clauses[index - 1]);
    const takenBack = asUsedTo(spoken, next);
    const text = withMeasure(withObject(takenBack, turn.previous), turn.previous);
    turn.previous = text;
    const words = wordsOf(text);
    // "Is it true that I snore and I talk in my sleep?" asks about both. So does a question mark alone.
    const isAsked: boolean = isAsking
      ? clause.link === "and" || (isQuestion && /^(?:but|so)$/.test(clause.link))
      : index === clauses.length - 1 && isQuestion;
    const kind = kindOf(text, words);
    const isQuestioned: boolean = isAsked && takenBack === spoken && !clause.isAnnounced && kind !== "instruction";
    if (kind === "supposing" || REPORTS_SPEECH.test(text)) return;
    isAsking = isQuestioned || kind === "asking";
    readClause({ text, words, kind: isQuestioned ? "asking" : kind, next }, turn);
  }
}

interface Said {
  text: string;
  words: Word[];
  kind: ClauseKind;
  next?: Clause | undefined;
}

function readClause(said: Said, turn: Turn): void {
  const { text, words, kind } = said;
  const resolved = text.includes(SPEECH) ? null : (turn.mentions.resolve(text, words) ?? ifSelfContained(text));
  const attitude = kind === "own" && resolved !== null ? parseAttitude(resolved) : null;
  const fact = resolved === null ? null : factOf(said, resolved, attitude, turn);
  if (resolved !== null && (kind === "steering" || kind === "chatter")) turn.facts.push(...changedPreference(resolved));
  if (fact !== null) {
    turn.facts.push(...(turn.isCorrecting ? [`Correction: ${fact}`] : withExampleApart(fact)));
    turn.isCorrecting = false;
  }

  noteSubject(said, resolved, attitude, turn);
  if (fact !== null && TITLE.test(text)) turn.isReviewing = true;
  if (kind === "asking" || kind === "steering") readAside(text, turn);
}

/** A goal or a change of mind that names its thing is worth keeping, whatever a pronoun in the rest of it may mean. */
function ifSelfContained(text: string): string | null {
  if (readGoal(text)?.matter.length) return text;
  const ending = readEnding(text);
  return ending && ending.kind !== "remark" && !POINTING_WORD.test(ending.thing) ? text : null;
}

/** Records what the turn is now about, for the clauses that follow. */
function noteSubject(
  { text, words, kind }: Said,
  resolved: string | null,
  attitude: AttitudeWords | null,
  turn: Turn,
): void {
  if (REACTION.test(text)) turn.mentions.forgetThings();
  else if (resolved === text || resolved === null || attitude) {
    // A clause that leans on a pronoun is still about the same thing, so it brings no new mention.
    const isAside = resolved === null && /^(?:he|she|it|they|his|her|its|their)\b/i.test(text);
    const thing = attitude?.target ?? (resolved === null ? undefined : thingSpokenOf(resolved, words));
    if (!isAside) turn.mentions.add(thing ? referentsOfThing(thing) : referentsOf(text, words));
  }
  if (kind === "asking" || (kind === "own" && resolved !== null)) turn.attitude = attitude;
  if (attitude) turn.isReviewing ||= isWork(attitude);
  else if (kind === "asking") turn.isReviewing = false;
}

function isWork({ target }: AttitudeWords): boolean {
  const { medium, isName } = readTarget(target);
  return medium !== null || isName;
}

function factOf(
  { text, words, kind, next }: Said,
  resolved: string,
  attitude: AttitudeWords | null,
  turn: Turn,
): string | null {
  if (kind === "instruction") return resolved.replace(/^(?:can|could|would) you /i, "");
  if (kind === "other") {
    // What follows a like or dislike is a review of the thing, and "it is slow" is seldom worth a guess at "it".
    const isGuess = resolved !== text && /^(?:it|they)/i.test(text) && !isSpecific(words);
    return (turn.attitude && !/\d/.test(text)) || isGuess ? null : resolved;
  }
  if (kind !== "own") return null;
  if (isPartOfReview(attitude?.target ?? / f(?:ind|ound) (.*)/.exec(text)?.[1] ?? "", turn)) {
    return attitude && endedAttitude(attitude, resolved, next);
  }
  if (!attitude) return withLastingFondness(resolved, next);
  // After "I used to love X", a pronoun that would make it a present love must mean something else.
  const isRevived = resolved !== text && turn.attitude?.tense === "habit" && turn.attitude.stance === attitude.stance;
  if (isRevived && !/\b(?:still|again)\b/i.test(text)) return null;
  return endedAttitude(attitude, resolved, next) ?? resolved;
}

/** "I like crime writers such as Tana French" is two likings, and either may end without the other. */
function withExampleApart(fact: string): string[] {
  const [, general = "", example] = EXAMPLE.exec(fact) ?? [];
  const attitude = example ? parseAttitude(general) : null;
  if (!example || !attitude || attitude.isChoice || !attitude.target.includes(" ")) return [fact];
  const at = general.lastIndexOf(attitude.target);
  return at === -1 ? [fact] : [general, general.slice(0, at) + example];
}

/** "The plot" or "the hazy vocals", said of something that was named before. */
function isPartOfReview(thing: string, turn: Turn): boolean {
  if (!/^[Tt]he [a-z][^\p{Lu}\d"*]*$/u.test(thing)) return false;
  return turn.isReviewing || (turn.attitude !== null && thing.split(" ").length > 3);
}

/** Finds the statement inside a question or request: "As a nurse, what ...?", "What can I cook, given that I ...?". */
function readAside(text: string, turn: Turn): void {
  const role = ROLE.exec(text)?.[1];
  const reason = /\b(?:how long|ever|been|years?|months?|weeks?|days?|is it|just)\b.*\b(?:since|because)\b/i.test(text)
    ? undefined
    : REASON.exec(text)?.[1];
  for (const aside of [role && `I am ${role}`, reason]) {
    if (!aside) continue;
    const words = wordsOf(aside);
    if (kindOf(aside, words) === "own") readClause({ text: aside, words, kind: "own" }, turn);
  }
}

function lettersOf(text: string): string {
  return withoutEndMarks(text.replace(/\s+/g, " ").replace(/["']/g, "").trim());
}

/** Only an English word gets a capital: "pnpm" and "iOS" are names. */
function capitalised(fact: string): string {
  return fact
    .replace(/^i(m|ve) /i, "I'$1 ")
    .replace(/^[a-z]+(?=[ ',])/, (word) =>
      wordsOf(word)[0]?.isKnown ? word.charAt(0).toUpperCase() + word.slice(1) : word,
    );
}
