import type { ImportOptions } from "../memory/api.js";
import { MnemosError } from "../memory/errors.js";
import { DAY_MS, toIsoTime } from "../memory/fields.js";

const SPREADSHEET_DAY_OF_1970 = 25_569;
const NUMERIC_DATE = /^(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d{4}|\d{2})(?!\d)(.*)$/;

export type DateReader = (value: string | number, column: string) => string;

/** Reads dates as people and spreadsheets write them. One that could be either of two days is refused. */
export async function dateReader(order: ImportOptions["dateOrder"]): Promise<DateReader> {
  const { strict } = await import("chrono-node");

  const readWords = (text: string): string | undefined => {
    const [found] = strict.parse(text, { instant: new Date(0), timezone: 0 });
    const isWhole = found?.text.length === text.length && !found.end;
    if (!isWhole || !(["year", "month", "day"] as const).every((part) => found.start.isCertain(part))) return undefined;
    const time = found.start.date().toISOString();
    return found.start.isCertain("hour") ? time : toIsoTime(time.slice(0, 10));
  };

  return (value, column) => {
    const refuse = (problem: string, details = {}): MnemosError =>
      new MnemosError({ code: "INVALID_INPUT", message: `${column} ${JSON.stringify(value)} ${problem}`, details });
    let text = String(value).trim().replace(/\s+/g, " ");
    const numeric = NUMERIC_DATE.exec(text);
    if (numeric) {
      const [, first = "", second = "", year = "", time = ""] = numeric;
      const evident = Number(first) > 12 ? "dmy" : Number(second) > 12 ? "mdy" : undefined;
      if (!order && !evident && Number(first) !== Number(second)) {
        throw refuse('is ambiguous: the day or the month could come first. Set dateOrder to "dmy" or "mdy"', {
          isAmbiguous: true,
        });
      }
      const [day, month] = (order ?? evident) === "dmy" ? [first, second] : [second, first];
      const century = year.length === 4 ? "" : Number(year) < 70 ? "20" : "19";
      text = `${century}${year}-${month}-${day}${time.replace(/^,/, "")}`;
    }
    text = text.replace(/^(\d{4})[/.-](\d\d?)[/.-](\d\d?)(?!\d)/, (_, y, m, d) => `${y}-${pad(m)}-${pad(d)}`);
    const time = toIsoTime(text.replace(/^(\S{10}) (?=\d\d:)/, "$1T")) ?? readNumber(text) ?? readWords(text);
    if (time === undefined) throw refuse("is not a date with a day, a month and a year. Write it as 2026-03-15");
    return time;
  };
}

const pad = (digits: string): string => digits.padStart(2, "0");

/** A spreadsheet's day number, YYYYMMDD, or Unix time in seconds or milliseconds. */
function readNumber(text: string): string | undefined {
  const number = Number(text.replace(",", "."));
  if (/^[2-6]\d{4}([.,]\d+)?$/.test(text)) {
    return toIsoTime(new Date(Math.round(((number - SPREADSHEET_DAY_OF_1970) * DAY_MS) / 1_000) * 1_000));
  }
  if (/^\d{8}$/.test(text)) return toIsoTime(text.replace(/(....)(..)(..)/, "$1-$2-$3"));
  if (/^\d{9,10}(\.\d+)?$/.test(text)) return toIsoTime(new Date(number * 1_000));
  return /^\d{12,13}$/.test(text) ? toIsoTime(new Date(number)) : undefined;
}
