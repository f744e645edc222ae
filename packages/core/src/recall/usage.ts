import { setTimeout as delay } from "node:timers/promises";
import type { HubContext } from "../context.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import { scopeKey } from "../memory/scopes.js";
import type { MemoryStore, Usage } from "../store/port.js";

const FLUSH_AFTER_MS = 1000;

/** By scope, and then by memory. */
type Batches = Map<string, { scope: Scope; usage: Map<string, Usage> }>;

interface Counters {
  waiting: Batches;
  saving: Set<Batches>;
  scheduled: boolean;
}

const countersByStore = new WeakMap<MemoryStore, Counters>();

function countersOf(store: MemoryStore): Counters {
  const counters = countersByStore.get(store) ?? { waiting: new Map(), saving: new Set(), scheduled: false };
  countersByStore.set(store, counters);
  return counters;
}

function add(usage: Map<string, Usage>, more: Usage): void {
  const known = usage.get(more.memoryId);
  const lastRecalledAt =
    known && known.lastRecalledAt > more.lastRecalledAt ? known.lastRecalledAt : more.lastRecalledAt;
  usage.set(more.memoryId, { memoryId: more.memoryId, count: more.count + (known?.count ?? 0), lastRecalledAt });
}

/** Counts one recall of each record. The store hears of it within a second, or when the hub closes. */
export function countRecall(context: HubContext, records: readonly MemoryRecord[]): void {
  if (records.length === 0) return;
  const counters = countersOf(context.store);
  const lastRecalledAt = context.now();
  for (const { id, workspaceId, userId } of records) {
    const scope = { workspaceId, userId };
    const batch = counters.waiting.get(scopeKey(scope)) ?? { scope, usage: new Map() };
    counters.waiting.set(scopeKey(scope), batch);
    add(batch.usage, { memoryId: id, count: 1, lastRecalledAt });
  }
  if (counters.scheduled) return;
  counters.scheduled = true;
  context.background("Saving recall counters", async () => {
    // The wait rejects only when the hub closes, which is the other reason to flush.
    await Promise.allSettled([delay(FLUSH_AFTER_MS, undefined, { ref: false, signal: context.closing })]);
    counters.scheduled = false;
    await flush(context);
  });
}

async function flush({ store }: HubContext): Promise<void> {
  const counters = countersOf(store);
  const batches = counters.waiting;
  counters.waiting = new Map();
  counters.saving.add(batches);
  try {
    for (const [key, { scope, usage }] of batches) {
      await store.addUsage(scope, [...usage.values()]);
      batches.delete(key);
    }
  } finally {
    counters.saving.delete(batches);
  }
}

/** The stored counters of these memories, with every recall that this process has yet to save. */
export async function readUsage(
  { store }: HubContext,
  scopes: readonly Scope[],
  memoryIds: readonly string[],
): Promise<Map<string, Usage>> {
  const usage = new Map<string, Usage>();
  if (memoryIds.length === 0) return usage;
  // Unsaved first: a batch saved during the read is then counted twice for a moment, rather than missed.
  const { waiting, saving } = countersOf(store);
  for (const batches of [waiting, ...saving]) {
    for (const batch of scopes.flatMap((scope) => batches.get(scopeKey(scope)) ?? [])) {
      for (const counted of memoryIds.flatMap((id) => batch.usage.get(id) ?? [])) add(usage, counted);
    }
  }
  for (const stored of await store.getUsage(scopes, memoryIds)) add(usage, stored);
  return usage;
}
