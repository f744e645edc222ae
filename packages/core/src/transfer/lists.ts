// Plain lists of facts, in any of the forms that people keep them in.
import { type MemberNode, parse as parseWithLines } from "@humanwhocodes/momoa";
import type { ImportResult } from "../memory/api.js";
import type { Row } from "./columns.js";
import { findHeader, looksTabular, readCsv } from "./csv.js";
import { atLine, invalidImport } from "./import-error.js";

export type ListFormat = Exclude<ImportResult["format"], "mnemos">;

const LIST_KEYS = ["results", "memories", "facts", "items", "data"];
const BULLET = /^(?:[-*•–]|\d{1,6}[.)])\s+/;

export async function readList(
  source: readonly string[],
  given?: ListFormat,
): Promise<{ format: ListFormat; rows: Row[] }> {
  const lines = withoutWrapping(source);
  const format = given ?? detectFormat(lines);
  if (format === "text") return { format, rows: readText(lines) };
  if (format === "csv") return { format, rows: await readCsv(lines) };
  if (format === "jsonl") return { format, rows: readJsonLines(lines) };
  const rows = readJson(lines.join("\n"));
  const isMem0 = rows.length > 0 && rows.every(({ values }) => "memory" in values && "id" in values);
  return { format: isMem0 ? "mem0" : format, rows };
}

/** Blanks the code fence and the leading comments that a pasted list comes in. The lines keep their numbers. */
function withoutWrapping(lines: readonly string[]): string[] {
  const first = lines.findIndex((line) => !/^\s*($|\/\/|```)/.test(line));
  const last = lines.findLastIndex((line) => !/^\s*(```\s*)?$/.test(line));
  return lines.map((line, index) => (index < first || index > last ? "" : line));
}

function detectFormat(lines: readonly string[]): ListFormat {
  const [first = "", second] = lines.map((line) => line.trim()).filter(Boolean);
  if (/^\{.*\}$/.test(first) && second !== undefined) return "jsonl";
  if (/^(\{|\[\s*([{"\]]|$))/.test(first)) return "json";
  if (findHeader(lines)) return "csv";
  // JSON under a line of prose is refused as JSON, not stored line by line as facts.
  if (lines.some((line) => /^\s*(\[?\s*\{\s*("|$)|\[\s*("|$))/.test(line))) return "json";
  if (looksTabular(lines)) return "csv";
  return [first, second ?? first].every((line) => /^"(?:[^"\\]|\\.)*"$/.test(line)) ? "jsonl" : "text";
}

/** One fact a line, less bullets and numbers. A Markdown heading, or a line that ends in a colon, is a title. */
function readText(lines: readonly string[]): Row[] {
  return lines.flatMap((line, index) => {
    const text = line.trim();
    if (/^$|^#+\s|:$|^[-=*_]{3,}$/.test(text)) return [];
    return { values: { text: text.replace(BULLET, "") }, line: () => index + 1 };
  });
}

function readJsonLines(lines: readonly string[]): Row[] {
  return lines.flatMap((text, index) => {
    const line = (): number => index + 1;
    return text.trim() === ""
      ? []
      : toRow(
          atLine(line, (): unknown => JSON.parse(text)),
          line,
        );
  });
}

function readJson(source: string): Row[] {
  let document: unknown;
  try {
    document = JSON.parse(source);
  } catch (error) {
    throw invalidImport("the file is not valid JSON", lineInJson(source), error);
  }
  const key = isObject(document) ? LIST_KEYS.find((name) => Array.isArray(document[name])) : undefined;
  const list = key && isObject(document) ? document[key] : document;
  if (!Array.isArray(list)) return [toRow(list, () => 1)];
  return list.map((item, index) => toRow(item, () => lineInJson(source, key, index)));
}

/** The line of a list's item, or of the syntax error if there is one. `JSON.parse` tells neither. */
function lineInJson(source: string, key?: string, index = 0): number {
  try {
    const { body } = parseWithLines(source);
    const isList = ({ name }: MemberNode): boolean => name.type === "String" && name.value === key;
    const list = body.type === "Object" ? body.members.findLast(isList)?.value : body;
    return (list?.type === "Array" && list.elements[index]?.loc.start.line) || 1;
  } catch (error) {
    return isObject(error) && typeof error.line === "number" ? error.line : 1;
  }
}

function toRow(item: unknown, line: () => number): Row {
  if (typeof item === "string") return { values: { text: item }, line };
  if (isObject(item)) return { values: item, line };
  throw invalidImport('a fact must be a string, or an object with a "text" key', line());
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
