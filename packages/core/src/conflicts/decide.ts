import { slotKey } from "../claims/keys.js";
import { nameKey } from "../text/names.js";
import { referToJudge, withSecondOpinion } from "./arbiters.js";
import { describeDifference } from "./differences.js";
import { byExactEvidence } from "./exact.js";
import { coexistence, exactRetirement, type OrderedPair } from "./ordered-pair.js";
import { byPlainCases } from "./plain.js";
import { byRelations, type Doubt } from "./policy.js";
import { type Arbiters, COMPATIBLE, type Side, type Verdict } from "./verdict.js";

/** How many of the pairs that need the model it is asked about, counted in the candidates' order. */
export interface Budget {
  limit: number;
}

const givenContextOf = ({ reading }: Side): string | null => reading.given?.context?.trim().toLowerCase() ?? null;
const textsOf = ({ older, newer }: OrderedPair) => ({ older: older.text, newer: newer.text });

/** Two named contexts are worth logging even where the attribute could hold both values. */
function asCompared(pair: OrderedPair): OrderedPair {
  const [a, b] = [givenContextOf(pair.older), givenContextOf(pair.newer)];
  if (a === b || a === null || b === null) return pair;
  const withoutContext = (side: Side): Side => ({
    ...side,
    reading: { ...side.reading, claim: side.reading.claim && { ...side.reading.claim, context: null } },
  });
  const newer = { ...withoutContext(pair.newer), cardinality: pair.newer.cardinality ?? "one" };
  return { older: withoutContext(pair.older), newer };
}

/** What would conflict in one context merely coexists in two, and nothing is merged across them. */
function acrossContexts(pair: OrderedPair, found: Verdict | Doubt): Verdict | Doubt {
  const contexts = [givenContextOf(pair.older), givenContextOf(pair.newer)];
  if (contexts[0] === contexts[1]) return found;
  if (found.kind !== "conflict") return COMPATIBLE;
  const [a, b] = contexts.map((context) => (context === null ? "general use" : `"${context}"`));
  return coexistence(found.confidence, { source: "caller", detail: `One was given for ${a} and the other for ${b}.` });
}

/** With no model, another value in one slot, or other news of one thing, is worth a judge's time, but not a reviewer's. */
function withoutModel(pair: OrderedPair, { judge }: Arbiters): Verdict | Doubt {
  const verdict = byPlainCases(pair);
  const [a, b] = [pair.older.reading.claim, pair.newer.reading.claim];
  if (verdict.kind !== "compatible" || !judge || !a || !b) return verdict;
  const isOneThing = a.subject !== "user" && nameKey(a.subject) === nameKey(b.subject);
  if (!isOneThing && slotKey(a) !== slotKey(b)) return verdict;
  const detail = `Both are about "${a.subject}". ${describeDifference(pair)}`;
  return { kind: "doubt", proposed: { ...exactRetirement(pair, "changed", detail), confidence: 0.5 } };
}

async function byModel(
  pair: OrderedPair,
  rank: number,
  { pairModel, secondOpinion }: Arbiters,
): Promise<Verdict | Doubt> {
  const [relations] = (await pairModel?.relate([textsOf(pair)], rank)) ?? [];
  const found = relations ? byRelations(pair, relations) : COMPATIBLE;
  return secondOpinion ? withSecondOpinion(found, textsOf(pair), secondOpinion) : found;
}

/**
 * One verdict for each candidate: by exact evidence, then by the pair model, then by the judge. It depends on which
 * of the two was said first, not on which arrived first. Candidates come likeliest first, and one that the budget
 * does not reach counts as compatible.
 */
export async function decide(
  incoming: Side,
  candidates: readonly Side[],
  arbiters: Arbiters,
  { limit }: Budget = { limit: candidates.length },
): Promise<Verdict[]> {
  const pairs = candidates.map((candidate) => {
    const [older, newer] = candidate.at > incoming.at ? [incoming, candidate] : [candidate, incoming];
    return asCompared({ older, newer });
  });
  const settled = pairs.map(
    (pair) => byExactEvidence(pair) ?? (arbiters.pairModel ? undefined : withoutModel(pair, arbiters)),
  );
  const forModel = pairs.filter((_, index) => !settled[index]).slice(0, limit);
  // All at once, so that the model's worker goes from one pair to the next without waiting for this thread.
  const modelled = await Promise.all(forModel.map((pair, rank) => byModel(pair, rank, arbiters)));
  return Promise.all(
    pairs.map((pair, index) => {
      const found = acrossContexts(pair, settled[index] ?? modelled[forModel.indexOf(pair)] ?? COMPATIBLE);
      return found.kind === "doubt" ? referToJudge(found, textsOf(pair), arbiters) : found;
    }),
  );
}
