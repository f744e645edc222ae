// JSON with the line of each value, and with every digit of a long id. `JSON.parse` gives neither.
import { parse, type ValueNode } from "@humanwhocodes/momoa";
import { isObject, type Values } from "./findings.js";
import { invalidImport } from "./import-error.js";

export interface JsonNode {
  value: unknown;
  line: number;
  /** An array's items. */
  items?: JsonNode[];
  /** An object's members, a repeated key included. */
  members?: [key: string, node: JsonNode][];
}

export function parseWithLines(source: string, firstLine: number, problem: string): JsonNode {
  const toNode = (node: ValueNode): JsonNode => {
    const line = firstLine + node.loc.start.line - 1;
    if (node.type === "Array") {
      const items = node.elements.map(({ value }) => toNode(value));
      return { value: items.map(({ value }) => value), line, items };
    }
    if (node.type === "Object") {
      const members = node.members.map(({ name, value }): [string, JsonNode] => [
        name.type === "String" ? name.value : name.name,
        toNode(value),
      ]);
      return { value: Object.fromEntries(members.map(([key, { value }]) => [key, value])), line, members };
    }
    if (node.type === "Number" && Math.abs(node.value) > Number.MAX_SAFE_INTEGER) {
      return { value: source.slice(node.loc.start.offset, node.loc.end.offset), line };
    }
    return { value: "value" in node ? node.value : null, line };
  };
  try {
    return toNode(parse(source).body);
  } catch (error) {
    if (error instanceof RangeError) throw invalidImport("the JSON is nested too deeply to be read", firstLine, error);
    const line = isObject(error) && typeof error.line === "number" ? error.line : 1;
    const detail = error instanceof Error ? error.message.replace(/\.? \(\d+:(\d+)\)$/, " in column $1") : "";
    throw invalidImport(`${problem} (${detail})`, firstLine + line - 1, error);
  }
}

export const valuesOf = ({ value }: JsonNode): Values => (isObject(value) ? value : {});
