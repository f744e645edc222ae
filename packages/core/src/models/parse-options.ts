import type { z } from "zod";
import { MnemosError } from "../memory/errors.js";

/** Names each fault but never its value, which may be a key. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");
}

export function parseOptions<T>(factory: string, schema: z.ZodType<T>, options: unknown): T {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const message = `Invalid options for ${factory}(): ${describeIssues(result.error)}.`;
  throw new MnemosError({ code: "INVALID_CONFIG", message });
}
