/** A quantity or a time, by value. */
export interface Measure {
  /** `date`, `clock`, `count`, `ordinal`, `version`, a currency or a physical dimension. */
  dimension: string;
  /** `value` for a quantity; those of `year`, `month`, `day` and `weekday` that a date gives. */
  fields: Record<string, number>;
  hedge?: "rough" | "above" | "below";
  /** The unit as written, which tells a conversion from a change. */
  unit?: string;
  /** A time of day with no am or pm, or a date that depends on when it was said. */
  loose?: boolean;
}

/** A word, a fixed phrase or a measure. */
export interface Token {
  text: string;
  /** Lower case, with contractions written out. */
  lower: string;
  /** The dictionary form. */
  base: string;
  /** The base of its usual synonym. */
  word: string;
  /** What it is compared and indexed by. */
  key: string;
  /** A Universal Dependencies tag, or `POSS` for a possessive ending. */
  pos: string;
  /** A proper name or an identifier. */
  name: boolean;
  /** It is in the tagger's English vocabulary. */
  known: boolean;
  start: number;
  end: number;
  measure?: Measure;
}

export function among(table: { has(word: string): boolean }, token: Token | undefined): boolean {
  return token !== undefined && (table.has(token.lower) || table.has(token.base) || table.has(token.word));
}

export function lookUp<Value>(table: ReadonlyMap<string, Value>, token: Token | undefined): Value | undefined {
  return token && (table.get(token.lower) ?? table.get(token.base) ?? table.get(token.word));
}

export function wording(tokens: readonly Token[]): string {
  return tokens
    .filter((token) => token.pos !== "PUNCT")
    .map((token) => token.lower)
    .join(" ");
}

/** One token in the place of a run of them. */
export function fuse(run: readonly Token[], changes: Partial<Token>): Token {
  const first = run[0] as Token;
  const lower = run.map((token) => token.lower).join(" ");
  const text = run.map((token) => token.text).join(" ");
  return { ...first, text, lower, base: lower, word: lower, key: lower, end: (run.at(-1) as Token).end, ...changes };
}
