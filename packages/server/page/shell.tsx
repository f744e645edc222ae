import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "./api.js";
import { Help } from "./help.js";
import { linkTo, type Place, useEvents, useKeys } from "./hooks.js";
import { MemoryView } from "./memory/memory-view.js";
import { Key } from "./parts.js";
import { CheckButton } from "./review/check-button.js";
import { Decisions, Queue, useConflicts } from "./review/conflict-lists.js";
import { type Notice, type Session, SessionContext } from "./session.js";
import type { Identity } from "./types.js";

interface Props {
  api: Api;
  identity: Identity;
  place: Place;
  signOut: (() => void) | undefined;
}

const VIEWS = { review: "Review", log: "Log", memory: "Memory" };

export function Shell({ api, identity, place, signOut }: Props): JSX.Element {
  const [revision, setRevision] = useState(0);
  const [notice, notify] = useState<Notice | undefined>(undefined);
  const mayReview = identity.permissions.includes("review");
  const session: Session = { api, mayReview, revision, notify, refresh: () => setRevision((old) => old + 1) };
  const isLost = useEvents(mayReview ? api : undefined, session.refresh);
  const queue = useConflicts(session, "pending");
  const waiting = queue.items?.length ? `${queue.items.length}${queue.loadMore ? "+" : ""}` : "";
  const views = mayReview ? (["review", "log", "memory"] as const) : (["memory"] as const);
  const view = views.find((name) => name === place.view) ?? views[0];
  const go = (to: string) => () => location.assign(linkTo({ ...place, view: to }));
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
            <a key={name} href={linkTo({ ...place, view: name })} aria-current={name === view ? "page" : undefined}>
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
        {view === "review" && <Queue queue={queue} place={place} />}
        {view === "log" && <Decisions place={place} />}
        {view === "memory" && <MemoryView place={place} />}
        <Toast notice={notice} dismiss={() => notify(undefined)} />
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
    location.assign(linkTo({ view, workspace: (event.target as HTMLInputElement).value }));
  return (
    <label class="workspace">
      Workspace
      <input defaultValue={identity.workspaceId} spellcheck={false} onChange={onChange} />
    </label>
  );
}

/** It stays until dismissed or replaced, so that nobody has to hurry to undo. */
function Toast({ notice, dismiss }: { notice: Notice | undefined; dismiss(): void }): JSX.Element {
  const undo =
    notice?.undo &&
    (() => {
      dismiss();
      notice.undo?.();
    });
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
