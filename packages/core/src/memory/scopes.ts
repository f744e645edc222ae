import type { Scope } from "./records.js";

/** What a user's reads cover: their own memory and the workspace's shared one. */
export function visibleScopes(workspaceId: string, userId: string | null): Scope[] {
  const shared = { workspaceId, userId: null };
  return userId === null ? [shared] : [{ workspaceId, userId }, shared];
}

/** Tells scopes apart in a map, whatever characters their ids hold. */
export function scopeKey({ workspaceId, userId }: Scope): string {
  return JSON.stringify([workspaceId, userId]);
}
