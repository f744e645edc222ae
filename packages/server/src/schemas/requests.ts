// The fields that several routes take. The library checks their values again, and more closely.
import { LIMITS, ROLES, TIERS } from "@mnemos/core";
import { z } from "zod";
import { fraction, id, strict } from "../validation.js";
import { metadata } from "./responses.js";

export const text = z.string().min(1).max(LIMITS.textLength);
export const query = z.string().min(1).max(LIMITS.messageLength);
export const time = z.string().describe("ISO 8601. A time with no offset is UTC.");
export const limit = z.int().min(1).max(LIMITS.results);
export const cursor = id.optional().describe("The nextCursor of the previous page.");
export const anyUser = id.optional().describe("Left out, the whole workspace.");
export const tier = z.enum(TIERS);
export const cardinality = z.enum(["one", "many"]);
const tags = z.array(id).max(LIMITS.tags);

export const statement = {
  text,
  at: time.optional(),
  tier: tier.optional(),
  category: id.optional(),
  tags: tags.optional(),
  context: id.optional(),
  confidence: fraction.optional(),
  cardinality: cardinality.optional(),
  pinned: z.boolean().optional().describe("Tells it on every turn."),
  claim: strict({ subject: text, attribute: text, value: text }).optional(),
  sessionId: id.optional(),
  expiresAt: time.optional(),
  metadata: metadata.optional(),
  idempotencyKey: id.optional().describe("Sending the same key and text again writes nothing."),
  allowCredentials: z.boolean().optional(),
  secondHand: z.boolean().optional().describe("A model wrote the text, and may be echoing what it recalled."),
  restores: z.boolean().optional().describe("With secondHand: the user has just gone back to this retired value."),
};

export const filters = {
  tiers: z.array(tier).max(TIERS.length).optional(),
  category: id.optional(),
  tags: tags.optional(),
  agentId: id.optional().describe("Only what this agent wrote."),
  sessionId: id.optional(),
  metadata: metadata.optional(),
  pinned: z.boolean().optional(),
  roles: z.array(z.enum(ROLES)).max(ROLES.length).optional(),
};

export const recallOptions = {
  limit: limit.optional(),
  asOf: time.optional(),
  includeHistory: z.boolean().optional(),
  context: id.optional(),
  hops: z.int().min(0).max(LIMITS.hops).optional(),
  ...filters,
};
