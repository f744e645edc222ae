import type { Arbiters, Candidate, Side, Verdict } from "./verdict.js";

function compare(a: Side, b: Side): Verdict {
  if (a.text === b.text) return { kind: "repeat" };
  const [x, y] = [a.reading.claim, b.reading.claim];
  if (!x || !y || x.subject !== y.subject || x.attribute !== y.attribute) return { kind: "compatible" };
  if (x.value.toLowerCase() === y.value.toLowerCase()) return { kind: "repeat" };
  const preference = x.attribute === "preference";
  return {
    kind: "conflict",
    type: preference ? "preference_evolution" : "factual_correction",
    strategy: preference ? "supersede" : "replace",
    confidence: 0.9,
    mistaken: false,
    evidence: [{ source: "claims", detail: "Both give a value for the same attribute of the same subject." }],
  };
}

/** One verdict for each candidate, in order. */
export async function decide(incoming: Side, candidates: Candidate[], _arbiters: Arbiters): Promise<Verdict[]> {
  return candidates.map((candidate) => compare(incoming, candidate));
}
