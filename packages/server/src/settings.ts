// The options of the server, as they are checked at start-up.
import type { MemoryHub, MnemosError } from "@mnemos/core";
import { z } from "zod";
import type { AppOptions } from "./options.js";
import { fraction, id, strict } from "./validation.js";

export const PERMISSIONS = ["read", "write", "share", "review", "admin"] as const;
const MIN_KEY_LENGTH = 24;
const MEBIBYTE = 2 ** 20;

const grantShape = {
  workspaceId: id,
  agentId: id,
  permissions: z
    .array(z.enum(PERMISSIONS))
    .min(1)
    .refine((given) => !given.includes("review") || given.includes("read") || given.includes("admin"), {
      error: "has review without read; a reviewer must see both sides, so add read",
    })
    .default(["read", "write"]),
  trust: fraction.default(0.5),
};
export const grant = strict(grantShape);
export type CheckedGrant = z.output<typeof grant>;

const secret = z.string().regex(new RegExp(`^[!-~]{${MIN_KEY_LENGTH},512}$`), {
  error: `must be ${MIN_KEY_LENGTH} to 512 ASCII characters with no spaces; "openssl rand -hex 32" makes one`,
});

const keys = z
  .array(strict({ key: secret, ...grantShape }))
  .min(1, { error: "is empty; add a key, or leave the setting out" })
  .refine((all) => new Set(all.map(({ key }) => key)).size === all.length, {
    error: "holds the same key twice; give each entry its own",
  });
export type CheckedKey = z.output<typeof keys>[number];

const count = z.int().min(1);
const limits = strict({
  bodyBytes: count.default(MEBIBYTE),
  importBytes: count.default(64 * MEBIBYTE),
  requestsPerSecond: count.default(1_000),
  concurrentRequests: count.default(256),
  eventStreams: count.default(32),
}).prefault({});
export type CheckedLimits = z.output<typeof limits>;

function callback<Callback>(): z.ZodOptional<z.ZodType<Callback>> {
  return z.custom<Callback>((value) => typeof value === "function", { error: "must be a function" }).optional();
}

const commonShape = {
  hub: z.custom<MemoryHub>((value) => typeof (value as MemoryHub | null)?.workspace === "function", {
    error: "must be a MemoryHub",
  }),
  onError: callback<(error: MnemosError) => void>(),
};

/** What a configuration file can set. */
export const listenShape = {
  host: z.string().min(1).default("127.0.0.1"),
  port: z.int().min(0).max(65_535).default(7411),
  keys: keys.optional(),
  limits,
  shutdownTimeoutMs: z.int32().min(0).default(10_000),
};

export const serveOptions = strict({ ...commonShape, ...listenShape });

export const appOptions = strict({
  ...commonShape,
  keys: keys.optional(),
  limits,
  authenticate: callback<NonNullable<AppOptions["authenticate"]>>(),
  basePath: z
    .string()
    .regex(/^(\/[\w.~-]+)*\/?$/, { error: 'must be a path such as "/mnemos"' })
    .transform((path) => path.replace(/\/$/, ""))
    .default(""),
}).refine(({ keys, authenticate }) => (keys === undefined) !== (authenticate === undefined), {
  error: "must have either keys or authenticate. Only serve() runs without, since only it knows that it is on loopback",
});
