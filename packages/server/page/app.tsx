import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Api, ApiError } from "./api.js";
import { useLoaded, usePlace } from "./hooks.js";
import { Problem } from "./parts.js";
import { Shell } from "./shell.js";
import type { Identity } from "./types.js";

/** In session storage, so that the key goes when the tab does. */
const KEY_ITEM = "mnemos.key";

export function App(): JSX.Element | null {
  const place = usePlace();
  const [key, setKey] = useState(sessionStorage.getItem(KEY_ITEM));
  const [attempt, setAttempt] = useState(0);
  const api = useMemo(() => new Api(key, place.workspace), [key, place.workspace]);
  const subject = JSON.stringify([key, place.workspace]);
  const { value: identity, error } = useLoaded(subject, attempt, () => api.get<Identity>("whoami"));
  const changeKey = (next: string | null): void => {
    if (next === null) sessionStorage.removeItem(KEY_ITEM);
    else sessionStorage.setItem(KEY_ITEM, next);
    setKey(next);
    setAttempt(attempt + 1);
  };

  if (identity) {
    const signOut = key === null ? undefined : () => changeKey(null);
    return <Shell key={subject} api={api} identity={identity} place={place} signOut={signOut} />;
  }
  if (!error) return null;
  const needsKey = error instanceof ApiError && error.code === "UNAUTHENTICATED";
  return (
    <main class="gate">
      <img src="assets/icon.svg" alt="" width="44" height="44" />
      <h1>Mnemos</h1>
      <Problem error={needsKey && key === null ? undefined : error} />
      {needsKey ? <KeyForm onKey={changeKey} /> : <a href="./">Start again</a>}
    </main>
  );
}

function KeyForm({ onKey }: { onKey(key: string): void }): JSX.Element {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    onKey(String(new FormData(event.target as HTMLFormElement).get("key")).trim());
  };
  return (
    <form onSubmit={onSubmit}>
      <label>
        API key
        <input
          name="key"
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          autocomplete="off"
          ref={(input) => input?.focus()}
        />
      </label>
      <button type="submit" class="button primary">
        Sign in
      </button>
      <p class="muted">The key is kept in this tab until you close it.</p>
    </form>
  );
}
