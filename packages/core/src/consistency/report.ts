import type { HubContext } from "../context.js";
import type { ConsistencyCheck, Contradiction } from "../memory/check.js";
import type { CheckRecord, ConflictRecord, MemoryRecord } from "../memory/records.js";
import { loadSides } from "../review/conflict-log.js";

/** A check stores only ids, so its report shows each contradiction as it stands now and never quotes erased text. */
export async function toCheck(context: HubContext, record: CheckRecord): Promise<ConsistencyCheck> {
  const { checkId, status, workspaceId, userId, startedAt, finishedAt, error, conflictIds: ids } = record;
  const conflicts = ids.length === 0 ? [] : await context.store.listConflicts({ workspaceId, ids });
  const sides = await loadSides(context, conflicts);
  const contradictions = conflicts.flatMap((conflict) => toContradiction(conflict, sides) ?? []);
  return { checkId, status, workspaceId, userId, startedAt, finishedAt, error, contradictions };
}

function toContradiction(conflict: ConflictRecord, sides: Map<string, MemoryRecord>): Contradiction | undefined {
  const { id, finding, older, newer, userId, confidence, state } = conflict;
  if (!finding) return undefined;
  const { type, tierA, tierB, scannedId: memoryIdA, mode } = finding;
  const memoryIdB = memoryIdA === older.id ? newer.id : older.id;
  const [a, b] = [describe(sides.get(memoryIdA)), describe(sides.get(memoryIdB))];
  const description = `${a.charAt(0).toUpperCase()}${a.slice(1)}, but ${b}.`;
  const applied = mode === "keep-newest" ? "kept-newest" : "kept-highest-confidence";
  const resolution = state === "pending" ? "pending" : state === "applied" ? applied : "reviewed";
  return { id, type, tierA, tierB, memoryIdA, memoryIdB, userId, description, confidence, resolution };
}

function describe(memory: MemoryRecord | undefined): string {
  if (!memory) return "an entry that has since been erased said otherwise";
  const owner = memory.userId === null ? "shared " : "";
  return `the ${owner}${memory.tier} entry of ${memory.at.slice(0, 10)} says "${memory.text}"`;
}
