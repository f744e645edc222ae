// Where a memory came from, and what became of it.
import type { HubContext } from "../context.js";
import { sourceIdsOf } from "../ingest/new-record.js";
import { dayKey, sessionKey } from "../memory/keys.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import type { MemoryTrace } from "../memory/review.js";
import { visibleScopes } from "../memory/scopes.js";
import { toConflict, toMemory, toWholeMemory } from "../memory/views.js";
import { disputesIn } from "../store/disputes.js";
import { eachPage } from "../store/paging.js";
import { loadSides } from "./conflict-log.js";

const LATEST_EXCHANGES = 4;
const LONGEST_CONVERSATION = 10_000;
/** On either side of the turn itself, as a reply may take many tool calls. */
const MOST_NEIGHBOURS = 6;

const byArrival = (a: MemoryRecord, b: MemoryRecord): number => (a.id < b.id ? -1 : 1);

export async function trace(context: HubContext, userId: string | null, id: string): Promise<MemoryTrace | undefined> {
  const { store, workspaceId } = context;
  const scopes = visibleScopes(workspaceId, userId);
  const [record] = await store.getMemories(scopes, [id]);
  if (!record) return undefined;
  const load = async (ids: string[]): Promise<MemoryRecord[]> =>
    ids.length === 0 ? [] : (await store.getMemories(scopes, ids)).sort(byArrival);

  const sources = record.kind === "turn" ? [record] : await load(sourceIdsOf(record));
  const shown = sources.filter((_, index) => index === 0 || index >= sources.length - LATEST_EXCHANGES);
  const exchanges = await Promise.all(
    shown.map(async (source) => ({ sourceId: source.id, turns: (await exchangeOf(context, source)).map(toMemory) })),
  );
  const userIds = scopes.map((scope) => scope.userId);
  const memoryIds = [id, ...record.factIds];
  const conflicts = await store.listConflicts({ workspaceId, userIds, memoryIds, descending: true });
  const sides = await loadSides(context, conflicts);
  return {
    memory: toWholeMemory(record),
    disputed: (await disputesIn(context, scopes, [record])).isDisputed(record),
    exchanges,
    facts: (await load(record.factIds)).map(toMemory),
    timeline: (await timelineOf(context, scopes, record)).map(toMemory),
    conflicts: conflicts.map((conflict) => toConflict(conflict, sides)),
  };
}

/** What the assistant last said, the user's turn, and the reply. */
async function exchangeOf({ store }: HubContext, source: MemoryRecord): Promise<MemoryRecord[]> {
  if (source.kind !== "turn") return [source];
  const { workspaceId, userId, sessionId, at, recordedAt } = source;
  const matches = await store.findByKeys({
    scopes: [{ workspaceId, userId }],
    filter: { kinds: ["turn"] },
    keys: [sessionId === null ? dayKey(at) : sessionKey(sessionId)],
    limitPerKey: LONGEST_CONVERSATION,
  });
  // With no session, only the turns that one call stored are known to belong together.
  const turns = matches
    .map(({ record }) => record)
    .filter((turn) => turn.sessionId === sessionId && (sessionId !== null || turn.recordedAt === recordedAt))
    .sort(byArrival);
  const index = turns.findIndex(({ id }) => id === source.id);
  if (index < 0) return [source];
  const asked = turns.findLastIndex(({ role }, place) => role === "user" && place <= index);
  const start = turns[asked - 1]?.role === "assistant" ? asked - 1 : Math.max(asked, 0);
  const next = turns.findIndex(({ role }, place) => role === "user" && place > index);
  const end = next < 0 ? turns.length : next;
  return turns.slice(Math.max(start, index - MOST_NEIGHBOURS), Math.min(end, index + 1 + MOST_NEIGHBOURS));
}

/** The memory, what retired it and what it retired, and so on in both directions. Each comes before what it retired. */
async function timelineOf({ store }: HubContext, scopes: Scope[], start: MemoryRecord): Promise<MemoryRecord[]> {
  const chain = new Map([[start.id, start]]);
  for (let last = start; last.successorId !== null && !chain.has(last.successorId); ) {
    const [successor] = await store.getMemories(scopes, [last.successorId]);
    if (!successor) break;
    chain.set(successor.id, successor);
    last = successor;
  }
  const retired: MemoryRecord[] = [];
  const filter = { statuses: ["superseded", "replaced"] } as const;
  for await (const records of eachPage(store, { scopes, filter })) retired.push(...records);
  const retiredBy = Map.groupBy(retired.reverse(), ({ successorId }) => successorId);
  const timeline = new Map([...chain].reverse());
  // A map's iterator also visits what is added along the way.
  for (const id of timeline.keys()) {
    for (const earlier of retiredBy.get(id) ?? []) timeline.set(earlier.id, earlier);
  }
  return [...timeline.values()];
}
