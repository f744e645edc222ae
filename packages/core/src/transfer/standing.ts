// What a row says of itself beside its fields: who said it, and whether its source still holds it.
import { lookUp, simplify } from "./columns.js";
import type { Values } from "./findings.js";
import { roleNamed } from "./messages.js";

export const ENDED = [
  "deleted",
  "archived",
  "superseded",
  "replaced",
  "retired",
  "invalidated",
  "expired",
  "forgotten",
];
const END_DATES = ["invalidat", "validto", "validuntil", "endedat", ...ENDED.map((word) => `${word}at`)];
const ENDED_FLAGS = ENDED.flatMap((word) => [word, `is${word}`]);
const LIVE_FLAGS = ["active", "isactive", "islatest", "iscurrent", "isvalid"];

const matches = (value: unknown, pattern: RegExp): boolean => pattern.test(String(value).trim());

/** The day that the source gives as the row's last, unread. */
export function endDateOf(values: Values): unknown {
  return lookUp(values, END_DATES) || undefined;
}

export function isMarkedEnded(values: Values): boolean {
  const states = ["status", "state", "lifecyclestate", "event"].map((name) => simplify(String(lookUp(values, [name]))));
  return (
    states.some((state) => [...ENDED, "delete", "inactive", "invalid", "outdated"].includes(state)) ||
    ENDED_FLAGS.some((name) => matches(lookUp(values, [name]), /^(?:true|yes|1)$/i)) ||
    LIVE_FLAGS.some((name) => matches(lookUp(values, [name]), /^(?:false|no|0)$/i)) ||
    Boolean(lookUp(values, ["supersededby", "replacedby", "successorid"]))
  );
}

/** The role that said it, unless that is the user. */
export function machineSpeakerOf(values: Values): string | undefined {
  const roles = ["role", "attributedto", "actorid"].map((name) => roleNamed(lookUp(values, [name])));
  return roles.find((role) => role !== undefined && role !== "user");
}

/** In a group chat Mem0 files everyone's words under one user, with each speaker as an actor. */
export function otherActorOf(values: Values, userId: string | null): string | undefined {
  const actor = lookUp(values, ["actorid"]);
  if (typeof actor !== "string" && typeof actor !== "number") return undefined;
  return roleNamed(actor) || simplify(String(actor)) === simplify(userId ?? "") ? undefined : String(actor);
}
