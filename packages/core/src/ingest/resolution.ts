// Turns a decision about two memories into changes in a draft.
import type { ConflictVerdict } from "../conflicts/verdict.js";
import { newId } from "../memory/ids.js";
import type { ConflictRecord, MemoryRecord, MemoryRef, Standing } from "../memory/records.js";
import { type Draft, standingOf } from "./draft.js";
import { closedAsMoot, eraseWithTraces } from "./erasure.js";
import { latest, refreshSources } from "./sources.js";

export interface Decision extends Omit<ConflictVerdict, "kind"> {
  older: MemoryRecord;
  newer: MemoryRecord;
  /** Which side a `supersede` or `replace` retires. Default: the older. */
  loser?: "older" | "newer";
  /** When the winner began to hold. Default: its `validFrom`. */
  since?: string;
  check?: Pick<ConflictRecord, "checkId" | "finding">;
  /** The pending conflict that this decision takes the place of. */
  settles?: Pick<ConflictRecord, "id" | "detectedAt">;
}

export interface Retirement {
  winner: MemoryRecord;
  status: "superseded" | "replaced";
  mistaken: boolean;
  since?: string;
  conflictId: string;
}

export function retires({ strategy }: Pick<ConflictVerdict, "strategy">): boolean {
  return strategy === "supersede" || strategy === "replace";
}

export function snapshot(record: MemoryRecord): MemoryRef & Standing {
  return { id: record.id, userId: record.userId, ...standingOf(record) };
}

/** Logs the conflict and does what its strategy says. Returns the conflict's id. */
export async function applyDecision(draft: Draft, decision: Decision): Promise<string> {
  const { older, newer, type, strategy, confidence, evidence, mistaken, since, settles } = decision;
  const [loser, winner] = decision.loser === "newer" ? [newer, older] : [older, newer];
  const before = retires(decision) ? [snapshot(loser)] : [];
  const { id } = draft.putConflict(
    {
      id: settles?.id ?? newId("conflict"),
      workspaceId: draft.context.workspaceId,
      userId: older.userId ?? newer.userId,
      type,
      strategy,
      state: strategy === "flag" ? "pending" : "applied",
      confidence,
      evidence,
      older: { id: older.id, userId: older.userId },
      newer: { id: newer.id, userId: newer.userId },
      detectedAt: settles?.detectedAt ?? draft.now,
      ...(settles && { revisedAt: draft.now }),
      review: null,
      undoStack: strategy === "flag" ? [] : [{ state: "undone", review: null, before }],
      ...(decision.check ?? { checkId: null, finding: null }),
    },
    "conflict",
  );
  if (retires(decision)) {
    const status = strategy === "supersede" ? "superseded" : "replaced";
    await retire(draft, loser, { winner, status, mistaken, since, conflictId: id });
  }
  return id;
}

/** Whoever had to be told the old value has to be told the new one. */
function inheritsPin(winner: MemoryRecord | undefined, loser: MemoryRecord): boolean {
  const isOpen = winner?.kind === "statement" && winner.pinned === undefined && winner.userId === loser.userId;
  return isOpen && loser.pinned === true;
}

export async function retire(draft: Draft, loser: MemoryRecord, retirement: Retirement): Promise<void> {
  const { winner, status, mistaken, since = winner.validFrom, conflictId } = retirement;
  const end = mistaken ? loser.validFrom : latest(since, loser.validFrom);
  const validTo = loser.validTo !== null && loser.validTo < end ? loser.validTo : end;
  const standing = { status, validFrom: loser.validFrom, validTo, mistaken, successorId: winner.id };
  const retired = await setStanding(draft, loser, standing, conflictId);
  if (inheritsPin(draft.latest(winner), loser)) draft.change(winner, { pinned: true }, "amend");
  if (status === "replaced" && draft.context.settings.corrections === "delete") await eraseWithTraces(draft, retired);
}

/** Retires or restores a memory, with all that follows for its episodes and its open disputes. */
export async function setStanding(
  draft: Draft,
  record: MemoryRecord,
  standing: Standing,
  conflictId?: string,
): Promise<MemoryRecord> {
  const isActive = standing.status === "active";
  const changed = draft.change(record, standingOf(standing), isActive ? "restore" : "retire", { conflictId });
  await refreshSources(draft, changed);
  for (const conflict of await draft.conflictsInvolving(changed)) {
    if (conflict.id === conflictId) continue;
    if (isActive) await reopenIfLive(draft, conflict);
    else if (conflict.state === "pending") {
      draft.putConflict(closedAsMoot(conflict, draft.now), "review");
    }
  }
  return changed;
}

/** A dispute that was closed only because one side had gone is open again once both are back. */
async function reopenIfLive(draft: Draft, conflict: ConflictRecord): Promise<void> {
  if (conflict.review?.keep !== null) return;
  const sides = [...(await draft.loadRefs([conflict.older, conflict.newer])).values()];
  if (sides.length === 2 && sides.every(({ status }) => status === "active")) {
    draft.putConflict({ ...conflict, state: "pending", review: null }, "undo");
  }
}
