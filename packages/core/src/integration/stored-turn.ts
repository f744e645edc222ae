// Finds and rewrites the turn that a framework's message was stored as.
import type { ChatMessage } from "../memory/api.js";
import type { Memory } from "../memory/memory.js";
import { redactCredentials } from "../privacy/credentials.js";
import { type Said, turnMessages } from "./exchange.js";
import type { MemoryAgent } from "./options.js";

/**
 * A user's message in a conversation.
 * @experimental
 */
export interface SentMessage extends Said {
  /** With it, a turn that is not known by its id is found by its words. */
  at?: Date;
}

export interface Place {
  agent: MemoryAgent;
  userId: string;
  sessionId: string;
}

/** An id is spent on each wording even after that is erased, so an edit back to earlier words needs another. */
const SPARE_IDS = 8;

function underEachId(said: Said): ChatMessage[] {
  if (said.id === undefined) return [];
  const spares = Array.from({ length: SPARE_IDS }, (_, index) => ({ ...said, id: `${said.id}#${index + 2}` }));
  return turnMessages([said, ...spares], undefined);
}

/** Observing a message again returns what it was stored as, and with `keep: false` can store nothing new. */
export async function turnsById({ agent, userId, sessionId }: Place, said: Said): Promise<Memory[]> {
  const probes = underEachId(said).map((message) => ({ ...message, keep: false }));
  return probes.length > 0 ? (await agent.observe(userId, probes, { sessionId })).episodes : [];
}

/** The nearest in time, if the conversation has these words twice. */
export async function turnsByWords({ agent, userId, sessionId }: Place, said: Said, at: Date): Promise<Memory[]> {
  const text = redactCredentials(turnMessages([said], undefined)[0]?.content ?? "");
  const matches: Memory[] = [];
  let cursor: string | undefined;
  do {
    const page = await agent.list(userId, { scope: "user", tiers: ["session"], status: "all", sessionId, cursor });
    matches.push(...page.memories.filter((memory) => memory.role === "user" && memory.text === text));
    cursor = page.nextCursor;
  } while (cursor);
  const distance = (memory: Memory) => Math.abs(Date.parse(memory.at) - at.getTime());
  return matches.sort((a, b) => distance(a) - distance(b)).slice(0, 1);
}

export async function storeEdit(place: Place, said: Said, earlier: string | undefined, at?: Date | string) {
  const { agent, userId, sessionId } = place;
  for (const id of [...underEachId(said).map((message) => message.id), undefined]) {
    const messages = turnMessages([{ ...said, id }], earlier);
    if (messages.length === 0 || (await agent.observe(userId, messages, { sessionId, at })).episodes.length > 0) return;
  }
}
