// Pairs that need no clause-by-clause comparison: given claims, links between names, likes and goals.
import { words } from "../claims/lexicon/table.js";
import { MANY_VALUED } from "../claims/lexicon/verbs.js";
import { slotKey } from "../claims/read.js";
import { nameKey } from "../claims/relation/names.js";
import { type Relation, sameSlot } from "../claims/relation/relation.js";
import type { GivenClaim } from "../memory/memory.js";
import { compareAttitudes } from "./attitudes.js";
import { conflict } from "./finding.js";
import { compareGoals } from "./goals.js";
import { cardinalityOf, type OrderedPair, plainly, verdictOf } from "./ordered-pair.js";
import { comparePlaces } from "./places.js";
import { COMPATIBLE, REPEAT, type Verdict } from "./verdict.js";

const LIST_ATTRIBUTES = words(
  "allergy, allergic, hobby, skill, interest, interested, friend, child, children, sibling, pet, tag, language",
);

function anotherValue(pair: OrderedPair, { subject, attribute, value }: GivenClaim, next: string): Verdict {
  const finding = conflict("sure", `Both give the ${attribute} of "${subject}": first "${value}", then "${next}".`);
  return verdictOf({ ...finding, taste: /prefer|favou?rite/i.test(attribute) }, pair);
}

/** Whether an attribute's name suggests a list: "allergies", "speaks", "likes". */
function suggestsList(attribute: string): boolean {
  if (/prefer|favou?rite|primary|main|native/i.test(attribute)) return false;
  const [first = "", ...rest] = nameKey(attribute).split(" ");
  const singular = (word: string) => word.replace(/ies$/, "y").replace(/s$/, "");
  const isVerb = rest.length === 0 || first.endsWith("s");
  return (
    [first, ...rest].some((word) => LIST_ATTRIBUTES.has(singular(word))) ||
    (isVerb && singular(first) !== "work" && MANY_VALUED.has(singular(first)))
  );
}

/** Claims that a caller supplied are taken at their word. */
export function byGivenClaims(pair: OrderedPair): Verdict | null {
  const readings = [pair.older.reading, pair.newer.reading];
  const [a, b] = readings.map(({ claim }) => claim);
  const given = readings.filter((reading) => reading.given?.claim).length;
  if (!a || !b || given === 0) return null;
  if (slotKey(a) !== slotKey(b)) return given === 2 ? COMPATIBLE : null;
  if ([a, b].some(({ polarity, modality }) => polarity !== "positive" || modality !== "stated")) return null;
  if (plainly(a.value) === plainly(b.value)) return REPEAT;
  const cardinality = cardinalityOf(pair) ?? (suggestsList(a.attribute) ? "many" : "one");
  return cardinality === "many" ? COMPATIBLE : anotherValue(pair, a, b.value);
}

/** One value is a fuller name or a closer address for the other. */
function refines(a: Relation, b: Relation): boolean {
  const [x, y] = [a.valueKey.split(" "), b.valueKey.split(" ")];
  if (x.every((word) => y.includes(word)) || y.every((word) => x.includes(word))) return true;
  return (a.valueKind === null || b.valueKind === null) && comparePlaces(a.valueKey, b.valueKey) !== "apart";
}

function byRelations(pair: OrderedPair, a: Relation, b: Relation): Verdict | null {
  const cardinality = cardinalityOf(pair);
  if (!sameSlot(a, b)) {
    // Two wordings of one link may be keyed apart, as "the CFO is" and "hired as CFO" are.
    const touches =
      [a.subjectKey, a.valueKey].includes(b.subjectKey) ||
      a.subjectKey === b.valueKey ||
      (a.valueKey === b.valueKey && !a.functional);
    return cardinality === null && touches ? null : COMPATIBLE;
  }
  if (a.valueKey === b.valueKey) return a.past === b.past ? REPEAT : COMPATIBLE;
  if (cardinality === "many") return COMPATIBLE;
  // "Lived in" leaves the present alone, but "became" does not.
  if (b.past && !a.past) return null;
  if (cardinality === "one") return anotherValue(pair, a, b.value);
  if (a.past || (a.functional && refines(a, b))) return COMPATIBLE;
  return a.functional ? anotherValue(pair, a, b.value) : null;
}

/** `null` leaves the pair to the general rules. */
export function bySpecialReaders(pair: OrderedPair): Verdict | null {
  const [a, b] = [pair.older.reading, pair.newer.reading];
  if (a.relation && b.relation) return byRelations(pair, a.relation, b.relation);
  const goals = a.goal && b.goal ? compareGoals(a.goal, b.goal) : null;
  const verdict = goals ?? (a.attitude && b.attitude ? compareAttitudes(a.attitude, b.attitude) : null);
  // Each knows one sort of rivalry, so finding none settles nothing.
  return verdict?.kind === "compatible" ? null : verdict;
}
