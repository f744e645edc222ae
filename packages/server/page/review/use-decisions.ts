// Decisions outlive the card that they were made on, since a save may end after the reader has moved on.
import { useRef, useState } from "preact/hooks";
import { currentPlace, moveTo } from "../hooks/place.js";
import { failure, type Session } from "../session.js";
import type { Conflict, Side } from "../types.js";
import { beforeKeeping, beforeUndoing } from "./consequences.js";
import { isForgetRequest } from "./wording.js";

export interface Decisions {
  /** `onKept` is left out if the reader has asked meanwhile for the decision to be undone. */
  keep(conflict: Conflict, side: Side | "both", onKept?: () => void): void;
  undo(conflict: Conflict): void;
  /** What the server last answered about a conflict that was changed here. */
  answered(id: string): Conflict | undefined;
  /** A list that was loaded before a decision must not show the conflict as it was. */
  freshest(conflict: Conflict): Conflict;
  isSaving(id: string): boolean;
}

export function useDecisions({ api, identity, notify, refresh, confirm }: Session): Decisions {
  const [, redraw] = useState({});
  const { saving, answers, outdated, last } = useRef({
    saving: new Set<string>(),
    answers: new Map<string, Conflict>(),
    outdated: new Set<string>(),
    last: { turn: 0 },
  }).current;
  const stamp = ({ id, version }: Conflict): string => `${id} ${version}`;

  /** The server acts only if the conflict is still as the reader saw it. Gives `undefined` after a failure. */
  const send = async (action: "resolve" | "undo", seen: Conflict, keep?: string): Promise<Conflict | undefined> => {
    const { id: conflictId, userId, version: ifVersion } = seen;
    saving.add(conflictId);
    redraw({});
    try {
      const fields = { userId, conflictId, ifVersion, keep };
      const { conflict } = await api.post<{ conflict: Conflict }>(`conflicts/${action}`, fields);
      outdated.add(stamp(seen)).delete(stamp(conflict));
      answers.set(conflictId, conflict);
      return conflict;
    } catch (error) {
      notify(failure(error));
      return undefined;
    } finally {
      saving.delete(conflictId);
      refresh();
    }
  };

  /** So that the next key acts on the conflict that has come back. */
  const lookAt = ({ id }: Conflict): void => moveTo(currentPlace().view === "log" ? { entry: id } : { conflict: id });

  /** Gives `false` if it was not attempted. */
  const undo = async (conflict: Conflict): Promise<boolean> => {
    const question = beforeUndoing(conflict);
    if (saving.has(conflict.id) || (question && !(await confirm(question)))) return false;
    const turn = ++last.turn;
    lookAt(conflict);
    notify({ text: "Undoing…" });
    if ((await send("undo", conflict)) && turn === last.turn) notify({ text: "The decision is undone." });
    return true;
  };

  const keep = async (conflict: Conflict, side: Side | "both", onKept?: () => void): Promise<void> => {
    const question = beforeKeeping(conflict, side, identity);
    if (saving.has(conflict.id) || (question && !(await confirm(question)))) return;
    const turn = ++last.turn;
    let wantsUndo = false;
    const undoOnceSaved = (): void => {
      wantsUndo = true;
      lookAt(conflict);
      notify({ text: "Undoing…" });
    };
    notify({ text: "Saving…", undo: undoOnceSaved });
    const decided = await send("resolve", conflict, side === "both" ? side : side.id);
    if (!decided || (wantsUndo && (await undo(decided)))) return;
    onKept?.();
    // Undo always means the decision that was made last, whichever was saved last.
    if (turn !== last.turn) return;
    const hasErased = [decided.older, decided.newer].some(({ status }) => status === "erased");
    notify({ text: toldAfter(conflict, side), undo: hasErased ? undefined : () => undo(decided) });
  };

  return {
    keep,
    undo,
    answered: (id) => answers.get(id),
    freshest: (conflict) => (outdated.has(stamp(conflict)) && answers.get(conflict.id)) || conflict,
    isSaving: (id) => saving.has(id),
  };
}

function toldAfter({ older }: Conflict, side: Side | "both"): string {
  if (side === "both") return "Kept both.";
  return isForgetRequest(side) ? `Withheld “${older.text}”` : `Kept “${side.text}”`;
}
