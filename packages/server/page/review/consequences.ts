// What a reviewer must be told before a decision. It follows the core's review/review.ts.
import { FOR_EVERYONE } from "../messages.js";
import type { Question } from "../session.js";
import type { Conflict, Identity, Memory, Side } from "../types.js";
import { isForgetRequest } from "./wording.js";

function sidesOf({ older, newer }: Conflict): Memory[] {
  return [older, newer].filter((side) => side.status !== "erased");
}

export function beforeKeeping(
  conflict: Conflict,
  kept: Side | "both",
  { corrections }: Identity,
): Question | undefined {
  const { newer, type, contradictionType, userId } = conflict;
  const loser = kept === "both" ? undefined : sidesOf(conflict).find(({ id }) => id !== kept.id);
  const isReplaced = loser === newer || (type === "factual_correction" && contradictionType === null);
  const erases = corrections === "delete" && loser?.status === "active" && isReplaced && !isForgetRequest(newer);
  const isShared = userId === null || loser?.userId === null;
  if (!erases && !isShared) return undefined;
  const warnings = [
    ...(erases ? ["It will be erased for good, with any message that it came from. This cannot be undone."] : []),
    ...(isShared ? [FOR_EVERYONE] : []),
  ];
  if (!loser) return { title: "Keep both for every user?", warnings, action: "Keep both" };
  if (erases) return { title: "Erase the other memory?", quote: loser.text, warnings, action: "Erase it" };
  return { title: "Retire this for every user?", quote: loser.text, warnings, action: "Retire it" };
}

export function beforeUndoing(conflict: Conflict): Question | undefined {
  const { userId, state, strategy } = conflict;
  // A reviewer who overruled Mnemos may have restored a shared memory, which an undo retires again.
  const mayChange = ({ status }: Memory): boolean =>
    status !== "active" || (state === "resolved" && strategy !== "flag");
  const shared = sidesOf(conflict).find((side) => side.userId === null && mayChange(side));
  if (!shared && userId !== null) return undefined;
  return { title: "Undo this for every user?", quote: shared?.text, warnings: [FOR_EVERYONE], action: "Undo it" };
}
