// The plain cases: another figure or place, a named switch, a denial. They decide only with `contradictionModel: false`.
import { slotKey } from "../claims/keys.js";
import { sameSlot } from "../claims/relation/relation.js";
import type { Shape } from "../claims/shape.js";
import type { Claim } from "../memory/memory.js";
import { nameKey } from "../text/names.js";
import type { Token } from "../text/token.js";
import { figureChange, haveSameWords } from "./differences.js";
import { anotherValue, isAffirmed } from "./exact.js";
import { cardinalityOf, exactRetirement, type OrderedPair } from "./ordered-pair.js";
import { COMPATIBLE, REPEAT, type Verdict } from "./verdict.js";

type OneClause = Shape & { claim: Claim };

/** One is a fuller name for the other. */
function overlap(a: string, b: string): boolean {
  const [x, y] = [nameKey(a).split(" "), nameKey(b).split(" ")];
  return x.every((word) => y.includes(word)) || y.every((word) => x.includes(word));
}

function isDenial(older: OneClause, newer: OneClause): boolean {
  const isSameAct = older.action === newer.action || newer.isEnding === true;
  return older.claim.polarity !== newer.claim.polarity && isSameAct && older.value === newer.value;
}

/** It names what it leaves, or takes up another thing of the same listed kind. */
function isSwitch(older: OneClause, newer: OneClause): boolean {
  if (!newer.isSwitch || !isAffirmed(older.claim) || !isAffirmed(newer.claim)) return false;
  if (overlap(older.value, newer.value)) return false;
  if (newer.former) return newer.former === older.value;
  return older.kind !== undefined && older.kind === newer.kind && !older.value.includes(" ");
}

/** "Live in" and "my favourite is" hold one value; "speak" and "is" do not. */
function holdsOneValue({ action, topic, isSingle, claim }: OneClause): boolean {
  return isSingle ?? (action === "be" && claim.subject === "user" && topic !== "" && claim.attribute !== "be");
}

/** A figure in the subject names another thing ("room 4"), and one can have many codes ("E102") or weekdays. */
function isOwnQuantity(figures: readonly Token[], { topicEnd, topic }: OneClause): boolean {
  const mayAddUp = ({ measure }: Token): boolean => !measure || "weekday" in measure.fields;
  const isInSubject = (figures[0]?.start ?? 0) < topicEnd;
  return !isInSubject && !(topic === "" && figures.some(mayAddUp));
}

function byClauses(pair: OrderedPair, older: OneClause, newer: OneClause): Verdict {
  const [a, b] = [older.claim, newer.claim];
  if (a.modality !== "stated" || b.modality !== "stated") return COMPATIBLE;
  const mayChange = cardinalityOf(pair) !== "many";
  if (a.context !== b.context) return COMPATIBLE;
  const [figures, ...others] = figureChange(pair)?.changed ?? [];
  if (figures && others.length === 0 && mayChange && isOwnQuantity(figures, older)) {
    const detail = `Both have the same words with another figure: first "${figures[0].text}", then "${figures[1].text}".`;
    return exactRetirement(pair, "changed", detail);
  }
  // "Work at night" and "work at Acme" give no two values of one thing.
  const isRival =
    older.isNamed === newer.isNamed &&
    slotKey(a) === slotKey(b) &&
    isAffirmed(a) &&
    isAffirmed(b) &&
    !overlap(a.value, b.value);
  if (isRival && mayChange && holdsOneValue(older)) return anotherValue(pair, a, b.value);
  if (older.topic !== newer.topic || nameKey(a.subject) !== nameKey(b.subject)) return COMPATIBLE;
  const ending = older.topic === "" && !older.isSingle ? "preference" : "changed";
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
  if (!older.shape || !newer.shape || !older.claim || !newer.claim) return COMPATIBLE;
  return byClauses(pair, { ...older.shape, claim: older.claim }, { ...newer.shape, claim: newer.claim });
}
