import type { JSX } from "preact";
import { usePolled } from "./hooks/live.js";
import type { Loaded } from "./hooks/loading.js";
import { useSession } from "./session.js";

const EXAMPLE = { userId: "ada", text: "I am allergic to peanuts" };

/** Whether the workspace holds nothing at all. Only a reviewer can tell. */
export function useIsEmpty(): Loaded<boolean> {
  const { api, may } = useSession();
  return usePolled("empty", async () => {
    if (!may("review")) return false;
    const { userIds } = await api.post<{ userIds: string[] }>("users/list", { limit: 1 });
    if (userIds.length > 0) return false;
    return (await api.post<{ stored: number }>("browse", { userId: null, limit: 1 })).stored === 0;
  });
}

export function FirstSteps(): JSX.Element {
  const { identity, may } = useSession();
  const body = JSON.stringify({ ...EXAMPLE, workspaceId: identity.workspaceId }).replaceAll("'", "'\\''");
  const command = [
    `curl ${new URL("memory/remember", location.href)}`,
    ...(identity.keyless ? [] : ["-H 'Authorization: Bearer YOUR_KEY'"]),
    "-H 'Content-Type: application/json'",
    `-d '${body}'`,
  ];
  return (
    <div class="empty">
      <h2>No memories yet</h2>
      <p>
        They appear here as soon as an agent stores one.{" "}
        {may("write") ? "To try it, choose Add a memory under Memory, or run this:" : "An agent does it like this:"}
      </p>
      <pre>{command.join(" \\\n  ")}</pre>
    </div>
  );
}
