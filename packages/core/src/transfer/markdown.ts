// Markdown and plain text. Each item takes with it the headings and lead-ins that it stands under.
import { stripVTControlCharacters } from "node:util";
import type { MarkdownIt, Token } from "markdown-it";
import { type DateSplitter, hasDatePrefix } from "./date-prefix.js";
import type { Findings, Row } from "./findings.js";
import { invalidImport } from "./import-error.js";
import { BULLET, endsSentence, inlineText, type Line, unwrap } from "./markdown-lines.js";
import { readTable } from "./markdown-table.js";
import { givesMeaning } from "./titles.js";

const MAX_NESTING = 100;
const BOLD_HEADING_LEVEL = 7;
const WORDS_IN_A_LABEL = 4;
/** One that is never closed hides the rest. */
const HIDDEN_HTML = /<!--.*?(?:-->|$)|<(?:script|style)[\s>].*?(?:<\/(?:script|style)>|$)/gis;

interface Block {
  token: Token;
  children: Block[];
  line: number;
}

interface Title {
  text: string;
  at?: string;
  line: number;
  above: Title[];
  /** It says something by itself, should nothing stand under it. */
  isStatement: boolean;
  isUsed: boolean;
}

interface Reading {
  findings: Findings;
  splitDate: DateSplitter;
  /** Lines with no bullet are never joined. */
  isLineByLine?: boolean;
}

export type MarkdownReader = (lines: readonly string[], reading: Reading) => void;

export async function markdownReader(): Promise<MarkdownReader> {
  const { default: create } = await import("markdown-it");
  const parser = (html: boolean): MarkdownIt => {
    // These rules would change a Windows path, or take "[2025-03-02]: Moved" for a link's definition.
    const made = create({ html, maxNesting: MAX_NESTING }).disable(["escape", "entity", "reference"]);
    return Object.assign(made, { normalizeLink: (url: string) => url, normalizeLinkText: (url: string) => url });
  };
  const parsers = { withHtml: parser(true), plain: parser(false) };
  return (lines, reading) => new Outline(parsers, withoutFrontMatter(lines, reading.findings), reading).read();
}

function withoutFrontMatter(lines: readonly string[], findings: Findings): string[] {
  const start = lines.findIndex((line) => line.trim() !== "");
  const rule = lines[start]?.trim() ?? "";
  const opens = /^(?:---|\+\+\+)$/.test(rule) && /^[\w-]+\s*[:=]/.test(lines[start + 1] ?? "");
  const end = opens ? lines.findIndex((line, index) => index > start && line.trim() === rule) : -1;
  if (end >= 0) findings.skip(start + 1, lines.slice(start + 1, end).join("\n"), "front matter");
  return lines.map((line, index) => (index <= end ? "" : asTyped(line)));
}

