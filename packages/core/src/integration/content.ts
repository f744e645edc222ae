import { LIMITS } from "../memory/fields.js";

/**
 * The words of a message whose content is a string or a list of parts. Images, files and reasoning are left out.
 * @experimental
 */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) return "";
  return content.flatMap(wordsOfPart).join("\n");
}

function wordsOfPart(part: unknown): string[] {
  if (typeof part === "string") return [part];
  if (typeof part !== "object" || part === null) return [];
  // LangChain's older file blocks also have the type "text", and a `source_type`. An attachment is not the user's word.
  if (!("type" in part) || part.type !== "text" || "source_type" in part) return [];
  return "text" in part && typeof part.text === "string" ? [part.text] : [];
}

const CUT = "\n[…]\n";

/** Text that `observe` accepts. A long one is usually a paste with the user's words around it, so the middle goes. */
export function storable(text: string, longest: number = LIMITS.messageLength): string {
  const half = Math.floor((longest - CUT.length) / 2);
  const short = text.length > longest ? text.slice(0, half) + CUT + text.slice(-half) : text;
  return short.replaceAll("\0", " ").replace(/\p{Surrogate}/gu, "");
}
