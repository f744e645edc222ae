// Small pieces that several views use.
import type { ComponentChildren, JSX } from "preact";
import type { Memory, Tier } from "./types.js";

export const TIER_NAMES: Record<Tier, string> = {
  "user-profile": "Profile",
  "knowledge-base": "Knowledge base",
  graph: "Graph",
  "daily-notes": "Daily notes",
  session: "Sessions",
};

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Time({ at, dateOnly }: { at: string; dateOnly?: boolean }): JSX.Element {
  return (
    <time dateTime={at} title={at}>
      {(dateOnly ? DATE : DATE_AND_TIME).format(new Date(at))}
    </time>
  );
}

export function Badge({
  tone = "plain",
  children,
}: {
  tone?: "plain" | "good" | "warn";
  children: string;
}): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

export function Status({ memory, isWithheld }: { memory: Memory; isWithheld?: boolean }): JSX.Element {
  if (isWithheld) return <Badge>Withheld</Badge>;
  if (memory.category === "chat:forget") return <Badge>Request to forget</Badge>;
  if (memory.status === "active") {
    if (memory.outdated) return <Badge>Outdated</Badge>;
    const hasExpired = memory.expiresAt !== null && Date.parse(memory.expiresAt) <= Date.now();
    return hasExpired ? <Badge>Expired</Badge> : <Badge tone="good">Current</Badge>;
  }
  const names = { superseded: "Superseded", replaced: "Replaced", archived: "Archived" };
  return <Badge>{memory.mistaken ? "Marked wrong" : names[memory.status]}</Badge>;
}

/** Hidden from screen readers, which hear of it through `aria-keyshortcuts`. */
export function Key({ children }: { children: string }): JSX.Element {
  return (
    <span aria-hidden="true">
      <kbd>{children}</kbd>
    </span>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}

/** Something that happened without the reader. */
export function Banner({ children, action }: { children: string; action: ComponentChildren }): JSX.Element {
  return (
    <div class="banner">
      <p role="alert">{children}</p>
      {action}
    </div>
  );
}

export function Problem({ error }: { error: Error | undefined }): JSX.Element | null {
  return error ? (
    <p class="problem" role="alert">
      {error.message}
    </p>
  ) : null;
}
