import { STATUSES } from "@mnemos/core";
import { z } from "zod";
import { memoryNotFound } from "../errors.js";
import { cursor, filters, limit, query, recallOptions } from "../schemas/requests.js";
import { memories, memory, nextCursor, recallHit } from "../schemas/responses.js";
import { id } from "../validation.js";
import { route } from "./route.js";

const promptRequest = {
  userId: id,
  query,
  maxTokens: z.int().min(1).optional(),
  recentFacts: z.int().min(0).max(1000).optional(),
  nearestFacts: z.int().min(0).max(1000).optional(),
  ...recallOptions,
};

export const readRoutes = [
  route({
    path: "/memory/recall",
    operationId: "recall",
    summary: "Find what bears on a query, best first",
    permission: "read",
    input: { userId: id, query, ...recallOptions },
    output: z.object({ hits: z.array(recallHit) }),
    handle: async ({ userId, query, ...options }, { agent }) => ({ hits: await agent.recall(userId, query, options) }),
  }),
  route({
    path: "/memory/recall-for-prompt",
    operationId: "recallForPrompt",
    summary: "Recall as one block for a system prompt",
    permission: "read",
    input: promptRequest,
    output: z.object({ prompt: z.string().describe("Empty when nothing is relevant.") }),
    handle: async ({ userId, query, ...options }, { agent }) => ({
      prompt: await agent.recallForPrompt(userId, query, options),
    }),
  }),
  route({
    path: "/memory/recall-prompt-parts",
    operationId: "recallPromptParts",
    summary: "Recall as two blocks, which spares a provider's prompt cache",
    permission: "read",
    input: promptRequest,
    output: z.object({
      pinned: z.string().describe("For the system prompt. Empty when nothing is pinned."),
      relevant: z.string().describe("For beside the newest user message. Empty when nothing is relevant."),
    }),
    handle: ({ userId, query, ...options }, { agent }) => agent.recallPromptParts(userId, query, options),
  }),
  route({
    path: "/memory/ask",
    operationId: "ask",
    summary: "Answer a question from a chain of facts",
    permission: "read",
    input: { userId: id, question: query, ...recallOptions },
    output: z.object({ answer: z.string().nullable(), evidence: memories }),
    handle: ({ userId, question, ...options }, { agent }) => agent.ask(userId, question, options),
  }),
  route({
    path: "/memory/history",
    operationId: "history",
    summary: "List the most relevant memories, retired ones included, oldest first",
    permission: "read",
    input: { userId: id, query, limit: limit.optional() },
    output: z.object({ memories }),
    handle: async ({ userId, query, limit }, { agent }) => ({
      memories: await agent.history(userId, query, { limit }),
    }),
  }),
  route({
    path: "/memory/get",
    operationId: "get",
    summary: "Get one of the user's memories, or a shared one",
    permission: "read",
    input: { userId: id, memoryId: id },
    output: z.object({ memory }),
    async handle({ userId, memoryId }, { agent }) {
      const found = await agent.get(userId, memoryId);
      if (found) return { memory: found };
      throw memoryNotFound(memoryId);
    },
  }),
  route({
    path: "/memory/list",
    operationId: "list",
    summary: "List a user's memories, a page at a time",
    permission: "read",
    input: {
      userId: id,
      status: z.enum([...STATUSES, "all"]).optional(),
      scope: z.enum(["user", "shared", "all"]).optional(),
      limit: limit.optional(),
      cursor,
      ...filters,
    },
    output: z.object({ memories, nextCursor }),
    async handle({ userId, ...options }, { agent }) {
      const page = await agent.list(userId, options);
      return { memories: page.memories, nextCursor: page.nextCursor ?? null };
    },
  }),
];
