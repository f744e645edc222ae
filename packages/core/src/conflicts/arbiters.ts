// Those who are asked after the pair model: a caller's own model, which confirms or vetoes, and the judge.
import type { Evidence } from "../memory/conflict.js";
import type { ContradictionModel, Judgement, StatementPair } from "../models/ports.js";
import type { Doubt } from "./policy.js";
import { type Arbiters, COMPATIBLE, type ConflictVerdict, flagged, type Verdict } from "./verdict.js";

const CONFIRMED_FROM = 0.5;
const VETOED_UNDER = 0.2;
const LEAST_JUDGE_CONFIDENCE = 0.7;

function withEvidence(
  verdict: ConflictVerdict,
  evidence: Evidence,
  changes: Partial<ConflictVerdict> = {},
): ConflictVerdict {
  return { ...verdict, ...changes, evidence: [...verdict.evidence, evidence] };
}

/** A general inference model calls many true facts contradictions, so it can never raise a conflict itself. */
export async function withSecondOpinion(
  found: Verdict | Doubt,
  pair: StatementPair,
  model: ContradictionModel,
): Promise<Verdict | Doubt> {
  if (found.kind === "repeat") {
    const bothWays = await model.entailment?.([pair, { older: pair.newer, newer: pair.older }]);
    return bothWays?.some((score) => score < CONFIRMED_FROM) ? COMPATIBLE : found;
  }
  const verdict = found.kind === "doubt" ? found.proposed : found;
  if (verdict.kind !== "conflict" || verdict.strategy === "coexist") return found;
  const [score = 0] = await model.score([pair]);
  if (score < VETOED_UNDER) return COMPATIBLE;
  const detail = `The contradiction model scores the pair ${score.toFixed(2)}.`;
  const proposed = withEvidence(
    verdict,
    { source: "model", detail, score },
    { confidence: Math.min(verdict.confidence, score) },
  );
  return found.kind === "doubt" || score < CONFIRMED_FROM ? { kind: "doubt", proposed } : proposed;
}

function afterJudgement(verdict: ConflictVerdict, { verdict: ruling, confidence, reason }: Judgement): Verdict {
  const evidence: Evidence = { source: "judge", detail: reason, score: confidence };
  if (ruling === "unsure" || confidence < LEAST_JUDGE_CONFIDENCE) return flagged(verdict, evidence);
  if (ruling === "compatible") return COMPATIBLE;
  if (ruling === "changed" || verdict.strategy === "flag") {
    return withEvidence(verdict, evidence, { confidence, mistaken: false });
  }
  return withEvidence(verdict, evidence, {
    confidence,
    mistaken: true,
    type: "factual_correction",
    strategy: "replace",
  });
}

export async function referToJudge({ proposed }: Doubt, pair: StatementPair, arbiters: Arbiters): Promise<Verdict> {
  if (!arbiters.judge) return { ...proposed, strategy: "flag" };
  try {
    return afterJudgement(proposed, await arbiters.judge.judge(pair));
  } catch (error) {
    arbiters.onJudgeError(error);
    return flagged(proposed, { source: "judge", detail: "The judge gave no answer." });
  }
}
