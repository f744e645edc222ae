import { fieldNamed } from "./columns.js";
import type { Row } from "./findings.js";
import { invalidImport } from "./import-error.js";

export interface TableRow {
  cells: string[];
  line: number;
  source: string;
}

/** A table of facts is read as CSV is. In any other, each row is one fact that names its columns. */
export function readTable(names: readonly string[], rows: readonly TableRow[]): Row[] {
  const fields = names.map(fieldNamed);
  const holdsFacts = fields.includes("text") && (fields.includes("userId") || fields.every(Boolean));
  return rows.flatMap(({ cells, line, source }): Row | [] => {
    if (cells.every((cell) => cell === "")) return [];
    // The parser drops the cells that have no column.
    const written = source.replace(/^[\s>]*\|/, "").split(/(?<!\\)\|/);
    const surplus = written
      .slice(names.length)
      .join("|")
      .replace(/\|\s*$/, "")
      .trim();
    if (holdsFacts) {
      if (surplus) throw invalidImport('the row has more cells than the header. Write a "|" in text as "\\|"', line);
      return { values: Object.fromEntries(names.map((name, n) => [name || `column ${n + 1}`, cells[n]])), line };
    }
    const named = cells.flatMap((cell, n) => (cell === "" ? [] : names[n] ? `${names[n]}: ${cell}` : cell));
    return { values: { text: named.join("; ") + (surplus && ` | ${surplus}`) }, line, subject: cells.find(Boolean) };
  });
}
