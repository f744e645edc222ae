import { SETTING_PREPOSITIONS } from "../../claims/lexicon/grammar.js";
import { KINDS } from "../../claims/lexicon/kinds.js";
import type { Clause, Phrase } from "../../claims/parse/clause.js";
import { lookUp, type Token } from "../../claims/parse/token.js";
import { isSetting, termsOf } from "../../claims/parse/traits.js";
import { novelPhrases, type Pair, quote, unshared, weighty } from "../alignment.js";
import type { Finding } from "../finding.js";

const LEAST_SIMILARITY = 0.4;

/** The phrases that may limit a clause to circumstances which the other clause does not share. */
export function limitsOf(own: Clause, other: Clause): Phrase[] {
  const novel = novelPhrases(own, other);
  const value = own.values.find(({ terms }) => weighty(terms, own).length > 0);
  // Whom one lives with, or in which town one works, makes no second home or job.
  const personal =
    own.relation === other.relation &&
    /^(?:live in|work at|work as|married to|born in|study at)$/.test(own.relation ?? "");
  return novel.filter((phrase) => {
    const alone = phrase === value && !phrase.fronted;
    if (alone) return false;
    if (isSetting(phrase)) return !phrase.terms.some(({ lower }) => lower === "new");
    const weekday =
      phrase.terms.some(({ measure }) => measure?.fields.weekday !== undefined) && !value?.terms[0]?.measure;
    return (
      !personal && SETTING_PREPOSITIONS.has(phrase.prep) && (weekday || !phrase.terms.every(({ measure }) => measure))
    );
  });
}

/** Each clause holds in circumstances of its own: "Python at work", "JavaScript for personal projects". */
export function separateSettings(pair: Pair): Finding | "apart" | null {
  const { older, newer } = pair;
  const [a, b] = [limitsOf(older, newer), limitsOf(newer, older)];
  if (a.length === 0 || b.length === 0) return null;
  const rest = (own: Clause, other: Clause, limits: Phrase[]) =>
    unshared(termsOf(own.values.filter((phrase) => !limits.includes(phrase))), own, other);
  const [restA, restB] = [rest(older, newer, a), rest(newer, older, b)];
  const differs =
    (restA.length > 0 && restB.length > 0) ||
    older.negated !== newer.negated ||
    older.stage !== newer.stage ||
    a.length > 1 ||
    b.length > 1;
  const isSure = (phrase: Phrase) => isSetting(phrase) || /^(?:before|after)$/.test(phrase.prep);
  const sure = a.some(isSure) && b.some(isSure);
  // With nothing else to differ in, those phrases are the values: "with whole milk", "with oat milk".
  if (!differs && (!sure || newer.cues.novel) && older.action === newer.action) return null;
  if (newer.cues.replaces && !sure && !a.some((x) => b.some((y) => x.prep === y.prep && x.prep === "for"))) return null;
  const parallel = sure || a.some((x) => b.some((y) => x.prep === y.prep && x.prep !== "to"));
  const kinds = (terms: Token[]) => terms.flatMap((term) => lookUp(KINDS, term) ?? []);
  const rivals = pair.similarity >= LEAST_SIMILARITY || kinds(restA).some((kind) => kinds(restB).includes(kind));
  // Two habits in two settings are logged only if they look like answers to one question.
  const alike = parallel && rivals && (older.action === newer.action || sure);
  if (!differs || !alike || pair.topic !== "same" || older.event || newer.event)
    return !sure && newer.cues.novel ? null : "apart";
  return {
    kind: "coexist",
    certainty: "sure",
    detail: `One holds for ${quote(termsOf(a))} and the other for ${quote(termsOf(b))}.`,
  };
}
