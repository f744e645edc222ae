import type { Clause, Phrase } from "../../../claims/parse/clause.js";
import type { Measure, Token } from "../../../claims/parse/token.js";
import { isDate } from "../../../claims/parse/traits.js";
import { compareMeasures } from "../../measures.js";

/** A measure among a clause's values. */
export interface Figure {
  term: Token;
  measure: Measure;
  phrase: Phrase;
  /** The words that it counts or labels: "400 terminals", "Node 18". */
  nouns: Token[];
}

const TIMING = /^(?:since|as of|as from|after|before)$/;

export const isTime = ({ measure }: Figure): boolean => measure.dimension === "date" || measure.dimension === "clock";

/** A clause's figures, less any in a relative clause and any that only dates a change: "raised to 40 in March". */
function figuresOf({ values, cues }: Clause): Figure[] {
  const relative = values.findIndex(({ prep }, i) => i > 0 && /^(?:that|which|who|where)$/.test(prep));
  const all = values.slice(0, relative < 0 ? undefined : relative).flatMap((phrase) => {
    const nouns = phrase.terms.filter(({ measure }) => !measure);
    return phrase.terms.flatMap((term) => (term.measure ? [{ term, measure: term.measure, phrase, nouns }] : []));
  });
  const datesChange = cues.recent && !all.every(isTime);
  return all.filter(
    ({ term, phrase }) => !isDate(term) || !(datesChange || (TIMING.test(phrase.prep) && all.length > 1)),
  );
}

/** A bare number may borrow the other's unit, but "3 bedrooms" and an age have one of their own. */
function areComparable(a: Figure, b: Figure): boolean {
  const counts = ({ term, measure, nouns }: Figure) =>
    measure.dimension === "count" && nouns.some(({ start }) => start > term.start);
  const ages = [a, b].filter(({ measure }) => measure.unit === "age").length;
  return (a.measure.dimension === b.measure.dimension && ages !== 1) || !(counts(a) || counts(b));
}

/** Each figure of the older for which the newer gives another, with that other. */
export function changedFigures(older: Clause, newer: Clause): [Figure, Figure][] {
  const relation = (a: Figure, b: Figure) =>
    areComparable(a, b) ? compareMeasures(a.measure, b.measure) : "unrelated";
  // A weekday and a date may be one day, unless one is said to replace the other.
  const agree = (a: Figure, b: Figure) =>
    relation(a, b) === "same" || (relation(a, b) === "overlaps" && !(newer.cues.replaces && isDate(a.term)));
  const [before, after] = [figuresOf(older), figuresOf(newer)];
  const fresh = after.filter((b) => !before.some((a) => agree(a, b)));
  return before.flatMap((a): [Figure, Figure][] => {
    const rival = after.some((b) => agree(a, b)) ? undefined : fresh.find((b) => relation(a, b) !== "unrelated");
    return rival ? [[a, rival]] : [];
  });
}
