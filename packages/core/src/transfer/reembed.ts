import type { BulkOptions } from "../memory/api.js";
import { throwIfAborted, withProgress } from "../memory/errors.js";
import { embedChecked } from "../models/checked.js";
import type { Embedder } from "../models/ports.js";
import type { MemoryStore } from "../store/port.js";

const BATCH_SIZE = 64;

/**
 * Stages a new vector for every memory of the store, then switches over in one step. Until then the store works with
 * its old embedder, and a second run carries on from what is staged. Returns how many this run embedded.
 */
export async function reembed(
  store: MemoryStore,
  next: Embedder,
  { onProgress, signal }: BulkOptions,
): Promise<number> {
  const identity = { id: next.id, dimensions: next.dimensions };
  const current = await store.adoptEmbedder(identity);
  if (current.id === next.id && current.dimensions === next.dimensions) return 0;
  for (let done = 0; ; ) {
    throwIfAborted(signal, { done });
    const records = await store.listUnstaged(next.id, BATCH_SIZE);
    if (records.length === 0 && (await store.switchEmbedder(identity))) return done;
    const vectors = await embedChecked(
      next,
      records.map(({ text }) => text),
    ).catch((error: unknown) => withProgress(error, { done }));
    const staged = records.map(({ id, workspaceId, userId, revision }, index) => ({
      scope: { workspaceId, userId },
      id,
      revision,
      vector: vectors[index] as Float32Array,
    }));
    await store.stageVectors(next.id, staged);
    done += records.length;
    onProgress?.({ done, total: null });
  }
}
