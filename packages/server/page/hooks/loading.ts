import { useEffect, useRef, useState } from "preact/hooks";
import type { Page } from "../types.js";

const PAGE_SIZE = 100;
export const LARGEST_PAGE = 1_000;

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
  total: number;
  error: Error | undefined;
  /** Loads another page, or as many as make `count` items. Absent when everything is loaded. */
  loadMore: ((count?: number) => void) | undefined;
}

export function usePaged<Item>(
  subject: string,
  revision: unknown,
  load: (paging: { limit: number; cursor?: string }) => Promise<Page<Item>>,
): Paged<Item> {
  const [wanted, setWanted] = useState({ subject, count: PAGE_SIZE });
  const count = wanted.subject === subject ? wanted.count : PAGE_SIZE;
  const { value, error } = useLoaded(subject, `${revision} ${count}`, async () => {
    let all = await load({ limit: Math.min(count, LARGEST_PAGE) });
    while (all.items.length < count && all.nextCursor !== null) {
      const page = await load({ limit: Math.min(count - all.items.length, LARGEST_PAGE), cursor: all.nextCursor });
      all = { ...page, items: [...all.items, ...page.items] };
    }
    return all;
  });
  const loadMore = (more = (value?.items.length ?? 0) + PAGE_SIZE): void => {
    if (more > count) setWanted({ subject, count: more });
  };
  return { items: value?.items, total: value?.total ?? 0, error, loadMore: value?.nextCursor ? loadMore : undefined };
}
