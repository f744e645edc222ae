// Mastra's working memory is a second profile in the same prompt. Its fields are labelled there when Mnemos knows
// better. They keep their values, since the model writes the whole of it back and the label may be wrong.
import { mapText, type Prompt } from "./prompt.js";

/** It stands in the instructions, or is a state signal, which has the user's role. */
const SECTIONS = {
  system: /(<working_memory_data>)((?:(?!<\/?working_memory_data>)[\s\S])*)(<\/working_memory_data>)/,
  user: /^(<working-memory[^<>]*>)([\s\S]*)(<\/working-memory>)$/,
};
/** A line such as `- **Location**: Oslo`, which in a signal may be part of a diff. */
const FIELD = /^([-+*\s]*([^-+\s:*#<][^:*#<\n]{0,59})(?:\*\*:|:\*\*|:)[ \t]+)(\S.*)$/;
const LABEL = "(earlier, no longer current: ";
const MOST_FIELDS = 50;
const LONGEST_VALUE = 200;

type Rewrite = (name: string, value: string) => string;

/** Each filled field, as `Name: value`. */
export function workingMemoryFields(prompt: Prompt): string[] {
  const fields = new Set<string>();
  rewriteFields(prompt, (name, value) => {
    const field = `${name}: ${value}`;
    const isReadable =
      value.trim() !== "" && value.length <= LONGEST_VALUE && field.isWellFormed() && !field.includes("\0");
    if (isReadable && !value.startsWith(LABEL)) fields.add(field);
    return value;
  });
  return [...fields].slice(0, MOST_FIELDS);
}

export function markOutdated(prompt: Prompt, outdated: readonly string[]): Prompt {
  if (outdated.length === 0) return prompt;
  return rewriteFields(prompt, (name, value) => (outdated.includes(`${name}: ${value}`) ? `${LABEL}${value})` : value));
}

function rewriteFields(prompt: Prompt, rewrite: Rewrite): Prompt {
  const inSection = (_all: string, opening: string, data: string, closing: string) =>
    opening + (rewriteJson(data, rewrite) ?? rewriteLines(data, rewrite)) + closing;
  return mapText(prompt, (text, role) => text.replace(SECTIONS[role], inSection));
}

function rewriteLines(data: string, rewrite: Rewrite): string {
  const inLine = (_all: string, lead: string, name: string, value: string) => lead + rewrite(name.trim(), value);
  return data
    .split("\n")
    .map((line) => (line.length > 2 * LONGEST_VALUE ? line : line.trimEnd().replace(FIELD, inLine)))
    .join("\n");
}

/** `undefined` if the data is a template's text instead of a schema's JSON. */
function rewriteJson(data: string, rewrite: Rewrite): string | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(data);
  } catch {
    return undefined;
  }
  const walk = (value: unknown, path: string[]): unknown => {
    if (Array.isArray(value)) return value.map((item) => walk(item, path));
    if (typeof value === "object" && value !== null) {
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, walk(inner, [...path, key])]));
    }
    if (typeof value !== "string" && typeof value !== "number") return value;
    const rewritten = rewrite(
      path
        .join(" ")
        .replace(/([a-z])([A-Z])/g, "$1 $2")
        .slice(0, LONGEST_VALUE),
      String(value),
    );
    return rewritten === String(value) ? value : rewritten;
  };
  return `\n${JSON.stringify(walk(parsed, []))}\n`;
}
