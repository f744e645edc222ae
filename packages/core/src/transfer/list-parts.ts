// A list as a series of plain parts, which can be read in one thread and checked in another.
import type { ImportOptions, ImportSkip } from "../memory/api.js";
import { dateSplitter } from "./date-prefix.js";
import { dateReader } from "./dates.js";
import { Findings, type Row } from "./findings.js";
import { type ListFormat, readList } from "./lists.js";

export interface ListFile extends Pick<ImportOptions, "allowPartial" | "dateOrder"> {
  text: string;
  format?: ListFormat;
  now: string;
}

export type ListPart =
  { format: ListFormat } | { warning: string } | { skip: ImportSkip } | { row: Row } | { conversation: Row[] };

export async function* readParts({ text, dateOrder, now, ...options }: ListFile): AsyncGenerator<ListPart> {
  const findings = new Findings();
  const splitDate = dateSplitter(await dateReader(dateOrder), now);
  yield { format: await readList(text.split("\n"), findings, splitDate, options) };
  for (const warning of findings.warnings) yield { warning };
  for (const skip of findings.skipped) yield { skip };
  for (const row of findings.rows) yield { row };
  for (const conversation of findings.conversations) yield { conversation };
}
