import { z } from "zod";
import type { HubContext } from "../context.js";
import type { Author } from "../ingest/new-record.js";
import { scheduleUpkeep } from "../lifecycle/upkeep.js";
import { functionField, idField, LIMITS, optionsObject, parse, queryField } from "../memory/fields.js";
import type { FoundItem, ItemOwners, Items } from "./api.js";
import { findItem, toStoredItem } from "./record.js";
import { listNamespaces, searchItems } from "./search.js";
import { deleteItem, putItem } from "./write.js";

const LONGEST_VALUE = 2 ** 24;
const LONGEST_KEY = 4_096;
const MOST_LABELS = 32;

const within = (limit: number) => z.string().max(limit, { error: `is longer than the limit of ${limit} characters` });
const labels = z.array(within(LIMITS.idLength)).max(MOST_LABELS);
const addressShape = { namespace: labels, key: within(LONGEST_KEY) };
const address = optionsObject(addressShape);
const field = optionsObject({ attribute: z.string(), value: z.string(), isList: z.boolean() });
const input = optionsObject({
  ...addressShape,
  value: within(LONGEST_VALUE),
  passages: z.array(optionsObject({ place: z.string(), text: z.string(), field: field.optional() })),
});
const search = optionsObject({
  prefix: labels,
  query: queryField.optional(),
  accept: functionField<(item: FoundItem) => boolean>().optional(),
  offset: z.int().min(0),
  limit: z.int().min(0),
});

interface Access {
  author: Author;
  require(permission: "read" | "write"): void;
  run<Result>(operation: (context: HubContext) => Promise<Result>): Promise<Result>;
}

/** Validates, checks permission and delegates, as `Agent` does. */
export function agentItems({ require, run, ...access }: Access): Items {
  // A model often writes the values, so none may outweigh a shared memory.
  const author = { ...access.author, mayShare: false };
  const admit = (permission: "read" | "write", userId: unknown): void => {
    require(permission);
    parse(idField.nullable(), userId, "userId");
  };
  const admitReader = (owners: ItemOwners): void =>
    admit("read", typeof owners === "object" && owners?.all === true ? null : owners);

  return {
    async get(userId, given) {
      admit("read", userId);
      const checked = parse(address, given, "item");
      const item = await run((context) => findItem(context, { workspaceId: context.workspaceId, userId }, checked));
      return item && toStoredItem(item);
    },

    async put(userId, given) {
      admit("write", userId);
      const checked = parse(input, given, "item");
      return run(async (context) => {
        const item = await putItem(context, { userId, author }, checked);
        scheduleUpkeep(context, userId);
        return item;
      });
    },

    async delete(userId, given) {
      admit("write", userId);
      const checked = parse(address, given, "item");
      return run((context) => deleteItem(context, { userId, author }, checked));
    },

    async search(owners, given) {
      admitReader(owners);
      const checked = parse(search, given, "search");
      const userId = typeof owners === "string" ? owners : null;
      return run((context) => context.urgently(userId, () => searchItems(context, owners, checked)));
    },

    async namespaces(owners, prefix) {
      admitReader(owners);
      const checked = parse(labels, prefix, "prefix");
      return run((context) => listNamespaces(context, owners, checked));
    },
  };
}
