// The knowledge graph of the MCP memory server, and Mem0's relations.
import { lookUp } from "./columns.js";
import type { Row } from "./findings.js";
import { invalidImport } from "./import-error.js";
import { type JsonNode, valuesOf } from "./json.js";
import { wordsOfName } from "./titles.js";

/** `undefined` if the object is neither an entity nor a relation. */
export function graphRows(node: JsonNode): Row[] | undefined {
  const values = valuesOf(node);
  const { name, entityType } = values;
  const about = Object.entries(values).filter(([key]) => !/^(?:type|name|observations|from|to)$/.test(key));
  const rest = Object.fromEntries(about);
  const observations = node.members?.find(([key]) => key === "observations")?.[1].items;
  if (observations && (values.type === "entity" || entityType) && (typeof name !== "string" || name.trim() === "")) {
    throw invalidImport('the entity has no name. Give it a "name" value', node.line);
  }
  if (typeof name === "string" && (observations || typeof entityType === "string")) {
    const outer = { ...rest, entity: name };
    if (!observations?.length)
      return [{ values: { ...outer, text: entityType ?? name }, line: node.line, titles: [name] }];
    return observations.map((observation) => {
      const { value, line } = observation;
      const own = observation.members ? valuesOf(observation) : { text: value };
      const namesIt = typeof value === "string" && value.startsWith(`${name} `);
      return { values: { ...outer, ...own }, line, ...(namesIt ? { subject: name } : { titles: [name] }) };
    });
  }
  const from = lookUp(values, ["from", "source"]);
  const relation = lookUp(values, ["relationtype", "relationship", "relation"]);
  const to = lookUp(values, ["to", "target", "destination"]);
  if (typeof from !== "string" || typeof relation !== "string" || typeof to !== "string") return undefined;
  return [{ values: { ...rest, text: `${from} ${wordsOfName(relation)} ${to}` }, line: node.line, subject: from }];
}
