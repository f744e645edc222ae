import type { ImportEntry, ImportReport } from "../memory/api.js";
import type { ConflictRecord, MemoryRecord } from "../memory/records.js";

/** How a scratch store stands after an import. */
export interface Outcome {
  /** What each line wrote or confirmed, in the order of writing. */
  written: { line: number; id: string; userId: string | null; text: string }[];
  /** The memories that were there before. */
  heldIds: ReadonlySet<string>;
  memories: ReadonlyMap<string, MemoryRecord>;
  /** Those that the import logged or settled. */
  conflicts: readonly ConflictRecord[];
  now: string;
}

export function toReport({ written, heldIds, memories, conflicts, now }: Outcome): ImportReport {
  const report: ImportReport = { stored: [], merged: [], retired: [], flagged: [], history: [], turns: [] };
  const firstLines = new Map(written.toReversed().map(({ id, line }) => [id, line]));
  const entryOf = ({ id, userId, text }: MemoryRecord): ImportEntry => ({
    line: firstLines.get(id) ?? null,
    userId,
    text,
  });

  const retiredIds = new Set<string>();
  for (const { older, newer, state, evidence } of conflicts) {
    const [a, b] = [memories.get(older.id), memories.get(newer.id)];
    if (!a || !b) continue;
    const reason = evidence.map(({ detail }) => detail).join(" ");
    const [loser, winner] = b.successorId === a.id ? [b, a] : [a, b];
    if (state === "pending") report.flagged.push({ ...entryOf(a), by: entryOf(b), reason });
    else if (loser.successorId === winner.id && !retiredIds.has(loser.id)) {
      retiredIds.add(loser.id);
      report.retired.push({ ...entryOf(loser), by: entryOf(winner), reason });
    }
  }

  const seen = new Set(heldIds);
  for (const { id, ...entry } of written) {
    const memory = memories.get(id);
    if (!memory || memory.kind === "compound") continue;
    const isCurrent = memory.status === "active" && (memory.expiresAt === null || memory.expiresAt > now);
    const into = { ...entryOf(memory), ...(heldIds.has(id) && { line: null }) };
    if (seen.has(id)) report.merged.push({ ...entry, into });
    else if (memory.kind === "turn") report.turns.push(entry);
    else if (isCurrent) report.stored.push(entry);
    else if (!retiredIds.has(id)) report.history.push(entry);
    seen.add(id);
  }
  for (const entries of Object.values(report) as ImportEntry[][]) entries.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return report;
}
