import type { Agent, Embedder } from "@mnemos/core";
import type { MemoryStore } from "@mnemos/core/store";
import { type Original, userName, WORKSPACE } from "./seed.ts";

const LIMIT = 15;

interface Sides {
  store: MemoryStore;
  embedder: Embedder;
  onPostgres: Agent;
  /** It reads the originals. */
  onSqlite: Agent;
}

function exactNearest({ records, vectors }: Original, query: Float32Array): string[] {
  const scored = records.map(({ text, status }, i) => {
    const cosine = vectors[i]?.reduce((sum, value, j) => sum + value * (query[j] ?? 0), 0) ?? 0;
    return { text, status, cosine };
  });
  const active = scored.filter(({ status }) => status === "active").sort((a, b) => b.cosine - a.cosine);
  return active.slice(0, LIMIT).map(({ text }) => text);
}

function percentFound(pairs: [expected: string[], found: string[]][]): number {
  const hits = pairs.flatMap(([expected, found]) => expected.map((text) => found.includes(text)));
  return Number(((100 * hits.filter(Boolean).length) / hits.length).toFixed(2));
}

export async function measureAgreement(sides: Sides, originals: Original[], users: number, queries: number) {
  const nearest: [string[], string[]][] = [];
  const recalled: [string[], string[]][] = [];
  for (let i = 0; i < queries; i++) {
    const number = (i * 7919) % users;
    const original = originals[number % originals.length] as Original;
    const question = original.facts[i % original.facts.length]?.question ?? "";
    const [vector = new Float32Array()] = await sides.embedder.embed([question]);
    const scopes = [{ workspaceId: WORKSPACE, userId: userName(number) }];
    const matches = await sides.store.nearest({ scopes, filter: { statuses: ["active"] }, vector, limit: LIMIT });
    nearest.push([exactNearest(original, vector), matches.map(({ record }) => record.text)]);

    const recall = async (agent: Agent, userId: string) =>
      (await agent.recall(userId, question)).map(({ memory }) => memory.text);
    recalled.push([await recall(sides.onSqlite, original.userId), await recall(sides.onPostgres, userName(number))]);
  }
  return {
    queries,
    nearestVersusExactPercent: percentFound(nearest),
    recallVersusSqlitePercent: percentFound(recalled),
  };
}
