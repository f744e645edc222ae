import { CHAT, OWN_FACT, SURE_FACT } from "../memory/chat.js";
import { LIMITS } from "../memory/fields.js";
import type { EarlierTurn } from "../models/ports.js";
import type { Exchange, LabelledWord, ReaderModel } from "../models/trained/ports.js";
import { isAnotherLanguage } from "../text/language.js";
import { isQuestion, sentencesOf } from "../text/sentences.js";
import { isWordlike } from "../text/tokenizer.js";
import { type Worded, wordSpan } from "./facts.js";
import { ownWords } from "./own-words.js";
import { plainStatements } from "./plain-statements.js";
import { type Span, type SpanKind, sureness } from "./span.js";
import { spansOf } from "./spans.js";

/** What stands in a stored turn for words that the user asked not to be kept. */
export const NOT_KEPT = "[not kept]";
const MOST_REQUESTS_TO_FORGET = 4;
/** From this probability that the words are someone else's, they retire nothing. */
const DOUBTFUL_AUTHORSHIP = 0.15;
const PINNED_FROM = 0.4;
/** Forgetting and not keeping both lose words, and an action speaks for the user, so the reader must be this sure. */
const ACTED_ON_FROM = 0.5;
const LANGUAGE_SAMPLE = 600;

export interface Fact {
  text: string;
  /** It bounds what the fact may retire: see `SURE_FACT` and `OWN_FACT`. */
  confidence: number;
  pinned: boolean;
  hasContext: boolean;
}

export interface ForgetRequest {
  text: string;
  /** The index of the earlier turn that it points at, as "forget that" does. */
  earlierTurn: number | undefined;
}

export interface TurnReading {
  /** The turn as it may be stored. */
  kept: string;
  /** `null` when no trained reader has read it. */
  category: string | null;
  facts: Fact[];
  passing: string[];
  /** What the reader takes for someone else's words. */
  foreign: string[];
  forget: ForgetRequest[];
}

const NOTHING = { facts: [], passing: [], foreign: [], forget: [] };

/** In tenths, and below the bound. */
const under = (bound: number, share: number): number =>
  Math.min(Math.floor(10 * share), Math.round(10 * bound) - 1) / 10;

function factOf(span: Span, { text, context }: Worded): Fact {
  const share = sureness(span);
  const isDoubted = span.share("foreign") >= DOUBTFUL_AUTHORSHIP;
  const isSure = share >= SURE_FACT && !isDoubted;
  const doubtful = isDoubted ? under(OWN_FACT, share) : Math.max(OWN_FACT, under(SURE_FACT, share));
  return {
    text,
    confidence: isSure ? 1 : doubtful,
    pinned: isSure && span.share("standing") >= PINNED_FROM,
    hasContext: context !== undefined,
  };
}

type Stretch = Pick<LabelledWord, "start" | "end">;

/** What the reader did not see, such as a fenced block, may be the very thing that is not to be kept, so it goes too. */
function withoutStretches(text: string, unkept: readonly Stretch[], seen: readonly Stretch[]): string {
  if (unkept.length === 0) return text;
  const gaps = [{ end: 0 }, ...seen].map(({ end }, at) => ({ start: end, end: seen[at]?.start ?? text.length }));
  const unseen = gaps.filter(({ start, end }) => isWordlike(text.slice(start, end)));
  let [kept, from] = ["", 0];
  for (const { start, end } of [...unkept, ...unseen].sort((a, b) => a.start - b.start)) {
    const between = text.slice(from, Math.max(from, start));
    if (isWordlike(between) || kept === "") kept += between + NOT_KEPT;
    from = Math.max(from, end);
  }
  return kept + text.slice(from);
}

function categoryOf({ facts, passing, forget }: Omit<TurnReading, "category">, holdsOthers: boolean): string {
  if (forget.length > 0) return CHAT.forget;
  if (facts.length + passing.length > 0) return CHAT.stated;
  return holdsOthers ? CHAT.pasted : CHAT.other;
}

