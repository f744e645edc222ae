// The life of a check: started, kept alive, finished or failed, and read back.
import type { HubContext } from "../context.js";
import type { CheckOptions } from "../memory/api.js";
import type { ConsistencyCheck } from "../memory/check.js";
import { asMnemosError } from "../memory/errors.js";
import { newId } from "../memory/ids.js";
import type { CheckRecord } from "../memory/records.js";
import { eachScope } from "../store/paging.js";
import { toCheck } from "./report.js";
import { scanScope } from "./scan.js";

const HEARTBEAT_MS = 5_000;
const PRESUMED_DEAD_AFTER_MS = 30_000;
const CARRIES_ON = "What it had found is logged; start another check to carry on.";

const runningHere = new Set<string>();
const workspaceSetting = (checkId: string): string => `workspaceOf:${checkId}`;

export async function checkConsistency(context: HubContext, options: CheckOptions): Promise<ConsistencyCheck> {
  return run(context, await register(context, options));
}

/** Returns as soon as the check is on record. Closing the hub stops it. */
export async function startCheck(context: HubContext, options: CheckOptions): Promise<ConsistencyCheck> {
  const record = await register(context, options);
  const started = await toCheck(context, record);
  context.background("The consistency check", async () => {
    await run(context, record, context.closing);
  });
  return started;
}

export async function getCheck(context: HubContext, checkId: string): Promise<ConsistencyCheck | undefined> {
  const record = await context.store.getCheck(context.workspaceId, checkId);
  if (!record) return undefined;
  const isSilent = Date.parse(context.now()) - Date.parse(record.heartbeatAt) > PRESUMED_DEAD_AFTER_MS;
  if (record.status !== "running" || !isSilent || runningHere.has(checkId)) return toCheck(context, record);
  const error = `The process that ran this check stopped. ${CARRIES_ON}`;
  return toCheck(context, { ...record, status: "failed", finishedAt: record.heartbeatAt, error });
}

export function workspaceOfCheck({ store }: HubContext, checkId: string): Promise<string | undefined> {
  return store.getSetting(workspaceSetting(checkId));
}

async function register(context: HubContext, { userId, autoResolve }: CheckOptions): Promise<CheckRecord> {
  const { store, workspaceId, settings } = context;
  const now = context.now();
  const record: CheckRecord = {
    checkId: newId("check"),
    workspaceId,
    userId: userId ?? null,
    status: "running",
    autoResolve: autoResolve ?? settings.consistencyCheck.autoResolve,
    startedAt: now,
    heartbeatAt: now,
    finishedAt: null,
    error: null,
    conflictIds: [],
  };
  await store.swapSetting(workspaceSetting(record.checkId), undefined, workspaceId);
  await store.putCheck(record);
  return record;
}

/** A failure is recorded, and then thrown unless it was the hub closing. */
async function run(context: HubContext, record: CheckRecord, signal?: AbortSignal): Promise<ConsistencyCheck> {
  const stopHeartbeat = keepAlive(context, record);
  const finish = async (error: string | null): Promise<ConsistencyCheck> => {
    await stopHeartbeat();
    const finished: CheckRecord = {
      ...record,
      status: error ? "failed" : "complete",
      finishedAt: context.now(),
      error,
    };
    await save(context, finished);
    const check = await toCheck(context, finished);
    context.emit("check", check);
    return check;
  };
  try {
    for await (const scope of eachScope(context.store, context.workspaceId, record.userId ?? undefined)) {
      await scanScope(context, scope, record, signal);
    }
  } catch (cause) {
    const error = asMnemosError(cause, "INTERNAL", "The consistency check failed");
    if (error.code === "ABORTED") return finish(`The hub was closed. ${CARRIES_ON}`);
    await finish(error.message);
    throw error;
  }
  return finish(null);
}

/** A user's erasure takes the record of their check with it, which must not come back. */
async function save({ store, workspaceId }: HubContext, record: CheckRecord): Promise<void> {
  if (await store.getCheck(workspaceId, record.checkId)) await store.putCheck(record);
}

/** Returns the function that stops it, which waits so that no late beat overwrites the result. */
function keepAlive(context: HubContext, record: CheckRecord): () => Promise<void> {
  let beat = Promise.resolve();
  runningHere.add(record.checkId);
  const timer = setInterval(() => {
    beat = beat
      .then(() => save(context, { ...record, heartbeatAt: context.now() }))
      .catch((cause: unknown) =>
        context.report(asMnemosError(cause, "STORE_FAILED", "A check's progress was not saved")),
      );
  }, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(timer);
    runningHere.delete(record.checkId);
    return beat;
  };
}
