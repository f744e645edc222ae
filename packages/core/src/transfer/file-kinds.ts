// Files that people try to import, and that hold no list of facts.
import { invalidImport } from "./import-error.js";

const AS_TEXT = "Save its text as Markdown or plain text first";

/** Matched against the first bytes, read as Latin-1. */
const SIGNATURES: [beginning: string, problem: string][] = [
  ["%PDF-", `This is a PDF. ${AS_TEXT}`],
  ["{\\rtf", `This is an RTF document. ${AS_TEXT}`],
  ["PK\x03", "This is a spreadsheet, a Word document or a ZIP archive. Save it as CSV or text, or unpack it, first"],
  ["\xd0\xcf\x11\xe0", "This is a spreadsheet or a Word document. Save it as CSV or text first"],
  ["\x1f\x8b", "This file is compressed. Unpack it first"],
  ["SQLite format 3\0", "This is an SQLite database. Export its memories first"],
  ["\x89PNG", "This is a PNG image. Give the text itself"],
  ["\xff\xd8\xff", "This is a JPEG image. Give the text itself"],
  ["GIF89a", "This is a GIF image. Give the text itself"],
];

export function refuseBinary(head: Buffer): void {
  const found = SIGNATURES.find(([beginning]) => head.toString("latin1", 0, beginning.length) === beginning);
  if (found) throw invalidImport(found[1]);
}

/** Markdown may hold tags too, so a file counts as HTML by its root, or by having nothing else at its ends. */
export function refuseMarkup(lines: readonly string[], isMarkdown: boolean): void {
  const text = lines.join("\n").trim();
  const head = text.replace(/^(?:<!--[\s\S]*?-->\s*)+/, "").slice(0, 1_000);
  const isPage = /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|meta)\b/i.test(head);
  const isFragment = /^<(?:div|p|table|ul|ol|h[1-6]|section|article|main)\b/i.test(head) && text.endsWith(">");
  if (isPage || (isFragment && !isMarkdown)) throw invalidImport(`This is HTML. ${AS_TEXT}`);
  if (head.startsWith("<?xml")) throw invalidImport("This is XML. Save it as CSV, JSON or plain text first");
}
