import { sentencesOf } from "../text/sentences.js";
import { termsOf } from "../text/terms.js";

/** A text with no stops is searched in stretches of this length. */
const STRETCH = /.{1,200}(?=\s|$)|.{1,200}/gsu;

/** Where the sentence begins that has the most of the query's words, the rarer in this text the better. */
export function placeOfMatch(text: string, query: string): number {
  const wanted = new Set(termsOf(query));
  const stretches = sentencesOf(text).flatMap((sentence) => sentence.match(STRETCH) ?? []);
  const matched = stretches.map((stretch) => termsOf(stretch).filter((term) => wanted.has(term)));
  const uses = Map.groupBy(matched.flat(), (term) => term);
  const scores = matched.map((terms) => terms.reduce((sum, term) => sum + 1 / (uses.get(term)?.length ?? 1), 0));
  const best = stretches[scores.indexOf(scores.reduce((most, score) => Math.max(most, score), 0))];
  return best === undefined ? 0 : text.indexOf(best.trim());
}

/** At most `length` characters, which begin no later than `place` and hold as much as they can from there on. */
export function excerpt(text: string, length: number, place = 0): string {
  if (text.length <= length) return text;
  const start = place < length / 3 ? 0 : Math.min(place, text.length - length);
  const kept = text.slice(start, start + length).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${start > 0 ? "…" : ""}${kept}${start + length < text.length ? "…" : ""}`;
}
