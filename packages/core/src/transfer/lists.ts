// Plain lists of facts, in any of the forms that people keep them in.
import type { ImportOptions, ImportResult } from "../memory/api.js";
import { findHeader, looksTabular, readCsv } from "./csv.js";
import type { DateSplitter } from "./date-prefix.js";
import { refuseMarkup } from "./file-kinds.js";
import type { Findings } from "./findings.js";
import { invalidImport } from "./import-error.js";
import { type JsonNode, parseWithLines } from "./json.js";
import { JsonLists } from "./json-lists.js";
import { markdownReader } from "./markdown.js";
import { BULLET } from "./markdown-lines.js";

export type ListFormat = Exclude<ImportResult["format"], "mnemos">;

const MEM0_DEFAULT_LIMIT = 20;
const FENCE = /^\s*(?:```|~~~)/;
const HEADING = /^#{1,6}\s/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

/** Fills `findings`, and returns the format that the lines turned out to have. */
export async function readList(
  source: readonly string[],
  findings: Findings,
  splitDate: DateSplitter,
  { format: given, allowPartial }: Pick<ImportOptions, "allowPartial"> & { format?: ListFormat },
): Promise<ListFormat> {
  const lines = withoutWrapping(source, findings);
  const format = given ?? detectFormat(lines);
  if (format === "csv") {
    readCsv(lines, findings);
    return format;
  }
  const readMarkdown = await markdownReader();
  if (format === "text" || format === "markdown") {
    readMarkdown(lines, { findings, splitDate, isLineByLine: given === "text" });
    return format;
  }

  const lists = new JsonLists(findings, splitDate, readMarkdown);
  const isLines = format === "jsonl" || (format !== "json" && startsJsonLines(lines));
  lists.read(isLines ? jsonLines(lines) : parseWithLines(lines.join("\n"), 1, "the file is not valid JSON"));
  const { missing } = lists.pages;
  if (missing && !allowPartial) {
    throw invalidImport(`${missing.problem}. Save all the pages as one array, or set allowPartial: true`, missing.line);
  }
  if (missing) findings.warnings.push(`Line ${missing.line}: ${missing.problem}.`);

  const memories = findings.rows.filter(({ values }) => "memory" in values && "id" in values).length;
  if (memories === 0 || (memories < findings.rows.length && !lists.isGraph)) return lists.isGraph ? "mcp" : format;
  if (memories === MEM0_DEFAULT_LIMIT && !lists.pages.isCounted) {
    findings.warnings.push("The file has exactly 20 rows, where Mem0's getAll stops unless it is given a higher topK.");
  }
  return "mem0";
}

/** Blanks the code fence and the leading comments that a pasted list comes in. The lines keep their numbers. */
function withoutWrapping(source: readonly string[], findings: Findings): string[] {
  const first = source.findIndex((line) => !/^\s*($|\/\/)/.test(line));
  const last = source.findLastIndex((line) => line.trim() !== "");
  const fences = [...source.keys()].filter((index) => FENCE.test(source[index] ?? ""));
  const isWrapped = fences[0] === first && fences.slice(1).every((index) => index === last);
  const lines = source.map((line, index) => (isWrapped && (index === first || index === fences[1]) ? "" : line));
  for (const [index, line] of lines.entries()) {
    if (!/^\s*($|\/\/)/.test(line)) break;
    if (line.trim() !== "") findings.skip(index + 1, line, "a comment");
    lines[index] = "";
  }
  return lines;
}

function startsJsonLines(lines: readonly string[]): boolean {
  const [first = "", second] = lines.map((line) => line.trim()).filter(Boolean);
  return second !== undefined && (/^\{.*\}$/s.test(first) || (/^\[\s*[{"].*\]$/s.test(first) && second[0] === "["));
}

function detectFormat(lines: readonly string[]): ListFormat {
  const [first = "", second] = lines.map((line) => line.trim()).filter(Boolean);
  if (startsJsonLines(lines)) return "jsonl";
  if (/^(\{|\[\s*(\[\s*)*([{"\]]|$))/.test(first)) return "json";

  const prose = outsideFences(lines);
  const hasBullets = prose.some((line) => BULLET.test(line.trim()));
  const hasHeadings = prose.some((line) => HEADING.test(line));
  const isNote = hasBullets || hasHeadings;
  refuseMarkup(lines, isNote);
  if (prose.some((line) => TABLE_RULE.test(line)) || /^(---|\+\+\+)$/.test(first)) return "markdown";
  const header = findHeader(prose);
  if (header && !isInProse(prose, header)) return "csv";
  // JSON under a line of prose is refused as JSON, not stored line by line as facts.
  const fencesList = !isNote && lines.some((line) => /^\[\s*([{"]|$)|"(results|memories|facts|text)":/.test(line));
  const searched = fencesList ? lines : prose.filter((line) => !isNote || !/^\s/.test(line));
  if (searched.some((line) => /^\s*((\[\s*)?\{\s*("|$)|\[\s*("|$))/.test(line))) return "json";
  if (hasHeadings) return "markdown";
  if (!hasBullets && looksTabular(prose)) return "csv";
  return [first, second ?? first].every((line) => /^"(?:[^"\\]|\\.)*"$/.test(line)) ? "jsonl" : "text";
}

function outsideFences(lines: readonly string[]): string[] {
  let isInside = false;
  return lines.map((line) => {
    const isFence = FENCE.test(line);
    if (isFence) isInside = !isInside;
    return isFence || isInside ? "" : line;
  });
}

/** What passes for a header is a bullet, stands below one, or is a lone word above one. */
function isInProse(lines: readonly string[], { index, delimiter }: { index: number; delimiter: string }): boolean {
  const next = lines[index]?.includes(delimiter) ? [] : [lines.slice(index + 1).find((line) => line.trim()) ?? ""];
  return [...lines.slice(0, index + 1), ...next].some((line) => BULLET.test(line.trim()) || /^(=+|-+)$/.test(line));
}

function jsonLines(lines: readonly string[]): JsonNode {
  const items = lines.flatMap((text, index) =>
    text.trim() === "" ? [] : parseWithLines(text, index + 1, "it is not valid JSON"),
  );
  return { value: undefined, line: 1, items };
}
