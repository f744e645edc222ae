import { KINDS, TASTE_KINDS } from "../claims/lexicon/kinds.js";
import { TASTE_WORDS } from "../claims/lexicon/nouns.js";
import { ENDING_VERBS, TASTE_VERBS } from "../claims/lexicon/verbs.js";
import type { Clause } from "../claims/parse/clause.js";
import { among, lookUp } from "../claims/parse/token.js";
import { isIndividual } from "../claims/parse/traits.js";

function showsTaste(clause: Clause): boolean {
  const { action, actor, terms, verb, relation } = clause;
  if (terms.some((term) => among(TASTE_WORDS, term) && !term.name)) return true;
  if (relation !== null && !/^(?:called|commute by|drive)$/.test(relation)) return false;
  if (terms.some((term) => TASTE_KINDS.has(lookUp(KINDS, term) ?? ""))) return true;
  const instruction = actor === "unnamed" && verb?.main.lower === action && verb.tense === "present";
  return (
    instruction ||
    (isIndividual(clause) &&
      (TASTE_VERBS.has(action) || (ENDING_VERBS.get(action) === "habit" && !verb?.phase)) &&
      !terms.some(({ measure }) => measure))
  );
}

/** Whether two rival clauses are about what someone likes or chooses, as opposed to how things are. */
export function isMatterOfTaste(older: Clause, newer: Clause): boolean {
  return showsTaste(older) || (showsTaste(newer) && older.relation === null && older.stage === null);
}
