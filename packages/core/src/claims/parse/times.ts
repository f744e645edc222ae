import { createRequire } from "node:module";
import type { Chrono } from "chrono-node";
import { words } from "../lexicon/table.js";
import { MONTHS, NUMBER_WORDS, ORDINAL_WORDS, WEEKDAYS } from "../lexicon/units.js";
import type { Found } from "./amounts.js";
import { type Token, wording } from "./token.js";

const DAY_WORDS = words("today, tomorrow, yesterday, tonight");
const SPANS = words(
  "week, weekend, month, quarter, year, morning, afternoon, evening, night, spring, summer, autumn, fall, winter",
);
const BEFORE_YEAR = words("in, since, until, before, after, during, of, from, by, through, between");
const YEAR = /^(?:1[5-9]|20)\d\d$/;

let chrono: Chrono | undefined;

function resolve(text: string, at: string): Record<string, number> {
  chrono ??= (createRequire(import.meta.url)("chrono-node/en") as { casual: Chrono }).casual;
  const start = chrono.parse(text, { instant: new Date(at), timezone: 0 })[0]?.start;
  if (!start) return { year: Number(at.slice(0, 4)) + (text.startsWith("next") ? 1 : 0) };
  const parts = /year/.test(text)
    ? (["year"] as const)
    : /month|quarter/.test(text)
      ? (["year", "month"] as const)
      : (["year", "month", "day"] as const);
  return Object.fromEntries(parts.map((part) => [part, start.get(part) ?? 0]));
}

function relativeLength(tokens: readonly Token[], at: number): number {
  const [first = "", second = "", third] = tokens.slice(at, at + 3).map((token) => token.lower);
  if (DAY_WORDS.has(first)) return 1;
  if (/^(?:last|next|this)$/.test(first) && (SPANS.has(second) || WEEKDAYS.has(second))) return 2;
  return third === "ago" && (/^(?:\d+|an?|few|several)$/.test(first) || NUMBER_WORDS.has(first)) ? 3 : 0;
}

function dayOf(token: Token | undefined): number | undefined {
  const day = Number(
    /^(\d\d?)(?:st|nd|rd|th)?$/.exec(token?.lower ?? "")?.[1] ?? ORDINAL_WORDS.get(token?.lower ?? ""),
  );
  return day >= 1 && day <= 31 ? day : undefined;
}

/** "May", "March" and "Jan" are months only beside a number or after a word that leads to a time. */
function monthAt(tokens: readonly Token[], at: number): number | undefined {
  const token = tokens[at];
  const month = MONTHS.get(token?.lower ?? "");
  if (!token || !month || (token.lower.length > 3 && !/^(?:march|april|june|august)$/.test(token.lower))) return month;
  const [before, after] = [tokens[at - 1]?.lower ?? "", tokens[at + 1]];
  const led =
    /^(?:in|since|until|of|by|from|to|for|is|due|last|next|this|every|early|late|mid|before|after|\d.*)$/.test(before);
  return /^\d/.test(after?.lower ?? "") ||
    (led &&
      (token.lower.length > 3 || token.lower === "may" || before !== "is") &&
      !after?.name &&
      after?.pos !== "POSS")
    ? month
    : undefined;
}

function calendarDate(tokens: readonly Token[], at: number): Found | null {
  const fields: Record<string, number> = {};
  let next = at;
  const take = (field: string, value: number | undefined, skip = 0) => {
    if (value === undefined) return;
    fields[field] = value;
    next += 1 + skip;
  };
  const is = (offset: number, word: string) => Number(tokens[next + offset]?.lower === word);
  take("weekday", WEEKDAYS.get(tokens[next]?.lower.replace(/days$/, "day") ?? ""));
  const lead = next > at ? is(0, ",") || is(0, "the") : 0;
  const gap = is(lead + 1, "of");
  const dayAlone =
    /\d[a-z]/.test(tokens[next + lead]?.lower ?? "") &&
    tokens[next + lead - 1]?.lower === "the" &&
    tokens[next + lead + 1]?.pos !== "NOUN";
  if (monthAt(tokens, next + lead + 1 + gap) || dayAlone) take("day", dayOf(tokens[next + lead]), lead);
  const link = next > at ? is(0, "of") || is(0, ",") : 0;
  take("month", monthAt(tokens, next + link), link);
  if (fields.month && !fields.day) take("day", dayOf(tokens[next + is(0, "the")]), is(0, "the"));
  const year = tokens[next + is(0, ",")]?.lower ?? "";
  if (fields.month && YEAR.test(year)) take("year", Number(year), is(0, ","));
  return next > at ? { measure: { dimension: "date", fields, loose: !fields.month }, length: next - at } : null;
}

