import type { Scope } from "./records.js";

/** What a user's reads cover: their own memory and the workspace's shared one. */
export function visibleScopes(workspaceId: string, userId: string | null): Scope[] {
  const shared = { workspaceId, userId: null };
  return userId === null ? [shared] : [{ workspaceId, userId }, shared];
}

/** Tells scopes apart, whatever characters their ids hold. SQLite files hold its digest, so it must not change. */
export function scopeKey({ workspaceId, userId }: Scope): string {
  return JSON.stringify([workspaceId, userId]);
}
