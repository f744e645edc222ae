// The review queue and the log, as a person reads them. A store indexes neither decisions nor words, so this scans.
import type { HubContext } from "../context.js";
import type { ConflictRecord } from "../memory/records.js";
import type { ConflictPage, ConflictSearch } from "../memory/review.js";
import { decidedAt, toConflict } from "../memory/views.js";
import { eachConflictPage } from "../store/paging.js";
import { loadSides } from "./conflict-log.js";
import { holdsWords, pageOf } from "./listing.js";

export async function searchConflicts(context: HubContext, search: ConflictSearch): Promise<ConflictPage> {
  const { userId, conflictId, state, type, query, order = "decided" } = search;
  const { store, workspaceId } = context;
  const scanned = {
    workspaceId,
    userIds: userId === undefined ? undefined : [userId],
    ids: conflictId === undefined ? undefined : [conflictId],
    state,
  };
  const matches: ConflictRecord[] = [];
  for await (const records of eachConflictPage(store, scanned)) {
    const ofType = records.filter((record) => !type || record.type === type || record.finding?.type === type);
    matches.push(...(query ? await mentioning(context, ofType, query) : ofType));
  }
  const placeOf = (record: ConflictRecord): string =>
    order === "decided" ? `${decidedAt(record)} ${record.id}` : record.id;
  const { items, ...page } = pageOf(matches, placeOf, { ...search, descending: order === "decided" });
  const sides = await loadSides(context, items);
  return { conflicts: items.map((record) => toConflict(record, sides)), ...page };
}

async function mentioning(context: HubContext, records: ConflictRecord[], query: string): Promise<ConflictRecord[]> {
  const sides = await loadSides(context, records);
  const matches = holdsWords(query);
  return records.filter(({ id, userId, review, older, newer }) => {
    const memories = [older, newer].flatMap((side) => sides.get(side.id) ?? []);
    const agentIds = memories.flatMap(({ assertions }) => assertions.map(({ agentId }) => agentId));
    return matches([id, userId, review?.agentId, ...memories.map(({ text }) => text), ...agentIds].join("\n"));
  });
}
