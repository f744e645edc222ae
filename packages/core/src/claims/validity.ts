import { isDate } from "../text/token.js";
import type { Clause } from "./clauses/clauses.js";
import type { Reading } from "./reading.js";

export const UNDATED = { validFrom: null, validTo: null };
/** "Five thousand years ago" is no time that a store can hold. */
const EARLIEST_YEAR = 1000;

/** The first moment of a date; one with no year is the last such date before it was said. */
function startOf({ year, month, day }: Record<string, number>, saidAt: string): string | null {
  if (year === undefined ? month === undefined : year < EARLIEST_YEAR) return null;
  const inYear = (full: number): string => new Date(Date.UTC(full, (month ?? 1) - 1, day ?? 1)).toISOString();
  const thisYear = Number(saidAt.slice(0, 4));
  return year !== undefined ? inYear(year) : inYear(inYear(thisYear) <= saidAt ? thisYear : thisYear - 1);
}

/** When a clause says that it began and ceased to hold. Only dates that have passed count. */
export function validityOf(clause: Clause, saidAt: string): Pick<Reading, "validFrom" | "validTo"> {
  const dateAfter = (prepositions: string[], { needsYear = false } = {}): string | null => {
    const phrase = clause.phrases.find(
      ({ preposition, words }) => prepositions.includes(preposition) && isDate(words[0]),
    );
    const fields = phrase?.words[0]?.measure?.fields;
    const start = fields && (!needsYear || "year" in fields) ? startOf(fields, saidAt) : null;
    // "Today" must not date a statement before others that were made earlier that day.
    return start !== null && start.slice(0, 10) < saidAt.slice(0, 10) ? start : null;
  };
  if (clause.modality === "past") {
    const validFrom = dateAfter(["from", "between"], { needsYear: true });
    const validTo = dateAfter(["until", "to", "through"], { needsYear: true });
    return validFrom && validTo && validFrom < validTo ? { validFrom, validTo } : UNDATED;
  }
  if (clause.modality !== "stated") return UNDATED;
  const hasHappened = clause.verb?.tense === "past" || clause.verb?.tense === "perfect";
  const changedOn =
    hasHappened && (clause.isChange || clause.isEnding || clause.verb?.phase) ? dateAfter(["in", "on", ""]) : null;
  return { validFrom: dateAfter(["since"]) ?? dateAfter(["as of"], { needsYear: true }) ?? changedOn, validTo: null };
}
