// Plain lists of facts, in any of the forms that people keep them in.
import { findNodeAtLocation, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { ImportResult } from "../memory/api.js";
import type { Row } from "./columns.js";
import { findHeader, looksTabular, readCsv } from "./csv.js";
import { atLine, invalidImport } from "./import-error.js";

export type ListFormat = Exclude<ImportResult["format"], "mnemos">;

const LIST_KEYS = ["results", "memories", "facts", "items", "data"];
const BULLET = /^(?:[-*•–]|\d{1,6}[.)])\s+/;

export async function readList(
  lines: readonly string[],
  given?: ListFormat,
): Promise<{ format: ListFormat; rows: Row[] }> {
  const format = given ?? detectFormat(lines);
  if (format === "text") return { format, rows: readText(lines) };
  if (format === "csv") return { format, rows: await readCsv(lines) };
  if (format === "jsonl") return { format, rows: readJsonLines(lines) };
  const rows = readJson(lines.join("\n"));
  const isMem0 = rows.length > 0 && rows.every(({ values }) => "memory" in values && "id" in values);
  return { format: isMem0 ? "mem0" : format, rows };
}

function detectFormat(lines: readonly string[]): ListFormat {
  const [first = "", second] = lines.map((line) => line.trim()).filter(Boolean);
  if (/^\{.*\}$/.test(first) && second !== undefined) return "jsonl";
  if (/^(\{|\[\s*([{"\]]|$))/.test(first)) return "json";
  if (findHeader(lines) || looksTabular(lines)) return "csv";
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
  const lineAt = (offset = 0): number => source.slice(0, offset).split("\n").length;
  let document: unknown;
  try {
    document = JSON.parse(source);
  } catch (error) {
    const faults: ParseError[] = [];
    parseTree(source, faults, { disallowComments: true });
    const [fault] = faults;
    const kind = fault ? ` (${printParseErrorCode(fault.error)})` : "";
    throw invalidImport(`the file is not valid JSON${kind}`, lineAt(fault?.offset), error);
  }
  const key = isObject(document) ? LIST_KEYS.find((name) => Array.isArray(document[name])) : undefined;
  const list = key && isObject(document) ? document[key] : document;
  if (!Array.isArray(list)) return [toRow(list, () => 1)];
  return list.map((item, index) =>
    toRow(item, () => {
      const tree = parseTree(source);
      return lineAt(tree && findNodeAtLocation(tree, key ? [key, index] : [index])?.offset);
    }),
  );
}

function toRow(item: unknown, line: () => number): Row {
  if (typeof item === "string") return { values: { text: item }, line };
  if (isObject(item)) return { values: item, line };
  throw invalidImport('a fact must be a string, or an object with a "text" key', line());
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
