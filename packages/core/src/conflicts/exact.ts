// What code can settle about a pair without a model: given claims, the caller's cardinality, names and figures.

import { slotKey } from "../claims/keys.js";
import type { Reading } from "../claims/reading.js";
import { type Relation, sameSlot } from "../claims/relation/relation.js";
import { kinship } from "../claims/relation/senses.js";
import { thesaurus } from "../claims/relation/thesaurus.js";
import { DAY_MS } from "../memory/fields.js";
import type { Claim, GivenClaim } from "../memory/memory.js";
import { nameKey } from "../text/names.js";
import { stemOf } from "../text/stems.js";
import { isDate, isRelativeDate } from "../text/token.js";
import { wordSet } from "../text/word-lists.js";
import { figureChange } from "./differences.js";
import { cardinalityOf, exactRetirement, normalized, type OrderedPair, tokensOfSide } from "./ordered-pair.js";
import { COMPATIBLE, REPEAT, type Verdict } from "./verdict.js";

const WEEK_MS = 7 * DAY_MS;
const stemsOf = (list: string): ReadonlySet<string> => new Set([...wordSet(list)].map(stemOf));
const LIST_NOUNS = stemsOf("allergy allergic hobby skill interest friend child sibling pet tag language");
/** Verbs whose objects add up: a second one takes nothing from the first. */
const LIST_VERBS =
  stemsOf(`like love enjoy adore hate dislike admire fear miss appreciate have own hold keep collect know
  speak read understand learn study teach play practise practice do watch follow listen eat drink cook bake grow visit
  travel attend volunteer donate support allow accept offer sell provide include contain cover feature integrate depend
  require need want avoid take wear carry subscribe invest mentor coach help make write paint sing suffer believe care
  serve stock handle import export expose block ban monitor see meet go get buy shop order add try affect apply involve
  mention cause attract target partner compete belong remember recommend trust worry struggle specialise specialize
  contribute operate ship connect talk manage maintain value`);

export function anotherValue(pair: OrderedPair, { subject, attribute, value }: GivenClaim, next: string): Verdict {
  const detail = `Both give the ${attribute} of "${subject}": first "${value}", then "${next}".`;
  return exactRetirement(pair, /prefer|favou?rite/i.test(attribute) ? "preference" : "changed", detail);
}

export const isAffirmed = ({ polarity, modality }: Claim): boolean => polarity === "positive" && modality === "stated";

/** Whether an attribute's name suggests a list: "allergies", "speaks", "likes". */
function suggestsList(attribute: string): boolean {
  if (/prefer|favou?rite|primary|main|native/i.test(attribute)) return false;
  const [first = "", ...rest] = nameKey(attribute).split(" ");
  const isVerb = rest.length === 0 || first.endsWith("s");
  return [first, ...rest].some((word) => LIST_NOUNS.has(stemOf(word))) || (isVerb && LIST_VERBS.has(stemOf(first)));
}

/** Claims that a caller supplied are taken at their word. */
function byGivenClaims(pair: OrderedPair): Verdict | undefined {
  const readings = [pair.older.reading, pair.newer.reading];
  const [a, b] = readings.map(({ claim }) => claim);
  const given = readings.filter((reading) => reading.given?.claim).length;
  if (!a || !b || given === 0) return undefined;
  if (slotKey(a) !== slotKey(b)) return given === 2 ? COMPATIBLE : undefined;
  if (!isAffirmed(a) || !isAffirmed(b)) return undefined;
  // A text that was parsed may say more than its claim does.
  const saysOnlyItsClaim = ({ given: own, relation, shape }: Reading): boolean =>
    own?.claim === true || relation !== undefined || shape?.saysOnlyClaim === true;
  if (!readings.every(saysOnlyItsClaim)) return undefined;
  if (normalized(a.value) === normalized(b.value)) return REPEAT;
  const cardinality = cardinalityOf(pair) ?? (suggestsList(a.attribute) ? "many" : "one");
  return cardinality === "many" ? COMPATIBLE : anotherValue(pair, a, b.value);
}

