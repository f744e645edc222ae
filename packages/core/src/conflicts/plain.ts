// The plain cases, for a hub with `contradictionModel: false`: another figure or place, a named switch, a denial.
import { KINDS } from "../claims/lexicon/kinds.js";
import { SINGLE_VALUED } from "../claims/lexicon/verbs.js";
import type { Clause } from "../claims/parse/clause.js";
import { lookUp, type Token } from "../claims/parse/token.js";
import { termsOf } from "../claims/parse/traits.js";
import { slotKey } from "../claims/read.js";
import { nameKey } from "../claims/relation/names.js";
import { sameSlot } from "../claims/relation/relation.js";
import type { Claim } from "../memory/memory.js";
import { figureChange, haveSameWords } from "./differences.js";
import { anotherValue, isPlainly } from "./exact.js";
import { cardinalityOf, exactRetirement, type OrderedPair, parseOf } from "./ordered-pair.js";
import { COMPATIBLE, REPEAT, type Verdict } from "./verdict.js";

const keysOf = (words: readonly Token[]): string => words.map(({ key }) => key).join(" ");
const valueWords = ({ values }: Clause): Token[] => termsOf(values);

/** One is a fuller name for the other. */
function overlap(a: string, b: string): boolean {
  const [x, y] = [nameKey(a).split(" "), nameKey(b).split(" ")];
  return x.every((word) => y.includes(word)) || y.every((word) => x.includes(word));
}

function isDenial(older: Clause, newer: Clause): boolean {
  const isSameAct = older.action === newer.action || newer.ending !== null;
  return older.negated !== newer.negated && isSameAct && keysOf(valueWords(older)) === keysOf(valueWords(newer));
}

/** It names what it leaves, or takes up another thing of the same listed kind. */
function isSwitch(older: Clause, newer: Clause): boolean {
  const [held, taken] = [valueWords(older), valueWords(newer)];
  if (older.negated || newer.negated || !newer.cues.replaces || keysOf(held) === keysOf(taken)) return false;
  if (newer.former.length > 0) return keysOf(newer.former) === keysOf(held);
  const kind = held.length === 1 ? lookUp(KINDS, held[0]) : undefined;
  return kind !== undefined && kind === lookUp(KINDS, taken[0]) && held[0]?.key !== taken[0]?.key;
}

/** "Live in" and "my favourite is" hold one value; "speak" and "is" do not. */
function holdsOneValue(clause: Clause, { subject, attribute }: Claim): boolean {
  const isOwnAttribute = clause.action === "be" && subject === "user" && clause.topic.length > 0 && attribute !== "be";
  return isOwnAttribute || [...SINGLE_VALUED.values()].some((relation) => relation === clause.relation);
}

function byClauses(pair: OrderedPair, [older, newer]: [Clause, Clause], [a, b]: [Claim, Claim]): Verdict {
  if (older.event || older.modality !== "stated" || newer.modality !== "stated") return COMPATIBLE;
  const mayChange = cardinalityOf(pair) !== "many";
  const [figures, ...others] = figureChange(pair)?.changed ?? [];
  // A figure in the subject names another thing: "room 4", "build-07".
  if (figures && others.length === 0 && mayChange && figures[0].start > (older.topic.at(-1)?.start ?? -1)) {
    const detail = `Both have the same words with another figure: first "${figures[0].text}", then "${figures[1].text}".`;
    return exactRetirement(pair, "changed", detail);
  }
  if (keysOf(older.topic) !== keysOf(newer.topic) || a.context !== b.context) return COMPATIBLE;
  const isRival = slotKey(a) === slotKey(b) && isPlainly(a) && isPlainly(b) && !overlap(a.value, b.value);
  if (isRival && mayChange && holdsOneValue(older, a)) return anotherValue(pair, a, b.value);
  const ending = older.topic.length === 0 && older.relation === null ? "preference" : "changed";
  if (isDenial(older, newer)) return exactRetirement(pair, ending, `One denies what the other says of "${a.value}".`);
  if (isSwitch(older, newer)) return exactRetirement(pair, ending, `It switches from "${a.value}" to "${b.value}".`);
  return COMPATIBLE;
}

export function byPlainCases(pair: OrderedPair): Verdict {
  const [older, newer] = [pair.older.reading, pair.newer.reading];
  if (older.relation && newer.relation) {
    const [a, b] = [older.relation, newer.relation];
    const isRival = sameSlot(a, b) && a.functional && !a.past && !b.past && !overlap(a.value, b.value);
    return isRival ? anotherValue(pair, a, b.value) : COMPATIBLE;
  }
  if (haveSameWords(pair)) return REPEAT;
  const [[first, ...more], [second, ...further]] = [parseOf(pair.older), parseOf(pair.newer)];
  if (!first || !second || more.length + further.length > 0 || !older.claim || !newer.claim) return COMPATIBLE;
  return byClauses(pair, [first, second], [older.claim, newer.claim]);
}
