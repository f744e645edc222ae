// Imports Mnemos's own export, with every id, status and decision as it was.
import { type HubContext, OPERATOR } from "../context.js";
import { deriveAgain } from "../ingest/derive.js";
import type { Draft } from "../ingest/draft.js";
import { scrubConflicts } from "../ingest/erasure.js";
import { reconcile } from "../ingest/place.js";
import { setStanding } from "../ingest/resolution.js";
import { transact } from "../ingest/transact.js";
import { Preparation } from "../ingest/write-saying.js";
import { mergeItem } from "../items/merge.js";
import { isItem } from "../items/record.js";
import type { ImportOptions } from "../memory/api.js";
import { MnemosError, throwIfAborted } from "../memory/errors.js";
import { parse } from "../memory/fields.js";
import type { MemoryRecord, Standing } from "../memory/records.js";
import { eachLogEntry } from "../store/paging.js";
import { type ExportLine, FORMAT_NAME, FORMAT_VERSION, lineSchema } from "./format.js";
import { atLine, invalidImport } from "./import-error.js";
import type { ImportCounts, ImportRun } from "./run.js";

const LINES_PER_COMMIT = 64;

type Lines = () => AsyncIterable<string>;
type NumberedLine = ExportLine & { number: number };

/** The scope being restored. One that already held something is merged into, and keeps its own log. */
interface Target {
  userId: string | null;
  isMerge: boolean;
  /** The last line that an earlier run committed. */
  doneUpTo: number;
  forgottenIds: Set<string | null>;
  restoredIds: Set<string>;
}

export function isExportHeader(line: string): boolean {
  return new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${FORMAT_NAME}"`).test(line);
}

export async function restore(run: ImportRun, lines: Lines): Promise<ImportCounts> {
  const { context, options, progressKey, rehearsal, findings } = run;
  const total = await checkWhole(lines, options);
  const counts = { memories: 0, conflicts: 0 };
  let target: Target | undefined;
  let batch: NumberedLine[] = [];
  for await (const line of parseLines(lines)) {
    const endsScope = line.type === "scope" || line.type === "end";
    if (target && batch.length > 0 && (endsScope || batch.length === LINES_PER_COMMIT)) {
      throwIfAborted(options.signal, { done: line.number, total });
      const written = await restoreBatch(context, target, batch, progressKey);
      counts.memories += written.memories;
      counts.conflicts += written.conflicts;
      options.onProgress?.({ done: line.number, total });
      batch = [];
    }
    if (line.type === "scope") {
      await rehearsal?.enter(line.userId);
      target = await openTarget(context, line.userId, progressKey);
    }
    if (!target || endsScope) continue;
    if (line.type === "memory") {
      const { id } = line.memory;
      target.restoredIds.add(id);
      // What was forgotten is not quoted either.
      if (target.forgottenIds.has(id)) findings.skip(line.number, id, "forgotten in this store");
      else rehearsal?.note(line.number, { ...line.memory, userId: target.userId });
    }
    if (line.number > target.doneUpTo) batch.push(line);
  }
  return counts;
}

async function* parseLines(lines: Lines): AsyncGenerator<NumberedLine> {
  let number = 0;
  for await (const text of lines()) {
    number += 1;
    if (text.trim() === "") continue;
    const json = atLine(number, (): unknown => JSON.parse(text));
    refuseNewerFormat(json);
    yield { ...atLine(number, () => parse(lineSchema, json, "line")), number };
  }
}

function refuseNewerFormat(json: unknown): void {
  const { format, version } = (json ?? {}) as { format?: unknown; version?: unknown };
  if (format !== FORMAT_NAME || typeof version !== "number" || version <= FORMAT_VERSION) return;
  const message = `This export has format ${version}, and this version of Mnemos reads up to ${FORMAT_VERSION}. Upgrade Mnemos.`;
  throw new MnemosError({ code: "FORMAT_TOO_NEW", message, details: { found: version, supported: FORMAT_VERSION } });
}

/** Returns the number of the last line. */
async function checkWhole(lines: Lines, { signal, userId, shared }: ImportOptions): Promise<number> {
  let previous: NumberedLine | undefined;
  let scope: string | null | undefined;
  let count = 0;
  for await (const line of parseLines(lines)) {
    throwIfAborted(signal);
    count += 1;
    const fail = (problem: string): MnemosError => invalidImport(problem, line.number);
    if ((line.type === "header") !== (previous === undefined))
      throw fail("an export has one header, on its first line");
    if (previous?.type === "end") throw fail("the export goes on after its end line. Import one export at a time");
    if (line.type === "scope" && line.userId !== null && line.userId !== userId && (shared || userId !== undefined))
      throw fail("an export keeps its owners, and this one holds another's memory. Leave out userId and shared");
    if (line.type === "scope") scope = line.userId;
    else if (line.type === "end" && line.lines !== count)
      throw fail(`the export has ${count} of its ${line.lines} lines`);
    else if (line.type !== "header" && line.type !== "end" && scope === undefined)
      throw fail("a scope line must come first");
    if (line.type === "conflict") {
      const owners = [line.conflict.older.userId, line.conflict.newer.userId];
      if (owners.some((owner) => owner !== null && owner !== scope))
        throw fail("the conflict names another user's memory");
    }
    previous = line;
  }
  if (previous?.type !== "end")
    throw invalidImport("the export is cut short: it has no end line", previous?.number ?? 1);
  return previous.number;
}

