import { dayKey } from "../memory/keys.js";
import { tokensOf } from "../text/tokens.js";
import { MONTHS, WEEKDAYS } from "../text/units.js";
import type { Pool } from "./pool.js";
import type { Search } from "./request.js";

const MATCHES_PER_DAY = 8;
const MOST_DAYS = 3;
/** How much of the way to a perfect match being said on that day takes a memory. */
const LIFT = 0.5;
const DAY_NAMES = [...MONTHS.keys(), ...WEEKDAYS.keys(), "yesterday", "ago"];
/** Most queries name no day, and this spares them the tagger. */
const MAY_NAME_DAY = new RegExp(String.raw`\d{4}-\d\d-\d\d|\b(?:${DAY_NAMES.join("|")})\b`, "i");

/** The days up to today that a query names. A date with no year is the last such date. */
function daysIn(query: string, now: string): string[] {
  if (!MAY_NAME_DAY.test(query)) return [];
  const thisYear = Number(now.slice(0, 4));
  return tokensOf(query, now).flatMap(({ measure }) => {
    const { year, month, day } = measure?.dimension === "date" ? measure.fields : {};
    if (month === undefined || day === undefined) return [];
    const dates = (year ? [year] : [thisYear, thisYear - 1]).map((each) => new Date(Date.UTC(each, month - 1, day)));
    return dates.map((date) => date.toISOString()).find((time) => time <= now) ?? [];
  });
}

/** Adds what was said on a day that the query names, which then counts as if it were fresh. */
export async function addNamedDays({ context, scopes, filter, vector, query, now }: Search, pool: Pool): Promise<void> {
  const keys = daysIn(query, now).slice(0, MOST_DAYS).map(dayKey);
  if (keys.length === 0) return;
  const matches = await context.store.findByKeys({ scopes, filter, keys, vector, limitPerKey: MATCHES_PER_DAY });
  for (const { record, similarity } of matches) {
    const candidate = pool.get(record.id) ?? { record, relevance: Math.max(0, similarity), foundBy: ["keyword"] };
    const { relevance } = candidate;
    pool.set(record.id, {
      ...candidate,
      relevance: relevance + LIFT * relevance * (1 - relevance),
      isOfNamedDay: true,
    });
  }
}
