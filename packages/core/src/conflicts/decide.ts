import type { Evidence } from "../memory/conflict.js";
import type { ContradictionModel, Judgement } from "../models/ports.js";
import type { OrderedPair } from "./ordered-pair.js";
import { type Question, screenPair } from "./screen.js";
import {
  type Arbiters,
  type Candidate,
  COMPATIBLE,
  type ConflictVerdict,
  REPEAT,
  type Side,
  type Verdict,
} from "./verdict.js";

/**
 * For each certainty, the model's score from which a conflict is applied, and from which it is borderline. Its scores
 * saturate, so the confidence that it can give has a ceiling which structure sets.
 */
const THRESHOLDS = {
  likely: { applied: 0.5, borderline: 0.2, ceiling: 0.92 },
  possible: { applied: 0.9, borderline: 0.7, ceiling: 0.85 },
  doubtful: { applied: Number.POSITIVE_INFINITY, borderline: 0.95, ceiling: 0.6 },
};
/** How surely each of two statements must follow from the other for them to be one. */
const ENTAILMENT = { likely: 0.5, possible: 0.8, doubtful: 1 };
const LEAST_JUDGE_CONFIDENCE = 0.7;

/** Those of the questions whose two statements each follow from the other. */
async function paraphrases(questions: Question[], model: ContradictionModel | null): Promise<Set<Question>> {
  let open = questions;
  for (const reversed of [false, true]) {
    if (!model?.entailment || open.length === 0) return new Set();
    const pairs = open.map(({ pair }) => (reversed ? { older: pair.newer, newer: pair.older } : pair));
    const scores = await model.entailment(pairs);
    open = open.filter(({ certainty }, i) => (scores[i] ?? 0) >= ENTAILMENT[certainty]);
  }
  return new Set(open);
}

async function contradictionScores(
  questions: Question[],
  model: ContradictionModel | null,
): Promise<Map<Question, number>> {
  if (!model || questions.length === 0) return new Map();
  const pairs = questions.map(({ pair }) => pair);
  const scores = await model.score(pairs);
  return new Map(questions.map((question, i) => [question, scores[i] ?? 0]));
}

function withEvidence(
  verdict: ConflictVerdict,
  evidence: Evidence,
  changes: Partial<ConflictVerdict>,
): ConflictVerdict {
  return { ...verdict, ...changes, evidence: [...verdict.evidence, evidence] };
}

function afterJudgement(verdict: ConflictVerdict, { verdict: ruling, confidence, reason }: Judgement): Verdict {
  const evidence: Evidence = { source: "judge", detail: reason, score: confidence };
  if (ruling === "unsure" || confidence < LEAST_JUDGE_CONFIDENCE)
    return withEvidence(verdict, evidence, { strategy: "flag" });
  if (ruling === "compatible") return COMPATIBLE;
  if (ruling === "changed" || verdict.strategy === "flag") return withEvidence(verdict, evidence, { confidence });
  return withEvidence(verdict, evidence, {
    confidence,
    mistaken: true,
    type: "factual_correction",
    strategy: "replace",
  });
}

async function referToJudge(
  verdict: ConflictVerdict,
  { older, newer }: OrderedPair,
  arbiters: Arbiters,
): Promise<Verdict> {
  if (!arbiters.judge) return { ...verdict, strategy: "flag" };
  try {
    return afterJudgement(verdict, await arbiters.judge.judge({ older: older.text, newer: newer.text }));
  } catch (error) {
    arbiters.onJudgeError(error);
    return withEvidence(verdict, { source: "judge", detail: "The judge gave no answer." }, { strategy: "flag" });
  }
}

async function settle(
  { certainty, proposed }: Question,
  score: number | undefined,
  pair: OrderedPair,
  arbiters: Arbiters,
): Promise<Verdict> {
  if (proposed.kind !== "conflict") return COMPATIBLE;
  // With no model, what structure merely allows is worth a judge's time but not a reviewer's.
  if (score === undefined)
    return certainty === "likely" || arbiters.judge ? referToJudge(proposed, pair, arbiters) : COMPATIBLE;
  const { applied, borderline, ceiling } = THRESHOLDS[certainty];
  if (score < borderline) return COMPATIBLE;
  const detail = `The contradiction model scores the pair ${score.toFixed(2)}.`;
  const confidence = Math.round(score * ceiling * 100) / 100;
  const verdict = withEvidence(proposed, { source: "model", detail, score }, { confidence });
  return score >= applied ? verdict : referToJudge(verdict, pair, arbiters);
}

/** One verdict for each pair: by structure, then by the contradiction model, then by the judge. */
async function decidePairs(pairs: readonly OrderedPair[], arbiters: Arbiters): Promise<Verdict[]> {
  const screenings = pairs.map(screenPair);
  const questions = screenings.map((screening) => ("questions" in screening ? screening.questions : []));
  const model = arbiters.contradictionModel;
  const repeats = await paraphrases(
    questions.flat().filter(({ proposed }) => proposed.kind === "repeat"),
    model,
  );
  const open = questions.map((asked) =>
    asked.some((question) => repeats.has(question))
      ? "repeat"
      : asked.find(({ proposed }) => proposed.kind === "conflict"),
  );
  const scores = await contradictionScores(
    open.filter((question) => typeof question === "object"),
    model,
  );
  return Promise.all(
    screenings.map((screening, i) => {
      const question = open[i];
      if ("verdict" in screening) return screening.verdict;
      if (question === undefined || question === "repeat") return question ? REPEAT : COMPATIBLE;
      return settle(question, scores.get(question), pairs[i] as OrderedPair, arbiters);
    }),
  );
}

/** One verdict for each candidate. It depends on which of the two was said first, not on which arrived first. */
export function decide(incoming: Side, candidates: Candidate[], arbiters: Arbiters): Promise<Verdict[]> {
  const pairs = candidates.map((candidate) => {
    const [older, newer] = candidate.at > incoming.at ? [incoming, candidate] : [candidate, incoming];
    return { older, newer, similarity: candidate.similarity };
  });
  return decidePairs(pairs, arbiters);
}
