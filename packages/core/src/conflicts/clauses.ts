import { ONCE_ONLY_VERBS } from "../claims/lexicon/verbs.js";
import type { Clause } from "../claims/parse/clause.js";
import { changes } from "../claims/parse/modality.js";
import { isDate, termsOf } from "../claims/parse/traits.js";
import { type Pair, sharedTerms, unshared } from "./alignment.js";
import { type Finding, strongest } from "./finding.js";
import { newAmount, runningTotal } from "./rules/amounts/rule.js";
import { denial, deniedEvent, displacement, firstVisit, lapse, withOrWithout } from "./rules/ending.js";
import { newHolder } from "./rules/holder.js";
import { newsOfState } from "./rules/open.js";
import { separateSettings } from "./rules/setting.js";
import { laterStage, opposite, transition } from "./rules/stage.js";
import { newValue } from "./rules/values/rule.js";

type Rule = (pair: Pair) => Finding | null;

const LEAST_SIMILARITY = 0.35;
/** These rest on one statement naming what it ends, or on a listed state. */
const NEEDS_NO_CLOSENESS = new Set<Rule>([displacement, transition, firstVisit, laterStage, newHolder]);

const isScheduled = (clause: Clause) =>
  clause.verb?.tense === "future" && termsOf(clause.values).some(({ measure }) => measure);

/** The rules that the two clauses' times and moods leave a say to. */
function applicable({ older, newer }: Pair, olderYear: number): Rule[] {
  if (older.modality === "hypothetical" || newer.modality === "hypothetical") return [];
  // What happens once has one date and place, however long ago.
  const once =
    ONCE_ONLY_VERBS.has(older.action) &&
    older.action === newer.action &&
    older.modality !== "planned" &&
    newer.modality !== "planned";
  if (once && older.action !== "join" && older.action !== "hire") return [newAmount, newValue, newHolder, denial];
  if (once && [older, newer].every(({ values }) => termsOf(values).some(isDate))) return [newAmount];
  if (newer.cues.corrects && newer.modality === older.modality && (older.event || older.modality === "past"))
    return [displacement, newAmount, denial];
  if (older.modality === "past" || older.event || (older.year !== null && !older.stage))
    return [deniedEvent, runningTotal];
  if (newer.modality === "past") return older.modality === "stated" ? [lapse, firstVisit] : [];
  // News from before the older statement was made cannot end it.
  if (newer.year !== null && newer.year < olderYear - 1) return [];
  const arranged = [older, newer].every(
    ({ verb, action }) => verb?.tense === "future" && (verb.passive || action === "be"),
  );
  if (
    arranged ||
    (older.modality === "planned" && newer.modality === "planned" && newer.cues.replaces && !changes(newer))
  )
    return [displacement, denial, newAmount, newValue];
  if (newer.modality === "planned")
    return older.modality === "planned" || (isScheduled(newer) && !changes(newer) && older.action === "be")
      ? [newAmount, denial]
      : [];
  if (older.modality === "planned")
    return newer.cues.novel || newer.verb?.tense === "future"
      ? [displacement, denial, newAmount]
      : isScheduled(older)
        ? [newAmount]
        : [];
  return [
    displacement,
    denial,
    newHolder,
    laterStage,
    transition,
    firstVisit,
    opposite,
    withOrWithout,
    newAmount,
    newValue,
    newsOfState,
  ];
}

const sharesRelation = ({ older, newer }: Pair) => older.relation !== null && older.relation === newer.relation;

/** Long sentences that have little in common can meet a rule's terms by chance, and the model would agree with it. */
function isClose(pair: Pair): boolean {
  const { older, newer, similarity } = pair;
  const shared = sharedTerms(pair).length;
  const [onlyOlder, onlyNewer] = [
    unshared(older.terms, older, newer).length,
    unshared(newer.terms, newer, older).length,
  ];
  if (onlyOlder + onlyNewer <= 3 || (sharesRelation(pair) && onlyNewer <= 5)) return true;
  return similarity >= LEAST_SIMILARITY && onlyOlder <= 3 + shared && onlyNewer <= 5 + shared;
}

/** What structure makes of two clauses: the strongest finding of any rule, or `null` if both can hold. */
export function compareClauses(pair: Pair, olderYear: number): Finding | null {
  const rules = applicable(pair, olderYear);
  if (rules.length === 0) return null;
  const settings =
    pair.newer.former.length > 0 || (pair.older.stage && pair.newer.stage && pair.newer.verb?.tense !== "present")
      ? null
      : separateSettings(pair);
  if (settings && settings !== "apart")
    return pair.older.modality === "stated" && pair.newer.modality === "stated" ? settings : null;
  const allowed = settings ? rules.filter((rule) => rule === transition) : rules;
  const close = isClose(pair);
  const findings = allowed.flatMap((rule) => {
    const finding = rule(pair);
    return finding &&
      (close ||
        NEEDS_NO_CLOSENESS.has(rule) ||
        (finding.certainty === "sure" && (sharesRelation(pair) || rule === denial)))
      ? [finding]
      : [];
  });
  return strongest(findings) ?? null;
}
