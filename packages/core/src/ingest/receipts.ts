// A receipt makes a write idempotent. It holds ids and digests only, so it outlives what is forgotten, and a replay
// cannot bring that back.
import { MnemosError } from "../memory/errors.js";
import { digest } from "../memory/ids.js";
import type { Draft } from "./draft.js";
import type { Written } from "./write-saying.js";

export type Receipt = { fingerprint: string; memoryIds: string[]; conflictIds: string[] };

export interface ReceiptSlot {
  userId: string | null;
  key: string;
  /** What is being written, to tell a retry from a reused key. */
  text: string;
}

// Short, so that it tells texts apart without identifying one.
const fingerprintOf = (text: string): string => digest(text).slice(0, 5);
const markKey = (key: string): string => `receipt:${digest(key)}`;

export const isReceiptKey = (key: string): boolean => key.startsWith("receipt:");

/** What an earlier write with this key produced, less anything forgotten since. */
export async function readReceipt(draft: Draft, { userId, key, text }: ReceiptSlot): Promise<Written | undefined> {
  const receipt = (await draft.getMark(userId, markKey(key))) as Receipt | undefined;
  if (!receipt) return undefined;
  if (receipt.fingerprint !== fingerprintOf(text)) {
    const message = "This idempotency key was already used for a different text. Use a new key for each new statement.";
    throw new MnemosError({ code: "IDEMPOTENCY_MISMATCH", message });
  }
  const { memoryIds, conflictIds } = receipt;
  const own = await draft.load(userId, memoryIds);
  if (own.length === new Set(memoryIds).size) return { records: own, conflictIds };
  // An echo can stand for a shared memory.
  const found = await draft.loadRefs(memoryIds.flatMap((id) => [userId, null].map((owner) => ({ id, userId: owner }))));
  return { records: memoryIds.flatMap((id) => found.get(id) ?? []), conflictIds };
}

export function writeReceipt(
  draft: Draft,
  { userId, key, text }: ReceiptSlot,
  { records, conflictIds }: Written,
): void {
  const receipt: Receipt = { fingerprint: fingerprintOf(text), memoryIds: records.map(({ id }) => id), conflictIds };
  draft.setMark(userId, markKey(key), receipt);
}
