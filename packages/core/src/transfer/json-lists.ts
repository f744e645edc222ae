// Finds every list in a JSON document, with what the objects around it say of its rows.
import { fieldNamed, lookUp, simplify } from "./columns.js";
import type { DateSplitter } from "./date-prefix.js";
import { type Findings, isObject, type Row, type Values } from "./findings.js";
import { graphRows } from "./graph.js";
import { invalidImport } from "./import-error.js";
import { type JsonNode, valuesOf } from "./json.js";
import type { MarkdownReader } from "./markdown.js";
import { isConversation } from "./messages.js";
import { PAGE_KEYS, Pages } from "./pages.js";
import { ENDED } from "./standing.js";
import { givesMeaning, wordsOfName } from "./titles.js";

const FACT_LISTS = ["results", "memories", "facts", "items", "data"];
/** These say nothing of what their rows mean. Any other key is its list's title. */
const WRAPPERS = [
  ...FACT_LISTS,
  ...[
    "entries",
    "records",
    "rows",
    "pages",
    "users",
    "entities",
    "relations",
    "edges",
    "conversations",
    "sessions",
    "value",
    "payload",
  ],
];
const INHERITED = ["userId", "agentId", "sessionId", "at", "tags"];

interface Surroundings extends Pick<Row, "isEnded"> {
  outer: Values;
  titles: string[];
  /** The simplified key that the value stands under. */
  key: string;
  /** It is where facts belong, so what is none is an error. Elsewhere it is skipped. */
  holdsFacts: boolean;
}

export class JsonLists {
  readonly pages = new Pages();
  isGraph = false;

  constructor(
    readonly findings: Findings,
    readonly splitDate: DateSplitter,
    readonly readMarkdown: MarkdownReader,
  ) {}

  read(node: JsonNode, around: Surroundings = { outer: {}, titles: [], key: "", holdsFacts: true }): void {
    const { value, line, items, members } = node;
    if (items) this.#list(items, around);
    else if (members) this.#object(node, around);
    else if (typeof value === "string") {
      const { text, at } = this.splitDate(value, line);
      this.#add({ values: { text, ...(at && { at }) }, line }, around);
    } else if (around.holdsFacts) throw invalidImport('a fact must be a string, or an object with a "text" key', line);
    else this.#skip(node, around.key);
  }

