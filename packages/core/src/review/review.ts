// A person's decisions about a logged conflict.
import type { Actor, HubContext } from "../context.js";
import type { Draft } from "../ingest/draft.js";
import { applyDecision, retire, setStanding, snapshot } from "../ingest/resolution.js";
import { compareWith } from "../ingest/rivals.js";
import { transact } from "../ingest/transact.js";
import { CHAT } from "../memory/chat.js";
import type { Conflict } from "../memory/conflict.js";
import { MnemosError } from "../memory/errors.js";
import type { ConflictRecord, MemoryRecord } from "../memory/records.js";
import { versionOf } from "../memory/views.js";

export interface ReviewRequest {
  conflictId: string;
  actor: Actor;
  /** The user whose conflict it must be, or `null` for the shared scope's. Left out, any in the workspace. */
  userId?: string | null;
  ifVersion?: string;
  /** Throws if the reviewer may not change shared memory. */
  beforeSharedChange?: () => void;
}

interface OpenConflict {
  conflict: ConflictRecord;
  older: MemoryRecord;
  newer: MemoryRecord;
}

/** Keeps one side or both. It also overrules a conflict that was applied without review. */
export function resolveConflict(context: HubContext, request: ReviewRequest, keep: string): Promise<Conflict> {
  return review(context, request, "resolveConflict", async (draft, { conflict, older, newer }) => {
    if (keep !== "both" && keep !== older.id && keep !== newer.id) {
      const message = `keep must be "both" or one of this conflict's memories: ${older.id} or ${newer.id}.`;
      throw new MnemosError({ code: "INVALID_INPUT", message, details: { field: "keep" } });
    }
    if (conflict.state === "resolved") throw invalidState(conflict, "is already resolved. Undo that to decide again");
    const isKept = ({ id }: MemoryRecord): boolean => keep === "both" || keep === id;
    // A request to forget is no fact, so only the memory that it names can change.
    const asksToForget = newer.category === CHAT.forget && newer.kind === "turn";
    const sides = asksToForget ? [older] : [older, newer];
    const changing = sides.filter((side) => isKept(side) !== (side.status === "active"));
    for (const side of changing) if (isKept(side)) refuseIfRetiredElsewhere(conflict, side);

    const undoStep = { state: conflict.state, review: conflict.review, before: changing.map(snapshot) };
    const decided = { agentId: request.actor.agentId, at: draft.now, keep };
    const undoStack = [...conflict.undoStack, undoStep];
    draft.putConflict({ ...conflict, state: "resolved", review: decided, undoStack }, "review");
    for (const side of changing) {
      if (side.userId === null) request.beforeSharedChange?.();
      if (isKept(side)) {
        const held = conflict.undoStack[0]?.before.find(({ id }) => id === side.id);
        const standing = {
          status: "active",
          validTo: held?.validTo ?? null,
          mistaken: false,
          successorId: null,
        } as const;
        const restored = await setStanding(draft, side, { ...standing, validFrom: side.validFrom }, conflict.id);
        await flagAgainstSuccessor(draft, restored, side === older ? newer : older);
        continue;
      }
      if (asksToForget) {
        // Withheld, as if the request had been applied at once; it is erased after the grace period.
        await retire(draft, side, { winner: newer, status: "superseded", mistaken: true, conflictId: conflict.id });
        continue;
      }
      // A newer statement that loses to an older one never held.
      const mistaken = side === newer;
      const isCorrection = mistaken || (conflict.type === "factual_correction" && conflict.finding === null);
      const status = isCorrection ? "replaced" : "superseded";
      await retire(draft, side, { winner: mistaken ? older : newer, status, mistaken, conflictId: conflict.id });
    }
  });
}