function numericDate(tokens: readonly Token[], at: number): Record<string, number> | null {
  const { lower } = tokens[at] as Token;
  const [year, month, day] = /^\d{4}-\d\d-\d\d$/.test(lower) ? lower.split("-").map(Number) : [];
  if (year && month && day) return { year, month, day };
  if (/^q[1-4]$/.test(lower)) return { quarter: Number(lower[1]) };
  const before = tokens[at - 1]?.lower ?? "";
  const endsRange = /^(?:to|and)$/.test(before) && YEAR.test(tokens[at - 2]?.lower ?? "");
  return YEAR.test(lower) &&
    (BEFORE_YEAR.has(before) || endsRange) &&
    !tokens[at + 1]?.lower.match(/^(?:euro|dollar|pound|user|unit)/)
    ? { year: Number(lower) }
    : null;
}

function clockTime(tokens: readonly Token[], at: number): Found | null {
  const { lower } = tokens[at] as Token;
  if (/^(?:noon|midday|midnight)$/.test(lower))
    return { measure: { dimension: "clock", fields: { value: lower === "midnight" ? 0 : 720 } }, length: 1 };
  const [, hours, minutes, attached] = /^(\d\d?)(?:[:.](\d\d))?([ap])?(?:\.?m)?$/.exec(lower) ?? [];
  const apart = /^([ap])\.?m$/.exec(tokens[at + 1]?.lower ?? "")?.[1];
  const half = (lower.endsWith("m") ? attached : undefined) ?? apart;
  if (hours === undefined || Number(hours) > 24 || (!half && !lower.includes(":"))) return null;
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const loose = !half && hour <= 12 && !hours.startsWith("0");
  return {
    measure: { dimension: "clock", fields: { value: hour * 60 + Number(minutes ?? 0) }, loose },
    length: apart ? 2 : 1,
  };
}

/** "Half past six", "quarter to three", or the British "half twelve". */
function spokenTime(tokens: readonly Token[], at: number): Found | null {
  const [part = "", link = ""] = tokens.slice(at, at + 2).map(({ lower }) => lower);
  const linked = link === "past" || (link === "to" && part === "quarter");
  const word = tokens[at + (linked ? 2 : 1)]?.lower ?? "";
  const hour = NUMBER_WORDS.get(word) ?? Number(word);
  if (!(part === "half" || (part === "quarter" && linked)) || !Number.isInteger(hour) || hour < 1 || hour > 12)
    return null;
  const minutes = (part === "half" ? 30 : 15) * (link === "to" ? -1 : 1);
  return {
    measure: { dimension: "clock", fields: { value: hour * 60 + minutes }, loose: true },
    length: linked ? 3 : 2,
  };
}

/** Reads a date or a time of day. One such as "last Friday" is resolved against `saidAt`. */
export function timeAt(tokens: readonly Token[], at: number, saidAt: string): Found | null {
  const length = relativeLength(tokens, at);
  if (length > 0) {
    const fields = resolve(wording(tokens.slice(at, at + length)), saidAt);
    return { measure: { dimension: "date", fields, loose: true }, length };
  }
  const fields = numericDate(tokens, at);
  if (fields) return { measure: { dimension: "date", fields }, length: 1 };
  return calendarDate(tokens, at) ?? clockTime(tokens, at) ?? spokenTime(tokens, at);
}
