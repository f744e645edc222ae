import { lookUp } from "./columns.js";
import type { Values } from "./findings.js";

const COUNT = ["count", "total", "totalcount"];
const NEXT = ["next", "nextpage", "nextcursor", "nextpagetoken", "hasmore", "hasnext"];

/** What an API says of a page, which is no fact. */
export const PAGE_KEYS = [...COUNT, ...NEXT, "previous", "page", "pagesize", "limit", "offset", "pagination"];

/** Follows the pages of a file, to tell whether they add up to what they say there is. */
export class Pages {
  /** A page has said how many rows there are. */
  isCounted = false;
  #rows = 0;
  #open: { line: number; problem: string } | undefined;
  #short: { line: number; problem: string } | undefined;

  add(page: Values, rows: number, line: number): void {
    const about = { ...page, ...(lookUp(page, ["pagination", "meta"]) as Values | undefined) };
    const count = lookUp(about, COUNT);
    const hasNext = Boolean(lookUp(about, NEXT));
    this.#rows += rows;
    const isShort = typeof count === "number" && this.#rows < count;
    const problem = isShort
      ? `the file holds ${this.#rows} of the ${count} rows that it says there are`
      : "the file says that there is a next page";
    this.#open = isShort || hasNext ? { line, problem } : undefined;
    this.isCounted ||= typeof count === "number";
    // What follows a last page is another list, such as another user's.
    if (isShort && about.next === null) this.#short ??= this.#open;
    if (!this.#open || about.next === null) this.#rows = 0;
  }

  get missing(): { line: number; problem: string } | undefined {
    return this.#short ?? this.#open;
  }
}
