// The server's errors tell a programmer what to call. These tell the page's user what happened.
export interface Failure {
  code: string;
  message?: string;
  details?: Record<string, unknown>;
}

export const FOR_EVERYONE = "This is shared memory, so it changes what agents are told about every user.";

const BUSY = "The server is busy. Try again in a moment.";
const BY_CODE: Record<string, string> = {
  UNREACHABLE: "The server cannot be reached. Check your connection, and that it is running.",
  UNAUTHENTICATED: "You are not signed in.",
  NOT_FOUND: "That is no longer here. Someone may have erased it.",
  ERASED: "One of these memories has been erased, so this can no longer be changed.",
  CREDENTIAL_REFUSED: "This looks like a password or a secret key, so it was not saved.",
  BODY_TOO_LARGE: "That is too long. Shorten it and try again.",
  STORE_FULL: "The server has run out of storage, so nothing was saved. Tell whoever runs it.",
  CLOSED: "The server is shutting down, so nothing was done. Try again when it is back.",
  RATE_LIMITED: BUSY,
  STORE_BUSY: BUSY,
  STALE_REVISION: BUSY,
  TIMEOUT: BUSY,
};
const BY_PERMISSION: Record<string, string> = {
  read: "You are not allowed to read memory.",
  write: "You are not allowed to change memories.",
  share: "You are not allowed to change shared memory, which every user is told.",
  review: "You are not allowed to review conflicts.",
  admin: "Only an administrator may do this.",
};
const FIELDS: Record<string, string> = {
  userId: "user id",
  workspaceId: "workspace name",
  query: "search",
  text: "text",
};

export function messageFor({ code, message, details = {} }: Failure): string {
  if (code === "PERMISSION_DENIED") return refusal(details);
  if (code === "INVALID_STATE") return outOfDate(details);
  if (code === "INVALID_INPUT") {
    const field = FIELDS[String(details.field)];
    if (field) return `That ${field} is empty, too long, or holds characters that cannot be stored.`;
    return `The server did not accept that. It said: ${message}`;
  }
  return BY_CODE[code] ?? `Something went wrong on the server (${code}). If it happens again, tell whoever runs it.`;
}

function refusal({ permission, memoryId, field }: Record<string, unknown>): string {
  if (memoryId) return "This comes from an agent that is trusted more than you. Ask a reviewer to change it.";
  if (field === "workspaceId") return "You have no access to the workspace that this link names.";
  return `${BY_PERMISSION[String(permission)] ?? "You are not allowed to do this."} Ask whoever gave you access.`;
}

function outOfDate({ conflictId, memoryId }: Record<string, unknown>): string {
  if (!conflictId) return "This memory has just been replaced or retired, so it was not changed.";
  if (memoryId) return "A later change has retired that memory. Undo that change first.";
  return "Someone else has changed this conflict since you saw it, so nothing was done.";
}