/** Takes back the latest decision. What it retired is active again; no statement is unsaid. */
export function undo(context: HubContext, request: ReviewRequest): Promise<Conflict> {
  return review(context, request, "undo", async (draft, { conflict, older, newer }) => {
    const step = conflict.undoStack.at(-1);
    if (!step) throw invalidState(conflict, `is ${conflict.state}, with no decision to undo`);
    const undoStack = conflict.undoStack.slice(0, -1);
    draft.putConflict({ ...conflict, state: step.state, review: step.review, undoStack, revisedAt: draft.now }, "undo");
    for (const before of step.before) {
      const [side, other] = before.id === older.id ? [older, newer] : [newer, older];
      if (side.status !== "active") refuseIfRetiredElsewhere(conflict, side);
      if (side.userId === null) request.beforeSharedChange?.();
      const restored = await setStanding(draft, side, { ...before, validFrom: side.validFrom }, conflict.id);
      if (restored.status === "active") await flagAgainstSuccessor(draft, restored, draft.latest(other));
    }
  });
}

async function review(
  context: HubContext,
  { conflictId, actor, userId, ifVersion }: ReviewRequest,
  cause: string,
  decide: (draft: Draft, open: OpenConflict) => Promise<void>,
): Promise<Conflict> {
  const userIds = userId === undefined ? undefined : [userId];
  const [found] = await context.store.listConflicts({ workspaceId: context.workspaceId, userIds, ids: [conflictId] });
  const notFound = (): MnemosError => {
    const message = `There is no conflict ${JSON.stringify(conflictId)} here. Take an id from listConflicts.`;
    return new MnemosError({ code: "NOT_FOUND", message, details: { conflictId } });
  };
  if (!found) throw notFound();

  const reviewed = await transact(context, { userId: found.userId, actor, cause }, async (draft) => {
    const [conflict] = await draft.conflicts(found.userId, [conflictId]);
    if (!conflict) throw notFound();
    const sides = await draft.loadRefs([conflict.older, conflict.newer]);
    const [older, newer] = [sides.get(conflict.older.id), sides.get(conflict.newer.id)];
    if (!older || !newer) {
      const message = `A memory in conflict ${conflictId} was erased, so it can no longer be changed. Use remember to state the fact again.`;
      throw new MnemosError({ code: "ERASED", message, details: { conflictId } });
    }
    if (ifVersion !== undefined && ifVersion !== versionOf(conflict)) {
      throw invalidState(conflict, "has changed since you read it, so nothing was done. Read it again", {
        stale: true,
      });
    }
    await decide(draft, { conflict, older, newer });
    return (await draft.viewConflicts(found.userId, [conflictId]))[0] as Conflict;
  });
  context.emit("reviewed", reviewed);
  return reviewed;
}

/** After A to B to C, restoring A must not leave it silently beside C. */
async function flagAgainstSuccessor(draft: Draft, restored: MemoryRecord, winner?: MemoryRecord): Promise<void> {
  const seen = new Set([restored.id]);
  let head = winner;
  while (head?.successorId && !seen.has(head.id)) {
    seen.add(head.id);
    [head] = await draft.load(head.userId, [head.successorId]);
  }
  if (head?.status !== "active" || restored.kind !== "statement" || head === winner || seen.has(head.id)) return;
  const { rivals } = await compareWith(draft.context, head, [restored]);
  for (const { verdict } of rivals) {
    if (verdict.strategy === "coexist") continue;
    await applyDecision(draft, { ...verdict, strategy: "flag", older: restored, newer: head });
  }
}

function refuseIfRetiredElsewhere(conflict: ConflictRecord, side: MemoryRecord): void {
  if (side.successorId === conflict.older.id || side.successorId === conflict.newer.id) return;
  throw invalidState(
    conflict,
    `cannot restore ${side.id}, which a later change has ${side.status}. Undo that one first`,
    { memoryId: side.id },
  );
}

function invalidState({ id, state }: ConflictRecord, predicate: string, more = {}): MnemosError {
  const details = { conflictId: id, state, ...more };
  return new MnemosError({ code: "INVALID_STATE", message: `Conflict ${id} ${predicate}.`, details });
}
