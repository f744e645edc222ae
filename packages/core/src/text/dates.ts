// Reads a date or a time of day, by the fields that it gives.
import { createRequire } from "node:module";
import type { Chrono } from "chrono-node";
import { type Found, isOneOf, isTagged, type Token, wordsAsPhrase } from "./token.js";
import { MONTHS, NUMBER_WORDS, ORDINAL_WORDS, WEEKDAYS } from "./units.js";
import { wordSet } from "./word-lists.js";

type Fields = Record<string, number>;

const DAY_WORDS = wordSet("today tomorrow yesterday tonight");
/** Parts of a day or of a year, which a calendar date does not tell apart. */
const PARTS = [...wordSet("morning afternoon evening night spring summer autumn fall winter")];
const PERIODS = new Set([...wordSet("week weekend month quarter year"), ...PARTS]);
const LEADS_TO_YEAR = wordSet("in since until before after during of from by through between");
const LEADS_TO_MONTH = wordSet("to for is due last next this every early late mid");
/** As are all the short forms, such as "Jan". */
const MONTHS_THAT_ARE_ALSO_WORDS = wordSet("march april june august");
const YEAR = /^(?:1[5-9]|20)\d\d$/;
const CALENDAR_UNIT = /^(?:day|week|month|year)s?$/;
const ISO_DATE = /^[12]\d{3}-\d\d-\d\d$/;
const DAY_OF_MONTH = /^(\d\d?)(?:st|nd|rd|th)?$/;
const CLOCK = /^(?<hours>\d\d?)(?:[:.](?<minutes>\d\d))?(?<half>[ap]\.?m)?$/;
const HALF_OF_DAY = /^[ap]\.?m$/;

let chrono: Chrono | undefined;

const dateOf = (fields: Fields, length: number, loose?: boolean): Found => ({
  measure: { dimension: "date", fields, loose },
  length,
});

/** How many tokens "yesterday", "last week" or "two days ago" takes, or 0. */
function relativeLength([first, second, third]: readonly Token[]): number {
  const [word, next] = [first?.lower ?? "", second?.lower ?? ""];
  if (DAY_WORDS.has(word)) return 1;
  if (isOneOf(first, "last", "next", "this") && (PERIODS.has(next) || WEEKDAYS.has(next))) return 2;
  const isCount = /^\d+$/.test(word) || NUMBER_WORDS.has(word) || isOneOf(first, "a", "an", "few", "several");
  return isCount && CALENDAR_UNIT.test(next) && isOneOf(third, "ago") ? 3 : 0;
}

const yearsAhead = (phrase: string): number => Number(phrase.includes(" next ")) - Number(phrase.includes(" last "));

/** No finer than the phrase is: "last month" names no day. Of a season, only the year is known. */
function resolve(phrase: string, saidAt: string): Fields {
  chrono ??= (createRequire(import.meta.url)("chrono-node/en") as { casual: Chrono }).casual;
  // Tokens are cached by the day, so the hour must not matter.
  const noon = new Date(`${saidAt.slice(0, 10)}T12:00:00Z`);
  const start = chrono.parse(phrase, { instant: noon, timezone: 0 })[0]?.start;
  const part = PARTS.findIndex((each) => phrase.includes(each));
  const within = part === -1 ? undefined : { part };
  if (!start) return { year: Number(saidAt.slice(0, 4)) + yearsAhead(phrase), ...within };
  const precision = phrase.includes("year") ? 1 : /month|quarter/.test(phrase) ? 2 : 3;
  const parts = (["year", "month", "day"] as const).slice(0, precision);
  return { ...Object.fromEntries(parts.map((field) => [field, start.get(field) ?? 0])), ...within };
}

function dayOf(token: Token | undefined): number | undefined {
  const day = Number(DAY_OF_MONTH.exec(token?.lower ?? "")?.[1] ?? ORDINAL_WORDS.get(token?.lower ?? ""));
  return day >= 1 && day <= 31 ? day : undefined;
}

/** "May", "March" and "Jan" are months only beside a number or after a word that leads to a time. */
function monthAt(tokens: readonly Token[], at: number): number | undefined {
  const [before = "", word = "", after] = [tokens[at - 1]?.lower, tokens[at]?.lower, tokens[at + 1]];
  const month = MONTHS.get(word);
  if (!month || (word.length > 3 && !MONTHS_THAT_ARE_ALSO_WORDS.has(word))) return month;
  const isLedTo = LEADS_TO_YEAR.has(before) || LEADS_TO_MONTH.has(before) || /^\d/.test(before);
  const opensName = after?.isName || isTagged(after, "POSS");
  return /^\d/.test(after?.lower ?? "") || (isLedTo && !opensName) ? month : undefined;
}

