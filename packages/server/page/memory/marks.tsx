import type { JSX } from "preact";
import { Badge, Status, TIER_NAMES } from "../parts.js";
import type { Memory } from "../types.js";

export const SPEAKERS = { user: "User", assistant: "Assistant", system: "System", tool: "Tool" };

export function originOf({ role, tier }: Memory): string {
  return role ? `${SPEAKERS[role]}, in chat` : TIER_NAMES[tier];
}

export function Marks(props: { memory: Memory; disputed: boolean; isWithheld?: boolean }): JSX.Element {
  const { memory, disputed, isWithheld } = props;
  const isActive = memory.status === "active";
  const hasExpired = memory.expiresAt !== null && Date.parse(memory.expiresAt) <= Date.now();
  return (
    <>
      {disputed && <Badge tone="warn">Disputed</Badge>}
      {memory.pinned && isActive && <Badge tone="good">Pinned</Badge>}
      {(!isActive || memory.outdated || hasExpired) && <Status memory={memory} isWithheld={isWithheld} />}
      {memory.userId === null && <Badge>Shared</Badge>}
    </>
  );
}
