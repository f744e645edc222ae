// The statements in a Markdown paragraph, which may be wrapped prose or one fact a line.
import type { MarkdownIt } from "markdown-it";
import { hasDatePrefix } from "./date-prefix.js";

export const BULLET = /^(?:[-*+•–]|\d{1,6}[.)])\s+/;
const SENTENCE_END = /[.!?。][)"'”’*_`]*$/;
/** A line this long may have been wrapped, and one half as long again probably was. */
const MAY_BE_WRAPPED = 40;
const LIKELY_WRAPPED = 60;

export interface Line {
  text: string;
  line: number;
  /** It is indented under a bullet. */
  hangs: boolean;
}

export const endsSentence = (text: string): boolean => SENTENCE_END.test(text.slice(-10));
const startsSmall = (text: string): boolean => /^\p{Ll}/u.test(text);

/** Joins each line to the one whose statement it carries on. */
export function unwrap(lines: readonly Line[], mayBeProse: boolean): Line[] {
  const isProse = /[.!?。:]\W{0,3}$/.test(lines.at(-1)?.text.slice(-10) ?? "");
  const statements: Line[] = [];
  let opensSmall = false;
  const carriesOn = (before: string, { text, hangs }: Line): boolean => {
    if (BULLET.test(text) || hasDatePrefix(text)) return false;
    if (hangs) return true;
    if (!mayBeProse || endsSentence(before) || /:\**$/.test(before.slice(-3))) return false;
    if (isProse && before.length >= LIKELY_WRAPPED) return true;
    return startsSmall(text) && !opensSmall && (isProse || before.length >= MAY_BE_WRAPPED);
  };
  for (const [index, line] of lines.entries()) {
    const open = statements.at(-1);
    if (open && carriesOn(lines[index - 1]?.text ?? "", line)) open.text += ` ${line.text}`;
    else {
      statements.push({ ...line, text: line.text.replace(BULLET, "") });
      opensSmall = startsSmall(line.text);
    }
  }
  return statements;
}

/** Drops bold and comments, and spells links out. Other marks stay: `__init__` and `2*3*4` are not emphasis. */
export function inlineText(parser: MarkdownIt, source: string): string {
  let text = "";
  let target = "";
  for (const token of parser.parseInline(source, {})[0]?.children ?? []) {
    const { type, markup, content } = token;
    if (type === "link_open") target = markup === "autolink" ? "" : ` (${token.attrGet("href")})`;
    else if (type === "link_close") text += target;
    else if (type === "image") text += `${content} (${token.attrGet("src")})`;
    else if (type === "code_inline") text += markup + content + markup;
    else if (type === "html_inline") text += content.startsWith("<!--") ? "" : content.replace(/^<br\s*\/?>$/i, " ");
    else if (token.nesting !== 0) text += markup === "**" ? "" : markup;
    else text += content;
  }
  return text.trim();
}
