import { setTimeout as sleep } from "node:timers/promises";
import {
  AUTO_RESOLVE_MODES,
  CONFLICT_STATES,
  CONFLICT_TYPES,
  CONTRADICTION_TYPES,
  type ConsistencyCheck,
  type MemoryHub,
} from "@mnemos/core";
import { z } from "zod";
import { Refusal } from "../errors.js";
import { demand } from "../http/callers.js";
import { anyUser, cursor, limit, text } from "../schemas/requests.js";
import { check, conflict, conflictJson, conflicts, nextCursor, total } from "../schemas/responses.js";
import { id } from "../validation.js";
import { route } from "./route.js";

const pageSize = limit.default(100);
const owner = id
  .nullish()
  .describe("The conflict's userId: null, or left out, for a conflict between shared memories.");
const ifVersion = id.optional().describe("The conflict's version when you read it. If it has changed since, 409.");
const CHANGES_SHARED = "Also needs `share` if a shared memory would change.";

/** As with a 5xx, the cause may name files or hosts. */
function withoutFault(found: ConsistencyCheck): ConsistencyCheck {
  const error = "The check did not finish. What it had found is logged; start another to carry on.";
  return found.error === null ? found : { ...found, error };
}

/** Asks, since a check whose store has failed ends with no event. */
async function endOfCheck(hub: MemoryHub, checkId: string): Promise<void> {
  for (let ms = 10; (await hub.getConsistencyCheck(checkId))?.status === "running"; ms = Math.min(2 * ms, 2_000)) {
    await sleep(ms, undefined, { ref: false });
  }
}

export const reviewRoutes = [
  route({
    path: "/memory/conflicts/list",
    operationId: "listConflicts",
    summary: "List conflicts; those in the state `pending` are the review queue",
    description: "Without `userId` it needs `review`.",
    permission: "read",
    input: {
      userId: anyUser,
      state: z.enum(CONFLICT_STATES).optional(),
      order: z.enum(["oldest", "newest"]).optional().describe("Which come first. Default: the oldest."),
      limit: pageSize,
      cursor,
    },
    output: z.object({ conflicts, nextCursor }),
    async handle({ cursor, ...options }, { caller, hub }) {
      if (options.userId === undefined) demand(caller, "review", "Listing the conflicts of every user");
      const page = await hub.listConflicts({ ...options, after: cursor });
      return { conflicts: page.map(conflictJson), nextCursor: page[options.limit - 1]?.id ?? null };
    },
  }),
  route({
    path: "/memory/conflicts/search",
    operationId: "searchConflicts",
    summary: "Search and count conflicts, by default the latest decision first",
    description: "Without `userId` it needs `review`.",
    permission: "read",
    input: {
      userId: id.nullish().describe("null for the conflicts among shared memories. Left out, the whole workspace."),
      conflictId: id.optional(),
      state: z.enum(CONFLICT_STATES).optional(),
      type: z.enum([...CONFLICT_TYPES, ...CONTRADICTION_TYPES]).optional(),
      query: text.optional().describe("Words of its texts, or the id of its user, an agent or its reviewer."),
      order: z.enum(["decided", "oldest"]).optional(),
      limit: pageSize,
      cursor,
    },
    output: z.object({ conflicts, total, nextCursor }),
    async handle(options, { caller, hub }) {
      if (options.userId === undefined) demand(caller, "review", "Searching the conflicts of every user");
      const page = await hub.searchConflicts(options);
      return { conflicts: page.conflicts.map(conflictJson), total: page.total, nextCursor: page.nextCursor ?? null };
    },
  }),
  route({
    path: "/memory/conflicts/resolve",
    operationId: "resolveConflict",
    summary: "Keep one side of a conflict, or both",
    description: CHANGES_SHARED,
    permission: "review",
    input: { userId: owner, conflictId: id, keep: id.describe('The id of the memory to keep, or "both".'), ifVersion },
    output: z.object({ conflict }),
    handle: async ({ userId = null, conflictId, ...options }, { agent }) => ({
      conflict: conflictJson(await agent.resolveConflict(userId, conflictId, options)),
    }),
  }),
  route({
    path: "/memory/conflicts/undo",
    operationId: "undo",
    summary: "Take back a conflict's latest decision",
    description: CHANGES_SHARED,
    permission: "review",
    input: { userId: owner, conflictId: id, ifVersion },
    output: z.object({ conflict }),
    handle: async ({ userId = null, conflictId, ...options }, { agent }) => ({
      conflict: conflictJson(await agent.undo(userId, conflictId, options)),
    }),
  }),
  route({
    path: "/memory/consistency-check",
    operationId: "startConsistencyCheck",
    summary: "Start a consistency check in the background",
    description:
      "Only `admin` may resolve automatically, and gets the configured `autoResolve` by default. " +
      "Any other caller's check flags what it finds for review.",
    permission: "review",
    input: { userId: anyUser, autoResolve: z.enum(AUTO_RESOLVE_MODES).optional() },
    output: check.pick({ checkId: true, status: true }),
    async handle({ userId, autoResolve }, { caller, hub, countUntil }) {
      if (autoResolve && autoResolve !== "flag-for-review") demand(caller, "admin", "Resolving automatically");
      const mode = caller.permissions.includes("admin") ? autoResolve : "flag-for-review";
      const { checkId, status } = await hub.startConsistencyCheck({ userId, autoResolve: mode });
      countUntil(endOfCheck(hub, checkId));
      return { checkId, status };
    },
  }),
  route({
    method: "get",
    path: "/memory/consistency-check/{checkId}",
    operationId: "getConsistencyCheck",
    summary: "Get a check's status and what it has found",
    permission: "review",
    input: { checkId: id },
    output: check,
    async handle({ checkId }, { caller, hub }) {
      const anyWorkspace = caller.keyless && hub.workspaceId === caller.workspaceId;
      const found = await hub.getConsistencyCheck(checkId, { anyWorkspace });
      if (found) return caller.keyless ? found : withoutFault(found);
      const message = `There is no check ${JSON.stringify(checkId)} here. Use the checkId that starting one returned.`;
      throw new Refusal("NOT_FOUND", message, { checkId });
    },
  }),
  route({
    path: "/memory/users/list",
    operationId: "listUsers",
    summary: "List the ids of the users who have a memory",
    permission: "review",
    input: { limit: pageSize, cursor },
    output: z.object({ userIds: z.array(z.string()), nextCursor }),
    async handle({ limit, cursor }, { hub }) {
      const userIds = await hub.listUsers({ limit, after: cursor });
      return { userIds, nextCursor: userIds[limit - 1] ?? null };
    },
  }),
  route({
    method: "get",
    path: "/memory/events",
    operationId: "events",
    summary: "Follow conflicts and checks as server-sent events",
    description:
      "Sends `ready`, then `flagged`, `conflict` and `reviewed` with a Conflict, and `check` with its checkId, status " +
      "and userId. It ends with `revoked` once the caller may no longer follow it. " +
      "Without `userId` it needs `review`; with it, no `check` is sent.",
    permission: "read",
    input: { userId: anyUser },
    output: { mediaType: "text/event-stream" },
    handle({ userId }, { caller, openEventStream }) {
      if (userId === undefined) demand(caller, "review", "Following the events of every user");
      return openEventStream(userId, userId === undefined ? "review" : "read");
    },
  }),
];
