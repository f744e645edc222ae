import type { HubContext } from "../context.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { type PromptEntry, renderBlock } from "./prompt-block.js";
import { isRelevant } from "./rank.js";
import { findHits, markDisputed, noteRecalled } from "./recall.js";
import { findRecentFacts } from "./recent-facts.js";
import { type PromptRequest, prepareSearch } from "./request.js";

const DEFAULT_MAX_TOKENS = 1000;
/** What the user once asked tells the model little, so it comes last and must match well. */
const MIN_QUESTION_RELEVANCE = 0.3;

export async function recallForPrompt(
  context: HubContext,
  userId: string,
  query: string,
  options: PromptRequest,
): Promise<string> {
  const search = await prepareSearch(context, userId, query, options);
  const pool = await findCandidates(search);
  // The turn being answered is usually observed first, and the model has it already.
  for (const [id, { record }] of pool) {
    if (record.kind === "turn" && record.text.trim() === query.trim()) pool.delete(id);
  }
  const relevant = (await findHits(search, pool)).filter(isRelevant);
  const told = new Set(relevant.flatMap(({ record }) => [record.id, ...record.factIds]));
  const recent = await findRecentFacts(search, pool, options.recentFacts ?? 0);
  const hits = await markDisputed(search, [
    ...relevant.filter((hit) => !isPastQuestion(hit)),
    ...recent.filter(({ record }) => !told.has(record.id)),
    ...relevant.filter((hit) => isPastQuestion(hit) && hit.relevance >= MIN_QUESTION_RELEVANCE),
  ]);
  const { text, shown } = renderBlock(hits.map(toEntry), options.maxTokens ?? DEFAULT_MAX_TOKENS);
  noteRecalled(
    search,
    hits.map(({ record }) => record).filter(({ id }) => shown.has(id)),
  );
  return text;
}

function isPastQuestion({ record }: Candidate): boolean {
  return record.kind === "turn" && /^[^.!。]*[?？]\s*$/.test(record.text);
}

function toEntry({ record, disputed, predecessor }: Candidate & { disputed: boolean }): PromptEntry {
  const wasPreferred = predecessor?.status === "superseded" && !predecessor.mistaken;
  return { memory: record, disputed, earlier: wasPreferred ? predecessor : undefined };
}
