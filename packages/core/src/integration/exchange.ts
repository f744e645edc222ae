// A framework's conversation, as the messages that `observe` is given.
import type { ChatMessage, ToolCall } from "../memory/api.js";
import { LIMITS } from "../memory/fields.js";
import { digest } from "../memory/ids.js";
import type { Json } from "../memory/memory.js";
import { storable } from "./content.js";
import { isMemoryTool } from "./tools.js";

/**
 * One message's words, as the guardrails left them.
 * @experimental
 */
export interface Said {
  content: string;
  id?: string;
}

/**
 * A tool call that has come back.
 * @experimental
 */
export interface FinishedCall {
  name: string;
  arguments?: unknown;
  result: string;
  failed?: boolean;
}

/**
 * A user's turn and the tool calls that followed it.
 * @experimental
 */
export interface Exchange {
  /** What the assistant last said before it. */
  earlier?: string;
  asked: string;
  calls: FinishedCall[];
}

const LONGEST_RESULT = 8000;
const MOST_CALLS = 100;

/** The user's new messages, after the words that they answer. Empty if none has words. */
export function turnMessages(said: readonly Said[], earlier: string | undefined): ChatMessage[] {
  const turns = said
    .map(({ content, id }): ChatMessage => ({ role: "user", content: storable(content), id: storableId(id) }))
    .filter(({ content }) => content.trim() !== "")
    .slice(1 - LIMITS.messages);
  return turns.length > 0 ? [...unkept("assistant", earlier), ...turns] : [];
}

/** An exchange of which only the actions are stored. Empty if it cannot hold one. */
export function actionMessages({ earlier, asked, calls }: Exchange, reply: Said): ChatMessage[] {
  const others = calls.filter(({ name }) => !isMemoryTool(name)).slice(-MOST_CALLS);
  const [request] = unkept("user", asked);
  const [confirmation] = unkept("assistant", reply.content);
  if (!request || !confirmation || others.every(({ failed }) => failed)) return [];
  const results = others.map(
    (call): ChatMessage => ({
      role: "tool",
      content: storable(call.result, LONGEST_RESULT),
      call: toToolCall(call),
      keep: false,
    }),
  );
  return [...unkept("assistant", earlier), request, ...results, { ...confirmation, id: storableId(reply.id) }];
}

function unkept(role: "user" | "assistant", text = ""): ChatMessage[] {
  const content = storable(text);
  return content.trim() === "" ? [] : [{ role, content, keep: false }];
}

function storableId(id: string | undefined): string | undefined {
  if (id === undefined || id.trim() === "") return undefined;
  return storable(id, LIMITS.idLength) === id ? id : digest(id);
}

function toToolCall({ name, arguments: given = {}, failed = false }: FinishedCall): ToolCall {
  const json = JSON.stringify(given, (_key, value: unknown) => (typeof value === "bigint" ? String(value) : value));
  return { name: storable(name, LIMITS.idLength).trim() || "tool", arguments: JSON.parse(json) as Json, failed };
}