async function openTarget(
  { store, workspaceId }: HubContext,
  userId: string | null,
  progressKey: string,
): Promise<Target> {
  const scope = { workspaceId, userId };
  const forgottenIds = new Set<string | null>();
  let isMerge = (await store.scopeState(scope)).size > 0;
  for await (const { action, memoryId } of eachLogEntry(store, scope)) {
    isMerge = true;
    if (action === "forget") forgottenIds.add(memoryId);
  }
  const [mark] = await store.getMarks(scope, [progressKey]);
  const progress = mark?.value as Pick<Target, "isMerge" | "doneUpTo"> | undefined;
  return { userId, isMerge, doneUpTo: 0, ...progress, forgottenIds, restoredIds: new Set() };
}

function restoreBatch(
  context: HubContext,
  target: Target,
  batch: NumberedLine[],
  progressKey: string,
): Promise<ImportCounts> {
  const { userId, isMerge } = target;
  const preparation = new Preparation(context);
  const memoryLines = batch.flatMap((line) =>
    line.type === "memory" && !target.forgottenIds.has(line.memory.id) ? line : [],
  );
  return transact(context, { userId, actor: OPERATOR, cause: "import" }, async (draft) => {
    const present = await draft.load(
      userId,
      memoryLines.map(({ memory }) => memory.id),
    );
    const fresh = memoryLines.filter(({ memory }) => !present.some(({ id }) => id === memory.id));
    for (const { memory } of isMerge ? memoryLines : []) {
      const held = present.find(({ id }) => id === memory.id);
      if (held) await followRetirement(draft, target, held, memory);
    }
    // Unlike a memory, an item changes in place.
    const wanted = memoryLines.filter((line) => fresh.includes(line) || (isMerge && isItem(line.memory)));
    await preparation.embed(
      [],
      wanted.map(({ memory }) => memory.text),
    );
    for (const { memory } of wanted) {
      const stored = { ...memory, workspaceId: context.workspaceId, userId, revision: 0 };
      const record: MemoryRecord = { ...stored, ...deriveAgain(stored) };
      const vector = preparation.vectorOf(record.text);
      if (isMerge && isItem(record)) await mergeItem(draft, record, vector);
      else if (isMerge) await reconcile(draft, draft.add(record, vector), vector, target.restoredIds);
      else draft.restoreMemory(record, vector);
    }
    const conflicts = draft.newConflictIds.size + (await restoreTrail(draft, target, batch));
    draft.setMark(userId, progressKey, { isMerge, doneUpTo: batch.at(-1)?.number ?? 0 });
    const usage = fresh.flatMap(({ memory, usage: used }) => (used ? { memoryId: memory.id, ...used } : []));
    return { memories: fresh.length, conflicts, usage };
  }).then(async ({ usage, ...counts }) => {
    if (usage.length > 0) await context.store.addUsage({ workspaceId: context.workspaceId, userId }, usage);
    return counts;
  });
}

/** A memory that this store has from an earlier export may have been retired at its source since. */
async function followRetirement(
  draft: Draft,
  { userId, forgottenIds, restoredIds }: Target,
  held: MemoryRecord,
  exported: Standing & { at: string },
): Promise<void> {
  const { successorId } = exported;
  if (held.status !== "active" || successorId === null || forgottenIds.has(successorId)) return;
  // If both are here and it is active, that was decided here.
  if ((await draft.load(userId, [successorId])).length > 0) return;
  // Said again here, it is weighed against its successor afresh.
  if (held.at > exported.at) restoredIds.delete(held.id);
  else await setStanding(draft, held, exported);
}

/** Returns how many conflicts it restored. */
async function restoreTrail(
  draft: Draft,
  { userId, isMerge, forgottenIds }: Target,
  batch: NumberedLine[],
): Promise<number> {
  let conflicts = 0;
  for (const line of batch) {
    if (line.type === "receipt") draft.setMark(userId, line.key, line.receipt);
    if (line.type === "log" && !isMerge) draft.appendLog(userId, line.entry);
    if (line.type !== "conflict") continue;
    const { conflict } = line;
    const quotesForgotten = forgottenIds.has(conflict.older.id) || forgottenIds.has(conflict.newer.id);
    if (isMerge && (quotesForgotten || (await draft.conflicts(userId, [conflict.id])).length > 0)) continue;
    draft.restoreConflict({ ...conflict, workspaceId: draft.context.workspaceId, userId });
    conflicts += 1;
    const shared = [conflict.older, conflict.newer].find((side) => side.userId !== userId);
    // A shared memory that this store has forgotten must not come back as a quotation.
    if (shared && (await draft.loadRefs([shared])).size === 0) await scrubConflicts(draft, shared);
  }
  return conflicts;
}
