import type { Draft } from "../ingest/draft.js";
import { eraseRecords } from "../ingest/erasure.js";
import type { MemoryRecord } from "../memory/records.js";
import { addressOf, findItem } from "./record.js";

/** For an import into a scope that may hold this key already. A key has one value, so the later put stays. */
export async function mergeItem(draft: Draft, imported: MemoryRecord, vector: Float32Array): Promise<void> {
  const held = await findItem(draft.context, draft.scope(imported.userId), addressOf(imported));
  if (held && held.at >= imported.at) return;
  if (held?.id === imported.id) {
    // The facts of the value held here stay linked, so that deleting the item still removes them.
    draft.change(held, { ...imported, factIds: [...new Set([...held.factIds, ...imported.factIds])] }, "amend");
    return;
  }
  if (held) await eraseRecords(draft, [held]);
  draft.add(imported, vector);
}
