import { KINDS } from "../../../claims/lexicon/kinds.js";
import { OFFICES } from "../../../claims/lexicon/nouns.js";
import { PLACE_PARENTS } from "../../../claims/lexicon/places.js";
import type { Clause, Phrase } from "../../../claims/parse/clause.js";
import { changes } from "../../../claims/parse/modality.js";
import { looksNamed } from "../../../claims/parse/roles.js";
import { among, lookUp, type Token } from "../../../claims/parse/token.js";
import { isIndividual } from "../../../claims/parse/traits.js";
import { headOf, includes, type Pair, sameTerm, sharedTerms, unshared } from "../../alignment.js";
import type { Certainty } from "../../finding.js";
import { placeRivalry } from "../../places.js";

/** One side's value: the phrase, and the words of it that the other side lacks. */
export interface Value extends Phrase {
  /** It is the clause's first phrase. */
  leads: boolean;
  fresh: Token[];
  head: Token | undefined;
  named: boolean;
  kinds: string[];
}

/** The older's value and the newer's, and what they have in common. */
export interface Rivals extends Pair {
  a: Value;
  b: Value;
  /** Both are names. */
  named: boolean;
  /** The same kind of thing by the table, or both places. */
  kind: string | undefined;
  /** Both are of known kinds, and not the same. */
  alien: boolean;
  /** The noun that "whole milk" and "oat milk" share. */
  head: Token | undefined;
  /** The same preposition, article and sort of word. */
  parallel: boolean;
  /** The clauses share some further word that says what the values are for. */
  anchored: boolean;
}

export const LOCATIVE = /^(?:in|at|on|under|behind|inside|next to|beside|by)$/;

function valueIn(phrase: Phrase, own: Clause, other: Clause): Value {
  const fresh = unshared(phrase.terms, own, other);
  const head = headOf(phrase, own);
  const kindOf = (term: Token) => {
    if (PLACE_PARENTS.has(term.word)) return "place";
    // A name such as "Mobile" is no synonym of anything.
    const listed = term.name && term.known ? KINDS.get(term.lower) : lookUp(KINDS, term);
    return listed ?? (term === head && among(OFFICES, term) && changes(other) ? "occupation" : undefined);
  };
  // In "a red wine glass", the colour does not say what sort of thing it is.
  const telling = fresh.filter((term) => term.name || term === fresh.at(-1) || term.pos !== "ADJ");
  const kinds = telling.flatMap((term) => kindOf(term) ?? []);
  return { ...phrase, leads: phrase === own.values[0], fresh, head, named: fresh.some(looksNamed), kinds };
}

function sortOf({ named, head, determiner }: Value): string {
  if (named) return "name";
  if (determiner === "indefinite") return "instance";
  return head?.pos === "ADJ" || head?.pos === "VERB" ? "quality" : "noun";
}

export function rivalsOf(pair: Pair, first: Phrase, second: Phrase): Rivals {
  const { older, newer } = pair;
  const [a, b] = [valueIn(first, older, newer), valueIn(second, newer, older)];
  const kind = a.kinds.find((name) => b.kinds.includes(name));
  const head = a.head && b.head && sameTerm(a.head, b.head) ? a.head : undefined;
  const samePrep = a.prep === b.prep || (LOCATIVE.test(a.prep) && LOCATIVE.test(b.prep));
  const anchors = (term: Token) => {
    if (term === older.verb?.main) return includes(newer.topic, term);
    return term !== head && !(includes(older.topic, term) && isIndividual(older));
  };
  return {
    ...pair,
    a,
    b,
    named: a.named && b.named,
    kind,
    alien: kind === undefined && a.kinds.length > 0 && b.kinds.length > 0,
    head,
    parallel: samePrep && (sortOf(a) === sortOf(b) || head !== undefined),
    anchored: sharedTerms(pair).some(anchors),
  };
}

/** How surely two named values are rivals. "In Manchester" and "on Deansgate" are not. */
export function namedRivalry({ a, b, newer }: Rivals): Certainty | null {
  const certainty = placeRivalry(a.terms, b.terms, newer);
  return certainty === "likely" && !newer.cues.recent && a.prep !== b.prep && a.prep !== "to" ? null : certainty;
}

/** Values that no table knows may still be alternatives, if the two statements are otherwise close. */
export function byResemblance({ a, b, similarity }: Rivals): Certainty | null {
  if (a.named !== b.named) return null;
  if (similarity >= 0.5) return "likely";
  return similarity >= (a.named ? 0.3 : 0.4) ? "doubtful" : null;
}
