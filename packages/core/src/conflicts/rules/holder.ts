import { SOLE_ROLES } from "../../claims/lexicon/nouns.js";
import { APPOINTING_VERBS, ATTITUDE_VERBS, HOLDING_VERBS } from "../../claims/lexicon/verbs.js";
import type { Clause } from "../../claims/parse/clause.js";
import type { Token } from "../../claims/parse/token.js";
import { among } from "../../claims/parse/token.js";
import { includes, type Pair, quote, weighty, without, withoutKin } from "../alignment.js";
import { conflict, type Finding } from "../finding.js";

const IN_CHARGE =
  /^(?:lead|manage|run|own|handle|oversee|look after|take care of|charge|responsibility|direct|supervise|maintain)$/;

const isRoleWord = (term: Token, clause: Clause) =>
  among(SOLE_ROLES, term) || IN_CHARGE.test(term.word) || (term === clause.verb?.main && HOLDING_VERBS.has(term.base));
const nameOf = (holder: readonly Token[]) => (holder.length > 0 ? quote(holder) : "the user");

/** Two people are each said to hold a role that has one holder. */
export function newHolder({ older, newer, cardinality }: Pair): Finding | null {
  const [a, b] = [older.holding, newer.holding];
  if (!a || !b || older.negated || newer.negated || newer.cues.adds || cardinality === "many") return null;
  const isUser = a.holder.length === 0 || b.holder.length === 0;
  if (
    isUser
      ? a.holder.length === b.holder.length
      : without(a.holder, b.holder).length === 0 || without(b.holder, a.holder).length === 0
  )
    return null;

  const takesOver =
    (APPOINTING_VERBS.has(newer.action) && newer.action !== "make") ||
    (newer.cues.replaces && !/^(?:switch|move|change)$/.test(newer.action));
  const succeeds = [...newer.former, ...(/^(?:hand|pass)$/.test(newer.action) ? newer.subject : [])].some((term) =>
    includes(a.holder, term),
  );
  const [roleA, roleB] = [weighty(a.role, older), weighty(b.role, newer)];
  if (a.role.some((term) => includes(b.holder, term)) || (b.role.some((term) => includes(a.holder, term)) && !succeeds))
    return null;
  const [onlyA, onlyB] = [withoutKin(roleA, b.role), withoutKin(roleB, a.role)];
  const shared = roleA.length - onlyA.length;
  const detail = `Both name who holds one role: first ${nameOf(a.holder)}, then ${nameOf(b.holder)}.`;
  if (succeeds && (shared > 0 || (roleB.length === 0 && a.sole))) return conflict("sure", detail);
  if (shared === 0) return null;

  if (onlyA.length + onlyB.length === 0) {
    if (
      a.sole !== b.sole &&
      ((older.action === "be" && newer.action === "be") ||
        (shared > 1 && HOLDING_VERBS.has(a.sole ? newer.action : older.action))) &&
      !isUser &&
      [older, newer].every(({ values }) => values[0]?.determiner !== "indefinite")
    )
      return conflict("likely", detail);
    if ((a.sole && (b.sole || takesOver)) || (b.sole && newer.cues.novel)) return conflict("sure", detail);
    const task =
      !ATTITUDE_VERBS.has(older.action) &&
      older.values.some(({ determiner, prep }) => prep === "" && (determiner === "own" || determiner === "definite")) &&
      older.action !== "be";
    return task && !older.event && (takesOver || newer.cues.novel) && !isUser
      ? conflict(takesOver ? "sure" : "likely", detail)
      : null;
  }
  if (!(a.sole || b.sole) || !(takesOver || newer.cues.novel || (a.sole && b.sole))) return null;
  // One may word the role otherwise or leave it out, but what it is a role in must be the same.
  const [scopeA, scopeB] = [
    onlyA.filter((term) => !isRoleWord(term, older)),
    onlyB.filter((term) => !isRoleWord(term, newer)),
  ];
  const [titleA, titleB] = [without(onlyA, scopeA), without(onlyB, scopeB)];
  const synonymous =
    titleA.length === 0 || titleB.length === 0 || [...titleA, ...titleB].every(({ word }) => IN_CHARGE.test(word));
  if (!synonymous || (scopeA.length > 0 && scopeB.length > 0)) return null;
  const verbal =
    [...titleA, ...titleB].every((term) => term === older.verb?.main || term === newer.verb?.main) &&
    titleA.length + titleB.length === 1;
  if (scopeA.length + scopeB.length === 0)
    return takesOver || newer.cues.novel || (verbal && shared > 1) ? conflict("likely", detail) : null;
  const vague = [...scopeA, ...scopeB].every(
    (term) => !term.name && term.pos === "NOUN" && !/^(?:deputy|vice|assistant|co|backup)/.test(term.lower),
  );
  return (takesOver || newer.cues.novel) &&
    ((vague && shared > 1) ||
      (scopeB.length === 0 && takesOver && !b.role.some((term) => newer.mine && newer.subject.includes(term))))
    ? conflict("likely", detail)
    : null;
}
