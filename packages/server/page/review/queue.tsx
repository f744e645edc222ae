import type { JSX } from "preact";
import { Browser } from "../browser.js";
import { FirstSteps, useIsEmpty } from "../first-steps.js";
import type { Paged } from "../hooks/loading.js";
import { Empty } from "../parts.js";
import type { Conflict } from "../types.js";
import { ChosenConflict } from "./chosen-conflict.js";
import { ConflictRow } from "./conflict-row.js";
import type { Decisions } from "./use-decisions.js";

export function Queue({ queue, decisions }: { queue: Paged<Conflict>; decisions: Decisions }): JSX.Element {
  return (
    <>
      <div class="heading">
        <h1>Waiting for review</h1>
        <p>Until you decide, agents are told both sides, marked as disputed.</p>
      </div>
      <Browser
        label="Pending contradictions"
        name="conflict"
        paged={queue}
        row={(conflict) => <ConflictRow conflict={conflict} inQueue />}
        detail={(chosen) => <ChosenConflict chosen={chosen} decisions={decisions} inQueue />}
        empty={<NothingWaits />}
      />
    </>
  );
}

function NothingWaits(): JSX.Element {
  if (useIsEmpty().value) return <FirstSteps />;
  return (
    <Empty title="Nothing to review">
      New contradictions appear here as they are flagged. Run a check to look across tiers.
    </Empty>
  );
}
