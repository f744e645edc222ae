import { words } from "../../claims/lexicon/table.js";
import type { Clause } from "../../claims/parse/clause.js";
import { isDate, termsOf } from "../../claims/parse/traits.js";
import { includes, type Pair, sameTerm, unshared, weighty, without } from "../alignment.js";
import type { Finding } from "../finding.js";

/** Small words that alter what is said, although they name nothing. */
const POINTED = words(`
  up, down, off, out, away, without, before, after, over, under, above, below, until, since, only, sometimes, or, except, against, near, not,
  must, should, can, behind, inside, outside, his, her, their, another, all, some, too, than`);

const pointed = ({ tokens }: Clause) =>
  [...new Set(tokens.map(({ lower }) => lower).filter((word) => POINTED.has(word) && word !== "not"))].sort().join();
const measuresAndNames = ({ terms }: Clause) => terms.filter(({ name, measure }) => measure || name);

/** "Ana owes Ben" and "from Oslo to Rome" are not their own reverses. */
function keepsOrder(a: Clause, b: Clause): boolean {
  const sequence = (own: Clause) =>
    own.terms.filter((term) => (own === a ? includes(b.terms, term) : includes(a.terms, term)));
  if (a.action !== b.action || a.verb?.passive !== b.verb?.passive) return true;
  if (a.action === "be" && a.values.length === 1 && b.values.length === 1) return true;
  const [x, y] = [sequence(a), sequence(b)];
  if (x.length === y.length && x.every((term, i) => sameTerm(term, y[i] as (typeof y)[number]))) return true;
  const placeOf = (own: Clause, term: (typeof x)[number]) =>
    includes(own.subject, term) ? "subject" : own.phrases.find(({ terms }) => includes(terms, term))?.prep;
  return x.every((term) => placeOf(a, term) === placeOf(b, term));
}

function sameVerb(a: Clause, b: Clause): boolean {
  if (a.relation !== null && a.relation === b.relation) return true;
  return a.verb?.main.key === b.verb?.main.key || (a.action === "be" && b.action === "be");
}

/** The same claim in other words. Wordings that differ by more than their order need the model's word too. */
export function repeat(pair: Pair): Finding | null {
  const { older, newer } = pair;
  if ((pair.topic !== "same" && pair.similarity < 0.8) || older.modality !== newer.modality) return null;
  // "Switched to Vue" tells more than "uses Vue", and "from React" is worth keeping.
  if (
    without(newer.former, older.former).length > 0 ||
    (newer.cues.adds && !older.cues.adds && newer.values[0]?.determiner === "indefinite")
  )
    return null;
  if (without(measuresAndNames(older), newer.terms).length + without(measuresAndNames(newer), older.terms).length > 0)
    return null;
  if (!keepsOrder(older, newer)) return null;
  // The model takes "signed" for "active", but two stages are two facts.
  if (older.stage && newer.stage && older.stage !== newer.stage) return null;
  if ((older.event || newer.event) && newer.tokens.some(({ lower }) => lower === "again")) return null;

  const content = (own: Clause) => own.terms.filter((term) => term !== own.verb?.main);
  const preps = ({ values }: Clause) =>
    values
      .filter(({ terms }) => !terms.every(({ measure }) => measure) || (isDate(terms[0]) && values.length > 1))
      .map(({ prep }) => prep)
      .sort()
      .join();
  const parallel = pair.topic === "same" && older.stage === newer.stage && older.ending === newer.ending;
  const isPlain =
    parallel &&
    older.negated === newer.negated &&
    older.event === newer.event &&
    pointed(older) === pointed(newer) &&
    sameVerb(older, newer) &&
    (older.relation !== null || preps(older) === preps(newer)) &&
    without(content(older), newer.terms).length +
      without(content(newer), older.terms).filter(({ lower }) => !/^(?:current|new)$/.test(lower)).length ===
      0;
  const detail = "Both say the same.";
  if (isPlain) return { kind: "repeat", certainty: "sure", detail };

  const differing = unshared(older.terms, older, newer).length + unshared(newer.terms, newer, older).length;
  const shared = weighty([...older.topic, ...termsOf(older.values)], older).filter((term) =>
    includes(newer.terms, term),
  );
  if (parallel && differing === 0 && older.negated === newer.negated)
    return { kind: "repeat", certainty: "likely", detail };
  // Two statements that each name another value are no paraphrase, and need no model to say so.
  const swapped =
    older.action === newer.action &&
    older.values[0]?.prep === newer.values[0]?.prep &&
    [older, newer].every((own) => own.terms.some(({ name }) => name));
  if (
    swapped &&
    unshared(termsOf(older.values), older, newer).length > 0 &&
    unshared(termsOf(newer.values), newer, older).length > 0
  )
    return null;
  return differing <= 4 && pair.similarity >= (shared.length > 0 ? 0.5 : 0.65)
    ? { kind: "repeat", certainty: "possible", detail }
    : null;
}
