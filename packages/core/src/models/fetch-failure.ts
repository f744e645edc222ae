import { messageOf } from "../memory/errors.js";

/** fetch says only "fetch failed", and keeps the reason in `cause`. */
export function reasonOf(error: unknown): string {
  const cause = error instanceof Error ? (error.cause as NodeJS.ErrnoException | undefined) : undefined;
  return cause?.message || cause?.code || messageOf(error);
}
