import { CsvError, parse } from "csv-parse/sync";
import { fieldNamed } from "./columns.js";
import type { Findings } from "./findings.js";
import { invalidImport } from "./import-error.js";

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_ABOVE_HEADER = 20;

export interface Header {
  index: number;
  delimiter: string;
}

/** The line, below any title rows, that names a text column and the most other known ones. */
export function findHeader(lines: readonly string[]): Header | undefined {
  let best: (Header & { weight: number }) | undefined;
  for (const [index, line] of lines.slice(0, LINES_ABOVE_HEADER).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = line.split(delimiter).map((cell) => cell.trim());
      if (!cells.some((cell) => fieldNamed(cell) === "text" && !/^#|:$/.test(cell))) continue;
      const known = cells.filter(fieldNamed).length;
      // The rows above a header are skipped, so a fact such as "I value family, memory, art" must not pass for one.
      const isFirst = lines.slice(0, index).every((above) => above.trim() === "");
      const isSure = known > 1 || (cells.length === 1 ? isFirst : !line.includes(`${delimiter} `));
      const weight = known + (cells.length > 1 ? 0.5 : 0);
      if (isSure && weight > (best?.weight ?? 0)) best = { index, delimiter, weight };
    }
  }
  return best;
}

/** Prose puts a space after its commas; a table does not. */
export function looksTabular(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line.trim() !== "").slice(0, LINES_ABOVE_HEADER);
  const separated = filled.filter((line) =>
    /\S\t+\S|[^\s\d][,;|]\S|\d[,;|][^\s\d]/.test(line.replace(/^\s*\S{1,4}\t/, "")),
  );
  return filled.length > 1 && separated.length >= filled.length * 0.8;
}

export function readCsv(lines: readonly string[], findings: Findings): void {
  const header = findHeader(lines);
  if (!header) {
    throw invalidImport(
      'No header row names a text column. Add one, such as "user,text,date", or set format to "text"',
    );
  }
  const [first, ...records] = readRecords(lines, header);
  const names = (first?.cells ?? []).map((name) => name.trim());
  const repeated = names.find((name, index) => name !== "" && names.indexOf(name) !== index);
  if (repeated) throw invalidImport(`the header has two columns named "${repeated}"`, header.index + 1);

  for (const [index, line] of lines.slice(0, header.index).entries()) {
    if (/[\p{L}\p{N}]/u.test(line) && !/^sep=/i.test(line)) findings.skip(index + 1, line, "above the table's header");
  }
  for (const { cells, line } of records) {
    const trimmed = cells.map((cell) => cell.trim());
    if (trimmed.every((cell, index) => /^(:?-{3,}:?)?$/.test(cell) || cell === names[index])) continue;
    if (trimmed.slice(names.length).some(Boolean)) {
      const problem = `the row has ${cells.length} cells and the header ${names.length}. Put quotes around text that holds "${header.delimiter}"`;
      throw invalidImport(problem, line);
    }
    const values = Object.fromEntries(
      names.map((name, index) => [name || `column ${index + 1}`, trimmed[index] ?? ""]),
    );
    findings.rows.push({ values, line });
  }
}

function readRecords(lines: readonly string[], { index, delimiter }: Header): { cells: string[]; line: number }[] {
  // With a single column nothing is separated, so a comma is just a comma.
  const isSingleColumn = !lines[index]?.includes(delimiter);
  const records: { cells: string[]; line: number }[] = [];
  let nextLine = index + 1;
  try {
    parse(`${lines.slice(index).join("\n")}\n`, {
      delimiter: isSingleColumn ? "\0" : delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      on_record: (cells: string[], { lines: linesRead }) => {
        records.push({ cells, line: nextLine });
        nextLine = index + linesRead + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const problem =
      error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quote opens in this row and is never closed" : error.message;
    throw invalidImport(problem, nextLine, error);
  }
  return records;
}
