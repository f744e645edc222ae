import { resolve } from "node:path";
import { z } from "zod";
import { MnemosError } from "../../memory/errors.js";
import { IN_MEMORY } from "./open.js";
import type { SessionOptions } from "./session.js";

const schema = z.strictObject({
  path: z
    .string()
    .min(1)
    // The driver trims its path, and would open another file than the one that was checked.
    .refine((path) => !/\0|\s$/.test(path), "must not hold NUL or end in white space"),
  cacheBytes: z
    .number()
    .nonnegative()
    .default(256 * 2 ** 20),
  busyTimeoutMs: z.number().nonnegative().default(30_000),
});

export function parseOptions(options: unknown): SessionOptions {
  const { data, error } = schema.safeParse(options);
  if (error) {
    const problems = error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; ");
    const message = `Invalid options for sqliteStore (${problems}). It takes path, cacheBytes and busyTimeoutMs.`;
    throw new MnemosError({ code: "INVALID_CONFIG", message });
  }
  return { ...data, path: data.path === IN_MEMORY ? IN_MEMORY : resolve(data.path) };
}