/** "Baked a loaf this morning", said on two days, tells of two loaves. */
function isAnotherOccasion({ older, newer }: OrderedPair): boolean {
  if (older.at.slice(0, 10) === newer.at.slice(0, 10)) return false;
  const [a = [], b = []] = [older, newer].map((side) => {
    const isEvent = side.reading.claim?.modality === "past";
    return tokensOfSide(side).filter(
      (word) => isRelativeDate(word) || (isEvent && isDate(word) && word.measure?.loose),
    );
  });
  const weeksApart = Date.parse(newer.at) - Date.parse(older.at) >= WEEK_MS;
  return a.some((term, i) => term.key !== b[i]?.key || (weeksApart && term.measure?.fields.year === undefined));
}

/** Two links in different slots can still be one role in two wordings, as "the CFO is" and "hired as CFO" are. */
function mayBeOneMatter(a: Relation, b: Relation, { newer }: OrderedPair): boolean {
  const shareName =
    [a.subjectKey, a.valueKey].includes(b.subjectKey) ||
    a.subjectKey === b.valueKey ||
    (a.valueKey === b.valueKey && !a.functional);
  const [first, second] = [a, b].map(({ attributeKey }) => thesaurus().concepts.get(attributeKey));
  if (!first || !second) return shareName;
  // As "lives in" and "is based in" are.
  const areAkin = a.subjectKey === b.subjectKey && first !== second && kinship(first, second) > 0;
  return areAkin || (shareName && newer.text.includes(" as "));
}

/** Sentences that only link two names come in thousands, and most pairs of them are about different things. */
function byLinks(pair: OrderedPair, a: Relation, b: Relation): Verdict | undefined {
  const cardinality = cardinalityOf(pair);
  if (!sameSlot(a, b)) return cardinality === null && mayBeOneMatter(a, b, pair) ? undefined : COMPATIBLE;
  // "Studies at" and "graduated from" are one link, and still news.
  const isWordedAlike = a.past === b.past && a.sense.keys.join() === b.sense.keys.join();
  if (a.valueKey === b.valueKey && normalized(a.value) === normalized(b.value))
    return isWordedAlike ? REPEAT : undefined;
  if (cardinality === "many") return COMPATIBLE;
  // "Lived in" leaves the present alone, but "became" does not.
  const isClear = a.valueKey !== b.valueKey && (a.past || !b.past);
  return cardinality === "one" && isClear ? anotherValue(pair, a, b.value) : undefined;
}

function byCardinality(pair: OrderedPair, a: Claim, b: Claim): Verdict | undefined {
  const areRivals =
    slotKey(a) === slotKey(b) && isAffirmed(a) && isAffirmed(b) && normalized(a.value) !== normalized(b.value);
  if (!areRivals || a.context !== b.context) return undefined;
  const cardinality = cardinalityOf(pair);
  if (cardinality === "many") return COMPATIBLE;
  const isOneClause = pair.older.reading.shape !== undefined;
  return cardinality === "one" && isOneClause ? anotherValue(pair, a, b.value) : undefined;
}

/** `undefined` leaves the pair to the model. */
export function byExactEvidence(pair: OrderedPair): Verdict | undefined {
  const [older, newer] = [pair.older.reading, pair.newer.reading];
  const given = byGivenClaims(pair);
  if (given) return given;
  if (normalized(pair.older.text) === normalized(pair.newer.text)) return isAnotherOccasion(pair) ? COMPATIBLE : REPEAT;
  if (older.relation && newer.relation) return byLinks(pair, older.relation, newer.relation);
  // The models read English, and a text that cannot be read has no claim.
  const isRead = [pair.older, pair.newer].every((side) => side.reading.relation || tokensOfSide(side).length > 0);
  if (!older.claim || !newer.claim || !isRead) return COMPATIBLE;
  const figures = figureChange(pair)?.relation;
  if (figures === "same") return REPEAT;
  if (figures === "overlaps") return COMPATIBLE;
  return byCardinality(pair, older.claim, newer.claim);
}
