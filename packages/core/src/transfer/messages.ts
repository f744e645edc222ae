// Chat messages as OpenAI, Anthropic, Gemini, the AI SDK and LangChain save them.
import type { ChatMessage, ToolCall } from "../memory/api.js";
import type { Json, Role } from "../memory/memory.js";
import { lookUp } from "./columns.js";
import { isObject, type Row, type Values } from "./findings.js";

const ROLES = new Map<string, Role>([
  ...["user", "human"].map((name) => [name, "user"] as const),
  ...["assistant", "ai", "model", "bot"].map((name) => [name, "assistant"] as const),
  ...["system", "developer"].map((name) => [name, "system"] as const),
  ...["tool", "function"].map((name) => [name, "tool"] as const),
]);

export function roleNamed(name: unknown): Role | undefined {
  return typeof name === "string" ? ROLES.get(name.trim().toLowerCase()) : undefined;
}

/** LangChain keeps a message's fields under `data`. */
export const fieldsOf = (values: Values): Values => (isObject(values.data) ? { ...values, ...values.data } : values);

function roleOf(values: Values): Role | undefined {
  // A fact's `type` is often "user" too.
  const type = /^(?:human|ai)$/.test(String(values.type)) || isObject(values.data) ? values.type : undefined;
  return roleNamed(lookUp(values, ["role", "sender", "speaker"]) ?? type);
}

/** A list of facts can say who said each too, but does not call its text `content`. */
export function isConversation(rows: readonly Row[], key: string): boolean {
  const isChat = /messages$/.test(key) || rows.some(({ values }) => roleOf(values) === "assistant");
  const names = ["content", "parts", "message", ...(isChat ? ["text"] : [])];
  const isFact = ({ values }: Row): boolean => lookUp(values, ["memory", "fact", "statement"]) !== undefined;
  const isMessage = ({ values }: Row): boolean => roleOf(values) !== undefined && !!lookUp(fieldsOf(values), names);
  const spoken = rows.filter(({ values }) => roleOf(values) ?? roleNamed(values.type));
  return spoken.length === rows.length && rows.some(isMessage) && !rows.some(isFact);
}

function partsOf(content: unknown): Values[] {
  const parts: unknown[] = Array.isArray(content) ? content : [content];
  return parts.map((part) => (typeof part === "string" ? { text: part } : part)).filter(isObject);
}

function textOf(content: unknown): string {
  return partsOf(content)
    .flatMap(({ type = "text", text }) => (/text$/.test(String(type)) && typeof text === "string" ? text : []))
    .join("\n");
}

/** Reads one conversation's messages in order, so that a tool's result finds the call before it. */
export function messageReader(): (values: Values) => ChatMessage[] {
  const calls = new Map<unknown, ToolCall>();
  const result = (part: Values, content: unknown): ChatMessage => {
    const call = calls.get(lookUp(part, ["toolcallid", "tooluseid"]));
    const failed = lookUp(part, ["iserror"]) === true || part.status === "error";
    const text = textOf(content) || (isObject(content) ? JSON.stringify(content) : "");
    return { role: "tool", content: text, ...(call && { call: { ...call, failed } }) };
  };
  return (given) => {
    const values = fieldsOf(given);
    const role = roleOf(given) ?? roleNamed(given.type) ?? "system";
    const content = lookUp(values, ["content", "parts", "message", "text"]);
    const parts = partsOf(content);
    const isKind = (kind: RegExp) => (part: Values) => kind.test(String(part.type));
    for (const part of [...partsOf(lookUp(values, ["toolcalls"])), ...parts.filter(isKind(/^tool[-_](use|call)$/))]) {
      const call = isObject(part.function) ? part.function : part;
      const [name, input] = [lookUp(call, ["name", "toolname"]), lookUp(call, ["arguments", "args", "input"])];
      calls.set(lookUp(part, ["toolcallid", "id"]), { name: String(name), arguments: input as Json | undefined });
    }
    const results = parts.filter(isKind(/^tool[-_]result$/)).map((part) => result(part, part.content ?? part.output));
    if (role === "tool") return results.length > 0 ? results : [result(values, content)];
    const text = textOf(content);
    return text.trim() === "" ? results : [...results, { role, content: text }];
  };
}
