import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FirstSteps, useIsEmpty } from "../first-steps.js";
import { useLoaded } from "../hooks/loading.js";
import { linkTo, moveTo, type Place, placeOfUser } from "../hooks/place.js";
import { Empty, Problem } from "../parts.js";
import { useSession } from "../session.js";
import { Filters, UserField } from "./filters.js";
import { AddForm } from "./forms.js";
import { MemoryList } from "./memory-list.js";
import { useChanges } from "./use-changes.js";

const MOST_SUGGESTIONS = 1_000;

export function MemoryView({ place }: { place: Place }): JSX.Element {
  const { api, may, revision } = useSession();
  const userId = place.user ?? (place.shared ? null : undefined);
  const users = useLoaded("users", revision, async () =>
    may("review") ? (await api.post<{ userIds: string[] }>("users/list", { limit: MOST_SUGGESTIONS })).userIds : [],
  );
  // Into the address, or a new user who sorts earlier would take this one's place.
  const first = userId === undefined ? users.value?.[0] : undefined;
  useLayoutEffect(() => {
    if (first !== undefined) moveTo({ user: first });
  }, [first]);
  return (
    <>
      <div class="heading with-tools">
        <div>
          <h1>{userId === null ? "Shared memory" : "Memory"}</h1>
          {userId === null ? (
            <p>What agents are told about every user, newest first.</p>
          ) : (
            <p>
              What agents know about a user, newest first, with <a href={linkTo(placeOfUser(null))}>shared memory</a>.
            </p>
          )}
        </div>
        <Tools userId={userId} />
      </div>
      <search class="filters">
        <UserField place={place} userIds={users.value ?? []} />
        {userId !== undefined && <Filters place={place} />}
      </search>
      <Problem error={users.error} />
      {userId === undefined ? <NoUser /> : <MemoryList key={JSON.stringify(userId)} userId={userId} place={place} />}
    </>
  );
}

function Tools({ userId }: { userId: string | null | undefined }): JSX.Element {
  const { may } = useSession();
  const { exportUser, eraseUser } = useChanges();
  const [adding, setAdding] = useState<{ userId: typeof userId } | undefined>(undefined);
  return (
    <div class="buttons">
      {may(userId === null ? "share" : "write") && (
        <button type="button" class="button primary" onClick={() => setAdding({ userId })}>
          Add a memory
        </button>
      )}
      {userId && may("admin") && (
        <>
          <button type="button" class="button" onClick={() => exportUser(userId)}>
            Export
          </button>
          <button type="button" class="button risky" onClick={() => eraseUser(userId)}>
            Erase user
          </button>
        </>
      )}
      {adding && <AddForm userId={adding.userId} onClose={() => setAdding(undefined)} />}
    </div>
  );
}

function NoUser(): JSX.Element | null {
  const { refresh } = useSession();
  const { value: isEmpty, error } = useIsEmpty();
  // The first user may just have come.
  useLayoutEffect(() => {
    if (isEmpty === false) refresh();
  }, [isEmpty]);
  if (isEmpty === undefined) return <Problem error={error} />;
  return isEmpty ? <FirstSteps /> : <Empty title="Choose a user">Enter a user's id to see their memory.</Empty>;
}
