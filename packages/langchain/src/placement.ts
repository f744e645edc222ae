import type { BaseMessage, SystemMessage } from "@langchain/core/messages";
import type { PromptParts } from "@mnemos/core";
import { isFromUser } from "./messages.js";

interface Prompt {
  systemMessage: SystemMessage;
  messages: BaseMessage[];
}

/**
 * The pinned block ends the instructions, wherever the caller put them, and the relevant one ends the newest user
 * message. No second system message is added, nor a second user message in a row, since some models refuse those.
 */
export function withMemory({ systemMessage, messages: given }: Prompt, { pinned, relevant }: PromptParts): Prompt {
  const messages = [...given];
  const usersAt = messages.findLastIndex(isFromUser);
  const turnAt = usersAt < 0 ? messages.findLastIndex(({ type }) => type === "human") : usersAt;
  const turn = messages[turnAt];
  if (turn && relevant) messages[turnAt] = withText(turn, "", `\n\n${relevant}`);
  const block = [pinned, turn ? "" : relevant].filter(Boolean).join("\n\n");
  if (!block) return { systemMessage, messages };
  const [first] = messages;
  if (systemMessage.text === "" && first?.type === "system") {
    return { systemMessage, messages: messages.with(0, withText(first, "", `\n\n${block}`)) };
  }
  return { systemMessage: systemMessage.concat(systemMessage.text ? `\n\n${block}` : block), messages };
}

/** A copy, since the message itself is in the state. A string stays one, for servers that take no list of parts. */
export function withText(message: BaseMessage, before: string, after: string): BaseMessage {
  const { id, name, additional_kwargs, response_metadata } = message;
  const part = (text: string) => (text ? [{ type: "text", text }] : []);
  const content =
    typeof message.content === "string"
      ? before + message.content + after
      : [...part(before), ...message.content, ...part(after)];
  const Message = message.constructor as new (fields: object) => BaseMessage;
  return new Message({ id, name, additional_kwargs, response_metadata, content });
}
