// While an item is overwritten, each fact of its old value hangs on a stand-in. A fact that the new value retires
// stays there as history: forgetting it then leaves the new value alone, and deleting the item still finds it.
import type { Draft } from "../ingest/draft.js";
import { eraseRecords, eraseWithTraces } from "../ingest/erasure.js";
import type { Author } from "../ingest/new-record.js";
import type { MemoryRecord } from "../memory/records.js";
import { findCompounds, newCompound, placeholderVector } from "./record.js";

interface SetAside {
  fact: MemoryRecord;
  standIn: MemoryRecord;
  isKept: boolean;
}

const standInText = (item: MemoryRecord): string => `An earlier value of ${item.id}`;

export function earlierValuesOf(draft: Draft, item: MemoryRecord): Promise<MemoryRecord[]> {
  return findCompounds(draft.context, draft.scope(item.userId), standInText(item));
}

function relink(draft: Draft, fact: MemoryRecord, from: MemoryRecord, to: MemoryRecord): void {
  const assertions = (draft.latest(fact) ?? fact).assertions.map((said) => ({
    ...said,
    sourceIds: said.sourceIds.map((id) => (id === from.id ? to.id : id)),
  }));
  draft.change(fact, { assertions }, "amend");
  const others = (source: MemoryRecord) => (draft.latest(source) ?? source).factIds.filter((id) => id !== fact.id);
  draft.change(from, { factIds: others(from) }, "amend");
  draft.change(to, { factIds: [...others(to), fact.id] }, "amend");
}

export async function setAside(
  draft: Draft,
  item: MemoryRecord,
  author: Author,
  keptIds: ReadonlySet<string>,
): Promise<SetAside[]> {
  // Under that setting a corrected fact takes its source with it, which must not be the item being written.
  const movesAll = draft.context.settings.corrections === "delete";
  const ids = item.factIds.filter((id) => movesAll || !keptIds.has(id));
  const vector = placeholderVector(draft.context);
  return (await draft.load(item.userId, ids)).map((fact) => {
    const standIn = draft.add(newCompound(draft, { userId: item.userId, author, text: standInText(item) }), vector);
    relink(draft, fact, item, standIn);
    return { fact, standIn, isKept: keptIds.has(fact.id) };
  });
}

/** What the new value neither repeats nor retires is taken back, as by a deletion. */
export async function settleSetAside(draft: Draft, item: MemoryRecord, aside: readonly SetAside[]): Promise<void> {
  for (const { isKept, ...given } of aside) {
    const [fact, standIn] = [draft.latest(given.fact), draft.latest(given.standIn)];
    if (!fact || !standIn) continue;
    if (isKept) {
      relink(draft, fact, standIn, item);
      await eraseRecords(draft, [standIn]);
    } else if (fact.status === "active" || fact.kind === "compound") await eraseWithTraces(draft, standIn);
  }
}
