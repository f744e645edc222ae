import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "../hooks.js";
import { TIER_NAMES } from "../parts.js";
import type { Tier } from "../types.js";

export interface Filter {
  query: string;
  tier: Tier | undefined;
  withRetired: boolean;
}

interface Props {
  userId: string | undefined;
  userIds: string[];
  onUser(userId: string): void;
  filter: Filter;
  onFilter(change: Partial<Filter>): void;
}

const TYPING_PAUSE_MS = 250;
const TIERS = [[undefined, "All"], ...Object.entries(TIER_NAMES)] as [Tier | undefined, string][];

export function Filters({ userId, userIds, onUser, filter, onFilter }: Props): JSX.Element {
  const search = useRef<HTMLInputElement>(null);
  const pause = useRef<number>(undefined);
  useKeys({ "/": () => search.current?.select() });
  const onType = (): void => {
    clearTimeout(pause.current);
    pause.current = setTimeout(() => onFilter({ query: search.current?.value ?? "" }), TYPING_PAUSE_MS);
  };
  return (
    <search class="filters">
      <label>
        User
        {/* The placeholder shows the user, since a value would hide every other suggestion. */}
        <input
          key={userId}
          class="user"
          list="users"
          placeholder={userId}
          autocomplete="off"
          spellcheck={false}
          onChange={(event) => onUser(event.currentTarget.value)}
        />
      </label>
      <datalist id="users">
        {userIds.map((id) => (
          <option key={id} value={id} />
        ))}
      </datalist>
      <label class="grow">
        Search
        <input ref={search} type="search" placeholder="A question or a topic" aria-keyshortcuts="/" onInput={onType} />
      </label>
      <div class="options">
        <fieldset class="chips" aria-label="Tier">
          {TIERS.map(([tier, name]) => (
            <label key={name}>
              <input type="radio" name="tier" checked={tier === filter.tier} onChange={() => onFilter({ tier })} />
              {name}
            </label>
          ))}
        </fieldset>
        <label class="check">
          <input
            type="checkbox"
            checked={filter.withRetired}
            onChange={() => onFilter({ withRetired: !filter.withRetired })}
          />
          Include retired
        </label>
      </div>
    </search>
  );
}
