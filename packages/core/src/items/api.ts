// Values kept whole under a key, for the adapters of key-value stores. Their passages become ordinary memories.
import type { GivenClaim } from "../memory/memory.js";

/** @experimental */
export interface ItemAddress {
  namespace: string[];
  key: string;
}

/**
 * A text inside an item's value.
 * @experimental
 */
export interface ItemPassage {
  /** Where in the value it stands, in the caller's own terms. */
  place: string;
  text: string;
  /** For a record's field, which says something only of its own item. A field of a list has several values. */
  field?: Omit<GivenClaim, "subject"> & { isList: boolean };
}

/** @experimental */
export interface ItemInput extends ItemAddress {
  /** Serialised by the caller, and never read. */
  value: string;
  passages: ItemPassage[];
}

/** @experimental */
export interface StoredItem extends ItemAddress {
  id: string;
  value: string;
  createdAt: string;
  updatedAt: string;
}

/** @experimental */
export interface FoundItem extends StoredItem {
  /** The passages that no longer hold as they stand, each with those of its statements that still do. */
  outdated: { place: string; remaining: string[] }[];
  /** The cosine between the query and its nearest statement that holds. */
  score?: number;
}

/** @experimental */
export interface ItemSearch {
  prefix: string[];
  /** Ranks the items. Without it they come in order of creation. */
  query?: string;
  /** Applies before `offset` and `limit`. */
  accept?: (item: FoundItem) => boolean;
  offset: number;
  limit: number;
}

/**
 * A user, `null` for the items that belong to none, or all of those.
 * @experimental
 */
export type ItemOwners = string | null | { all: true };

/**
 * An agent's items. A `null` user holds those that belong to none, which never become facts.
 * @experimental
 */
export interface Items {
  get(userId: string | null, address: ItemAddress): Promise<StoredItem | undefined>;
  /** Writes the value, and resolves what its passages contradict, in one commit. */
  put(userId: string | null, item: ItemInput): Promise<StoredItem>;
  /** Also removes the facts that nothing else has said. Returns the item's id, if there was one. */
  delete(userId: string | null, address: ItemAddress): Promise<string | undefined>;
  /** Leaves out an item when nothing that it says still holds. */
  search(owners: ItemOwners, search: ItemSearch): Promise<FoundItem[]>;
  /** Those that hold an item, each once. */
  namespaces(owners: ItemOwners, prefix: string[]): Promise<string[][]>;
}
