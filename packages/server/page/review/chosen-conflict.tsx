// The conflict that the reader has chosen stays on screen, and says so if someone else settles it.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Chosen } from "../browser.js";
import { useRevision } from "../hooks/live.js";
import { useLoaded } from "../hooks/loading.js";
import { currentPlace, moveTo } from "../hooks/place.js";
import { Banner, Problem } from "../parts.js";
import { useSession } from "../session.js";
import type { Conflict } from "../types.js";
import { ConflictDetail } from "./conflict-detail.js";
import { searchConflicts } from "./use-conflicts.js";
import type { Decisions } from "./use-decisions.js";
import { outcomeOf } from "./wording.js";

interface Props {
  chosen: Chosen<Conflict>;
  decisions: Decisions;
  inQueue?: boolean;
}

export function ChosenConflict({ chosen, decisions, inQueue }: Props): JSX.Element {
  const { api, revision } = useSession();
  const { id, item } = chosen;
  const { value: fetched, error } = useLoaded(`${id} ${item === undefined}`, revision, async () =>
    item ? undefined : ((await searchConflicts(api, { conflictId: id })).items[0] ?? null),
  );
  const latest = useRef<{ shown?: Conflict; nextId?: string }>({}).current;
  const known = item ?? fetched ?? latest.shown ?? decisions.answered(id);
  const conflict = fetched === null ? undefined : known && decisions.freshest(known);
  Object.assign(latest, { shown: conflict, nextId: chosen.nextId });
  const name = inQueue ? "conflict" : "entry";
  const moveOn = (): void => {
    if (currentPlace()[name] === id) moveTo({ [name]: latest.nextId });
  };
  const next = (
    <button type="button" class="button" onClick={moveOn}>
      {chosen.nextId ? "Next conflict" : "Close"}
    </button>
  );

  if (fetched === null)
    return <Banner action={next}>This conflict is no longer here. Its user may have been erased.</Banner>;
  if (!conflict) return <Problem error={error} />;
  const isSettled = inQueue && conflict.state !== "pending" && !decisions.isSaving(id);
  return (
    <>
      <Problem error={error} />
      {isSettled && <Banner action={next}>{settlementOf(conflict)}</Banner>}
      <Watch userId={conflict.userId} />
      <ConflictDetail conflict={conflict} decisions={decisions} onKept={inQueue ? moveOn : undefined} />
    </>
  );
}

function settlementOf(conflict: Conflict): string {
  const { review, state } = conflict;
  if (state === "undone") return "This conflict's decision was undone, so it is not in the queue.";
  if (review && !review.keep) return "This no longer needs a decision: one of the two was retired or erased.";
  const who = review ? (review.agentId ?? "The operator") : "Mnemos";
  return `${who} has already settled this: ${outcomeOf(conflict).toLowerCase()}.`;
}

/** Events do not tell of a memory that is forgotten, or of a decision in another process. */
function Watch({ userId }: { userId: string | null }): null {
  const { refresh } = useSession();
  const { value } = useRevision(userId);
  const seen = useRef(value);
  useEffect(() => {
    if (seen.current !== undefined) refresh();
    seen.current = value;
  }, [value]);
  return null;
}
