import { BaseStore, type Item, type Operation, type OperationResults } from "@langchain/langgraph";
import { type FoundItem, type Items, MnemosError, type StoredItem } from "@mnemos/core";
import { z } from "zod";
import { decode, encode } from "./codec.js";
import { compileFilter } from "./filter.js";
import { fixedPrefix, pageOfNamespaces } from "./namespaces.js";
import { check, getOperation, indexField, listOperation, putOperation, searchOperation } from "./operations.js";
import { passagesOf, withoutOutdated } from "./passages.js";

/** The paths of a value's texts, as in `["text", "notes[*].body"]`, or `false` to only store it. */
export type StoreIndex = false | string[];

export interface MnemosStoreOptions {
  /** A Mnemos agent. `get` and `search` need `read`; `put` and `delete` need `write`. */
  agent: { readonly items: Items };
  /** The user that a namespace or a prefix belongs to, if any. A string makes the whole store one user's. */
  userId: string | ((namespace: string[]) => string | null | undefined);
  /** For a `put` that gives no index, as none inside a graph can. `undefined` takes the value's own texts. */
  index?: StoreIndex | ((namespace: string[], key: string) => StoreIndex | undefined);
  /** Lets a search whose prefix names no user return every user's items. Default `false`. */
  searchAcrossUsers?: boolean;
}

const callback = z.custom((value) => typeof value === "function");
const storeOptions = z.strictObject({
  agent: z.custom((value) => typeof value === "object" && value !== null && "items" in value, {
    error: 'must be a Mnemos agent, as from hub.agent("name")',
  }),
  userId: z.union([z.string().min(1), callback], {
    error: "must be a user's id, or a function such as (namespace) => namespace[1]",
  }),
  index: z.union([indexField, callback], { error: "must be false, a list of paths or a function" }).optional(),
  searchAcrossUsers: z.boolean().optional(),
});
const anObject = z.looseObject({});

const EVERYONE = { all: true } as const;

type Step = () => Promise<unknown>;

/**
 * LangGraph's long-term memory, on a Mnemos hub. Values come back whole by key. Their texts become the user's facts, so
 * other agents are told them, and `search` leaves out what is no longer true.
 */
export class MnemosStore extends BaseStore {
  readonly #options: MnemosStoreOptions;
  readonly #items: Items;

  constructor(options: MnemosStoreOptions) {
    super();
    check(storeOptions, options, "options", "INVALID_CONFIG");
    this.#options = { ...options };
    this.#items = options.agent.items;
  }

  /** Runs the operations in order, once all are well formed. A graph calls nothing else. */
  async batch<Op extends Operation[]>(operations: Op): Promise<OperationResults<Op>> {
    const steps = operations.map((operation) => this.#plan(check(anObject, operation, "operation")));
    const results: unknown[] = [];
    for (const step of steps) results.push(await step());
    return results as OperationResults<Op>;
  }

  /** Operations have no tag, so they are told apart by their keys. */
  #plan(operation: object): Step {
    if ("namespacePrefix" in operation) return this.#planSearch(operation);
    if ("value" in operation) return this.#planPut(operation);
    return "namespace" in operation || "key" in operation ? this.#planGet(operation) : this.#planListing(operation);
  }

  #planGet(operation: object): Step {
    const address = check(getOperation, operation, "get");
    const userId = this.#userOf(address.namespace);
    return async () => {
      const stored = await this.#items.get(userId, address);
      return stored ? toItem(stored) : null;
    };
  }

  #planPut(operation: object): Step {
    const { value, index, ...address } = check(putOperation, operation, "put");
    const userId = this.#userOf(address.namespace);
    if (value === null) return () => this.#items.delete(userId, address).then(() => null);
    const encoded = encode(value);
    // Read from the copy, so that a passage's place is one in the value that comes back.
    const passages = passagesOf(decode(encoded), index ?? this.#indexFor(address));
    return () => this.#items.put(userId, { ...address, value: encoded, passages }).then(() => null);
  }

  #planSearch(operation: object): Step {
    const { namespacePrefix: prefix, query, filter, limit, offset } = check(searchOperation, operation, "search");
    const owners = this.#userOf(prefix) ?? (this.#options.searchAcrossUsers ? EVERYONE : null);
    const matches = compileFilter(filter ?? {});
    const accept = filter ? (found: FoundItem) => matches(toSearchItem(found).value) : undefined;
    const search = { prefix, query: query?.trim() || undefined, accept, limit, offset };
    return async () => (await this.#items.search(owners, search)).map(toSearchItem);
  }

  #planListing(operation: object): Step {
    const listing = check(listOperation, operation, "listNamespaces");
    const prefix = fixedPrefix(listing);
    const owners = this.#userOf(prefix) ?? EVERYONE;
    return async () => pageOfNamespaces(await this.#items.namespaces(owners, prefix), listing);
  }

  #indexFor({ namespace, key }: { namespace: string[]; key: string }): StoreIndex | undefined {
    const { index } = this.#options;
    if (typeof index !== "function") return index;
    return check(indexField.optional(), index([...namespace], key), "The result of options.index", "INVALID_CONFIG");
  }

  #userOf(namespace: readonly string[]): string | null {
    const { userId } = this.#options;
    const user: unknown = typeof userId === "string" ? userId : userId([...namespace]);
    if (user === undefined || user === null) return null;
    if (typeof user === "string" && user !== "") return user;
    const message = "options.userId must return a user's id at once, or undefined for a namespace that is no user's.";
    throw new MnemosError({ code: "INVALID_CONFIG", message, details: { field: "options.userId" } });
  }
}

function toItem({ namespace, key, value, createdAt, updatedAt }: StoredItem): Item {
  return { namespace, key, value: decode(value), createdAt: new Date(createdAt), updatedAt: new Date(updatedAt) };
}

function toSearchItem(found: FoundItem): Item & { score?: number; partial?: true } {
  const item = toItem(found);
  const { outdated, score } = found;
  return {
    ...item,
    value: withoutOutdated(item.value, outdated),
    score,
    ...(outdated.length > 0 && { partial: true }),
  };
}
