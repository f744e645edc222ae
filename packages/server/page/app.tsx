import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Api, hasCode } from "./api.js";
import { useLoaded } from "./hooks/loading.js";
import { usePlace } from "./hooks/place.js";
import { Problem } from "./parts.js";
import { Shell } from "./shell.js";
import type { Identity } from "./types.js";

/** In session storage, so that the key goes when the tab does. */
const KEY_ITEM = "mnemos.key";

export function App(): JSX.Element | null {
  const place = usePlace();
  const workspaceId = place.workspace || undefined;
  const [key, setKey] = useState(sessionStorage.getItem(KEY_ITEM));
  const [attempt, setAttempt] = useState(0);
  const checkAccess = useCallback(() => setAttempt((old) => old + 1), []);
  const subject = JSON.stringify([key, workspaceId]);
  const { value: identity, error } = useLoaded(subject, attempt, () =>
    new Api({ key, workspaceId }).get<Identity>("whoami"),
  );
  const api = useMemo(() => {
    const headers = identity?.keyless ? { "Mnemos-Agent": "operator" } : undefined;
    return new Api({ key, workspaceId, headers, onRefused: checkAccess });
  }, [subject, identity?.keyless]);
  const changeKey = (next: string | null): void => {
    if (next === null) sessionStorage.removeItem(KEY_ITEM);
    else sessionStorage.setItem(KEY_ITEM, next);
    setKey(next);
    checkAccess();
  };

  const isRefused = hasCode(error, "UNAUTHENTICATED");
  if (identity?.permissions.includes("read") && !isRefused) {
    const signOut = key === null ? undefined : () => changeKey(null);
    return <Shell key={subject} {...{ api, identity, place, signOut, checkAccess }} />;
  }
  if (!identity && !error) return null;
  const problem = isRefused ? refusal(key !== null, identity !== undefined) : (error?.message ?? CANNOT_READ);
  return (
    <main class="gate">
      <img src="assets/icon.svg" alt="" width="44" height="44" />
      <h1>Mnemos</h1>
      <Problem error={problem === undefined ? undefined : new Error(problem)} />
      {isRefused || !error ? <KeyForm onKey={changeKey} /> : <a href="./">Start again</a>}
    </main>
  );
}

const CANNOT_READ = "You are not allowed to read memory, so there is nothing to show. Sign in with another key.";

function refusal(hasKey: boolean, wasSignedIn: boolean): string | undefined {
  if (!hasKey) return wasSignedIn ? "Your access has ended. Sign in again, then reload this page." : undefined;
  if (wasSignedIn) return "Your key has been revoked. Sign in with another to carry on where you were.";
  return "This key is not known here. It may be mistyped, or it may have been revoked.";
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
