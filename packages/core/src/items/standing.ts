// How much of what an item says still holds.
import type { HubContext } from "../context.js";
import { textKey } from "../ingest/derive.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import { SEMANTIC_TIERS } from "../memory/tiers.js";
import type { FoundItem } from "./api.js";
import { contentOf } from "./record.js";

export interface ItemStanding {
  item: MemoryRecord;
  /** The memories of its passages that hold. */
  liveIds: string[];
  outdated: FoundItem["outdated"];
}

export const isWhollyOutdated = ({ liveIds, outdated }: ItemStanding): boolean =>
  outdated.length > 0 && liveIds.length === 0;

/** A fact that was merged with another's wording is still given in the item's own. */
function wordsIn(item: MemoryRecord, fact: MemoryRecord): string {
  return (fact.assertions.findLast(({ sourceIds }) => sourceIds.includes(item.id)) ?? fact).text;
}

export async function standingsOf(
  context: HubContext,
  scope: Scope,
  items: readonly MemoryRecord[],
): Promise<ItemStanding[]> {
  const ids = items.flatMap((item) => contentOf(item).entries.flatMap(({ memoryIds }) => memoryIds));
  const live = await liveAmong(context, scope, ids);
  return items.map((item) => {
    const standing: ItemStanding = { item, liveIds: [], outdated: [] };
    for (const { place, memoryIds } of contentOf(item).entries) {
      const holding = memoryIds.flatMap((id) => live.get(id) ?? []);
      standing.liveIds.push(...holding.map(({ id }) => id));
      if (holding.length === memoryIds.length) continue;
      standing.outdated.push({ place, remaining: holding.map((fact) => wordsIn(item, fact)) });
    }
    return standing;
  });
}

async function liveAmong({ store }: HubContext, scope: Scope, ids: string[]): Promise<Map<string, MemoryRecord>> {
  const records = ids.length > 0 ? await store.getMemories([scope], ids) : [];
  const holds = ({ kind, status }: MemoryRecord): boolean => kind === "compound" || status === "active";
  // After A to B to A the same words hold again, in another memory.
  const keys = [...new Set(records.filter((record) => !holds(record)).map(({ text }) => textKey(text)))];
  const filter = { kinds: ["statement"], statuses: ["active"], tiers: SEMANTIC_TIERS } as const;
  const again = keys.length > 0 ? await store.findByKeys({ scopes: [scope], filter, keys, limitPerKey: 1 }) : [];
  const saidAgain = new Set(again.map(({ record }) => textKey(record.text)));
  const live = records.filter((record) => holds(record) || saidAgain.has(textKey(record.text)));
  return new Map(live.map((record) => [record.id, record]));
}
