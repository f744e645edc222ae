import { PLACE_PARENTS, REGIONS, STREET_NOUNS } from "../claims/lexicon/places.js";
import type { Clause } from "../claims/parse/clause.js";
import { among, type Token } from "../claims/parse/token.js";
import type { Certainty } from "./finding.js";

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

/** How surely two names are rivals, given that a second place may be a closer address for the first. */
export function placeRivalry(a: readonly Token[], b: readonly Token[], { cues }: Clause): Certainty | null {
  const isStreet = (terms: readonly Token[]) =>
    terms[0]?.measure !== undefined || terms.some((term) => among(STREET_NOUNS, term));
  if (isStreet(a) !== isStreet(b) && !cues.replaces) return null;
  const [x = "", y = ""] = [a, b].map((terms) => terms.find(({ word }) => PLACE_PARENTS.has(word))?.word);
  const relation = x || y ? comparePlaces(x, y) : "apart";
  if (relation !== "apart") return relation === "unknown" && cues.novel ? "likely" : null;
  // An unlisted name beside a listed town may be one of its districts.
  return (x === "") !== (y === "") && !cues.recent ? "likely" : "sure";
}
