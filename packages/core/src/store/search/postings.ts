const NONE: readonly number[] = [];
/** Roughly, on V8: a map entry, and a row's share of a list. */
const TOKEN_BYTES = 48;
const ROW_BYTES = 16;

/** For each key or term, the rows that carry it, mostly in ascending order. */
export class Postings {
  /** Most tokens are in one row only, which is kept without a list. */
  readonly #rows = new Map<string, number | number[]>();
  #count = 0;

  get bytes(): number {
    return this.#rows.size * TOKEN_BYTES + this.#count * ROW_BYTES;
  }

  has(token: string): boolean {
    return this.#rows.has(token);
  }

  rowsOf(token: string): readonly number[] {
    const rows = this.#rows.get(token) ?? NONE;
    return typeof rows === "number" ? [rows] : rows;
  }

  update(row: number, before: readonly string[], after: readonly string[]): void {
    if (before.length === after.length && before.every((token, i) => token === after[i])) return;
    for (const token of before) this.#remove(token, row);
    for (const token of after) this.#add(token, row);
    this.#count += after.length - before.length;
  }

  #add(token: string, row: number): void {
    const rows = this.#rows.get(token);
    if (Array.isArray(rows)) rows.push(row);
    else this.#rows.set(token, rows === undefined ? row : [rows, row]);
  }

  #remove(token: string, row: number): void {
    const rows = this.#rows.get(token);
    if (Array.isArray(rows) && rows.length > 1) rows.splice(rows.indexOf(row), 1);
    else this.#rows.delete(token);
  }
}
