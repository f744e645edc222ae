import { isDeepStrictEqual } from "node:util";
import { MnemosError } from "@mnemos/core";
import { isPlainObject, type Value } from "./codec.js";

type Test = (actual: unknown, given: unknown) => boolean;

/** Numerically where both are numbers, as in LangGraph. Other strings, such as ISO dates, compare as text. */
function order(actual: unknown, given: unknown): number {
  const areScalars = [actual, given].every((each) => typeof each !== "object" || each instanceof Date);
  const difference = areScalars ? Number(actual) - Number(given) : Number.NaN;
  if (!Number.isNaN(difference) || typeof actual !== "string" || typeof given !== "string") return difference;
  return Number(actual > given) - Number(actual < given);
}

const isAmong: Test = (actual, given) => (given as unknown[]).some((each) => isDeepStrictEqual(actual, each));

const OPERATORS = new Map<string, Test>([
  ["$eq", isDeepStrictEqual],
  ["$ne", (actual, given) => !isDeepStrictEqual(actual, given)],
  ["$gt", (actual, given) => order(actual, given) > 0],
  ["$gte", (actual, given) => order(actual, given) >= 0],
  ["$lt", (actual, given) => order(actual, given) < 0],
  ["$lte", (actual, given) => order(actual, given) <= 0],
  ["$in", isAmong],
  ["$nin", (actual, given) => !isAmong(actual, given)],
]);

function conditionOn(field: string, operator: string, given: unknown): (value: Value) => boolean {
  const refusal = (problem: string): MnemosError =>
    new MnemosError({ code: "INVALID_INPUT", message: `filter.${field} ${problem}.`, details: { field: "filter" } });
  const test = OPERATORS.get(operator);
  if (!test) throw refusal(`has the unknown operator "${operator}"; use ${[...OPERATORS.keys()].join(", ")}`);
  if (operator.endsWith("in") && !Array.isArray(given)) throw refusal(`needs an array for ${operator}`);
  return (value) => test(Object.hasOwn(value, field) ? value[field] : undefined, given);
}

/** A search's filter, as a test of a value. */
export function compileFilter(filter: Value = {}): (value: Value) => boolean {
  const conditions = Object.entries(filter).flatMap(([field, given]) =>
    isPlainObject(given) && Object.keys(given).some((key) => key.startsWith("$"))
      ? Object.entries(given).map(([operator, operand]) => conditionOn(field, operator, operand))
      : conditionOn(field, "$eq", given),
  );
  return (value) => conditions.every((holds) => holds(value));
}
