import type { Measure } from "./token.js";

/** `overlaps`: one is a rougher or a fuller way to give the other. `unrelated`: they measure different things. */
export type MeasureRelation = "same" | "overlaps" | "differs" | "unrelated";

const HALF_DAY = 720;
/** How far "about" reaches, and how far a figure may drift when it is given in another unit. */
const ROUGH = 0.15;
const CONVERTED = 0.02;

/** A bare number may stand for an hour, a version or any quantity whose unit the other statement gave. */
function alignedWith(measure: Measure, other: Measure): Measure {
  const { value } = measure.fields;
  if (measure.dimension !== "count" || value === undefined || measure.unit) return measure;
  if (other.dimension === "clock")
    return value <= 24 ? { dimension: "clock", fields: { value: value * 60 }, loose: true } : measure;
  if (other.dimension === "version")
    return { ...other, fields: Object.fromEntries(String(value).split(".").map(Number).entries()) };
  if (other.dimension === "money") return { ...measure, dimension: "money" };
  const size = Number(other.unit);
  return size > 0 ? { ...other, isRough: measure.isRough, fields: { value: value * size } } : measure;
}

function compareFields(a: Measure, b: Measure): MeasureRelation {
  const shared = Object.keys(a.fields).filter((field) => field in b.fields);
  if (shared.length === 0) return "unrelated";
  if (shared.some((field) => a.fields[field] !== b.fields[field])) return "differs";
  const hasSameFields = [a, b].every(({ fields }) => Object.keys(fields).length === shared.length);
  return hasSameFields ? "same" : "overlaps";
}

export function compareMeasures(first: Measure, second: Measure): MeasureRelation {
  const [a, b] = [alignedWith(first, second), alignedWith(second, first)];
  if (a.dimension !== b.dimension) return "unrelated";
  const [x, y] = [a.fields.value, b.fields.value];
  if (x === undefined || y === undefined) return compareFields(a, b);
  if (a.dimension === "clock")
    return x === y || ((a.loose || b.loose) && x % HALF_DAY === y % HALF_DAY) ? "same" : "differs";
  const converted = a.unit !== undefined && b.unit !== undefined && a.unit !== b.unit;
  if (a.dimension === "money" && converted) return "unrelated";
  if (a.isRough === b.isRough && Math.abs(x - y) <= Math.abs(x) * 4 * Number.EPSILON) return "same";
  const slack = a.isRough || b.isRough ? ROUGH : converted ? CONVERTED : 0;
  return Math.abs(x - y) <= Math.abs(x) * slack ? "overlaps" : "differs";
}
