// Where the reader is, kept in the address so that it can be linked to, reloaded and gone back from.
import { useLayoutEffect, useState } from "preact/hooks";

/** Each view has names of its own, so that it is found as it was left. */
type QueueName = "conflict";
type LogName = "entry" | "find" | "of" | "state" | "type";
type MemoryName = "user" | "shared" | "memory" | "search" | "only" | "retired" | "ask";
export type Place = Partial<Record<"view" | "workspace" | QueueName | LogName | MemoryName, string>>;

/** Browsers refuse more than about ten changes of address a second, which a held key would exceed. */
const MOST_WRITES = 50;
const WRITES_WINDOW_MS = 10_000;
const DEFERRED_WRITE_MS = 400;

const read = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const listeners = new Set<(place: Place) => void>();
let current = read();
let recentWrites: number[] = [];
let deferredWrite: number | undefined;

function show(place: Place): void {
  clearTimeout(deferredWrite);
  current = place;
  for (const listener of listeners) listener(place);
}

addEventListener("popstate", () => show(read()));

export function currentPlace(): Place {
  return current;
}

export function linkTo(change: Place): string {
  return `#${new URLSearchParams(Object.entries({ ...current, ...change }).filter(([, value]) => value))}`;
}

/** A step that Back returns from. */
export function goTo(change: Place): void {
  if (linkTo(change) === linkTo({})) return;
  history.pushState(null, "", linkTo(change));
  show(read());
}

/** A move within a view, which Back skips. */
export function moveTo(change: Place): void {
  show(Object.fromEntries(new URLSearchParams(linkTo(change).slice(1))));
  const write = (): void => history.replaceState(null, "", linkTo({}));
  recentWrites = [...recentWrites.filter((at) => performance.now() - at < WRITES_WINDOW_MS), performance.now()];
  if (recentWrites.length <= MOST_WRITES) write();
  else deferredWrite = setTimeout(write, DEFERRED_WRITE_MS);
}

export function usePlace(): Place {
  const [, setPlace] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setPlace);
    setPlace(current);
    return () => void listeners.delete(setPlace);
  }, []);
  return current;
}

const WHOLE_MEMORY: Place = { view: "memory", search: undefined, only: undefined, memory: undefined };

/** A user's memory, or with `null` the shared one, with no filter that could hide what is asked for. */
export function placeOfUser(userId: string | null, memory?: string): Place {
  return { ...WHOLE_MEMORY, user: userId ?? undefined, shared: userId === null ? "1" : undefined, memory };
}

export function placeOfConflict({ id, state, userId }: { id: string; state: string; userId: string | null }): Place {
  if (state === "pending") return { view: "review", conflict: id };
  return { view: "log", entry: id, of: userId ?? undefined, find: undefined, state: undefined, type: undefined };
}
