import { useRef } from "preact/hooks";
import { failure, type Notice, useSession } from "../session.js";
import type { Conflict, Side } from "../types.js";

export interface Decisions {
  keep(side: Side | "both"): void;
  undo(): void;
}

export function useDecisions(conflict: Conflict): Decisions {
  const { api, notify, refresh } = useSession();
  // Each loaded state of a conflict takes one decision, so a second press cannot act on what is no longer there.
  const decidedOn = useRef<Conflict>(undefined);
  const send = (action: "resolve" | "undo", done: Notice, keep?: string): Promise<void> =>
    api
      .post(`conflicts/${action}`, { userId: conflict.userId, conflictId: conflict.id, keep })
      .then(() => done, failure)
      .then((notice) => {
        if (notice.isError) decidedOn.current = undefined;
        notify(notice);
        refresh();
      });
  const once = (decide: () => void): void => {
    if (decidedOn.current === conflict) return;
    decidedOn.current = conflict;
    decide();
  };
  const undo = (): Promise<void> => send("undo", { text: "The decision is undone." });
  return {
    keep: (side) =>
      once(() =>
        side === "both"
          ? send("resolve", { text: "Kept both.", undo }, "both")
          : send("resolve", { text: `Kept “${side.text}”`, undo }, side.id),
      ),
    undo: () => once(undo),
  };
}
