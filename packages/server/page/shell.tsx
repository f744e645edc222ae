import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "./api.js";
import { useConfirmation } from "./dialogs.js";
import { Help } from "./help.js";
import { useKeys } from "./hooks/keys.js";
import { useEvents } from "./hooks/live.js";
import { goTo, linkTo, type Place } from "./hooks/place.js";
import { MemoryView } from "./memory/memory-view.js";
import { Key } from "./parts.js";
import { CheckButton } from "./review/check-button.js";
import { Log } from "./review/log.js";
import { Queue } from "./review/queue.js";
import { useConflicts } from "./review/use-conflicts.js";
import { useDecisions } from "./review/use-decisions.js";
import { type Notice, type Session, SessionContext } from "./session.js";
import type { Identity, Permission } from "./types.js";

interface Props {
  api: Api;
  identity: Identity;
  place: Place;
  signOut: (() => void) | undefined;
  /** Asks the server again who the caller is. */
  checkAccess(): void;
}

const VIEWS = { review: "Review", log: "Log", memory: "Memory" };

export function Shell({ api, identity, place, signOut, checkAccess }: Props): JSX.Element {
  const [revision, setRevision] = useState(0);
  const [notice, notify] = useState<Notice | undefined>(undefined);
  const [confirm, confirmation] = useConfirmation();
  const may = (permission: Permission): boolean => identity.permissions.includes(permission);
  const mayReview = may("review");
  const refresh = (): void => setRevision((old) => old + 1);
  const session: Session = { api, identity, may, revision, refresh, notify, confirm };
  const isLost = useEvents(mayReview ? api : undefined, refresh, checkAccess);
  const decisions = useDecisions(session);
  const queue = useConflicts(session, decisions, { state: "pending", order: "oldest" });
  const waiting = queue.total > 0 ? queue.total.toLocaleString() : "";
  const views = mayReview ? (["review", "log", "memory"] as const) : (["memory"] as const);
  const view = views.find((name) => name === place.view) ?? views[0];
  const go = (to: string) => () => goTo({ view: to });
  useKeys({ r: go("review"), l: go("log"), m: go("memory") });
  useEffect(() => {
    document.title = `${waiting && `(${waiting}) `}${VIEWS[view]} · Mnemos`;
  }, [waiting, view]);

  return (
    <SessionContext.Provider value={session}>
      <header class="top">
        <span class="brand">
          <img src="assets/icon.svg" alt="" width="26" height="26" />
          Mnemos
        </span>
        <nav aria-label="Views">
          {views.map((name) => (
            <a key={name} href={linkTo({ view: name })} aria-current={name === view ? "page" : undefined}>
              {VIEWS[name]} {name === "review" && waiting && <span class="count">{waiting}</span>}
            </a>
          ))}
        </nav>
        <div class="tools">
          <span role="status">{isLost && <span class="badge warn">Reconnecting…</span>}</span>
          <Workspace identity={identity} view={view} />
          {mayReview && <CheckButton />}
          {signOut && (
            <button type="button" class="button" onClick={signOut}>
              Sign out
            </button>
          )}
          <Help />
        </div>
      </header>
      <main>
        {view === "review" && <Queue queue={queue} decisions={decisions} />}
        {view === "log" && <Log place={place} decisions={decisions} />}
        {view === "memory" && <MemoryView place={place} />}
        <Toast notice={notice} dismiss={() => notify(undefined)} />
        {confirmation}
      </main>
    </SessionContext.Provider>
  );
}

function Workspace({ identity, view }: { identity: Identity; view: string }): JSX.Element {
  if (!identity.keyless) {
    return (
      <span class="muted who">
        <bdi>{identity.agentId}</bdi> in <bdi>{identity.workspaceId}</bdi>
      </span>
    );
  }
  const onChange = (event: Event): void =>
    location.assign(`#${new URLSearchParams({ view, workspace: (event.target as HTMLInputElement).value })}`);
  return (
    <label class="workspace">
      <span>Workspace</span>
      <input defaultValue={identity.workspaceId} spellcheck={false} onChange={onChange} />
    </label>
  );
}

/** It stays until dismissed or replaced, so that nobody has to hurry to undo. */
function Toast({ notice, dismiss }: { notice: Notice | undefined; dismiss(): void }): JSX.Element {
  const undo = notice?.undo;
  useKeys({ u: undo, Escape: notice && dismiss });
  return (
    <div class="toasts" aria-live="polite">
      {notice && (
        <div class={notice.isError ? "toast error" : "toast"}>
          <p>{notice.text}</p>
          {undo && (
            <button type="button" onClick={undo} aria-keyshortcuts="u">
              Undo <Key>U</Key>
            </button>
          )}
          <button type="button" onClick={dismiss} aria-label="Dismiss">
            ×
          </button>
        </div>
      )}
    </div>
  );
}
