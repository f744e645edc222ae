import { parseWithLines } from "./json.js";

// Each of these reads a cell's usual spellings, and passes anything else on for the schema to refuse.
export function asText(value: unknown): unknown {
  return typeof value === "number" ? String(value) : value;
}

export function asKeyword(value: unknown): unknown {
  return typeof value === "string"
    ? value
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, "-")
    : value;
}

export function asList(value: unknown): unknown {
  const given = fromJson(value);
  return typeof given === "string"
    ? given
        .split(/[,;|]/)
        .map((tag) => tag.trim())
        .filter(Boolean)
    : given;
}

export function asFraction(value: unknown): unknown {
  const [, digits, percent] =
    (typeof value === "string" && /^((?:\d*[.,])?\d+(?:e[+-]?\d+)?)\s*(%)?$/i.exec(value.trim())) || [];
  return digits === undefined ? value : Number(digits.replace(",", ".")) / (percent ? 100 : 1);
}

export function fromJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^[[{]/.test(value)) return value;
  // A syntax error is to have the row's line, so it is raised here first.
  JSON.parse(value);
  return parseWithLines(value, 1, "it is not valid JSON").value;
}
