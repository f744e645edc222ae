// For a person who looks into memory. None of these counts as a recall.
import { z } from "zod";
import { memoryNotFound } from "../errors.js";
import { cursor, filters, limit, query, text } from "../schemas/requests.js";
import { conflicts, memories, memory, nextCursor, total, withConflictJson } from "../schemas/responses.js";
import { id } from "../validation.js";
import { route } from "./route.js";

const userId = id.nullable().describe("null for the shared memory alone.");

export const inspectRoutes = [
  route({
    path: "/memory/browse",
    operationId: "browse",
    summary: "List or search a user's memories, newest first",
    permission: "read",
    input: {
      userId,
      query: text.optional(),
      tiers: filters.tiers,
      roles: filters.roles,
      pinned: filters.pinned,
      disputed: z.boolean().optional(),
      includeRetired: z.boolean().optional(),
      limit: limit.optional(),
      cursor,
    },
    output: z.object({
      entries: z.array(z.object({ memory, disputed: z.boolean() })),
      total,
      nextCursor,
      stored: z.int().describe("How many memories of any status are the user's own. 0 for an unknown user."),
    }),
    async handle({ userId, ...options }, { hub }) {
      const page = await hub.browse(userId, options);
      return { ...page, nextCursor: page.nextCursor ?? null };
    },
  }),
  route({
    path: "/memory/trace",
    operationId: "trace",
    summary: "Tell where a memory came from, and what became of it",
    permission: "read",
    input: { userId, memoryId: id },
    output: z.object({
      memory,
      disputed: z.boolean(),
      exchanges: z.array(z.object({ sourceId: z.string(), turns: memories })),
      facts: memories.describe("What was drawn from it."),
      timeline: memories.describe("Itself, what it retired and what retired it, the latest first."),
      conflicts,
    }),
    async handle({ userId, memoryId }, { hub }) {
      const found = await hub.trace(userId, memoryId);
      if (found) return withConflictJson(found);
      throw memoryNotFound(memoryId);
    },
  }),
  route({
    path: "/memory/preview",
    operationId: "preview",
    summary: "Show what an agent would be told, without counting it as a recall",
    permission: "read",
    input: {
      userId: id,
      query,
      maxTokens: z.int().min(1).optional(),
      recentFacts: z.int().min(0).max(1000).optional(),
      nearestFacts: z.int().min(0).max(1000).optional(),
    },
    output: z.object({ pinned: z.string(), relevant: z.string() }),
    handle: ({ userId, query, ...options }, { hub }) => hub.preview(userId, query, options),
  }),
  route({
    path: "/memory/revision",
    operationId: "revision",
    summary: "Get a number that rises whenever a user's memory or the shared one changes",
    permission: "read",
    input: { userId },
    output: z.object({ revision: z.int() }),
    handle: async ({ userId }, { hub }) => ({ revision: await hub.revision(userId) }),
  }),
];
