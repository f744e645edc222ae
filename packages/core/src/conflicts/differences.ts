// How the words of two statements differ, as far as code can be sure of it.

import { KINDS } from "../claims/kinds.js";
import { compareMeasures, type MeasureRelation } from "../text/compare-measures.js";
import { ARTICLES, FIRST_PERSON } from "../text/function-words.js";
import { verbBase } from "../text/tagger.js";
import { isDate, isFigure, isTagged, type Token } from "../text/token.js";
import { type OrderedPair, tokensOfSide } from "./ordered-pair.js";
import type { Side } from "./verdict.js";

const COMPARISON = "[<>≤≥≠±]=?|[!=]=";
/** One that no number has taken in. */
const MINUS = String.raw`−|-(?=\p{Sc})`;
/** One that no figure is read with. */
const RARE_CURRENCY = String.raw`(?![$€£¥₹])\p{Sc}`;
const SIGNS = new RegExp([COMPARISON, MINUS, RARE_CURRENCY].join("|"), "gu");
/** Words around which two things can swap places and mean the same. */
const SYMMETRIC = new Set(["be", "and", "or", "of", "with", "as"]);
const QUOTED_WORDS = 12;

function compareFigures(a: Token, b: Token): MeasureRelation {
  if (a.measure && b.measure) return compareMeasures(a.measure, b.measure);
  return a.lower === b.lower ? "same" : "differs";
}

const signsOf = ({ text }: Side): string => (text.match(SIGNS) ?? []).join(" ");

/** "On 3 June" stands where "tomorrow" does. */
const withBareDates = (words: readonly Token[]): Token[] =>
  words.filter(({ lower }, at) => lower !== "on" || !words.slice(at + 1, at + 2).some(isDate));

export interface FigureChange {
  relation: MeasureRelation;
  /** The pairs of figures that are not the same. */
  changed: [Token, Token][];
}

/** How the figures compare in two statements whose other words are the same; `undefined` for any other two. */
export function figureChange({ older, newer }: OrderedPair): FigureChange | undefined {
  const [before, after] = [withBareDates(tokensOfSide(older)), withBareDates(tokensOfSide(newer))];
  if (before.length !== after.length || signsOf(older) !== signsOf(newer)) return undefined;
  const aligned = before.map((word, index): [Token, Token] => [word, after[index] as Token]);
  const figures = aligned.filter((words) => words.every(isFigure));
  const isOtherwiseSame = aligned.every((words) => figures.includes(words) || words[0].lower === words[1].lower);
  if (figures.length === 0 || !isOtherwiseSame) return undefined;
  const relations = figures.map((words) => compareFigures(...words));
  const relation = (["unrelated", "differs", "overlaps"] as const).find((each) => relations.includes(each)) ?? "same";
  return { relation, changed: figures.filter((_, index) => relations[index] !== "same") };
}

function lacksExactWord(words: readonly Token[], others: readonly Token[]): boolean {
  const otherText = others.map(({ lower }) => lower).join(" ");
  const hasFigure = (word: Token): boolean => others.some((other) => compareFigures(word, other) === "same");
  const hasName = ({ lower, key }: Token): boolean =>
    ` ${otherText} `.includes(` ${lower} `) || others.some((other) => other.key === key);
  return words.some((word) => (isFigure(word) ? !hasFigure(word) : word.isName && !hasName(word)));
}

/** "A owes B" and "B owes A"; "from Oslo to Rome" and "from Rome to Oslo". */
function swapsRoles(before: readonly Token[], after: readonly Token[]): boolean {
  const placeOf = ({ lower }: Token): number => after.findIndex((word) => word.lower === lower);
  const isOnce = (word: Token): boolean =>
    [before, after].every((words) => words.filter(({ lower }) => lower === word.lower).length === 1);
  const shared = before.filter((word) => !isTagged(word, "DET", "POSS") && isOnce(word));
  const things = shared.filter((word) => !isTagged(word, "AUX", "ADP", "ADV", "CCONJ", "PART"));
  const isCrossed = (pivot: Token): boolean =>
    things.some((word) => word.start < pivot.start && placeOf(word) > placeOf(pivot)) &&
    things.some((word) => word.start > pivot.start && placeOf(word) < placeOf(pivot));
  return shared.some((pivot) => !SYMMETRIC.has(verbBase(pivot.lower)) && isCrossed(pivot));
}

/** Whether one has a figure, a name or a sign that the other lacks, or their parts have swapped roles. */
export function differExactly({ older, newer }: OrderedPair): boolean {
  const [before, after] = [tokensOfSide(older), tokensOfSide(newer)];
  return (
    signsOf(older) !== signsOf(newer) ||
    lacksExactWord(before, after) ||
    lacksExactWord(after, before) ||
    swapsRoles(before, after)
  );
}

/** Each names another thing of one listed kind, as with "metric" and "imperial", which look alike to the model. */
export function nameAlternatives({ older, newer }: OrderedPair): boolean {
  const [before, after] = [tokensOfSide(older), tokensOfSide(newer)];
  const ownKinds = (words: readonly Token[], others: readonly Token[]): string[] =>
    words.flatMap(({ lower, key }) => (others.some((other) => other.key === key) ? [] : (KINDS.get(lower) ?? [])));
  const kinds = ownKinds(before, after);
  return ownKinds(after, before).some((kind) => kinds.includes(kind));
}

/** They differ only in articles, in endings, and in "I" for "User". */
export function haveSameWords(pair: OrderedPair): boolean {
  const spell = (side: Side): string =>
    tokensOfSide(side)
      .filter(
        (word) =>
          !FIRST_PERSON.has(word.lower) && word.lower !== "user" && word.pos !== "POSS" && !ARTICLES.has(word.lower),
      )
      .map(({ lower }) => verbBase(lower))
      .join(" ");
  const [a, b] = [pair.older.reading.claim, pair.newer.reading.claim];
  const isSameClaim = a?.subject === b?.subject && a?.modality === b?.modality;
  return isSameClaim && spell(pair.older) === spell(pair.newer) && !differExactly(pair);
}

/** For evidence: the words that only one of the two has. */
export function describeDifference({ older, newer }: OrderedPair): string {
  const [before, after] = [tokensOfSide(older), tokensOfSide(newer)];
  const only = (words: readonly Token[], others: readonly Token[]): string => {
    const own = words.filter((word) => !others.some(({ lower }) => lower === word.lower)).map(({ text }) => text);
    return own.slice(0, QUOTED_WORDS).join(" ") + (own.length > QUOTED_WORDS ? " …" : "");
  };
  const [gone, added] = [only(before, after), only(after, before)];
  if (gone && added) return `The older has "${gone}" where the newer has "${added}".`;
  if (gone || added) return gone ? `Only the older has "${gone}".` : `Only the newer has "${added}".`;
  return "They have the same words in another order.";
}
