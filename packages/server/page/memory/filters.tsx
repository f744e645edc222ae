import type { JSX } from "preact";
import { among, Choice, SearchField } from "../fields.js";
import { goTo, moveTo, type Place, placeOfUser } from "../hooks/place.js";
import { TIER_NAMES } from "../parts.js";

const SELECTIONS = { pinned: "Pinned", disputed: "Disputed", ...TIER_NAMES };

/** The options of `browse` that the address stands for. */
export function filtersOf({ search, only, retired }: Place): object {
  const tier = among(TIER_NAMES, only);
  return {
    query: search?.trim() || undefined,
    tiers: tier && [tier],
    // Agents are never told the assistant's own turns, so those would only bury what matters.
    roles: tier === "session" ? undefined : ["user"],
    pinned: only === "pinned" || undefined,
    disputed: only === "disputed" || undefined,
    includeRetired: Boolean(retired),
  };
}

export function UserField({ place, userIds }: { place: Place; userIds: string[] }): JSX.Element {
  return (
    <label class="field">
      User
      {/* The placeholder shows the user, since a value would hide every other suggestion. */}
      <input
        key={place.user}
        class={place.user && "user"}
        list="users"
        aria-label="User"
        placeholder={place.user ?? "A user's id"}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        onChange={({ currentTarget: { value } }) => value && goTo(placeOfUser(value))}
      />
      <datalist id="users">
        {userIds.map((id) => (
          <option key={id} value={id} />
        ))}
      </datalist>
    </label>
  );
}

export function Filters({ place }: { place: Place }): JSX.Element {
  return (
    <>
      <Choice
        label="Show"
        choices={{ "": "Everything", ...SELECTIONS }}
        value={among(SELECTIONS, place.only)}
        onValue={(only) => goTo({ only, memory: undefined })}
      />
      <SearchField
        label="Search"
        placeholder="Words or a topic"
        shortcut="/"
        value={place.search}
        onValue={(search) => moveTo({ search, memory: undefined })}
      />
      <label class="check">
        <input
          type="checkbox"
          checked={Boolean(place.retired)}
          onChange={() => goTo({ retired: place.retired ? undefined : "1", memory: undefined })}
        />
        Include retired
      </label>
    </>
  );
}
