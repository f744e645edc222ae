// Index keys for the occasion on which a memory was said.
import { digest } from "./ids.js";

/** `time` is ISO 8601, of which the date counts. */
export function dayKey(time: string): string {
  return `day:${time.slice(0, 10)}`;
}

/** Only chat turns carry it. */
export function sessionKey(sessionId: string): string {
  return `session:${digest(sessionId)}`;
}
