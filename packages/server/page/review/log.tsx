import type { JSX } from "preact";
import { Browser } from "../browser.js";
import { among, Choice, SearchField } from "../fields.js";
import { goTo, moveTo, type Place } from "../hooks/place.js";
import { counted, Empty } from "../parts.js";
import { useSession } from "../session.js";
import { ChosenConflict } from "./chosen-conflict.js";
import { ConflictRow } from "./conflict-row.js";
import { useConflicts } from "./use-conflicts.js";
import type { Decisions } from "./use-decisions.js";
import { KINDS } from "./wording.js";

const STATES = {
  applied: "Decided by Mnemos",
  resolved: "Reviewed or overtaken",
  undone: "Undone",
  pending: "Pending",
};

export function Log({ place, decisions }: { place: Place; decisions: Decisions }): JSX.Element {
  const search = {
    query: place.find?.trim() || undefined,
    userId: place.of,
    state: among(STATES, place.state),
    type: among(KINDS, place.type),
  };
  const log = useConflicts(useSession(), decisions, search);
  const isFiltered = Object.values(search).some(Boolean);
  const filter = (change: Place): void => goTo({ ...change, entry: undefined });
  return (
    <>
      <div class="heading">
        <h1>Conflict log</h1>
        <p>{log.items ? `${counted(log.total, "conflict", "conflicts")}, the latest decision first.` : "Loading…"}</p>
      </div>
      <search class="filters">
        <SearchField
          label="Search"
          placeholder="Words or names"
          shortcut="/"
          value={place.find}
          onValue={(find) => moveTo({ find, entry: undefined })}
        />
        <label class="field">
          User
          <input
            key={place.of}
            defaultValue={place.of}
            placeholder="Everyone"
            spellcheck={false}
            autocapitalize="none"
            onChange={(event) => filter({ of: event.currentTarget.value })}
          />
        </label>
        <Choice
          label="Outcome"
          choices={{ "": "Any", ...STATES }}
          value={search.state}
          onValue={(state) => filter({ state })}
        />
        <Choice
          label="Type"
          choices={{ "": "Any", ...KINDS }}
          value={search.type}
          onValue={(type) => filter({ type })}
        />
      </search>
      <Browser
        key={JSON.stringify(search)}
        label="Conflicts"
        name="entry"
        paged={log}
        row={(conflict) => <ConflictRow conflict={conflict} />}
        detail={(chosen) => <ChosenConflict chosen={chosen} decisions={decisions} />}
        empty={
          isFiltered ? (
            <Empty title="No conflicts match">Try other words, or fewer filters.</Empty>
          ) : (
            <Empty title="No conflicts yet">When one statement contradicts another, the decision is logged here.</Empty>
          )
        }
      />
    </>
  );
}
