import type { ChatMessage } from "../../memory/api.js";
import { CHAT } from "../../memory/chat.js";
import { sessionKey } from "../../memory/keys.js";
import type { MemoryRecord } from "../../memory/records.js";
import type { EarlierTurn } from "../../models/ports.js";
import { NOT_KEPT } from "../../reading/read-turn.js";
import type { Draft } from "../draft.js";

/** The reader looks back over this many of the user's turns, with the replies to them. */
const EXCHANGES = 2;
const MOST_TURNS = 6;
/** Tool calls lie between those turns. */
const MOST_MESSAGES = 48;

/** A turn of the conversation, from the call or from the store. */
export interface KnownTurn extends ChatMessage {
  record?: MemoryRecord;
}

/** Whether a stored turn asked for something to be forgotten or not kept, which a reply is apt to repeat. */
export function isPrivate({ category, text }: MemoryRecord): boolean {
  return category === CHAT.forget || text.includes(NOT_KEPT);
}

/** Whether a message is this turn, which may have been stored without some of its words. */
export function isTurn(turn: KnownTurn, { role, content }: ChatMessage): boolean {
  const parts = turn.content.split(NOT_KEPT);
  const isSame =
    parts.length === 1
      ? turn.content === content
      : content.startsWith(parts[0] ?? "") && content.endsWith(parts.at(-1) ?? "");
  return turn.role === role && isSame;
}

export function lastAsked(turns: readonly KnownTurn[]): MemoryRecord | undefined {
  return turns.findLast(({ role }) => role === "user")?.record;
}

export function asKnownTurn(record: MemoryRecord): KnownTurn {
  return { role: record.role ?? "user", content: record.text, record };
}

/** The last stored turns of a session up to a time, oldest first. What is withheld is left out, but not the request. */
export async function storedTurns(
  draft: Draft,
  { userId, sessionId, at }: { userId: string; sessionId?: string; at: string },
): Promise<KnownTurn[]> {
  if (sessionId === undefined) return [];
  const matches = await draft.context.store.findByKeys({
    scopes: [draft.scope(userId)],
    filter: { kinds: ["turn"], roles: ["user", "assistant"] },
    keys: [sessionKey(sessionId)],
    limitPerKey: MOST_TURNS,
  });
  const isKnown = ({ status, mistaken, category }: MemoryRecord): boolean =>
    (status === "active" && !mistaken) || category === CHAT.forget;
  const records = matches.map(({ record }) => record).filter((record) => record.at <= at && isKnown(record));
  return records.sort((a, b) => (a.id < b.id ? -1 : 1)).map(asKnownTurn);
}

/** The spoken turns that the reader is given before the one that follows `turns`. */
export function lookBack(turns: readonly KnownTurn[]): (KnownTurn & EarlierTurn)[] {
  const spoken = turns
    .slice(-MOST_MESSAGES)
    .filter((turn): turn is KnownTurn & EarlierTurn => turn.role === "user" || turn.role === "assistant")
    .filter(({ content }) => content.trim() !== "");
  const userTurns = [...spoken.keys()].filter((index) => spoken[index]?.role === "user");
  return spoken.slice(userTurns.at(-EXCHANGES) ?? 0).slice(-MOST_TURNS);
}

/** The end of a conversation, from which its next turns can be read. */
export function stillNeeded(turns: readonly KnownTurn[]): KnownTurn[] {
  const askedAt = turns.findLastIndex(({ role }) => role === "user");
  return turns.slice(Math.max(0, (askedAt === -1 ? turns.length : askedAt) - MOST_MESSAGES));
}

/** Turns from an earlier commit, less those that have been forgotten since. */
export async function asNowStored(draft: Draft, userId: string, turns: readonly KnownTurn[]): Promise<KnownTurn[]> {
  const stored = await draft.loadRefs(turns.flatMap(({ record }) => (record ? { id: record.id, userId } : [])));
  return turns.flatMap((turn) => {
    const record = turn.record && stored.get(turn.record.id);
    return turn.record && !record ? [] : { ...turn, record };
  });
}

export function wordsOnly(turns: readonly EarlierTurn[]): EarlierTurn[] {
  return turns.map(({ role, content }) => ({ role, content }));
}
