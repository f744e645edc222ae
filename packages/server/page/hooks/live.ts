// How the page learns that something has changed.
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../api.js";
import { useSession } from "../session.js";
import { type Loaded, useLoaded } from "./loading.js";

const RECONNECT_MS = 3_000;
const SETTLE_MS = 500;
const POLL_MS = 2_000;

function useVisibility(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const onChange = (): void => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, []);
  return isVisible;
}

/**
 * Calls `onChange` after each burst of events, and returns whether the stream is lost. A heartbeat counts too, which
 * catches what another process has decided.
 */
export function useEvents(api: Api | undefined, onChange: () => void, onEnd: () => void): boolean {
  const [isLost, setLost] = useState(false);
  const isVisible = useVisibility();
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
      onEnd();
      setTimeout(() => follow().then(reconnect, reconnect), RECONNECT_MS);
    };
    follow().then(reconnect, reconnect);
    return () => stop.abort();
  }, [api, isVisible]);
  return isLost && api !== undefined;
}

/** As `useLoaded`, and again soon after each answer while the tab is in view. */
export function usePolled<Value>(subject: string, load: () => Promise<Value>): Loaded<Value> {
  const { revision } = useSession();
  const isVisible = useVisibility();
  const [round, setRound] = useState(0);
  const loaded = useLoaded(subject, `${revision} ${round}`, load);
  const hasAnswered = "value" in loaded;
  useEffect(() => {
    const timer = isVisible && hasAnswered ? setTimeout(() => setRound((old) => old + 1), POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [hasAnswered && loaded, isVisible]);
  return loaded;
}

/** Rises when any process changes what is stored for this user, or with `null` for all users. */
export function useRevision(userId: string | null): Loaded<number> {
  const { api } = useSession();
  return usePolled(
    JSON.stringify(userId),
    async () => (await api.post<{ revision: number }>("revision", { userId })).revision,
  );
}
