import type { HubContext } from "../context.js";
import { arrivalTime, noteArrival } from "../ingest/arrival.js";
import type { Draft } from "../ingest/draft.js";
import { eraseWithTraces } from "../ingest/erasure.js";
import { type Author, type Saying, trustOf } from "../ingest/new-record.js";
import { transact } from "../ingest/transact.js";
import { Preparation, writeSaying } from "../ingest/write-saying.js";
import { breathe } from "../memory/breathe.js";
import { MnemosError } from "../memory/errors.js";
import type { MemoryRecord } from "../memory/records.js";
import type { ItemAddress, ItemInput, StoredItem } from "./api.js";
import { earlierValuesOf, setAside, settleSetAside } from "./earlier-values.js";
import { type Passage, passagesOf } from "./passages.js";
import {
  addressText,
  contentOf,
  findItem,
  itemLabels,
  newCompound,
  placeholderVector,
  toStoredItem,
} from "./record.js";
import { isWhollyOutdated, standingsOf } from "./standing.js";

interface Writer {
  userId: string | null;
  author: Author;
}

export function putItem(context: HubContext, writer: Writer, input: ItemInput): Promise<StoredItem> {
  const { userId, author } = writer;
  const passages = passagesOf(input, userId);
  const preparation = new Preparation(context);
  return transact(context, { userId, actor: author, cause: "putItem" }, async (draft) => {
    const held = await findOwn(draft, writer, input);
    const known = held ? await unchangedPassages(draft, held, input, passages) : new Map<string, string[]>();
    const text = addressText(input);
    const blank = newCompound(draft, { ...writer, ...itemLabels(input), text });
    const item = held ?? draft.add(blank, placeholderVector(context));

    const aside = await setAside(draft, item, author, new Set([...known.values()].flat()));
    const at = await arrivalTime(draft, userId);
    await writePassages(draft, { item, author, at, passages, known, preparation });
    await settleSetAside(draft, item, aside);
    if (!draft.latest(item)) throw correctedOnArrival();

    const entries = passages.map(({ place, digest }) => ({ place, digest, memoryIds: known.get(digest) ?? [] }));
    const { agentId, assertions } = blank;
    const stored = draft.change(item, { at, agentId, assertions, metadata: { value: input.value, entries } }, "amend");
    await noteArrival(draft, userId);
    return toStoredItem(stored);
  });
}

export function deleteItem(context: HubContext, writer: Writer, address: ItemAddress): Promise<string | undefined> {
  return transact(context, { userId: writer.userId, actor: writer.author, cause: "deleteItem" }, async (draft) => {
    const item = await findOwn(draft, writer, address);
    if (!item) return undefined;
    for (const record of [item, ...(await earlierValuesOf(draft, item))]) await eraseWithTraces(draft, record);
    return item.id;
  });
}

async function findOwn(draft: Draft, { userId, author }: Writer, address: ItemAddress) {
  const item = await findItem(draft.context, draft.scope(userId), address);
  if (!item || trustOf(item) <= author.trust) return item;
  throw new MnemosError({
    code: "PERMISSION_DENIED",
    message: `This item was put by an agent trusted more than "${author.agentId}". Change it through an agent with trust ${trustOf(item)} or more.`,
    details: { agentId: author.agentId, memoryId: item.id },
  });
}

/**
 * The memories of the passages that this put leaves as they were, by digest. Those are not said again, or editing one
 * field would revive a stale one beside it. Only putting a wholly outdated value back, as it was, says it anew.
 */
async function unchangedPassages(draft: Draft, held: MemoryRecord, input: ItemInput, passages: readonly Passage[]) {
  const { value, entries } = contentOf(held);
  const standings = value === input.value ? await standingsOf(draft.context, draft.scope(held.userId), [held]) : [];
  const wanted = new Set(standings.some(isWhollyOutdated) ? [] : passages.map(({ digest }) => digest));
  return new Map(entries.filter(({ digest }) => wanted.has(digest)).map((entry) => [entry.digest, entry.memoryIds]));
}

interface Writing {
  item: MemoryRecord;
  author: Author;
  at: string;
  passages: readonly Passage[];
  /** Gains the memories of each passage that is written. */
  known: Map<string, string[]>;
  preparation: Preparation;
}

async function writePassages(draft: Draft, { item, author, at, passages, known, preparation }: Writing): Promise<void> {
  const source = { userId: item.userId, author, sourceIds: [item.id] };
  const fresh = passages
    .filter(({ digest }) => !known.has(digest))
    .map(({ digest, isFact, text, claim, cardinality }) => {
      const saying: Saying = { ...source, text, claim, cardinality, at, isUndated: true, tier: "user-profile" };
      return { digest, isFact, saying };
    });
  await preparation.embed(
    fresh.filter(({ isFact }) => isFact).map(({ saying }) => saying),
    fresh.filter(({ isFact }) => !isFact).map(({ saying }) => saying.text),
  );
  // What one put says holds together.
  const written: string[] = [];
  const unlinked: string[] = [];
  for (const { digest, isFact, saying } of fresh) {
    if (known.has(digest)) continue;
    const { text } = saying;
    const records = isFact
      ? (await writeSaying(draft, saying, preparation, written)).records
      : [draft.add(newCompound(draft, { ...source, text }), preparation.vectorOf(text))];
    const ids = records.map(({ id }) => id);
    known.set(digest, ids);
    (isFact ? written : unlinked).push(...ids);
    await breathe();
  }
  const { factIds } = draft.latest(item) ?? item;
  if (unlinked.length > 0) draft.change(item, { factIds: [...factIds, ...unlinked] }, "amend");
}

function correctedOnArrival(): MnemosError {
  const message =
    'A memory dated later already corrects this item, and with corrections: "delete" it would be erased at once. ' +
    "Nothing was written.";
  return new MnemosError({ code: "INVALID_STATE", message });
}