async function readEnglish(
  reader: ReaderModel,
  content: string,
  earlier: readonly EarlierTurn[],
): Promise<TurnReading> {
  const own = ownWords(content);
  const labelled = await reader.label({ earlier, user: own.text });
  const spans = spansOf(labelled.words, own.text);
  const isActedOn = (span: Span, label: "private" | "forget"): boolean =>
    span.kind === label && span.share("private", "forget") >= ACTED_ON_FROM;
  const stretchesOf = (isWanted: (span: Span) => boolean): Stretch[] =>
    spans
      .filter(isWanted)
      .map(({ first, last }) => ({ start: labelled.words[first]?.start ?? 0, end: labelled.words[last]?.end ?? 0 }));
  const toForget = stretchesOf((span) => isActedOn(span, "forget"));
  const notToKeep = stretchesOf((span) => isActedOn(span, "private"));
  const turns = [...earlier.map((turn) => turn.content), own.text];
  const pointsInto = ({ context }: Worded, stretches: readonly Stretch[]): boolean =>
    context?.turn === earlier.length && stretches.some(({ start, end }) => context.start < end && context.end > start);
  const withNoWordsOf = (stretches: readonly Stretch[], worded: Worded): Worded =>
    pointsInto(worded, stretches) ? { ...worded, text: worded.words, context: undefined } : worded;
  const wordSpans = (isWanted: (span: Span) => boolean): [Span, Worded][] =>
    spans
      .filter(isWanted)
      .slice(0, LIMITS.factsPerTurn)
      .flatMap((span) => {
        const worded = wordSpan(span, labelled, turns);
        return worded ? [[span, worded]] : [];
      });

  const requests = wordSpans((span) => isActedOn(span, "forget"))
    .slice(0, MOST_REQUESTS_TO_FORGET)
    .map(([, worded]) => withNoWordsOf(notToKeep, worded));
  // "... no, wipe that" takes back the same turn's words, and what goes on about a private matter is private too.
  const mayBeStored = (worded: Worded): boolean =>
    !pointsInto(worded, notToKeep) && !requests.some((request) => pointsInto(request, [worded]));
  const storable = (kind: SpanKind): [Span, Worded][] =>
    wordSpans((span) => span.kind === kind)
      .filter(([, worded]) => mayBeStored(worded))
      .map(([span, worded]) => [span, withNoWordsOf(toForget, worded)]);

  const reading = {
    kept: withoutStretches(content, notToKeep, labelled.words),
    facts: storable("fact").map(([span, worded]) => factOf(span, worded)),
    passing: storable("passing").map(([, { text }]) => text),
    foreign: stretchesOf(({ kind }) => kind === "foreign").map(({ start, end }) => own.text.slice(start, end)),
    forget: requests.map(({ text, context }) => ({
      text,
      earlierTurn: context && context.turn < earlier.length ? context.turn : undefined,
    })),
  };
  return { ...reading, category: categoryOf(reading, own.holdsOthers || reading.foreign.length > 0) };
}

/** What the user's turn holds. With no reader, only its plain statements are taken. */
export async function readTurn(
  reader: ReaderModel | null,
  { content, at, earlier }: { content: string; at: string; earlier: readonly EarlierTurn[] },
): Promise<TurnReading> {
  const own = ownWords(content).text.trim();
  if (isAnotherLanguage(own.slice(0, LANGUAGE_SAMPLE))) {
    return { ...NOTHING, kept: content, category: sentencesOf(own).every(isQuestion) ? CHAT.other : CHAT.unread };
  }
  if (reader) return readEnglish(reader, content, earlier);
  const facts = (await plainStatements(own, at)).map((text) => ({
    text,
    confidence: 1,
    pinned: false,
    hasContext: false,
  }));
  return { ...NOTHING, facts: facts.slice(0, LIMITS.factsPerTurn), kept: content, category: null };
}

/** What the reply says was done for the user. No word of it comes from what a tool returned, and none is pinned. */
export async function readActions(reader: ReaderModel, exchange: Required<Exchange>): Promise<Fact[]> {
  const user = ownWords(exchange.user).text;
  const reply = ownWords(exchange.outcome.reply).text;
  const labelled = await reader.label({ ...exchange, user, outcome: { ...exchange.outcome, reply } });
  const turns = [...exchange.earlier.map((turn) => turn.content), user, reply];
  return spansOf(labelled.words, reply)
    .filter((span) => span.kind === "action" && span.share("action") >= ACTED_ON_FROM)
    .flatMap((span) => wordSpan(span, labelled, turns) ?? [])
    .map(({ text, context }) => ({ text, confidence: 1, pinned: false, hasContext: context !== undefined }));
}
