import type { Clause } from "./parse/clause.js";
import type { Reading } from "./reading.js";

/** The first moment of a date; one with no year is the last such date before it was said. */
function startOf({ year, month, day }: Record<string, number>, saidAt: string): string | null {
  if (year === undefined && month === undefined) return null;
  const inYear = (full: number) => new Date(Date.UTC(full, (month ?? 1) - 1, day ?? 1)).toISOString();
  const thisYear = Number(saidAt.slice(0, 4));
  return year !== undefined ? inYear(year) : inYear(inYear(thisYear) <= saidAt ? thisYear : thisYear - 1);
}

/** When a clause says that it began and ceased to hold. Only dates that have passed count. */
export function validityOf(clause: Clause, saidAt: string): Pick<Reading, "validFrom" | "validTo"> {
  const dateAfter = (preps: RegExp, needsYear = false) => {
    const measure = clause.phrases.find(
      ({ prep, terms }) => preps.test(prep) && terms[0]?.measure?.dimension === "date",
    )?.terms[0]?.measure;
    const start = measure && !(needsYear && measure.fields.year === undefined) ? startOf(measure.fields, saidAt) : null;
    // "Today" must not date a statement before others that were made earlier that day.
    return start !== null && start.slice(0, 10) < saidAt.slice(0, 10) ? start : null;
  };
  if (clause.modality === "past") {
    const [validFrom, validTo] = [dateAfter(/^(?:from|between)$/, true), dateAfter(/^(?:until|to|through)$/, true)];
    return validFrom && validTo && validFrom < validTo ? { validFrom, validTo } : { validFrom: null, validTo: null };
  }
  if (clause.modality !== "stated" || clause.event) return { validFrom: null, validTo: null };
  const happened = clause.cues.recent && (clause.verb?.tense === "past" || clause.verb?.tense === "perfect");
  return {
    validFrom:
      dateAfter(/^since$/) ?? dateAfter(/^as (?:of|from)$/, true) ?? (happened ? dateAfter(/^(?:in|on|)$/) : null),
    validTo: null,
  };
}
