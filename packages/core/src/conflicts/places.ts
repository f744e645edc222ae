import { PLACE_PARENTS, REGIONS } from "../claims/lexicon/places.js";

function lineage(place: string): string[] {
  const parent = PLACE_PARENTS.get(place);
  return parent ? [place, ...lineage(parent)] : [place];
}

export const liesIn = (place: string, region: string): boolean => lineage(place).includes(region);

function isRegion(place: string): boolean {
  const depth = lineage(place).length;
  return (
    PLACE_PARENTS.has(place) &&
    (depth <= 3 || REGIONS.has(place) || (PLACE_PARENTS.get(place) === "usa" && place !== "new york"))
  );
}

/** `within`: one lies in the other. `unknown`: one is a region and the other a place that it may hold. */
export function comparePlaces(a: string, b: string): "within" | "unknown" | "apart" {
  if (liesIn(a, b) || liesIn(b, a)) return "within";
  const mayHold = (region: string, place: string) => isRegion(region) && !PLACE_PARENTS.has(place);
  return mayHold(a, b) || mayHold(b, a) ? "unknown" : "apart";
}
