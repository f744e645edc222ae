// The reader labels each word alone, so a fact can come out as half a clause, or in pieces. These mend that.
import { SURE_FACT } from "../memory/chat.js";
import type { LabelledWord } from "../models/trained/ports.js";
import { type Span, type SpanKind, sureness } from "./span.js";

const MOST_WORDS_ADDED = 8;
const MOST_WORDS_BETWEEN_PIECES = 3;
const ENDS_CLAUSE = /^(?:[,;:.!?–—](?:\s|$)|\n)/;
const ENDS_SENTENCE = /^(?:[.!?](?:\s|$)|\n)/;

/** With the character after it, since the stop in "2.10" ends nothing. */
const markAt = (text: string, { start, end }: LabelledWord): string => text.slice(start, end + 1);

/** Lets a fact that stops a few words short of a mark run on to it, unless that would make it a question. */
export function completeClauses(kinds: readonly SpanKind[], words: readonly LabelledWord[], text: string): SpanKind[] {
  const marks = words.map((word) => markAt(text, word));
  const endsClause = (at: number): boolean => ENDS_CLAUSE.test(marks[at] ?? "\n");
  const isSpare = (at: number): boolean => !endsClause(at) && (kinds[at] === "nothing" || kinds[at] === "passing");
  const whole = [...kinds];
  for (const [from, kind] of kinds.entries()) {
    if (kind !== "fact" || endsClause(from)) continue;
    let to = from + 1;
    while (to - from <= MOST_WORDS_ADDED && isSpare(to)) to += 1;
    if (endsClause(to) && !marks[to]?.startsWith("?")) whole.fill("fact", from, to);
  }
  return whole;
}

/** A doubtful piece, such as "I used to like jazz", belongs to the fact beside it in its sentence. */
export function joinPieces(spans: readonly Span[], words: readonly LabelledWord[], text: string): Span[] {
  const arePieces = (a: Span, b: Span): boolean =>
    a.kind === "fact" &&
    b.kind === "fact" &&
    Math.min(sureness(a), sureness(b)) < SURE_FACT &&
    b.first - a.last - 1 <= MOST_WORDS_BETWEEN_PIECES &&
    !words.slice(a.last, b.first + 1).some((word) => ENDS_SENTENCE.test(markAt(text, word)));
  const joined: Span[] = [];
  for (const span of spans.filter(({ kind }) => kind !== "nothing")) {
    const before = joined.at(-1);
    if (before && arePieces(before, span)) {
      const surer = sureness(before) > sureness(span) ? before : span;
      joined.splice(-1, 1, { ...surer, first: before.first, last: span.last });
    } else joined.push(span);
  }
  return joined;
}
