import type { JSX } from "preact";
import { Browser } from "../browser.js";
import { type Paged, type Place, usePaged } from "../hooks.js";
import { Empty, Time } from "../parts.js";
import { type Session, useSession } from "../session.js";
import type { Conflict, Side } from "../types.js";
import { ConflictDetail, Outcome } from "./conflict-detail.js";

/** The queue is worked from its oldest entry; the log is read from its newest. */
export function useConflicts({ api, mayReview, revision }: Session, state?: "pending"): Paged<Conflict> {
  return usePaged("conflicts", revision, async (cursor) => {
    if (!mayReview) return { items: [], nextCursor: null };
    const fields = { state, cursor, order: state ? "oldest" : "newest" };
    const page = await api.post<{ conflicts: Conflict[]; nextCursor: string | null }>("conflicts/list", fields);
    return { items: page.conflicts, nextCursor: page.nextCursor };
  });
}

export function Queue({ queue, place }: { queue: Paged<Conflict>; place: Place }): JSX.Element {
  return (
    <>
      <div class="heading">
        <h1>Waiting for review</h1>
        <p>Until you decide, agents are told both sides, marked as disputed.</p>
      </div>
      <Browser
        label="Pending contradictions"
        paged={queue}
        row={(conflict) => <Row conflict={conflict} />}
        detail={(conflict) => <ConflictDetail conflict={conflict} place={place} />}
        empty={
          <Empty title="Nothing to review">
            New contradictions appear here as they are flagged. Run a check to look across tiers.
          </Empty>
        }
      />
    </>
  );
}

export function Decisions({ place }: { place: Place }): JSX.Element {
  const log = useConflicts(useSession());
  return (
    <>
      <div class="heading">
        <h1>Conflict log</h1>
        <p>What Mnemos and its reviewers have decided, newest first.</p>
      </div>
      <Browser
        label="Conflicts"
        paged={log}
        row={(conflict) => <Row conflict={conflict} showsOutcome />}
        detail={(conflict) => <ConflictDetail conflict={conflict} place={place} />}
        empty={
          <Empty title="No conflicts yet">When one statement contradicts another, the decision is logged here.</Empty>
        }
      />
    </>
  );
}

function Row({ conflict, showsOutcome }: { conflict: Conflict; showsOutcome?: boolean }): JSX.Element {
  const line = ({ status, text }: Side): JSX.Element => (
    <bdi class={status === "active" ? "line" : "line retired"}>{status === "erased" ? "Erased" : text}</bdi>
  );
  return (
    <>
      {line(conflict.older)}
      {line(conflict.newer)}
      <span class="facts">
        {showsOutcome && <Outcome conflict={conflict} />}
        <bdi>{conflict.userId ?? "Shared"}</bdi>
        <Time at={conflict.detectedAt} />
      </span>
    </>
  );
}
