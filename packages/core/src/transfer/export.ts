import type { HubContext } from "../context.js";
import { isReceiptKey, type Receipt } from "../ingest/receipts.js";
import { MnemosError } from "../memory/errors.js";
import type { LogEntry, MemoryRecord, Scope } from "../memory/records.js";
import { readUsage } from "../recall/usage.js";
import { eachLogPage, eachPage, eachScope } from "../store/paging.js";
import { conflictSchema, type ExportLine, FORMAT_NAME, FORMAT_VERSION, logSchema, memorySchema } from "./format.js";

const MAX_CATCH_UPS = 100;

/** One user's memory or the whole workspace's, a line at a time. Each scope is as it stood at one moment. */
export async function* exportLines(context: HubContext, userId: string | undefined): AsyncGenerator<string> {
  let lines = 0;
  const write = (line: ExportLine): string => {
    lines += 1;
    return `${JSON.stringify(line)}\n`;
  };
  yield write({ type: "header", format: FORMAT_NAME, version: FORMAT_VERSION, exportedAt: context.now() });
  for await (const scope of eachScope(context.store, context.workspaceId, userId)) {
    const contents = await context.serialize(scope.userId, () => readScope(context, scope));
    if (contents.length > 0) yield write({ type: "scope", userId: scope.userId });
    for (const line of contents) yield write(line);
  }
  yield write({ type: "end", lines: lines + 1 });
}

/** Reads on until no commit has landed meanwhile, so that no resolution is caught half applied. */
async function readScope(context: HubContext, scope: Scope): Promise<ExportLine[]> {
  const { store } = context;
  const memories = new Map<string, MemoryRecord>();
  const log: LogEntry[] = [];
  let caughtUpTo = 0;
  for (let attempt = 0; attempt < MAX_CATCH_UPS; attempt += 1) {
    const { revision } = await store.scopeState(scope);
    for await (const page of eachPage(store, { scopes: [scope], filter: { changedAfterRevision: caughtUpTo } })) {
      for (const record of page) memories.set(record.id, record);
    }
    for await (const page of eachLogPage(store, scope, log.at(-1)?.revision ?? 0)) log.push(...page);
    for (const { action, memoryId } of log) if (action === "forget" && memoryId) memories.delete(memoryId);
    const conflicts = await store.listConflicts({ workspaceId: scope.workspaceId, userIds: [scope.userId] });
    const receipts = (await store.getMarks(scope)).filter(({ key }) => isReceiptKey(key));
    const after = await store.scopeState(scope);
    caughtUpTo = revision;
    if (after.revision !== revision) continue;
    if (after.size !== memories.size) {
      // The user was erased meanwhile, which leaves no log to catch up from.
      memories.clear();
      log.length = 0;
      caughtUpTo = 0;
      continue;
    }

    const usage = await readUsage(context, [scope], [...memories.keys()]);
    // Parsing keeps the format's fields only, in one order whatever the store.
    return [
      ...[...memories.values()].sort(byId).map((record): ExportLine => {
        const used = usage.get(record.id);
        const counted = used && { count: used.count, lastRecalledAt: used.lastRecalledAt };
        return { type: "memory", memory: memorySchema.parse(record), usage: counted };
      }),
      ...conflicts.map((record): ExportLine => ({ type: "conflict", conflict: conflictSchema.parse(record) })),
      ...log.map((entry): ExportLine => ({ type: "log", entry: logSchema.parse(entry) })),
      ...receipts
        .sort((a, b) => (a.key < b.key ? -1 : 1))
        .map(({ key, value }): ExportLine => {
          const { fingerprint, memoryIds, conflictIds } = value as Receipt;
          return { type: "receipt", key, receipt: { fingerprint, memoryIds, conflictIds } };
        }),
    ];
  }
  const message = "A user's memory kept changing while it was being exported. Try again when there are fewer writes.";
  throw new MnemosError({ code: "STORE_BUSY", message, details: { userId: scope.userId } });
}

function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : 1;
}
