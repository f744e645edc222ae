// The date that ChatGPT, Claude and diaries put before a line.
import { MnemosError } from "../memory/errors.js";
import { isFuture } from "../memory/fields.js";
import type { DateReader } from "./dates.js";
import { atLine } from "./import-error.js";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const TIME = "(?:(?:T|,? )\\d\\d?:\\d\\d(?::[\\d.]+)?(?: ?[ap]m)?(?:Z| UTC|[+-]\\d\\d:\\d\\d)?)?";
const DAY = `(?:${[
  "\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?",
  "\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}",
  `${MONTH} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}`,
  `\\d\\d?(?:st|nd|rd|th)? ${MONTH},? \\d{4}`,
].join("|")})${TIME}`;
const WHOLE_MONTH = `\\d{4}-\\d\\d|${MONTH} \\d{4}`;
const NO_DATE = "(?:date )?(?:unknown|unavailable|not available)(?: date)?|no date(?: available)?|undated|n/a";

const BRACKETED = new RegExp(
  `^[[(](?:(?<day>${DAY})|(?<month>${WHOLE_MONTH})|${NO_DATE})[\\])](?!\\()[.:,]?\\s*(?:[-–—:]\\s+)?`,
  "i",
);
/** With no brackets it takes a separator, since a sentence can begin with a date. Two dates are a period. */
const BARE = new RegExp(`^(?<day>${DAY})(?:[:.]?$|[:.]\\s+|\\s+[-–—|]\\s+|\\t+)(?!\\s|${DAY})`, "i");

export type DateSplitter = (text: string, line: number) => { text: string; at?: string };

export function hasDatePrefix(text: string): boolean {
  return BRACKETED.test(text) || BARE.test(text);
}

/** A day that is still to come, or that no calendar has, is not when the line was said, and stays in its text. */
export function dateSplitter(readDate: DateReader, now: string): DateSplitter {
  const read = (written: string): string | undefined => {
    try {
      return readDate(written, "the date");
    } catch (error) {
      if (error instanceof MnemosError && !error.details.isAmbiguous) return undefined;
      throw error;
    }
  };
  return (text, line) => {
    const found = BRACKETED.exec(text) ?? BARE.exec(text);
    if (!found) return { text };
    const { day, month } = found.groups ?? {};
    const rest = text.slice(found[0].length);
    const written = day ?? (month && (/^\d/.test(month) ? `${month}-01` : `1 ${month}`));
    if (!written) return { text: rest };
    const at = atLine(line, () => read(written));
    return at && !isFuture(at, now) ? { text: rest, at } : { text };
  };
}
