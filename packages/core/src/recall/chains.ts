import type { MemoryRecord } from "../memory/records.js";
import type { Chain } from "./graph/chain.js";
import { readQuestion } from "./graph/question.js";
import { FIT } from "./graph/step.js";
import { walk } from "./graph/walk.js";
import type { Pool } from "./pool.js";
import type { Search } from "./request.js";

/** A longer query is a message, of whose words no chain accounts for enough. */
const MOST_WORDS = 40;
const SEEDS = 6;
const REACH = { beam: 8, fanOut: 8 };
const MAX_CHAINS = 6;
/** Naming a thing makes its links likely to matter. The user has links of every sort, so one shared word is no sign. */
const MIN_COVERAGE = { named: 0.3, user: 0.7 };
/** What a chain is worth for starting at something that the query names. Its coverage gives the rest. */
const BASE_RELEVANCE = 0.4;
/** Each further chain is a less likely reading of the question. */
const RUNNER_UP = 0.95;

function isRelevant({ anchor, coverage, supports }: Chain): boolean {
  if (anchor.cues.length === 0) return coverage >= MIN_COVERAGE.user && (supports[0] ?? 0) >= FIT.enough;
  return coverage >= MIN_COVERAGE.named && supports.some((support) => support >= FIT.enough);
}

/** Adds the links of the chains that best answer the query. A link is as relevant as its chain is. */
export async function addChains(search: Search, pool: Pool): Promise<void> {
  const isMessage = search.query.split(" ", MOST_WORDS + 1).length > MOST_WORDS;
  if (search.hops === 0 || isMessage) return;
  const seeds = (): MemoryRecord[] =>
    [...pool.values()]
      .filter(({ record }) => record.claim !== null)
      .sort((a, b) => b.relevance - a.relevance)
      .slice(0, SEEDS)
      .map(({ record }) => record);
  const chains = await walk(search, readQuestion(search.query), seeds, { hops: search.hops, ...REACH });
  const called = chains.filter(isRelevant);
  for (const [place, { steps, coverage, anchor }] of called.slice(0, MAX_CHAINS).entries()) {
    const relevance = (BASE_RELEVANCE + (1 - BASE_RELEVANCE) * coverage) * anchor.certainty * RUNNER_UP ** place;
    for (const { link } of steps) {
      const candidate = pool.get(link.record.id) ?? { record: link.record, relevance: 0, foundBy: [] };
      if (candidate.foundBy.includes("graph") && candidate.relevance >= relevance) continue;
      candidate.relevance = Math.max(candidate.relevance, relevance);
      candidate.foundBy = [...new Set([...candidate.foundBy, "graph" as const])];
      pool.set(link.record.id, candidate);
    }
  }
}
