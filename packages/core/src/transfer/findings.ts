// What a reader makes of a file, before any of it is checked or written.
import type { ImportSkip } from "../memory/api.js";
import { redactCredentials } from "../privacy/credentials.js";

const QUOTED_CHARACTERS = 100;
/** Enough beyond the quotation that a credential is not cut in two before it is looked for. */
const SEARCHED_CHARACTERS = 4_000;

export type Values = Record<string, unknown>;

/** One fact or message as a file gives it. */
export interface Row {
  values: Values;
  line: number;
  /** What the objects around it say of all their rows, such as the user. */
  outer?: Values;
  /** The headings and lead-ins that its text needs, outermost first. */
  titles?: string[];
  /** What it is about, where its text says so already. */
  subject?: string;
  /** The file's layout says that it no longer holds. */
  isEnded?: boolean;
}

export class Findings {
  readonly rows: Row[] = [];
  readonly conversations: Row[][] = [];
  readonly skipped: ImportSkip[] = [];
  readonly warnings: string[] = [];

  skip(line: number, content: string, reason: string): void {
    const words = redactCredentials(content.slice(0, SEARCHED_CHARACTERS)).replace(/\s+/g, " ").trim();
    const text = words.length > QUOTED_CHARACTERS ? `${words.slice(0, QUOTED_CHARACTERS).toWellFormed()}…` : words;
    this.skipped.push({ line, text, reason });
  }
}

export function isObject(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
