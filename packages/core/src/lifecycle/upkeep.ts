import { setTimeout as delay } from "node:timers/promises";
import type { HubContext } from "../context.js";
import { asMnemosError } from "../memory/errors.js";
import { scopeKey } from "../memory/scopes.js";
import type { MemoryStore } from "../store/port.js";
import { consolidateIfDue } from "./consolidate.js";

interface Waiting {
  context: HubContext;
  userId: string | null;
}

const waitingByStore = new WeakMap<MemoryStore, Map<string, Waiting>>();

/**
 * Consolidates a scope a little after it was written, if it is due, so that a program that only embeds the library
 * needs no scheduler. The wait keeps the work out of the user's turn, and never keeps the process alive.
 */
export function scheduleUpkeep(context: HubContext, userId: string | null): void {
  const { store, settings, closing } = context;
  if (!settings.consolidation.auto) return;
  const scheduled = waitingByStore.get(store);
  const waiting = scheduled ?? new Map<string, Waiting>();
  waiting.set(scopeKey({ workspaceId: context.workspaceId, userId }), { context, userId });
  if (scheduled) return;

  waitingByStore.set(store, waiting);
  context.background("Consolidation", async () => {
    // The wait rejects only when the hub closes.
    await Promise.allSettled([
      delay(settings.consolidation.delaySeconds * 1_000, undefined, { ref: false, signal: closing }),
    ]);
    waitingByStore.delete(store);
    for (const due of waiting.values()) {
      if (closing.aborted) return;
      await consolidateIfDue(due.context, due.userId).catch((cause: unknown) => {
        const error = asMnemosError(cause, "INTERNAL", "Consolidation failed");
        if (error.code !== "ABORTED") due.context.report(error);
      });
    }
  });
}
