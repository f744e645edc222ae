// LangGraph's operations, as they are checked at the door.
import { type ErrorCode, MnemosError } from "@mnemos/core";
import { z } from "zod";
import type { Value } from "./codec.js";

const labels = z.array(z.string().min(1, { error: "is an empty label" }));
const count = z.int().min(0);
const object = z.custom<Value>((value) => typeof value === "object" && value !== null, { error: "must be an object" });

export const indexField = z.union([z.literal(false), z.array(z.string())], {
  error: "must be false or a list of paths",
});

export const getOperation = z.object({ namespace: labels, key: z.string() });

export const putOperation = getOperation
  .extend({ value: object.nullable(), index: indexField.nullish() })
  .refine(({ namespace, value }) => value === null || namespace.length > 0, { path: ["namespace"], error: "is empty" });

export const searchOperation = z.object({
  namespacePrefix: labels,
  query: z.string().nullish(),
  filter: object.nullish(),
  limit: count.default(10),
  offset: count.default(0),
});

export const listOperation = z.object({
  matchConditions: z.array(z.object({ matchType: z.enum(["prefix", "suffix"]), path: labels })).nullish(),
  maxDepth: count.optional(),
  limit: count.default(100),
  offset: count.default(0),
});
export type NamespaceListing = z.output<typeof listOperation>;

export function check<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  name: string,
  code: ErrorCode = "INVALID_INPUT",
): Output {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  const field = [name, ...(issue?.path ?? [])].join(".");
  throw new MnemosError({ code, message: `${field}: ${issue?.message}.`, details: { field } });
}
