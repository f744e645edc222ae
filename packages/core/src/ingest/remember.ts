import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { HubContext } from "../context.js";
import type { BulkOptions, RememberResult } from "../memory/api.js";
import { breather } from "../memory/breather.js";
import { MnemosError, throwIfAborted } from "../memory/errors.js";
import { refuseFuture } from "../memory/fields.js";
import type { CheckedItem } from "../memory/schemas.js";
import { holdsSecretToken, redactCredentials } from "../privacy/credentials.js";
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
  const { text, at = now, tier = userId === null ? "knowledge-base" : "user-profile" } = item;
  refuseFuture(at, now, `${name}.at`);
  // A program that calls `remember` has chosen its words; a model has not, so it gets the broad test.
  const isCredential = [text, ...Object.values(item.claim ?? {})].some((words) =>
    item.secondHand ? redactCredentials(words) !== words : holdsSecretToken(words),
  );
  if (isCredential && !item.allowCredentials) {
    const message = "The text looks like a credential, so nothing was stored. To store it, set allowCredentials: true.";
    throw new MnemosError({ code: "CREDENTIAL_REFUSED", message, details: { field: name } });
  }
  return { ...item, userId, author: item.secondHand ? { ...author, mayShare: false } : author, at, tier };
}

/** Writes sayings of one scope in order, many to a commit. Each result is as it stood just after its own write. */
export async function rememberAll(
  context: HubContext,
  transaction: Transaction,
  sayings: readonly Saying[],
  { onProgress, signal, beforeCommit }: BatchOptions = {},
): Promise<RememberResult[]> {
  const results: RememberResult[] = [];
  while (results.length < sayings.length) {
    const done = results.length;
    throwIfAborted(signal, { done, total: sayings.length });
    const preparation = new Preparation(context);
    const written = await transact(context, transaction, async (draft, attempt) => {
      // A long batch would lose every race against a writer of single facts.
      const size = Math.ceil(ITEMS_PER_COMMIT / 2 ** attempt);
      const batch = await writeBatch(draft, sayings.slice(done, done + size), preparation);
      beforeCommit?.(draft, done + batch.length);
      return batch;
    });
    results.push(...written);
    onProgress?.({ done: results.length, total: sayings.length });
    if (results.length < sayings.length) await yieldToEventLoop();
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
  const breathe = breather();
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
