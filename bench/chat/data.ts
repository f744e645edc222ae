import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function readRecords<Row>(folder: string, file: string): Row[] {
  const path = join(folder, file);
  if (!existsSync(path)) throw new Error(`${path} is missing. docs/benchmarks.md says what the data folder holds.`);
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line));
}

/** How many of the rows pass, with the counts beside the percentage. */
export function share<Row>(rows: Row[], passes: (row: Row) => boolean) {
  const count = rows.filter(passes).length;
  return {
    percent: rows.length === 0 ? null : Number(((100 * count) / rows.length).toFixed(1)),
    count,
    of: rows.length,
  };
}
