// What the pair model's probabilities lead to. docs/benchmarks.md says how often each confidence is right.
import type { Evidence } from "../memory/conflict.js";
import { endedShare, type Relations } from "../models/trained/ports.js";
import { describeDifference, differExactly, figureChange, haveSameWords, nameAlternatives } from "./differences.js";
import { cardinalityOf, coexistence, type Ending, type OrderedPair, retirement } from "./ordered-pair.js";
import { byPlainCases } from "./plain.js";
import { COMPATIBLE, type ConflictVerdict, REPEAT, type Verdict } from "./verdict.js";

/** Most pairs reach this, and nothing that code can add would even make one a lead. */
const HOLDS_FROM = 0.985;
const RETIRE_FROM = 0.7;
const FLAG_FROM = 0.4;
const MERGE_FROM = 0.6;
const COEXIST_FROM = 0.4;
/** Being marked as an error hides a memory from the past too, so it takes most of the probability. */
const MISTAKE_SHARE = 0.5;
/** On the calibration data, pairs that code also takes for rivals hold at about a third of the model's odds. */
const CORROBORATED_ODDS = 3;
/** The model reads about this much of a statement, so it cannot speak for all of a longer one. */
const LONGEST_READ = 400;

/** A conflict that the model suspects, for a judge or a reviewer to settle. */
export interface Doubt {
  kind: "doubt";
  proposed: ConflictVerdict;
}

const rounded = (share: number): number => Math.round(share * 100) / 100;

function evidenceOf(pair: OrderedPair, finding: string, share: number): Evidence {
  const detail = `The pair model gives ${share.toFixed(2)} that ${finding}. ${describeDifference(pair)}`;
  return { source: "model", detail, score: rounded(share) };
}

function endingOf(relations: Relations, ended: number): Ending {
  if (relations.corrected >= MISTAKE_SHARE * ended) return "corrected";
  return relations.preference > relations.changed ? "preference" : "changed";
}

/** With `cardinality: "many"`, only a denial or a correction ends a value. */
function isRuledOutByCaller(pair: OrderedPair, ending: Ending): boolean {
  const [older, newer] = [pair.older.reading.claim, pair.newer.reading.claim];
  const isDenial = older?.polarity !== newer?.polarity || newer?.modality === "past";
  return cardinalityOf(pair) === "many" && !isDenial && ending !== "corrected";
}

function corroborated(relations: Relations): Relations {
  const holds = relations.holds / CORROBORATED_ODDS;
  const total = 1 - relations.holds + holds;
  const shares = Object.entries({ ...relations, holds }).map(([relation, share]) => [relation, share / total]);
  return Object.fromEntries(shares) as Relations;
}

export function byRelations(pair: OrderedPair, given: Relations): Verdict | Doubt {
  if (given.holds >= HOLDS_FROM) return COMPATIBLE;
  const { older, newer } = pair;
  const hasAnotherValue = nameAlternatives(pair) || figureChange(pair)?.relation === "differs";
  const isCorroborated = hasAnotherValue || byPlainCases(pair).kind === "conflict";
  const relations = isCorroborated ? corroborated(given) : given;
  const isRead = older.text.length <= LONGEST_READ && newer.text.length <= LONGEST_READ;
  const isSame = isRead ? relations.same >= MERGE_FROM : relations.same >= MERGE_FROM && haveSameWords(pair);
  if (isSame && !hasAnotherValue && !differExactly(pair)) return REPEAT;

  // To the model 2.1 and 2.10 may be one thing. If it finds one matter, the figures or the names say that it changed.
  const ended = Math.min(1, endedShare(relations) + (hasAnotherValue ? relations.same : 0));
  if (ended + relations.partly < FLAG_FROM) {
    const { context } = relations;
    if (context < COEXIST_FROM) return { kind: "compatible", suspicion: ended + relations.partly };
    return coexistence(rounded(context), evidenceOf(pair, "each holds in its own context", context));
  }
  const ending = endingOf(relations, ended);
  if (isRuledOutByCaller(pair, ending)) return COMPATIBLE;
  if (relations.partly > ended || older.text.length > LONGEST_READ) {
    const share = Math.min(1, ended + relations.partly);
    const reason = evidenceOf(pair, "a part of the older no longer holds, so it is not retired whole", share);
    return { ...retirement(pair, ending, rounded(share), reason), mistaken: false, strategy: "flag" };
  }
  const finding = ended > 2 * endedShare(relations) ? "both are about one matter" : "the older no longer holds";
  const proposed = retirement(pair, ending, rounded(ended), evidenceOf(pair, finding, ended));
  // The caller's shared tag settles a doubt.
  const sharesTag = ending === "preference" && older.tags.some((tag) => newer.tags.includes(tag));
  return ended >= (sharesTag ? FLAG_FROM : RETIRE_FROM) ? proposed : { kind: "doubt", proposed };
}
