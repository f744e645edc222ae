import { type Budget, decide } from "../conflicts/decide.js";
import { type Arbiters, type ConflictVerdict, flagged } from "../conflicts/verdict.js";
import type { HubContext } from "../context.js";
import { asMnemosError, throwIfAborted } from "../memory/errors.js";
import type { MemoryRecord } from "../memory/records.js";
import { claimsOf, sideOf } from "./derive.js";
import { acrossSections, standApart } from "./sections.js";

/** A stored memory that conflicts with an incoming one. */
export interface Rival {
  record: MemoryRecord;
  verdict: ConflictVerdict;
}

export function arbitersOf(context: HubContext): Arbiters {
  return {
    pairModel: context.pairModel,
    secondOpinion: context.secondOpinion,
    judge: context.judge,
    onJudgeError: (error) => {
      throwIfAborted(context.signal);
      context.report(asMnemosError(error, "MODEL_FAILED", "The judge failed, so the pair was flagged for review"));
    },
  };
}

export interface Compared {
  repeats: MemoryRecord[];
  /** Oldest first. */
  rivals: Rival[];
  /** For each of the others that the pair model read, its probability that the older of the two has ended. */
  suspicions: Map<MemoryRecord, number>;
}

export async function compareWith(
  context: HubContext,
  incoming: MemoryRecord,
  candidates: readonly MemoryRecord[],
  budget?: Budget,
): Promise<Compared> {
  const repeats: MemoryRecord[] = [];
  const rivals: Rival[] = [];
  const suspicions: Compared["suspicions"] = new Map();
  if (candidates.length === 0) return { repeats, rivals, suspicions };
  const comparable = candidates.filter((record) => !standApart(incoming, record));
  const sides = comparable.flatMap((record) => claimsOf(record).map((side) => ({ ...side, record })));
  const verdicts = await decide(sideOf(incoming), sides, arbitersOf(context), budget);
  for (const [index, { record }] of sides.entries()) {
    const verdict = verdicts[index] && acrossSections(verdicts[index], incoming, record);
    if (verdict?.kind === "repeat") repeats.push(record);
    if (verdict?.kind === "conflict") rivals.push({ record, verdict });
    if (verdict?.kind === "compatible" && verdict.suspicion) suspicions.set(record, verdict.suspicion);
  }
  return { repeats, suspicions, rivals: rivals.sort((a, b) => Date.parse(a.record.at) - Date.parse(b.record.at)) };
}

/** A less trusted agent's contradiction waits for review. */
export function weighTrust(verdict: ConflictVerdict, olderTrust: number, newerTrust: number): ConflictVerdict {
  if (newerTrust >= olderTrust || verdict.strategy === "coexist") return verdict;
  const detail = `The newer statement comes from a less trusted agent (${newerTrust} against ${olderTrust}).`;
  return flagged(verdict, { source: "trust", detail });
}
