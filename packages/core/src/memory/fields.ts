import { z } from "zod";
import { breathe } from "./breathe.js";
import { type ErrorCode, MnemosError } from "./errors.js";
import type { Metadata } from "./memory.js";

export const DAY_MS = 86_400_000;

export const LIMITS = {
  idLength: 256,
  textLength: 8_000,
  messageLength: 100_000,
  messages: 1_000,
  factsPerTurn: 50,
  tags: 64,
  metadataBytes: 16_384,
  metadataDepth: 16,
  results: 1_000,
  listedAssertions: 20,
  hops: 6,
  futureHours: 24,
} as const;

/** PostgreSQL can hold neither, and UTF-8 would turn two different lone surrogates into one character. */
const isStorable = (value: string): boolean => !value.includes("\0") && value.isWellFormed();
const NOT_STORABLE = "holds a NUL character or half of a surrogate pair; remove it";

export function storableString(maxLength: number): z.ZodString {
  return z
    .string({ error: "must be a string" })
    .max(maxLength, { error: `is longer than the limit of ${maxLength} characters; shorten or split it` })
    .refine(isStorable, { error: NOT_STORABLE });
}

function filledString(maxLength: number): z.ZodString {
  return storableString(maxLength).refine((value) => value.trim() !== "", { error: "is empty; give it a value" });
}

export const idField = filledString(LIMITS.idLength);
export const textField = filledString(LIMITS.textLength);
export const queryField = filledString(LIMITS.messageLength);
export const fractionField = z.number({ error: "must be a number from 0 to 1" }).min(0).max(1);

export function functionField<Fn>(): z.ZodType<Fn> {
  return z.custom<Fn>((value) => typeof value === "function", { error: "must be a function" });
}

const isoTime = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

/** The one stored form of a time, or `undefined` if the value is none. A time with no offset is UTC. */
export function toIsoTime(value: unknown): string | undefined {
  let date: Date;
  if (value instanceof Date) date = value;
  else if (typeof value !== "string" || !isoTime.safeParse(value.replace(/(T\d\d:\d\d)(?=Z|[+-])/, "$1:00")).success) {
    return undefined;
  } else date = new Date(/T[\d:.]+$/.test(value) ? `${value}Z` : value);
  // Only four-digit years sort as strings.
  const year = date.getUTCFullYear();
  return year >= 1 && year <= 9999 ? date.toISOString() : undefined;
}

/** The minutes ahead of UTC that a valid time was written in. A `Date` keeps none. */
export function utcOffsetOf(time: unknown): number {
  const [, sign, hours, minutes] = (typeof time === "string" && /([+-])(\d\d):(\d\d)$/.exec(time)) || [];
  return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) : 0;
}

export const timeField = z.unknown().transform((value, issues) => {
  const time = toIsoTime(value);
  if (time !== undefined) return time;
  issues.addIssue({ code: "custom", message: 'is not a valid date; give a Date or ISO 8601, such as "2026-03-15"' });
  return z.NEVER;
});

function jsonFault(value: unknown, depth: number): string | undefined {
  if (value === null || typeof value === "boolean" || Number.isFinite(value)) return undefined;
  if (typeof value === "string") return isStorable(value) ? undefined : NOT_STORABLE;
  if (depth > LIMITS.metadataDepth) return `is nested deeper than the limit of ${LIMITS.metadataDepth} levels`;
  let parts: unknown[];
  if (Array.isArray(value)) parts = value;
  else if (isPlainObject(value)) parts = Object.entries(value).flatMap((pair) => (pair[1] === undefined ? [] : pair));
  else return "must hold only JSON values: strings, finite numbers, booleans, null, arrays and plain objects";
  for (const part of parts) {
    const fault = jsonFault(part, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export const metadataOfAnySize = z.unknown().transform((value, issues): Metadata => {
  const fault = isPlainObject(value) ? jsonFault(value, 1) : "must be a plain object";
  if (!fault) return JSON.parse(JSON.stringify(value));
  issues.addIssue({ code: "custom", message: fault });
  return z.NEVER;
});

const DEEPEST_JSON = 100;

function isNestedWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((part) => isNestedWithin(part, levels - 1));
}

/** Its depth is checked first, since a cycle or a deep nest would overflow the stack. */
export const jsonField = z
  .unknown()
  .refine((value) => isNestedWithin(value, DEEPEST_JSON), {
    error: `is nested deeper than the limit of ${DEEPEST_JSON} levels`,
  })
  .pipe(z.json());

export const metadataField = metadataOfAnySize.refine(
  (metadata) => Buffer.byteLength(JSON.stringify(metadata)) <= LIMITS.metadataBytes,
  { error: `is over the limit of ${LIMITS.metadataBytes} bytes` },
);

/** An object that refuses an unknown key by name, and lists the known ones. */
export function optionsObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has the unknown key ${issue.keys.map((key) => JSON.stringify(key)).join(", ")}; the known keys are ${Object.keys(shape).join(", ")}`
        : "must be an object",
  });
}

/** Returns the checked value, or throws an error that names the first faulty field. */
export function parse<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  name: string,
  code: ErrorCode = "INVALID_INPUT",
): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path = [], message = "is invalid" } = result.error.issues[0] ?? {};
  const field = name + path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const predicate = /^[a-z]/.test(message) ? message : `is not valid. ${message}`;
  throw new MnemosError({ code, message: `${field} ${predicate}.`, details: { field } });
}

/** Checks a list of any length without stalling the event loop. */
export async function parseEach<Output>(
  values: unknown,
  name: string,
  parseOne: (value: unknown, name: string) => Output,
): Promise<Output[]> {
  if (!Array.isArray(values)) throw new MnemosError({ code: "INVALID_INPUT", message: `${name} must be an array.` });
  const parsed: Output[] = [];
  for (const [index, value] of values.entries()) {
    if (index > 0) await breathe();
    parsed.push(parseOne(value, `${name}[${index}]`));
  }
  return parsed;
}

/** Later than any clock on earth could have made it. */
export function isFuture(time: string, now: string): boolean {
  return Date.parse(time) - Date.parse(now) > LIMITS.futureHours * 3_600_000;
}

export function refuseFuture(at: string, now: string, field: string): void {
  if (!isFuture(at, now)) return;
  throw new MnemosError({
    code: "INVALID_INPUT",
    message: `${field} (${at}) is more than ${LIMITS.futureHours} hours in the future, which would pin the fact until then. Give the time when it was said, and put a future date in the text.`,
    details: { field, at, now },
  });
}