/** A weekday, a day, a month and a year, any of which may be left out: "Friday, the 3rd of May", "May 3, 2024". */
function calendarDate(tokens: readonly Token[], at: number): Found | undefined {
  const fields: Fields = {};
  let next = at;
  const take = (field: string, valueAt: (place: number) => number | undefined): void => {
    const place = next > at && isOneOf(tokens[next], ",", "the", "of") ? next + 1 : next;
    const value = valueAt(place);
    if (value === undefined) return;
    fields[field] = value;
    next = place + 1;
  };
  const isBeforeMonth = (place: number): boolean =>
    monthAt(tokens, isOneOf(tokens[place + 1], "of") ? place + 2 : place + 1) !== undefined;
  const isDayAlone = (place: number): boolean =>
    isOneOf(tokens[place - 1], "the") &&
    /\d[a-z]/.test(tokens[place]?.lower ?? "") &&
    !isTagged(tokens[place + 1], "NOUN");

  take("weekday", (place) => WEEKDAYS.get(tokens[place]?.lower.replace(/days$/, "day") ?? ""));
  take("day", (place) => (isBeforeMonth(place) || isDayAlone(place) ? dayOf(tokens[place]) : undefined));
  take("month", (place) => monthAt(tokens, place));
  if (fields.month && !fields.day) take("day", (place) => dayOf(tokens[place]));
  if (fields.month)
    take("year", (place) => (YEAR.test(tokens[place]?.lower ?? "") ? Number(tokens[place]?.lower) : undefined));
  return next > at ? dateOf(fields, next - at, !fields.month) : undefined;
}

/** "2026-03-01", "Q3", or a year after a word that leads to one. */
function numericDate(tokens: readonly Token[], at: number): Found | undefined {
  const { lower } = tokens[at] as Token;
  const [year, month, day] = ISO_DATE.test(lower) ? lower.split("-").map(Number) : [];
  if (year && month && day && month <= 12 && day <= 31) return dateOf({ year, month, day }, 1);
  if (/^q[1-4]$/.test(lower)) return dateOf({ quarter: Number(lower[1]) }, 1);
  const endsRange = isOneOf(tokens[at - 1], "to", "and") && YEAR.test(tokens[at - 2]?.lower ?? "");
  const isLedTo = endsRange || LEADS_TO_YEAR.has(tokens[at - 1]?.lower ?? "");
  const countsThings = isTagged(tokens[at + 1], "NOUN") && tokens[at + 1]?.lower.endsWith("s");
  return YEAR.test(lower) && isLedTo && !countsThings ? dateOf({ year: Number(lower) }, 1) : undefined;
}

function clockTime(tokens: readonly Token[], at: number): Found | undefined {
  const [token, next] = [tokens[at] as Token, tokens[at + 1]];
  const time = (value: number, length: number, loose = false): Found => ({
    measure: { dimension: "clock", fields: { value }, loose },
    length,
  });
  if (isOneOf(token, "noon", "midday", "midnight")) return time(token.lower === "midnight" ? 0 : 12 * 60, 1);
  const { hours, minutes = "0", half: attached } = CLOCK.exec(token.lower)?.groups ?? {};
  const apart = HALF_OF_DAY.exec(next?.lower ?? "")?.[0];
  const half = attached ?? apart;
  if (hours === undefined || Number(hours) > 24 || (!half && !token.lower.includes(":"))) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.startsWith("p") ? 12 : 0) : Number(hours);
  const mayBeEitherHalf = !half && hour <= 12 && !hours.startsWith("0");
  return time(hour * 60 + Number(minutes), apart ? 2 : 1, mayBeEitherHalf);
}

/** A date such as "last Friday" is resolved against `saidAt`. */
export function timeAt(tokens: readonly Token[], at: number, saidAt: string): Found | undefined {
  const length = relativeLength(tokens.slice(at, at + 3));
  if (length > 0) return dateOf(resolve(wordsAsPhrase(tokens.slice(at, at + length)), saidAt), length, true);
  return numericDate(tokens, at) ?? calendarDate(tokens, at) ?? clockTime(tokens, at);
}
