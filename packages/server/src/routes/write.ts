import { type Json, LIMITS, ROLES } from "@mnemos/core";
import { z } from "zod";
import { statement, text, time } from "../schemas/requests.js";
import { conflicts, memories, nothing, rememberResult, withConflictJson } from "../schemas/responses.js";
import { id, strict } from "../validation.js";
import { route } from "./route.js";

const MAX_ITEMS = 1_000;

const message = strict({
  role: z.enum(ROLES),
  content: z.string().max(LIMITS.messageLength),
  id: id.optional().describe("Makes observing this message again a no-op."),
  call: strict({
    name: id,
    arguments: z.unknown().optional() as z.ZodOptional<z.ZodType<Json>>,
    failed: z.boolean().optional(),
  })
    .optional()
    .describe("On a tool message, the call whose result it holds."),
  keep: z.boolean().optional().describe("false reads it only to understand the messages around it."),
});

export const writeRoutes = [
  route({
    path: "/memory/remember",
    operationId: "remember",
    summary: "Store a statement about a user, and resolve what it contradicts",
    permission: "write",
    input: { userId: id, ...statement },
    output: rememberResult,
    handle: async ({ userId, text, ...options }, { author }) =>
      withConflictJson(await author.remember(userId, text, options)),
  }),
  route({
    path: "/memory/remember-many",
    operationId: "rememberMany",
    summary: "Store several statements in order",
    description: "No item is written unless all are valid.",
    permission: "write",
    input: { userId: id, items: z.array(strict(statement)).max(MAX_ITEMS) },
    output: z.object({ results: z.array(rememberResult) }),
    handle: async ({ userId, items }, { author }) => ({
      results: (await author.rememberMany(userId, items)).map(withConflictJson),
    }),
  }),
  route({
    path: "/memory/share",
    operationId: "share",
    summary: "Store a statement for every user of the workspace",
    permission: "share",
    input: statement,
    output: rememberResult,
    handle: async ({ text, ...options }, { agent }) => withConflictJson(await agent.share(text, options)),
  }),
  route({
    path: "/memory/observe",
    operationId: "observe",
    summary: "Store chat turns as episodes, and what the user states in them as facts",
    permission: "write",
    input: {
      userId: id,
      messages: z.array(message).max(LIMITS.messages),
      sessionId: id.optional(),
      at: time.optional(),
      allowCredentials: z.boolean().optional(),
      actions: z.boolean().optional().describe("Whether what a tool carried out becomes a fact. Default true."),
    },
    output: z.object({ episodes: memories, facts: memories, conflicts }),
    handle: async ({ userId, messages, ...options }, { author }) =>
      withConflictJson(await author.observe(userId, messages, options)),
  }),
  route({
    path: "/memory/update",
    operationId: "update",
    summary: "Correct a memory",
    description: "A shared memory also needs `share`.",
    permission: "write",
    input: { userId: id, memoryId: id, text },
    output: rememberResult,
    async handle({ userId, memoryId, text }, { caller, agent, author }) {
      const isShared = caller.keyless && (await agent.get(userId, memoryId))?.userId === null;
      return withConflictJson(await (isShared ? agent : author).update(userId, memoryId, text));
    },
  }),
  route({
    path: "/memory/forget",
    operationId: "forget",
    summary: "Remove a memory's text for good",
    description: "A shared memory also needs `share`.",
    permission: "write",
    input: { userId: id, memoryId: id },
    output: nothing,
    handle: ({ userId, memoryId }, { agent }) => agent.forget(userId, memoryId).then(() => ({})),
  }),
  route({
    path: "/memory/forget-session",
    operationId: "forgetSession",
    summary: "Remove a conversation's episodes, and keep the facts drawn from them",
    permission: "write",
    input: { userId: id, sessionId: id },
    output: nothing,
    handle: ({ userId, sessionId }, { agent }) => agent.forgetSession(userId, sessionId).then(() => ({})),
  }),
  route({
    path: "/memory/pin",
    operationId: "pin",
    summary: "Have a memory told on every turn",
    description: "A shared memory also needs `share`.",
    permission: "write",
    input: { userId: id, memoryId: id },
    output: nothing,
    handle: ({ userId, memoryId }, { agent }) => agent.pin(userId, memoryId).then(() => ({})),
  }),
  route({
    method: "delete",
    path: "/memory/pin",
    operationId: "unpin",
    summary: "Have a memory told only when it bears on the turn",
    description: "A shared memory also needs `share`.",
    permission: "write",
    input: { userId: id, memoryId: id },
    output: nothing,
    handle: ({ userId, memoryId }, { agent }) => agent.unpin(userId, memoryId).then(() => ({})),
  }),
];
