import { type HubContext, OPERATOR } from "../context.js";
import type { Draft } from "../ingest/draft.js";
import { newRecord, type Saying, sourceIdsOf, trustOf } from "../ingest/new-record.js";
import { transact } from "../ingest/transact.js";
import { Preparation, writeSaying } from "../ingest/write-saying.js";
import { breathe } from "../memory/breathe.js";
import { throwIfAborted } from "../memory/errors.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import { eachPage } from "../store/paging.js";
import { lastContradictedAt } from "./corrections.js";
import { factFrom, type Mention } from "./mentions.js";
import { countSessions, liveEpisodes, PatternFinder } from "./patterns.js";

const PROMOTED_TAG = "promoted";
const CAUSE = "consolidate";

/** Turns patterns that recur across sessions into facts. Only episodes new since the last run can complete one. */
export async function promote(context: HubContext, scope: Scope, signal?: AbortSignal): Promise<MemoryRecord[]> {
  const { store, settings } = context;
  const markKey = `promotion:${settings.promotion.minSessions}:${settings.promotion.similarityThreshold}`;
  const { revision } = await store.scopeState(scope);
  const [mark] = await store.getMarks(scope, [markKey]);
  const filter = { ...liveEpisodes(context.now()), changedAfterRevision: Number(mark?.value ?? 0) };
  const transaction = { userId: scope.userId, actor: OPERATOR, cause: CAUSE };

  const finder = new PatternFinder(context, scope);
  const handled = new Set<string>();
  const keyOf = ({ episode, text }: Mention): string => `${episode.id}:${text}`;
  const promoted: MemoryRecord[] = [];
  let sawEpisodes = false;
  for await (const episodes of eachPage(store, { scopes: [scope], filter })) {
    sawEpisodes = true;
    for await (const seed of finder.eachMention(episodes)) {
      await breathe();
      throwIfAborted(signal);
      const pattern = handled.has(keyOf(seed)) ? [] : await finder.patternOf(seed);
      if (pattern.length === 0) continue;
      for (const mention of pattern) handled.add(keyOf(mention));
      const preparation = new Preparation(context);
      promoted.push(...(await transact(context, transaction, (draft) => promotePattern(draft, pattern, preparation))));
    }
  }
  if (sawEpisodes) {
    await transact(context, transaction, async (draft) => draft.noteProgress(scope.userId, markKey, revision));
  }
  return promoted;
}

/** Returns the facts that it created, as opposed to confirmed. */
async function promotePattern(
  draft: Draft,
  found: readonly Mention[],
  preparation: Preparation,
): Promise<MemoryRecord[]> {
  const userId = found[0]?.episode.userId ?? null;
  const episodes = await draft.load(
    userId,
    found.map(({ episode }) => episode.id),
  );
  const pattern = found.flatMap((mention) => {
    const episode = episodes.find(({ id }) => id === mention.episode.id);
    return episode?.status === "active" && !episode.outdated ? { ...mention, episode } : [];
  });
  const [typical, ...others] = pattern;
  if (!typical) return [];

  const earlier = await earlierPromotion(draft, pattern);
  const wording = earlier
    ? { text: earlier.text, claim: earlier.givenClaim ?? undefined, cardinality: earlier.cardinality ?? undefined }
    : factFrom([typical, ...others]);
  const correctedAt = await findCorrection(draft, sayingFrom(wording, pattern, "first"), preparation);
  const evidence = pattern.filter(({ episode }) => correctedAt === undefined || episode.at > correctedAt);
  const unlinked = evidence.filter(({ episode }) => !earlier || !sourceIdsOf(earlier).includes(episode.id));
  if (unlinked.length === 0 || countSessions(evidence) < draft.context.settings.promotion.minSessions) return [];

  const { records } = await writeSaying(draft, sayingFrom(wording, unlinked, "last"), preparation);
  return records.filter(({ status, assertions }) => status === "active" && assertions.length === 1);
}

/** A fact that this pattern has already given: it says what one of the mentions says. */
async function earlierPromotion(draft: Draft, pattern: readonly Mention[]): Promise<MemoryRecord | undefined> {
  const facts = await draft.load(
    pattern[0]?.episode.userId ?? null,
    pattern.flatMap(({ episode }) => episode.factIds),
  );
  return facts.find(
    ({ tags, text }) => tags.includes(PROMOTED_TAG) && pattern.some((mention) => factFrom([mention]).text === text),
  );
}

async function findCorrection(draft: Draft, saying: Saying, preparation: Preparation): Promise<string | undefined> {
  await preparation.embed([saying]);
  const times: string[] = [];
  for (const { text, reading } of preparation.statementsOf(saying)) {
    const record = newRecord(draft, saying, { kind: "statement", text, reading });
    const at = await lastContradictedAt(draft, record, preparation.vectorOf(text));
    if (at) times.push(at);
  }
  return times.sort().at(-1);
}

/** It is dated and credited as one of its episodes, trusted as the least trusted, and expires if all of them do. */
function sayingFrom(
  wording: ReturnType<typeof factFrom>,
  mentions: readonly Mention[],
  dated: "first" | "last",
): Saying {
  const episodes = mentions.map(({ episode }) => episode).sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const { userId, agentId, at, sessionId } = episodes.at(dated === "first" ? 0 : -1) as MemoryRecord;
  const expiries = episodes.flatMap(({ expiresAt }) => expiresAt ?? []);
  return {
    ...wording,
    expiresAt: expiries.length === episodes.length ? expiries.sort().at(-1) : undefined,
    userId,
    at,
    sessionId: sessionId ?? undefined,
    author: { agentId, trust: Math.min(...episodes.map(trustOf)), mayShare: userId === null },
    tier: userId === null ? "knowledge-base" : "user-profile",
    tags: [PROMOTED_TAG],
    sourceIds: episodes.map(({ id }) => id),
  };
}
