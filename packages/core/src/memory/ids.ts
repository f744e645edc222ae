import { hash } from "node:crypto";
import { v7 } from "uuid";

/** Time-ordered, so that ids sort in order of arrival. */
export function newId(prefix: "mem" | "conflict" | "check"): string {
  return `${prefix}_${v7().replaceAll("-", "")}`;
}

/** A fixed-size key for some values, which does not spell them out. */
export function digest(...parts: (string | null)[]): string {
  return hash("sha256", JSON.stringify(parts), "base64url").slice(0, 22);
}
