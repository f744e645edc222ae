import { MnemosError } from "@mnemos/core";

export function checkCount(k: number | undefined, least: number): void {
  if (k === undefined || (Number.isInteger(k) && k >= least)) return;
  const message = `options.k must be a whole number from ${least}, not ${k}.`;
  throw new MnemosError({ code: "INVALID_CONFIG", message, details: { field: "options.k" } });
}
