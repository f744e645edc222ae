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
    return {
      dimension: "version",
      fields: { ...String(value).split(".").map(Number) } as unknown as Measure["fields"],
    };
  if (other.dimension === "money") return { ...measure, dimension: "money" };
  const size = Number(other.unit);
  return size > 0 ? { ...other, hedge: measure.hedge, fields: { value: value * size } } : measure;
}

function compareFields(a: Measure, b: Measure): MeasureRelation {
  const shared = Object.keys(a.fields).filter((field) => field in b.fields);
  if (shared.length === 0) return "unrelated";
  const areOppositeLimits = a.hedge && b.hedge && a.hedge !== b.hedge && ![a.hedge, b.hedge].includes("rough");
  if (areOppositeLimits || shared.some((field) => a.fields[field] !== b.fields[field])) return "differs";
  const hasSameFields = [a, b].every(({ fields }) => Object.keys(fields).length === shared.length);
  return hasSameFields && a.hedge === b.hedge ? "same" : "overlaps";
}

function rangeOf({ fields, hedge }: Measure, slack: number): [number, number] {
  const value = fields.value ?? 0;
  if (hedge === "above") return [value, Number.POSITIVE_INFINITY];
  if (hedge === "below") return [Number.NEGATIVE_INFINITY, value];
  const margin = Math.abs(value) * (hedge ? ROUGH : slack);
  return [value - margin, value + margin];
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
  if (a.hedge === b.hedge && Math.abs(x - y) <= Math.abs(x) * 4 * Number.EPSILON) return "same";
  // Two limits of the same sort are two settings, although their ranges meet.
  if (a.hedge === b.hedge && a.hedge && a.hedge !== "rough") return "differs";
  const [[lowA, highA], [lowB, highB]] = [rangeOf(a, converted ? CONVERTED : 0), rangeOf(b, 0)];
  return lowA <= highB && lowB <= highA ? "overlaps" : "differs";
}
