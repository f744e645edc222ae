import type { BaseMessage, SystemMessage } from "@langchain/core/messages";
import type { PromptParts } from "@mnemos/core";
import { isFromUser } from "./messages.js";

interface Prompt {
  systemMessage: SystemMessage;
  messages: BaseMessage[];
  modelSettings?: Record<string, unknown>;
}

/** Anthropic allows four, and the request's own counts as one. */
const MOST_CACHE_MARKS = 3;

/**
 * The pinned block ends the instructions, wherever the caller put them, and the relevant one ends the newest user
 * message. No second system message is added, nor a second user message in a row, since some models refuse those.
 */
export function withMemory(prompt: Prompt, { pinned, relevant }: PromptParts): Prompt {
  const { systemMessage } = prompt;
  const messages = [...prompt.messages];
  const usersAt = messages.findLastIndex(isFromUser);
  const turnAt = usersAt < 0 ? messages.findLastIndex(({ type }) => type === "human") : usersAt;
  const turn = messages[turnAt];
  if (turn && relevant) messages[turnAt] = withText(withCacheMark(turn, prompt), "", `\n\n${relevant}`);
  const block = [pinned, turn ? "" : relevant].filter(Boolean).join("\n\n");
  if (!block) return { systemMessage, messages };
  const [first] = messages;
  if (systemMessage.text === "" && first?.type === "system") {
    return { systemMessage, messages: messages.with(0, withText(first, "", `\n\n${block}`)) };
  }
  return { systemMessage: systemMessage.concat(systemMessage.text ? `\n\n${block}` : block), messages };
}

/**
 * `anthropicPromptCachingMiddleware` caches up to the end of the prompt. The next prompt lacks this one's block, so it
 * would find nothing without a mark ahead of that.
 */
function withCacheMark(turn: BaseMessage, { systemMessage, messages, modelSettings }: Prompt): BaseMessage {
  const cache_control = modelSettings?.cache_control;
  if (!cache_control) return turn;
  const marks = [systemMessage, ...messages].flatMap(partsOf).filter((part) => "cache_control" in part);
  const parts = partsOf(turn);
  const last = parts.at(-1);
  return last && marks.length < MOST_CACHE_MARKS ? withContent(turn, parts.with(-1, { cache_control, ...last })) : turn;
}

/** A string stays one, for servers that take no list of parts. */
export function withText(message: BaseMessage, before: string, after: string): BaseMessage {
  const { content } = message;
  if (typeof content === "string") return withContent(message, before + content + after);
  return withContent(message, [...textPart(before), ...content, ...textPart(after)]);
}

function partsOf({ content }: BaseMessage): object[] {
  return typeof content === "string" ? textPart(content) : content;
}

function textPart(text: string): object[] {
  return text ? [{ type: "text", text }] : [];
}

/** A copy, since the message itself is in the state. */
function withContent(message: BaseMessage, content: string | object[]): BaseMessage {
  const { id, name, additional_kwargs, response_metadata } = message;
  const Message = message.constructor as new (fields: object) => BaseMessage;
  return new Message({ id, name, additional_kwargs, response_metadata, content });
}
