import { ONCE_ONLY_VERBS } from "../claims/lexicon/verbs.js";
import type { Clause } from "../claims/parse/clause.js";
import { changes } from "../claims/parse/modality.js";
import { isDate, termsOf } from "../claims/parse/traits.js";
import { type Pair, sharedTerms, unshared } from "./alignment.js";
import { type Finding, strongest } from "./finding.js";
import { newAmount, runningTotal } from "./rules/amounts/rule.js";
import { denial, deniedEvent, firstVisit, withOrWithout } from "./rules/denial.js";
import { displacement, endedTie, lapse, resumedTie } from "./rules/ending.js";
import { sameFrame } from "./rules/frame.js";
import { newHolder } from "./rules/holder.js";
import { minimalPair } from "./rules/minimal-pair.js";
import { newsOfState } from "./rules/open.js";
import { outcome } from "./rules/outcome.js";
import { separateSettings } from "./rules/setting.js";
import { laterStage, newHours, opposite, transition } from "./rules/stage.js";
import { undoing } from "./rules/undoing.js";
import { newValue } from "./rules/values/rule.js";

type Rule = (pair: Pair) => Finding | null;

const REVERSALS: Rule[] = [displacement, endedTie, resumedTie, denial];
const BETWEEN_STATES: Rule[] = [
  ...REVERSALS,
  newHolder,
  laterStage,
  transition,
  firstVisit,
  opposite,
  newHours,
  withOrWithout,
  newAmount,
  newValue,
  outcome,
  undoing,
  newsOfState,
  minimalPair,
  sameFrame,
];
/** These rest on one statement naming what it ends, or on a listed state. */
const NEEDS_NO_CLOSENESS = new Set([
  displacement,
  endedTie,
  resumedTie,
  transition,
  firstVisit,
  laterStage,
  newHolder,
  outcome,
]);
const LEAST_SIMILARITY = 0.35;

const isScheduled = ({ verb, values }: Clause) =>
  verb?.tense === "future" && termsOf(values).some(({ measure }) => measure);
const isArranged = ({ verb, action }: Clause) => verb?.tense === "future" && (verb.passive || action === "be");
const sharesRelation = ({ older, newer }: Pair) => older.relation !== null && older.relation === newer.relation;

/** A plan can change, but it ends nothing that is so. */
function rulesForPlans({ older, newer }: Pair): Rule[] {
  if (newer.modality !== "planned") {
    if (newer.cues.novel || newer.verb?.tense === "future") return [...REVERSALS, newAmount, undoing];
    return isScheduled(older) ? [newAmount] : [];
  }
  if (older.modality !== "planned")
    return isScheduled(newer) && !changes(newer) && older.action === "be" ? [newAmount] : [];
  const rearranged = (isArranged(older) && isArranged(newer)) || (newer.cues.replaces && !changes(newer));
  return rearranged ? [...REVERSALS, newAmount, newValue, sameFrame, undoing] : [denial, newAmount, undoing];
}

/** What has happened stays true, unless it is corrected, denied, or happens only once. */
function rulesForThePast({ older, newer }: Pair): Rule[] | null {
  if (ONCE_ONLY_VERBS.has(older.action) && older.action === newer.action && newer.modality !== "planned") {
    // One joins many things, but each on one date.
    if (older.action !== "join" && older.action !== "hire") return [newAmount, newValue, newHolder, denial];
    if ([older, newer].every(({ values }) => termsOf(values).some(isDate))) return [newAmount];
  }
  if (older.modality !== "past" && !older.event && (older.year === null || older.stage)) return null;
  return newer.cues.corrects && newer.modality === older.modality
    ? [...REVERSALS, newAmount, sameFrame]
    : [deniedEvent, runningTotal, ...(older.event && newer.modality !== "planned" ? [undoing, sameFrame] : [])];
}

/** The rules that the two clauses' times and moods leave a say to. */
function applicable(pair: Pair, olderYear: number): Rule[] {
  const { older, newer } = pair;
  const isBare = ({ terms, cues }: Clause) => terms.every(({ measure }) => measure) && !cues.novel;
  if ([older, newer].some((clause) => clause.modality === "hypothetical" || isBare(clause))) return [];
  const past = older.modality === "planned" ? null : rulesForThePast(pair);
  if (past) return past;
  if (newer.modality === "past") return older.modality === "stated" ? [lapse, firstVisit, undoing] : [];
  // News from long before the older statement was made cannot end it.
  if (newer.year !== null && newer.year < olderYear - 1) return [];
  return older.modality === "planned" || newer.modality === "planned" ? rulesForPlans(pair) : BETWEEN_STATES;
}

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
  const { older, newer } = pair;
  const rules = applicable(pair, olderYear);
  if (rules.length === 0) return null;
  const tellsOfChange = newer.former.length > 0 || (older.stage && newer.stage && newer.verb?.tense !== "present");
  const settings = tellsOfChange ? null : separateSettings(pair);
  if (settings && settings !== "apart")
    return older.modality === "stated" && newer.modality === "stated" ? settings : null;

  const stands = (rule: Rule, { certainty }: Finding) =>
    NEEDS_NO_CLOSENESS.has(rule) ||
    (certainty === "sure" && (sharesRelation(pair) || rule === denial)) ||
    isClose(pair);
  const findings = rules.flatMap((rule) => {
    const finding = settings && rule !== transition ? null : rule(pair);
    return finding && stands(rule, finding) ? [finding] : [];
  });
  return strongest(findings) ?? null;
}
