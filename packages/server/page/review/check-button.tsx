import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../api.js";
import { useKeys } from "../hooks/keys.js";
import { failure, type Notice, useSession } from "../session.js";
import type { ConsistencyCheck } from "../types.js";

const POLL_MS = 400;

async function runCheck(api: Api): Promise<Notice> {
  // Whatever is configured, a person who asks from here wants to see the findings before anything changes.
  const { checkId } = await api.post<ConsistencyCheck>("consistency-check", { autoResolve: "flag-for-review" });
  let check: ConsistencyCheck;
  do {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    check = await api.get(`consistency-check/${checkId}`);
  } while (check.status === "running");
  if (check.status === "failed") return { text: `The check failed. ${check.error}`, isError: true };
  const count = check.contradictions.filter(({ resolution }) => resolution === "pending").length;
  return { text: `The check found ${count || "no"} ${count === 1 ? "contradiction" : "contradictions"} to review.` };
}

export function CheckButton(): JSX.Element {
  const { api, notify, refresh } = useSession();
  const [isRunning, setRunning] = useState(false);
  const run = async (): Promise<void> => {
    if (isRunning) return;
    setRunning(true);
    notify(await runCheck(api).catch(failure));
    setRunning(false);
    refresh();
  };
  useKeys({ c: run });
  return (
    <button type="button" class="button" onClick={run} aria-disabled={isRunning} aria-keyshortcuts="c">
      {isRunning ? "Checking…" : "Run check"}
    </button>
  );
}
