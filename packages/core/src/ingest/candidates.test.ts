import { expect, it } from "vitest";
import { neighbourThreshold } from "./candidates.js";

it.each([
  [0.55, 0, 0.55],
  [0.55, 100, 0.55],
  [0.55, 10_000, 0.71],
  [0.55, 10_000_000, 0.8],
  [0.9, 10_000, 0.9],
])("raises a threshold of %d, in a scope of %d, to %d", (base, size, raised) => {
  expect(neighbourThreshold(base, size)).toBeCloseTo(raised);
});
