import { Cron } from "croner";
import type { HubContext } from "../context.js";
import { eachScope } from "../store/paging.js";
import type { MemoryStore } from "../store/port.js";
import { startCheck } from "./check.js";

/** The clock is looked at, not a timer trusted: it may be injected, and a machine may sleep. */
const TICK_MS = 1_000;

/** Calls `onDue` with each scheduled time as it passes, until the hub closes. It never keeps the process alive. */
export function watchSchedule(
  { settings, closing, now, background }: HubContext,
  onDue: (slot: string) => Promise<void>,
): void {
  const { schedule, timeZone } = settings.consistencyCheck;
  const cron = new Cron(schedule, { timezone: timeZone });
  let next = cron.nextRun(new Date(now()));
  const tick = async (): Promise<void> => {
    const time = new Date(now());
    if (!next || next > time) return;
    const slot = next.toISOString();
    next = cron.nextRun(time);
    await onDue(slot);
  };
  const timer = setInterval(() => background("The scheduled consistency check", tick), TICK_MS).unref();
  closing.addEventListener("abort", () => clearInterval(timer));
}

/** Starts the check for one scheduled time in each workspace that no other process has taken. */
export async function runScheduled(
  context: HubContext,
  slot: string,
  contextFor: (workspaceId: string) => HubContext,
): Promise<void> {
  const workspaceIds = new Set([context.workspaceId]);
  if (context.settings.consistencyCheck.workspaces === "all") {
    for await (const { workspaceId } of eachScope(context.store)) workspaceIds.add(workspaceId);
  }
  for (const workspaceId of workspaceIds) {
    if (context.closing.aborted) return;
    if (await takeSlot(context.store, workspaceId, slot)) await startCheck(contextFor(workspaceId), {});
  }
}

async function takeSlot(store: MemoryStore, workspaceId: string, slot: string): Promise<boolean> {
  const key = `scheduledCheck:${workspaceId}`;
  const last = await store.getSetting(key);
  return (last === undefined || last < slot) && store.swapSetting(key, last, slot);
}
