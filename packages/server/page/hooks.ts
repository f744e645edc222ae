import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Api } from "./api.js";
import type { Page } from "./types.js";

export interface Loaded<Value> {
  value?: Value;
  error?: Error;
}

/**
 * Loads what `subject` names, and again when `revision` changes. A reload keeps the old value on screen; a new
 * subject never shows the previous one's.
 */
export function useLoaded<Value>(subject: string, revision: unknown, load: () => Promise<Value>): Loaded<Value> {
  const [state, setState] = useState<Loaded<Value> & { subject?: string }>({});
  const loads = useRef({ subject, started: 0, shown: 0 }).current;
  useEffect(() => {
    const number = ++loads.started;
    loads.subject = subject;
    // Not only the latest counts: on a busy server a newer load may always have begun before this one ends.
    const show = (result: Loaded<Value>): void => {
      if (loads.subject !== subject || number < loads.shown) return;
      loads.shown = number;
      setState((old) => ({ subject, value: old.subject === subject ? old.value : undefined, ...result }));
    };
    load().then(
      (value) => show({ value }),
      (error: Error) => show({ error }),
    );
  }, [subject, revision]);
  return state.subject === subject ? state : {};
}

export interface Paged<Item> {
  items: Item[] | undefined;
  error: Error | undefined;
  /** Absent when everything is loaded. */
  loadMore: (() => void) | undefined;
}

export function usePaged<Item>(
  subject: string,
  revision: number,
  load: (cursor?: string) => Promise<Page<Item>>,
): Paged<Item> {
  const [wanted, setWanted] = useState({ subject, pages: 1 });
  const pages = wanted.subject === subject ? wanted.pages : 1;
  const { value, error } = useLoaded(subject, `${revision} ${pages}`, async () => {
    let all = await load();
    for (let page = 1; page < pages && all.nextCursor !== null; page++) {
      const { items, nextCursor } = await load(all.nextCursor);
      all = { items: [...all.items, ...items], nextCursor };
    }
    return all;
  });
  const loadMore = value?.nextCursor ? () => setWanted({ subject, pages: pages + 1 }) : undefined;
  return { items: value?.items, error, loadMore };
}

/** Single keys, except while typing. Holding a key repeats only movement, never a decision. */
export function useKeys(actions: Record<string, (() => void) | undefined>, { repeats = false } = {}): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isBusy = (event.target as Element).closest<HTMLElement>("input:not([type=checkbox], [type=radio]), dialog");
      if (isBusy && event.key === "Escape") isBusy.blur();
      const action = latest.current[event.key];
      if (!action || isBusy || event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !repeats)) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [repeats]);
}

export type Place = Partial<Record<"view" | "workspace" | "user", string>>;

export function linkTo(place: Place): string {
  return `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`;
}

/** Where the reader is, kept in the address so that it can be linked to and gone back from. */
export function usePlace(): Place {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const onChange = (): void => setHash(location.hash);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

const RECONNECT_MS = 3_000;
const SETTLE_MS = 1_000;

/** Calls `onChange` after each burst of events, and returns whether the stream is lost. */
export function useEvents(api: Api | undefined, onChange: () => void): boolean {
  const [isLost, setLost] = useState(false);
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const onVisibility = (): void => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", onVisibility);
    return () => document.removeEventListener("visibilitychange", onVisibility);
  }, []);
  useEffect(() => {
    // A browser allows six connections to a server, so hidden tabs give theirs up.
    if (!api || !isVisible) return;
    const stop = new AbortController();
    const follow = async (): Promise<void> => {
      const reader = (await api.open("events", stop.signal)).body?.getReader();
      setLost(false);
      while (reader && !(await reader.read()).done) {
        await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
        onChange();
      }
    };
    const reconnect = (): void => {
      if (stop.signal.aborted) return;
      setLost(true);
      setTimeout(() => follow().then(reconnect, reconnect), RECONNECT_MS);
    };
    follow().then(reconnect, reconnect);
    return () => stop.abort();
  }, [api, isVisible]);
  return isLost;
}
