import { LIMITS, MnemosError } from "@mnemos/core";
import { z } from "zod";

export const id = z
  .string()
  .min(1)
  .max(LIMITS.idLength)
  .refine((value) => value.trim() !== "" && !value.includes("\0") && value.isWellFormed(), {
    error: "is blank, or holds a NUL character or half of a surrogate pair",
  });
export const fraction = z.number().min(0).max(1);

/** A slip in YAML, such as `key:secret`, makes a secret part of a name, and the message must not quote it. */
const PAST_A_NAME = /[:=\s].*|(?<=^.{22}).+/s;

/** An object that refuses an unknown key by name, and lists the known ones. */
export function strict<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      const unknown = issue.keys.slice(0, 5).map((key) => JSON.stringify(key.replace(PAST_A_NAME, "…")));
      return `has the unknown key ${unknown.join(", ")}; the known keys are ${Object.keys(shape).join(", ")}`;
    },
  });
}

/** Returns the checked value, or throws an error that names the first faulty field and never quotes its value. */
export function parse<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  { whole, code }: { whole: string; code: "INVALID_INPUT" | "INVALID_CONFIG" },
): Output {
  const result = schema.safeParse(value, { error: (issue) => (issue.input === undefined ? "is missing" : undefined) });
  if (result.success) return result.data;
  // A misspelt key also leaves the right one missing, and the misspelling is the more useful of the two.
  const { issues } = result.error;
  const { path = [], message = "" } = issues.find((issue) => issue.code === "unrecognized_keys") ?? issues[0] ?? {};
  const field = z.core.toDotPath(path);
  const predicate = /^[a-z]/.test(message) ? message : `is not valid. ${message}`;
  throw new MnemosError({ code, message: `${field || whole} ${predicate}.`, details: field ? { field } : {} });
}
