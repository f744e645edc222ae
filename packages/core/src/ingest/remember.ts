import type { HubContext } from "../context.js";
import type { BulkOptions, RememberResult } from "../memory/api.js";
import { breathe } from "../memory/breathe.js";
import { MnemosError, throwIfAborted, withProgress } from "../memory/errors.js";
import { refuseFuture } from "../memory/fields.js";
import type { Json } from "../memory/memory.js";
import type { CheckedItem } from "../memory/schemas.js";
import { holdsSecretToken, redactCredentials } from "../privacy/credentials.js";
import { earliestArrival, noteArrival } from "./arrival.js";
import type { Draft } from "./draft.js";
import type { Author, Saying } from "./new-record.js";
import { readReceipt, writeReceipt } from "./receipts.js";
import { type Transaction, transact } from "./transact.js";
import { Preparation, toRememberResult, writeSaying } from "./write-saying.js";

const ITEMS_PER_COMMIT = 64;

interface BatchOptions extends BulkOptions {
  /** Adds to the commit that brings the count of written sayings to `done`. */
  beforeCommit?: (draft: Draft, done: number) => void;
}

/** Applies the defaults, and the checks that need the clock. `name` is the item's name in errors. */
export function toSaying(item: CheckedItem, userId: string | null, author: Author, now: string, name: string): Saying {
  const { at = now, tier = userId === null ? "knowledge-base" : "user-profile" } = item;
  refuseFuture(at, now, `${name}.at`);
  if (!item.allowCredentials) refuseCredentials(item, name);
  const credited = item.secondHand ? { ...author, mayShare: false } : author;
  return { ...item, userId, author: credited, at, isUndated: item.at === undefined, tier };
}

/** Every key and string, and each value after its key, as in "password: hunter2". */
function wordsIn(value: Json | undefined, key?: string): string[] {
  if (Array.isArray(value)) return value.flatMap((part) => wordsIn(part, key));
  if (typeof value === "object" && value !== null) {
    return Object.entries(value).flatMap(([name, part]) => [name, ...wordsIn(part, name)]);
  }
  if (typeof value !== "string" && typeof value !== "number") return [];
  return [key === undefined ? `${value}` : `${key}: ${value}`];
}

function refuseCredentials(
  { text, claim, metadata, tags, category, context, secondHand }: CheckedItem,
  name: string,
): void {
  // A program that calls `remember` has chosen its words; a model has not, so it gets the broad test.
  const isCredential = (words: string): boolean =>
    secondHand ? redactCredentials(words) !== words : holdsSecretToken(words);
  const parts = { text: [text, ...Object.values(claim ?? {})], metadata, tags, category, context };
  const [part] = Object.entries(parts).find(([, value]) => wordsIn(value).some(isCredential)) ?? [];
  if (part === undefined) return;
  const what = part === "text" ? "The text" : `A value in ${part}`;
  const message = `${what} looks like a credential, so nothing was stored. To store it, set allowCredentials: true.`;
  throw new MnemosError({ code: "CREDENTIAL_REFUSED", message, details: { field: name, part } });
}

/** The sayings, with the undated ones no earlier than what the scope was told before this call. */
async function inOrderOfArrival(
  draft: Draft,
  userId: string | null,
  sayings: readonly Saying[],
): Promise<readonly Saying[]> {
  const earliest = await earliestArrival(draft, userId);
  // A list takes time to check. What was written meanwhile, by a clock that is not ahead, is the newer.
  if (sayings.length > 1 && earliest <= draft.now) return sayings;
  return sayings.map((saying) => (saying.isUndated && saying.at < earliest ? { ...saying, at: earliest } : saying));
}

/** Writes sayings of one scope in order, many to a commit. Each result is as it stood just after its own write. */
export async function rememberAll(
  context: HubContext,
  transaction: Transaction,
  sayings: readonly Saying[],
  { onProgress, signal, beforeCommit }: BatchOptions = {},
): Promise<RememberResult[]> {
  const results: RememberResult[] = [];
  let dated: readonly Saying[] | undefined;
  while (results.length < sayings.length) {
    const done = results.length;
    throwIfAborted(signal, { done, total: sayings.length });
    const preparation = new Preparation(context);
    const written = await transact(context, transaction, async (draft, attempt) => {
      dated ??= await inOrderOfArrival(draft, transaction.userId, sayings);
      // A long batch would lose every race against a writer of single facts.
      const size = Math.ceil(ITEMS_PER_COMMIT / 2 ** attempt);
      const batch = await writeBatch(draft, dated.slice(done, done + size), preparation);
      await noteArrival(draft, transaction.userId);
      beforeCommit?.(draft, done + batch.length);
      return batch;
    }).catch((error: unknown) => withProgress(error, { done, total: sayings.length }));
    results.push(...written);
    onProgress?.({ done: results.length, total: sayings.length });
  }
  return results;
}

async function writeBatch(
  draft: Draft,
  sayings: readonly Saying[],
  preparation: Preparation,
): Promise<RememberResult[]> {
  await preparation.embed(sayings);
  const results: RememberResult[] = [];
  for (const saying of sayings) {
    const { userId, text, idempotencyKey } = saying;
    const slot = idempotencyKey === undefined ? undefined : { userId, key: `item:${idempotencyKey}`, text };
    let written = slot && (await readReceipt(draft, slot));
    if (!written) {
      written = await writeSaying(draft, saying, preparation);
      if (slot) writeReceipt(draft, slot, written);
    }
    results.push(await toRememberResult(draft, userId, written));
    await breathe();
  }
  return results;
}