  #list(items: JsonNode[], around: Surroundings): void {
    const rows = items.map((item) => ({ values: valuesOf(item), line: item.line, outer: around.outer }));
    if (isConversation(rows, around.key)) this.findings.conversations.push(rows);
    else if (!around.holdsFacts && items.length > 0 && items.every(({ value }) => typeof value === "number")) {
      this.#skip({ value: items.map(({ value }) => value), line: items[0]?.line ?? 1 }, around.key);
    } else for (const item of items) this.read(item, around);
  }

  #object(node: JsonNode, around: Surroundings): void {
    const { line, members = [] } = node;
    const values = valuesOf(node);
    const isNested = ([, member]: [string, JsonNode]): boolean => Boolean(member.items ?? member.members);
    const hasText = members.some((member) => fieldNamed(member[0]) === "text" && !isNested(member));
    const graph = hasText ? undefined : graphRows(node);
    if (graph) {
      this.isGraph = true;
      for (const row of graph) this.#add(row, around);
    } else if (hasText) {
      const lists = members.filter(([key, { items }]) => items && FACT_LISTS.includes(simplify(key)));
      const own = Object.entries(values).filter(([key]) => !lists.some(([listKey]) => listKey === key));
      // An object that names its user needs no key above it to say whose it is.
      const titles = lookUp({ ...around.outer, ...values }, ["userid", "user"]) ? [] : around.titles;
      this.#add({ values: Object.fromEntries(own), line }, { ...around, titles });
      for (const [key, list] of lists) this.read(list, inside(key, { ...around, outer: outerOf(values, around) }));
    } else if (typeof values.conversations_memory === "string") this.#claudeExport(node, around);
    else if (members.some((member) => isNested(member) && !describesRows(member[0]))) this.#container(node, around);
    else if (around.holdsFacts && around.key !== "users") this.#add({ values, line }, around);
    else this.#skip(node, around.key);
  }

  #container(node: JsonNode, around: Surroundings): void {
    const values = valuesOf(node);
    const outer = outerOf(values, around);
    const members = (node.members ?? []).filter(([key]) => !describesRows(key));
    const lists = members.flatMap(([key, { items }]) => (items && FACT_LISTS.includes(simplify(key)) ? [items] : []));
    const counted = lists.length > 0 ? lists : members.flatMap(([, { items }]) => (items ? [items] : []));
    if (counted.length > 0) this.pages.add(values, counted.flat().length, node.line);
    for (const [key, member] of members) {
      const isUser = around.key === "users" && outer.userId === undefined && !WRAPPERS.includes(simplify(key));
      if (!member.items && !member.members) {
        if (member.value !== null && member.value !== outer.userId) this.#skip(member, key);
      } else if (isUser) this.read(member, { ...around, key: "", outer: { ...outer, userId: key } });
      else this.read(member, inside(key, { ...around, outer }));
    }
  }

  /** Claude's `memories.json` holds Markdown: one text for the chats, and one for each project. */
  #claudeExport({ members = [] }: JsonNode, around: Surroundings): void {
    const { findings, splitDate } = this;
    const texts = members.flatMap(([key, node]): [string | undefined, JsonNode][] => {
      if (key === "conversations_memory") return [[undefined, node]];
      if (key === "project_memories" && node.members) return node.members;
      this.#skip(node, key);
      return [];
    });
    for (const [project, { value, line }] of texts) {
      const [rowsBefore, skippedBefore] = [findings.rows.length, findings.skipped.length];
      this.readMarkdown(String(value ?? "").split(/\r?\n/), { findings, splitDate });
      for (const skip of findings.skipped.slice(skippedBefore)) skip.line = line;
      for (const row of findings.rows.splice(rowsBefore)) this.#add({ subject: project, ...row, line }, around);
    }
  }

  #add(row: Row, { outer, titles, isEnded }: Surroundings): void {
    this.findings.rows.push({
      ...row,
      outer: { ...outer, ...row.outer },
      titles: [...titles, ...(row.titles ?? [])],
      isEnded: isEnded || row.isEnded,
    });
  }

  #skip({ value, line }: JsonNode, key: string): void {
    this.findings.skip(line, `${key && `${key}: `}${JSON.stringify(value)}`, "not a list of facts or messages");
  }
}

function describesRows(key: string): boolean {
  const field = fieldNamed(key);
  return [...PAGE_KEYS, "filters", "meta"].includes(simplify(key)) || [...INHERITED, "metadata"].includes(field ?? "");
}

/** What an object says of the rows inside it, by field. */
function outerOf(values: Values, { outer, key }: Surroundings): Values {
  const sources = [lookUp(values, ["filters"]), lookUp(values, ["metadata", "meta"]), values].filter(isObject);
  const own = sources.flatMap(Object.entries).flatMap(([name, value]): [string, unknown][] => {
    const field = fieldNamed(name) ?? "";
    const isOwner = field === "userId" && isObject(value);
    // An owner that cannot be read is passed on as it is, to be refused, so that its rows never go to another.
    const given = isOwner ? (lookUp(value, ["userid", "id"]) ?? value) : value;
    return INHERITED.includes(field) && given !== null && given !== "" ? [[field, given]] : [];
  });
  const listedUser = key === "users" && values.id !== undefined ? { userId: values.id } : {};
  return { ...outer, ...listedUser, ...Object.fromEntries(own) };
}

function inside(name: string, around: Surroundings): Surroundings {
  const key = simplify(name);
  const words = wordsOfName(name);
  const isEnded = ENDED.includes(key.replace(/(?:memories|facts|items)$/, ""));
  const isTitle = !WRAPPERS.includes(key) && !isEnded && givesMeaning(words);
  return {
    outer: around.outer,
    titles: isTitle ? [...around.titles, words] : around.titles,
    key,
    holdsFacts: around.holdsFacts && FACT_LISTS.includes(key),
    isEnded: around.isEnded || isEnded,
  };
}
