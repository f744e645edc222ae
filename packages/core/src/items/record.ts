// An item is stored as a compound: the original words behind some facts, which no recall returns. So it commits with
// its facts, travels in an export, and is erased with its user or with a fact that it states.
import type { HubContext } from "../context.js";
import { textKey } from "../ingest/derive.js";
import type { Draft } from "../ingest/draft.js";
import { type Author, newRecord, type Saying } from "../ingest/new-record.js";
import { digest } from "../memory/ids.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import type { MemoryFilter } from "../store/filter.js";
import type { ItemAddress, StoredItem } from "./api.js";

const CATEGORY = "mnemos:item";
/** Addresses that differ only in case share a key, so this is a bound on those. */
const MATCHES_PER_KEY = 1_000_000;

/** A passage as stored: a digest of its text, and the memories that it became. */
export type Entry = { place: string; digest: string; memoryIds: string[] };
export type ItemContent = { value: string; entries: Entry[] };

export const isItem = ({ kind, category, metadata }: Pick<MemoryRecord, "kind" | "category" | "metadata">): boolean =>
  kind === "compound" && category === CATEGORY && typeof metadata.value === "string" && Array.isArray(metadata.entries);

export const contentOf = (item: MemoryRecord): ItemContent => item.metadata as ItemContent;

/** The record's text, by which it is found. */
export const addressText = ({ namespace, key }: ItemAddress): string => JSON.stringify({ namespace, key });

export const addressOf = (item: MemoryRecord): ItemAddress => JSON.parse(item.text);

export function toStoredItem(item: MemoryRecord): StoredItem {
  const { id, recordedAt: createdAt, at: updatedAt } = item;
  return { id, ...addressOf(item), value: contentOf(item).value, createdAt, updatedAt };
}

/** Every item carries the tag of each prefix of its namespace, so a prefix matches whole labels only. */
const prefixTag = (prefix: readonly string[]): string => `namespace:${digest(...prefix)}`;

export function underPrefix(prefix: readonly string[]): MemoryFilter {
  return { kinds: ["compound"], category: CATEGORY, tags: [prefixTag(prefix)] };
}

export function itemLabels({ namespace }: ItemAddress): Pick<Saying, "category" | "tags"> {
  return { category: CATEGORY, tags: [[], ...namespace.map((_, end) => namespace.slice(0, end + 1))].map(prefixTag) };
}

export function newCompound(
  draft: Draft,
  said: Pick<Saying, "text" | "category" | "tags" | "sourceIds"> & { userId: string | null; author: Author },
): MemoryRecord {
  const saying: Saying = { ...said, at: draft.now, tier: said.userId === null ? "knowledge-base" : "user-profile" };
  return { ...newRecord(draft, saying, { kind: "compound", text: said.text }), status: "archived" };
}

/** For a record that is never searched by meaning, so that storing a file calls no model. */
export function placeholderVector({ dimensions }: HubContext): Float32Array {
  return new Float32Array(dimensions).fill(1, 0, 1);
}

export async function findCompounds({ store }: HubContext, scope: Scope, text: string): Promise<MemoryRecord[]> {
  const query = { scopes: [scope], filter: { kinds: ["compound" as const] } };
  const matches = await store.findByKeys({ ...query, keys: [textKey(text)], limitPerKey: MATCHES_PER_KEY });
  return matches.map(({ record }) => record).filter((record) => record.text === text);
}

export async function findItem(
  context: HubContext,
  scope: Scope,
  address: ItemAddress,
): Promise<MemoryRecord | undefined> {
  return (await findCompounds(context, scope, addressText(address))).find(isItem);
}
