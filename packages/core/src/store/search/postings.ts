const NONE: readonly number[] = [];
/** Measured roughly on V8: a map entry with its array, and one more element. */
const LIST_BYTES = 96;
const ROW_BYTES = 10;

/** For each key or term, the rows that carry it, mostly in ascending order. */
export class Postings {
  readonly #lists = new Map<string, number[]>();
  bytes = 0;

  rowsOf(token: string): readonly number[] {
    return this.#lists.get(token) ?? NONE;
  }

  update(row: number, before: readonly string[], after: readonly string[]): void {
    if (before.length === after.length && before.every((token, i) => token === after[i])) return;
    for (const token of before) this.#remove(token, row);
    for (const token of after) this.#add(token, row);
  }

  #add(token: string, row: number): void {
    const rows = this.#lists.get(token);
    if (rows) rows.push(row);
    else this.#lists.set(token, [row]);
    this.bytes += rows ? ROW_BYTES : LIST_BYTES;
  }

  #remove(token: string, row: number): void {
    const rows = this.#lists.get(token);
    if (!rows) return;
    rows.splice(rows.indexOf(row), 1);
    if (rows.length === 0) this.#lists.delete(token);
    this.bytes -= rows.length === 0 ? LIST_BYTES : ROW_BYTES;
  }
}
