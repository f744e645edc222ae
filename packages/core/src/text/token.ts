/** A quantity or a time, by value. */
export interface Measure {
  /** `date`, `clock`, `count`, `ordinal`, `version`, `money` or a physical dimension. */
  dimension: string;
  /** `value` for a quantity; those of `year`, `month`, `day` and `weekday` that a date gives. */
  fields: Record<string, number>;
  hedge?: "rough" | "above" | "below";
  /** A currency, or the size of the unit that was written, which tells a conversion from a change. */
  unit?: string;
  /** A time of day with no am or pm, or a date that depends on when it was said. */
  loose?: boolean;
}

/** A measure that begins at some token, and how many tokens it takes. */
export interface Found {
  measure: Measure;
  length: number;
}

/** A word or a mark, as the tokenizer cuts it. */
export interface Piece {
  text: string;
  /** Lower case, with contractions written out. */
  lower: string;
  start: number;
  end: number;
}

/** A word, a fixed phrase or a measure, with what is known of it. */
export interface Token extends Piece {
  /** What it is compared and indexed by: its stem, or a measure's value. */
  key: string;
  /** A Universal Dependencies tag, or `POSS` for "'s". */
  pos: string;
  /** A proper name or an identifier. */
  isName: boolean;
  /** It is in the tagger's English vocabulary. */
  isKnown: boolean;
  measure?: Measure;
}

export const isTagged = (token: Token | undefined, ...tags: string[]): boolean => tags.includes(token?.pos ?? "");

export const isOneOf = (token: Pick<Piece, "lower"> | undefined, ...words: string[]): boolean =>
  words.includes(token?.lower ?? "");

export const isDate = (token: Token | undefined): boolean => token?.measure?.dimension === "date";

/** "Today" or "last month", as opposed to a weekday, which may recur. */
export const isRelativeDate = ({ measure }: Token): boolean => measure?.loose === true && "year" in measure.fields;

/** A quantity, a time, or a code with a digit in it. */
export const isFigure = ({ measure, lower }: Token): boolean => measure !== undefined || /\d/.test(lower);

/** In lower-case text a name shows only as a word that English lacks. */
export const looksNamed = (token: Token): boolean => token.isName || (!token.isKnown && token.pos !== "PUNCT");

/** The stretch of the text from the first of these tokens to the last. */
export function sourceOf(text: string, tokens: readonly Piece[]): string {
  return tokens.length === 0 ? "" : text.slice(tokens[0]?.start, tokens.at(-1)?.end);
}

/** The lower-case words, with a space on either side of each, in which to look for a phrase. */
export function wordsAsPhrase(tokens: readonly Token[]): string {
  return ` ${tokens.flatMap(({ pos, lower }) => (pos === "PUNCT" ? [] : `${lower} `)).join("")}`;
}
