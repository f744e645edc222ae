// Chooses what a chat model is told.
import type { HubContext } from "../context.js";
import type { PromptParts } from "../memory/api.js";
import { CHAT } from "../memory/chat.js";
import type { MemoryRecord } from "../memory/records.js";
import { eachPage } from "../store/paging.js";
import { findCandidates } from "./candidates.js";
import { markDisputed } from "./disputes.js";
import type { Candidate } from "./pool.js";
import { type Block, type PromptEntry, renderBlock } from "./prompt-block.js";
import { isRelevant, newerFirst } from "./rank.js";
import { findHits, noteRecalled } from "./recall.js";
import { findRecentFacts, isOwnFact } from "./recent-facts.js";
import { type PromptRequest, prepareSearch, type Search } from "./request.js";
import { isWorthTelling, putFactsForTurns } from "./told-turns.js";
import { type Told, withUpdates } from "./updates.js";

const DEFAULT_MAX_TOKENS = 1000;
/** Each of two parts has a header, and the pinned one is usually cached. This comes to under 4,000 characters. */
const DEFAULT_MAX_TOKENS_IN_PARTS = 1350;
/** Somewhat more than the default budget holds, since some hits are turns that are not worth telling. */
const DEFAULT_LIMIT = 45;
/** The most of the budget that pinned facts take. Those that do not fit are told when they bear on the turn. */
const PINNED_SHARE = 0.4;
const MOST_PINNED = 100;
/** How many of the latest facts get spare room before the nearest ones do. */
const NEWEST_FIRST = 4;

interface Choice {
  search: Search;
  pinned: Block;
  /** Best first. */
  relevant: PromptEntry[];
}

export async function recallForPrompt(
  context: HubContext,
  userId: string,
  query: string,
  options: PromptRequest,
): Promise<string> {
  const { maxTokens = DEFAULT_MAX_TOKENS } = options;
  const { search, pinned, relevant } = await choose(context, userId, query, { ...options, maxTokens });
  return tell(search, [...pinned.shown, ...relevant], maxTokens);
}

export async function recallPromptParts(
  context: HubContext,
  userId: string,
  query: string,
  options: PromptRequest,
): Promise<PromptParts> {
  const { maxTokens = DEFAULT_MAX_TOKENS_IN_PARTS } = options;
  const { search, pinned, relevant } = await choose(context, userId, query, { ...options, maxTokens });
  return { pinned: pinned.text, relevant: tell(search, relevant, maxTokens - pinned.tokens) };
}

function tell(search: Search, entries: readonly PromptEntry[], maxTokens: number): string {
  const { text, shown } = renderBlock(entries, maxTokens, search.query);
  noteRecalled(
    search,
    shown.map(({ memory }) => memory),
  );
  return text;
}

async function choose(
  context: HubContext,
  userId: string,
  query: string,
  options: PromptRequest & { maxTokens: number },
): Promise<Choice> {
  const { maxTokens } = options;
  const search = await prepareSearch(context, userId, query, { ...options, limit: options.limit ?? DEFAULT_LIMIT });
  const pins = await markDisputed(search, await findPinned(search));
  // A cut could drop the very warning that a fact was pinned for.
  const pinned = renderBlock(await toEntries(search, pins), maxTokens * PINNED_SHARE, "", { cutsLast: false });
  const pool = await findCandidates(search, { looksAround: true });
  await putFactsForTurns(search, pool, query);
  for (const { memory } of pinned.shown) pool.delete(memory.id);
  const ranked = await findHits(search, pool);
  const hits = ranked.filter((hit) => isRelevant(hit) && isWorthTelling(hit));
  const recent = await findRecentFacts(search, pool, options.recentFacts ?? 0);
  // To an embedder a town's name is no nearer to "which town?" than noise is, but it is still among the nearest.
  const nearest = ranked
    .filter((hit) => isOwnFact(hit.record) && !hits.includes(hit))
    .slice(0, options.nearestFacts ?? 0);
  const filling = [...recent.slice(0, NEWEST_FIRST), ...nearest, ...recent];
  const toldPins = pins.filter(({ record }) => pinned.shown.some(({ memory }) => memory === record));
  const found = await withUpdates(search, [...toldPins, ...(await markDisputed(search, [...hits, ...filling]))]);
  const relevant = await toEntries(search, withoutRepeats(found, pinned.shown));
  return { search, pinned, relevant };
}

/** Newest first. Nothing about them depends on the query. */
async function findPinned({ context, scopes, filter }: Search): Promise<Candidate[]> {
  if (filter.pinned === false) return [];
  const records: MemoryRecord[] = [];
  for await (const page of eachPage(context.store, { scopes, filter: { ...filter, pinned: true } })) {
    // A store that was written before there were pins ignores that condition.
    records.push(...page.filter((record) => record.pinned));
  }
  const newest = records.sort(newerFirst).slice(0, MOST_PINNED);
  return newest.map((record) => ({ record, relevance: 0, foundBy: [] }));
}

/** Each thing once: not a memory twice, nor the same words from two tiers, nor a fact beside the turn that holds it. */
function withoutRepeats<Hit extends Candidate>(hits: readonly Hit[], pinned: readonly PromptEntry[]): Hit[] {
  const marksOf = ({ id, text, context, status, factIds }: MemoryRecord): string[] => [
    id,
    ...factIds,
    JSON.stringify([text.trim().toLowerCase(), context, status]),
  ];
  const told = new Set(pinned.flatMap(({ memory }) => marksOf(memory)));
  return hits.filter(({ record }) => {
    const marks = marksOf(record);
    if (marks.some((mark) => told.has(mark))) return false;
    for (const mark of marks) told.add(mark);
    return true;
  });
}

async function toEntries(search: Search, hits: readonly Told[]): Promise<PromptEntry[]> {
  const sourceIds = hits.flatMap(({ record }) => sourcesOfWording(record));
  const sources = sourceIds.length > 0 ? await search.context.store.getMemories(search.scopes, sourceIds) : [];
  const userTurns = new Set(sources.filter(({ role }) => role === "user").map(({ id }) => id));
  return hits.map(({ record, disputed, predecessor, updatedBy }) => {
    const [source, ...others] = sourcesOfWording(record);
    const isQuoted = source !== undefined && others.length === 0 && userTurns.has(source);
    const wasPreferred = predecessor?.status === "superseded" && !predecessor.mistaken;
    return {
      memory: record,
      speaker: record.category === CHAT.action ? "action" : (record.role ?? (isQuoted ? "user" : null)),
      disputed,
      updatedBy,
      earlier: wasPreferred ? predecessor : undefined,
    };
  });
}

/** Where the memory's own wording was drawn from. A promoted fact has several sources, and is in none's words. */
function sourcesOfWording({ text, assertions }: MemoryRecord): string[] {
  return assertions.find((said) => said.text === text)?.sourceIds ?? [];
}
