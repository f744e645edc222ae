import type { HubContext } from "../context.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import { cosine } from "../memory/vectors.js";
import { eachPage, eachScope } from "../store/paging.js";
import type { FoundItem, ItemOwners, ItemSearch } from "./api.js";
import { addressOf, toStoredItem, underPrefix } from "./record.js";
import { isWhollyOutdated, standingsOf } from "./standing.js";

async function* eachItemPage(
  { store, workspaceId }: HubContext,
  owners: ItemOwners,
  prefix: readonly string[],
): AsyncGenerator<{ scope: Scope; items: MemoryRecord[] }> {
  const isOne = owners === null || typeof owners === "string";
  for await (const scope of isOne ? [{ workspaceId, userId: owners }] : eachScope(store, workspaceId)) {
    for await (const items of eachPage(store, { scopes: [scope], filter: underPrefix(prefix) })) yield { scope, items };
  }
}

export async function searchItems(context: HubContext, owners: ItemOwners, search: ItemSearch): Promise<FoundItem[]> {
  const { prefix, query, accept = () => true, offset, limit } = search;
  const [wanted] = query === undefined ? [] : await context.embed([query]);
  const end = offset + limit;
  let found: FoundItem[] = [];
  for await (const { scope, items } of eachItemPage(context, owners, prefix)) {
    const page = (await standingsOf(context, scope, items))
      .filter((standing) => !isWhollyOutdated(standing))
      .map(({ item, outdated, liveIds }) => ({ liveIds, item: { ...toStoredItem(item), outdated } }))
      .filter(({ item }) => accept(item));
    if (wanted) found = [...found, ...(await scored(context, scope, page, wanted))].sort(bestFirst).slice(0, end);
    else if (found.push(...page.map(({ item }) => item)) >= end) break;
  }
  return found.slice(offset, end);
}

async function scored(
  { store }: HubContext,
  scope: Scope,
  page: readonly { item: FoundItem; liveIds: string[] }[],
  wanted: Float32Array,
): Promise<FoundItem[]> {
  const ids = page.flatMap(({ liveIds }) => liveIds);
  const vectors = ids.length > 0 ? await store.getVectors([scope], ids) : undefined;
  return page.map(({ item, liveIds }) => {
    const scores = liveIds.flatMap((id) => vectors?.get(id) ?? []).map((vector) => cosine(vector, wanted));
    return scores.length > 0 ? { ...item, score: scores.reduce((a, b) => Math.max(a, b)) } : item;
  });
}

/** No cosine is below -1, so items with nothing to rank them by come last, in their order. */
const bestFirst = (a: FoundItem, b: FoundItem): number => (b.score ?? -2) - (a.score ?? -2);

export async function listNamespaces(context: HubContext, owners: ItemOwners, prefix: string[]): Promise<string[][]> {
  const found = new Map<string, string[]>();
  for await (const { items } of eachItemPage(context, owners, prefix)) {
    for (const { namespace } of items.map(addressOf)) found.set(JSON.stringify(namespace), namespace);
  }
  return [...found.values()];
}
