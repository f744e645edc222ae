import { type HubContext, OPERATOR } from "../context.js";
import { setStanding } from "../ingest/resolution.js";
import { latest } from "../ingest/sources.js";
import { transact } from "../ingest/transact.js";
import { throwIfAborted } from "../memory/errors.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import { EPISODIC_TIERS } from "../memory/tiers.js";
import { strengthOf } from "../recall/strength.js";
import { readUsage } from "../recall/usage.js";
import { eachPage } from "../store/paging.js";

/** Archives whatever has expired, and the episodes that have grown too weak. */
export async function archiveSpent(context: HubContext, scope: Scope, signal?: AbortSignal): Promise<MemoryRecord[]> {
  const { store, settings } = context;
  const now = context.now();
  const scopes = [scope];
  const archived: MemoryRecord[] = [];
  for await (const expired of eachPage(store, { scopes, filter: { statuses: ["active"], expiredAt: now } })) {
    archived.push(...(await archive(context, scope, expired)));
  }
  for await (const episodes of eachPage(store, { scopes, filter: { statuses: ["active"], tiers: EPISODIC_TIERS } })) {
    throwIfAborted(signal);
    const usage = await readUsage(
      context,
      scopes,
      episodes.map(({ id }) => id),
    );
    const { decay } = settings;
    const weak = episodes.filter(
      (each) => strengthOf(each, { usage: usage.get(each.id), now, decay }) < decay.threshold,
    );
    if (weak.length > 0) archived.push(...(await archive(context, scope, weak)));
  }
  return archived;
}

function archive(context: HubContext, { userId }: Scope, spent: readonly MemoryRecord[]): Promise<MemoryRecord[]> {
  return transact(context, { userId, actor: OPERATOR, cause: "consolidate" }, async (draft) => {
    const archived: MemoryRecord[] = [];
    for (const record of await draft.load(
      userId,
      spent.map(({ id }) => id),
    )) {
      const { expiresAt, validFrom } = record;
      // A repeat may have renewed it since it was listed.
      const isRenewed = expiresAt !== spent.find(({ id }) => id === record.id)?.expiresAt;
      if (record.status !== "active" || isRenewed) continue;
      const expiredAt = expiresAt !== null && expiresAt <= draft.now ? latest(expiresAt, validFrom) : null;
      archived.push(
        await setStanding(draft, record, { ...record, status: "archived", validTo: record.validTo ?? expiredAt }),
      );
    }
    return archived;
  });
}
