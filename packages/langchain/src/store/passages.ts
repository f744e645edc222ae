// Which texts of a value go to memory, and what is left of the value once some are no longer true.
import type { FoundItem, ItemPassage } from "@mnemos/core";
import { isPlainObject, type Value } from "./codec.js";

type Place = (string | number)[];
type Node = { place: Place; value: unknown };

/** Beside one of these, the other fields are labels such as a source or a type. */
const TEXT_FIELDS = ["text", "content", "memory", "data", "fact"];
/** With fewer words, a string such as "Alice Smith" means something only with its field's name. */
const SENTENCE_WORDS = 3;
/** A text field needs no name, so "Prefers tea" is enough there. */
const OWN_TEXT_WORDS = 2;
const words = new Intl.Segmenter("und", { granularity: "word" });

/** As deepagents and tools like it keep them. */
function isFile(value: Value): boolean {
  if (!("content" in value)) return false;
  return value.content instanceof Uint8Array || "mimeType" in value || "modified_at" in value;
}

function childrenOf({ place, value }: Node): Node[] {
  const entries = Array.isArray(value) ? [...value.entries()] : isPlainObject(value) ? Object.entries(value) : [];
  return entries.map(([step, child]) => ({ place: [...place, step], value: child }));
}

function leavesOf(node: Node): Node[] {
  return typeof node.value === "object" ? childrenOf(node).flatMap(leavesOf) : [node];
}

/** LangGraph's paths: `a.b`, `a[0]`, `a[-1]`, `a[*].b`, `*`, `{a,b.c}`, and `$` for the whole. */
function select(root: Node, path: string): Node[] {
  const steps = path.replace(/^\$(?=$|[.[])/, "").match(/\[[^[\]]*\]|\{[^{}]*\}|[^.[{]+/g) ?? [];
  return steps.reduce<Node[]>((nodes, step) => nodes.flatMap((node) => follow(node, step)), [root]);
}

function follow(node: Node, step: string): Node[] {
  if (step.startsWith("{"))
    return step
      .slice(1, -1)
      .split(",")
      .flatMap((path) => select(node, path.trim()));
  const children = childrenOf(node);
  if (step === "*" || step === "[*]") return children;
  if (!step.startsWith("[")) return children.filter(({ place }) => String(place.at(-1)) === step);
  const index = Number(step.slice(1, -1));
  return children.filter(({ place }) => place.at(-1) === (index < 0 ? children.length + index : index));
}

function hasWords(text: string, least: number): boolean {
  // An address, a date or an id has parts, but no spaces. Some scripts have none either.
  if (/^[!-~]*$/.test(text)) return false;
  let count = 0;
  for (const { isWordLike } of words.segment(text.slice(0, 200))) if (isWordLike) count += 1;
  return count >= least;
}

const textOf = ({ value }: Node): string => (value === undefined ? "" : String(value).trim());
const isInList = ({ place }: Node): boolean => typeof place.at(-1) === "number";
const asStatement = (node: Node): ItemPassage => ({ place: JSON.stringify(node.place), text: textOf(node) });

function asField(node: Node): ItemPassage {
  const [value, isList] = [textOf(node), isInList(node)];
  const attribute = (isList ? node.place.slice(0, -1) : node.place).join(" ");
  return { place: JSON.stringify(node.place), text: `${attribute}: ${value}`, field: { attribute, value, isList } };
}

function byLength(node: Node): ItemPassage {
  const isOwnText = node.place.length === 1 && TEXT_FIELDS.includes(String(node.place[0]));
  return hasWords(textOf(node), isOwnText ? OWN_TEXT_WORDS : SENTENCE_WORDS) ? asStatement(node) : asField(node);
}

/** Unless asked for, numbers and flags are left out: most are counters, times and ids. */
function defaultPassages(root: Node): ItemPassage[] {
  const isText = (node: Node): boolean => typeof node.value === "string" && textOf(node) !== "";
  const named = TEXT_FIELDS.flatMap((field) => follow(root, field)).filter(isText);
  if (named.length > 0) return named.map(byLength);
  const leaves = leavesOf(root).filter(isText);
  // Beside a name, "Works at Acme" is said of someone whom it does not mention, and must not retire another's.
  const isRecord = leaves.some((leaf) => !isInList(leaf) && byLength(leaf).field);
  return leaves.map(isRecord ? asField : byLength);
}

export function passagesOf(value: Value, index: false | string[] | undefined): ItemPassage[] {
  if (index === false || isFile(value)) return [];
  const root = { place: [], value };
  if (!index) return defaultPassages(root);
  const leaves = index.flatMap((path) => select(root, path)).flatMap(leavesOf);
  return leaves.filter(textOf).map(byLength);
}

/** A text that is wholly outdated is dropped, and one that partly is becomes the statements that still hold. */
export function withoutOutdated(value: Value, outdated: FoundItem["outdated"]): Value {
  if (outdated.length === 0) return value;
  const remainingAt = new Map(outdated.map(({ place, remaining }) => [place, remaining]));
  const prune = (node: Node): unknown[] => {
    const remaining = remainingAt.get(JSON.stringify(node.place));
    if (remaining) return remaining.length > 0 ? [asOneText(remaining)] : [];
    if (Array.isArray(node.value)) return [childrenOf(node).flatMap(prune)];
    if (!isPlainObject(node.value)) return [node.value];
    const entries = childrenOf(node).flatMap((child) => prune(child).map((kept) => [child.place.at(-1), kept]));
    return [Object.fromEntries(entries)];
  };
  return prune({ place: [], value })[0] as Value;
}

function asOneText(statements: readonly string[]): string {
  return statements.reduce((text, next) => `${text}${/[.!?]$/.test(text) ? "" : "."} ${next}`);
}