/** Undoes what copying from a page or a terminal does to a line's layout. */
function asTyped(line: string): string {
  return stripVTControlCharacters(line)
    .replace(/^[\s#*+\d.)-]+/, (marks) => marks.replaceAll("\u00a0", " "))
    .replace(/^(\s*)[•◦▪‣–]\s+/, "$1- ");
}

const typeOf = (block: Block | undefined): string => block?.token.type.replace(/_open$/, "") ?? "";
const isList = (block: Block | undefined): boolean => typeOf(block).endsWith("_list");
const contentOf = (block: Block): string => block.children[0]?.token.content ?? "";
const isLabel = (text: string): boolean => text.split(" ").length <= WORDS_IN_A_LABEL;

class Outline {
  readonly #titles: Title[] = [];
  readonly #rows: Row[] = [];
  #headings: { level: number; title: Title }[] = [];

  constructor(
    readonly parsers: { withHtml: MarkdownIt; plain: MarkdownIt },
    readonly source: readonly string[],
    readonly reading: Reading,
  ) {}

  read(): void {
    const { findings } = this.reading;
    this.#blocks(this.#withoutChat(this.#parse(this.source.join("\n"), 1)), []);
    for (const { text, at, line, above, isStatement, isUsed } of this.#titles) {
      if (!isUsed && isStatement) this.#add({ values: { text, ...(at && { at }) }, line }, above);
    }
    for (const { line, isUsed, isStatement } of this.#titles) {
      if (!isUsed && !isStatement) findings.skip(line, this.source[line - 1] ?? "", "a title with no fact under it");
    }
    for (const row of this.#rows.sort((a, b) => a.line - b.line)) findings.rows.push(row);
  }

  #parse(text: string, firstLine: number, parser = this.parsers.withHtml): Block[] {
    const top: Block[] = [];
    const open = [top];
    for (const token of parser.parse(text, {})) {
      const block: Block = { token, children: [], line: firstLine + (token.map?.[0] ?? 0) };
      if (open.length >= MAX_NESTING) throw invalidImport("the list is nested too deeply to be read", block.line);
      if (token.nesting < 0) open.pop();
      else open.at(-1)?.push(block);
      if (token.nesting > 0) open.push(block.children);
    }
    return top;
  }

  /** A chat model hands over its memories as dated lines in one fence, with a remark before and after. */
  #withoutChat(blocks: Block[]): Block[] {
    const [fence, ...others] = blocks.filter((block) => typeOf(block) !== "paragraph");
    const lines = typeOf(fence) === "fence" && others.length === 0 ? fence?.token.content.split("\n") : undefined;
    // A log's lines have the time of day too.
    const isMemory = (line: string): boolean =>
      hasDatePrefix(line.trim().replace(BULLET, "")) && !/^.{0,16}\d:\d\d/.test(line);
    if (!fence || !lines?.some(isMemory)) return blocks;
    for (const block of blocks) {
      if (block !== fence) this.reading.findings.skip(block.line, contentOf(block), "a remark around the pasted list");
    }
    return this.#parse(fence.token.content, fence.line + 1);
  }

  #blocks(blocks: readonly Block[], leads: Title[]): void {
    // A lead-in that still waits for what it introduces.
    let lead: Title | undefined;
    for (const [index, block] of blocks.entries()) {
      const under = lead ? [...leads, lead] : leads;
      const type = typeOf(block);
      if (type === "hr") continue;
      if (type === "paragraph" || this.#isRuledOff(block)) {
        lead = this.#paragraph(this.#linesOf(block, false), leads, { lead, next: blocks[index + 1] });
        continue;
      }
      lead = undefined;
      if (type === "heading") this.#heading(Number(block.token.tag.slice(1)), contentOf(block), block.line, false);
      else if (isList(block)) this.#list(block, under);
      else if (type === "table") this.#table(block, under);
      else if (type === "blockquote") this.#blocks(block.children, under);
      else if (type === "html_block") this.#html(block, under);
      else if (type === "code_block" && this.#isMerelyIndented(block)) this.#dedented(block, under);
      else this.reading.findings.skip(block.line, block.token.content, "a code block");
    }
  }

  /** Lines above `---` are a heading to Markdown, where people mean a rule between facts. */
  #isRuledOff(block: Block): boolean {
    if (typeOf(block) !== "heading" || block.token.markup.startsWith("#")) return false;
    const text = contentOf(block);
    return text.includes("\n") || endsSentence(text) || this.source[block.line]?.trim() === "---";
  }

  #isMerelyIndented({ token }: Block): boolean {
    return this.#headings.length === 0 || BULLET.test(token.content.trimStart());
  }

  #dedented({ token, line }: Block, leads: Title[]): void {
    const indent = token.content.search(/\S/);
    this.#blocks(this.#parse(token.content.replace(new RegExp(`^[ \\t]{0,${indent}}`, "gm"), ""), line), leads);
  }

  /** Tags such as `<details>` or `<rules>` wrap Markdown, which is read. */
  #html({ token, line }: Block, leads: Title[]): void {
    let [start, counted] = [line, 0];
    const inner = token.content
      .replace(HIDDEN_HTML, (hidden, offset: number) => {
        start += token.content.slice(counted, offset).split("\n").length - 1;
        counted = offset;
        this.reading.findings.skip(start, hidden, "a comment or script");
        return hidden.replace(/[^\n]/g, "");
      })
      .replace(/<summary>([^<]*)<\/summary>|^[ \t]*<(?!details|div|p>|ul|ol|br|hr)([a-z_-]+)>$/gim, "$1$2:")
      .replace(/<\/?[a-z][\w-]*(?:\s[^<>\n]*)?\/?>/gi, "");
    this.#blocks(this.#parse(inner, line, this.parsers.plain), leads);
  }

  #linesOf(block: Block, isInItem: boolean): Line[] {
    return contentOf(block)
      .split("\n")
      .map((text, n) => {
        const line = block.line + n;
        return { text: text.trim(), line, hangs: isInItem && /^(?:> ?)*\s/.test(this.source[line - 1] ?? "") };
      });
  }

  /** Returns the lead-in that the paragraph ends in, if any. */
  #paragraph(lines: Line[], leads: Title[], around: { lead?: Title; next?: Block; isItem?: boolean }) {
    const { next, isItem } = around;
    let { lead } = around;
    const statements = unwrap(lines, !this.reading.isLineByLine);
    for (const [index, { text: source, line }] of statements.entries()) {
      const text = this.#inline(source);
      if (text === "" || /^<\/[\w-]+>$/.test(text)) continue;
      const isAlone = index === statements.length - 1 && (isItem || index === 0 || isLabel(text));
      const opensList = isAlone && (isList(next) || typeOf(next) === "table");
      const pointsAhead = !endsSentence(text) || /\b(?:following|these|below)\b/i.test(text);
      if (leads.length === 0 && !isItem && /^\*\*[^*]+\*\*$/.test(source) && isLabel(text) && !endsSentence(text)) {
        this.#heading(BOLD_HEADING_LEVEL, source, line, !text.endsWith(":"));
        lead = undefined;
      } else if (/[:：]$/.test(text) || (opensList && (isItem || (pointsAhead && !hasDatePrefix(text))))) {
        const above = lead && !lead.isUsed ? [...leads, lead] : leads;
        lead = this.#title(text, line, this.#path(above), !isLabel(text) || !/[:：]$/.test(text));
      } else this.#item(text, line, lead ? [...leads, lead] : leads);
    }
    return lead?.isUsed ? undefined : lead;
  }

  #list({ children: items }: Block, leads: Title[]): void {
    // A bullet such as "Allergies:" with nothing under it introduces the bullets after it.
    let label: Title | undefined;
    for (const { children } of items) {
      const found = children.findIndex((child) => typeOf(child) !== "paragraph" && !this.#isRuledOff(child));
      const own = found < 0 ? children : children.slice(0, found);
      const rest = children.slice(own.length);
      const lines = own.flatMap((paragraph) => this.#linesOf(paragraph, true));
      if (lines.length === 1 && /:\**$/.test(lines[0]?.text ?? "")) label = undefined;
      const under = label ? [...leads, label] : leads;
      const lead = this.#paragraph(lines, under, { next: rest[0], isItem: true });
      if (rest.length === 0) label = lead ?? label;
      this.#blocks(rest, lead ? [...under, lead] : under);
    }
  }

  #table({ children }: Block, leads: Title[]): void {
    const [header, ...rows] = children
      .flatMap((part) => part.children)
      .map(({ children: cells, line }) => ({
        cells: cells.map((cell) => this.#inline(contentOf(cell))),
        line,
        source: this.source[line - 1] ?? "",
      }));
    for (const row of readTable(header?.cells ?? [], rows)) this.#add(row, this.#path(leads));
  }

  #heading(level: number, source: string, line: number, isStatement: boolean): void {
    this.#headings = this.#headings.filter((heading) => heading.level < level);
    this.#headings.push({ level, title: this.#title(this.#inline(source), line, this.#path([]), isStatement) });
  }

  #title(written: string, line: number, above: Title[], isStatement: boolean): Title {
    const { text, at } = this.reading.splitDate(written, line);
    const title = { text: text.replace(/\s?[.:：]$/, ""), at, line, above, isStatement, isUsed: false };
    this.#titles.push(title);
    return title;
  }

  /** Every title that applies here, outermost first. */
  #path(leads: readonly Title[]): Title[] {
    const innermost = leads.at(-1) ?? this.#headings.at(-1)?.title;
    return innermost ? [...innermost.above, innermost] : [];
  }

  #item(written: string, line: number, leads: Title[]): void {
    const { text, at } = this.reading.splitDate(written, line);
    const [, struck] = /^~~([^~]+)~~$/.exec(text) ?? [];
    if (!/[\p{L}\p{N}\p{So}]/u.test(text)) this.reading.findings.skip(line, written, "no words");
    else this.#add({ values: { text: struck ?? text, ...(at && { at }) }, line, isEnded: !!struck }, this.#path(leads));
  }

  #add(row: Row, path: readonly Title[]): void {
    for (const title of path) title.isUsed = true;
    const at = path.findLast((title) => title.at)?.at;
    this.#rows.push({ ...row, outer: at ? { at } : {}, titles: path.map(({ text }) => text).filter(givesMeaning) });
  }

  #inline(source: string): string {
    return inlineText(this.parsers.withHtml, source);
  }
}
