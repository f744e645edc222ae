import type { Agent, Cardinality } from "@mnemos/core";

/** One user's facts, oldest first. A question whose answer is `null` must get none. */
export interface Base {
  id: string;
  facts: string[];
  /** The facts that later ones end. */
  stale: number[];
  questions: { question: string; answer: string | null }[];
}

export type Outcome = "kept" | "lost" | "caught" | "missed" | "right" | "wrong" | "unanswered" | "declined";

/** What became of each fact, and then of each question. */
export async function play(agent: Agent, base: Base, cardinality?: Cardinality): Promise<Outcome[]> {
  const items = base.facts.map((text) => ({ text, cardinality }));
  const results = await agent.rememberMany(base.id, items);
  const { memories: active } = await agent.list(base.id, { limit: 1000 });
  const outcomes = results.map(({ memories }, index): Outcome => {
    const stands = memories.every(({ id }) => active.some((memory) => memory.id === id));
    if (base.stale.includes(index)) return stands ? "missed" : "caught";
    return stands ? "kept" : "lost";
  });
  for (const { question, answer: expected } of base.questions) {
    const { answer } = await agent.ask(base.id, question);
    if (answer === null) outcomes.push(expected === null ? "declined" : "unanswered");
    else outcomes.push(expected !== null && answer.toLowerCase().includes(expected.toLowerCase()) ? "right" : "wrong");
  }
  return outcomes;
}
