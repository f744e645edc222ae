import type { WordLabel } from "../models/trained/ports.js";

export type SpanKind = "nothing" | "fact" | "passing" | "foreign" | "forget" | "private" | "action";

/** A run of a turn's words that the reader labels alike. */
export interface Span {
  kind: SpanKind;
  /** Its first and last word. */
  first: number;
  last: number;
  /** The mean probability of these labels over the words that made it a span. */
  share(...labels: WordLabel[]): number;
}

/** How likely it is that the span is a fact of either kind. */
export const sureness = (span: Span): number => span.share("lasting", "standing");
