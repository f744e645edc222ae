import { SOLE_ROLES } from "../../claims/lexicon/nouns.js";
import { PLACE_PARENTS } from "../../claims/lexicon/places.js";
import { words } from "../../claims/lexicon/table.js";
import { APPOINTING_VERBS, ATTITUDE_VERBS, HOLDING_VERBS } from "../../claims/lexicon/verbs.js";
import type { Clause, Holding } from "../../claims/parse/clause.js";
import { among, type Token } from "../../claims/parse/token.js";
import { includes, type Pair, quote, weighty, without, withoutKin } from "../alignment.js";
import { type Certainty, conflict, type Finding } from "../finding.js";
import { placeRivalry } from "../places.js";

/** All of these say that someone is in charge. */
const IN_CHARGE = words(
  "lead, manage, run, own, handle, oversee, look after, take care of, direct, supervise, maintain, cover",
);
const SUBORDINATE = /^(?:deputy|vice|assistant|associate|co-|backup|secondary|junior)/;

const nameOf = ({ holder }: Holding) => (holder.length > 0 ? quote(holder) : "the user");
const isTitle = (term: Token, clause: Clause) =>
  among(SOLE_ROLES, term) || IN_CHARGE.has(term.word) || term === clause.verb?.main;

function sameHolder({ holder: a }: Holding, { holder: b }: Holding): boolean {
  if (a.length === 0 || b.length === 0) return a.length === b.length;
  return without(a, b).length === 0 || without(b, a).length === 0;
}

function takesOver({ action, cues, values }: Clause): boolean {
  if (
    action === "name" &&
    values.length === 1 &&
    values[0]?.terms.every(({ name }) => name) &&
    !values[0].terms.some((term) => among(SOLE_ROLES, term))
  )
    return false;
  return (
    (APPOINTING_VERBS.has(action) && action !== "make") || (cues.replaces && !/^(?:switch|move|change)$/.test(action))
  );
}

/** "IC" for "incident commander". */
function isInitialism([short, ...rest]: readonly Token[], full: readonly Token[]): boolean {
  return rest.length === 0 && full.length > 1 && short?.lower === full.map(({ lower }) => lower[0]).join("");
}

/** The two describe the role in the same words. */
function sameRole({ older, newer }: Pair, a: Holding, b: Holding, shared: number): Certainty | null {
  const announced = takesOver(newer) || newer.cues.novel;
  if ((a.sole && b.sole) || ((a.sole || b.sole) && announced)) return "sure";
  if (a.holder.length === 0 || b.holder.length === 0) return null;
  if (a.sole || b.sole) {
    const other = a.sole ? newer : older;
    const asserts = other.action === "be" || (shared > 1 && HOLDING_VERBS.has(other.action));
    return asserts && other.values[0]?.determiner !== "indefinite" && other.values[0]?.prep === "" ? "likely" : null;
  }
  // "Gwen does my taxes" is a role only once someone else is said to have taken it on.
  const [object] = older.values;
  const isTask = object?.prep === "" && object.determiner !== "indefinite" && !ATTITUDE_VERBS.has(older.action);
  if (!isTask || older.event || older.action === "be") return null;
  if (takesOver(newer)) return "sure";
  return newer.cues.novel && object.determiner !== null ? "likely" : null;
}

/** One may word the role otherwise or leave it out, but what it is a role in must be the same. */
function similarRole(
  { older, newer }: Pair,
  bothSole: boolean,
  only: [Token[], Token[]],
  shared: number,
): Certainty | null {
  const announced = takesOver(newer) || newer.cues.novel;
  const [titleA, titleB] = [
    only[0].filter((term) => isTitle(term, older)),
    only[1].filter((term) => isTitle(term, newer)),
  ];
  const [scopeA, scopeB] = [without(only[0], titleA), without(only[1], titleB)];
  const [titles, scopes] = [
    [...titleA, ...titleB],
    [...scopeA, ...scopeB],
  ];
  const synonymous = titleA.length === 0 || titleB.length === 0 || titles.every(({ word }) => IN_CHARGE.has(word));
  if (!synonymous || (scopeA.length > 0 && scopeB.length > 0) || scopes.some(({ lower }) => SUBORDINATE.test(lower)))
    return null;
  if (scopes.length === 0) {
    const verbal = titles.length === 1 && [older, newer].some(({ verb }) => verb?.main === titles[0]);
    return announced ||
      (verbal &&
        shared > 1 &&
        (bothSole || IN_CHARGE.has(titles[0]?.word ?? "") || HOLDING_VERBS.has(titles[0]?.base ?? "")))
      ? "likely"
      : null;
  }
  if (!announced) return null;
  const vague = shared > 1 && scopes.every(({ name }) => !name);
  return vague || (scopeB.length === 0 && takesOver(newer) && !newer.mine) ? "likely" : null;
}

function certaintyOf(pair: Pair, a: Holding, b: Holding): Certainty | null {
  const { older, newer } = pair;
  const predecessors = [...newer.former, ...(/^(?:hand|pass)$/.test(newer.action) ? newer.subject : [])];
  const succeeds = predecessors.some((term) => includes(a.holder, term));
  if (a.role.some((term) => includes(b.holder, term)) || (b.role.some((term) => includes(a.holder, term)) && !succeeds))
    return null;

  const [roleA, roleB] = [weighty(a.role, older), weighty(b.role, newer)];
  const [onlyA, onlyB] = [
    withoutKin(roleA, [...b.role, ...newer.terms]),
    withoutKin(roleB, [...a.role, ...older.terms]),
  ];
  const shared = roleA.length - onlyA.length;
  if (succeeds && (shared > 0 || (roleB.length === 0 && a.sole))) return "sure";
  if (shared === 0) return null;
  if (onlyA.length + onlyB.length === 0 || isInitialism(onlyA, onlyB) || isInitialism(onlyB, onlyA)) {
    return sameRole(pair, a, { ...b, sole: b.sole || onlyB.length > 0 }, shared);
  }
  return a.sole || b.sole ? similarRole(pair, a.sole && b.sole, [onlyA, onlyB], shared) : null;
}

/** Two people are each said to hold a role that has one holder. */
export function newHolder(pair: Pair): Finding | null {
  const { older, newer, cardinality } = pair;
  const [a, b] = [older.holding, newer.holding];
  if (!a || !b || older.negated || newer.negated || newer.cues.adds || cardinality === "many") return null;
  const isTheirs = ({ tokens }: Clause) =>
    tokens.some(({ lower }) => lower === "their" || lower === "his" || lower === "her");
  const isOurs = ({ tokens }: Clause) => tokens.some(({ lower }) => lower === "my" || lower === "our");
  if (sameHolder(a, b) || (isOurs(older) && isTheirs(newer) && !isOurs(newer))) return null;
  // "The venue is London", then "is Hackney", reads like a role but names one place.
  const arePlaces = [...a.holder, ...b.holder].some(({ word }) => PLACE_PARENTS.has(word));
  const certainty =
    arePlaces && placeRivalry(a.holder, b.holder, newer) !== "sure" && pair.topic === "same"
      ? null
      : certaintyOf(pair, a, b);
  return certainty && conflict(certainty, `Both name who holds one role: first ${nameOf(a)}, then ${nameOf(b)}.`);
}
