import type { MastraDBMessage, MessageList } from "@mastra/core/agent";
import { textOf } from "@mnemos/core/integration";

/** `agent.sendMessage` delivers the user's words as a signal. */
export function isFromUser({ role, type }: MastraDBMessage): boolean {
  return role === "user" || (role === "signal" && type === "user");
}

/** Only the last message of the input counts, since clients resend earlier turns, blocked ones included. */
export function newTurn(messageList: MessageList): MastraDBMessage | undefined {
  const last = messageList.get.input.db().findLast((message) => isFromUser(message) || message.role === "assistant");
  return last?.role === "assistant" ? undefined : last;
}

export function wordsOf(message: MastraDBMessage | undefined): string {
  return textOf(message?.content.parts);
}

/** What an assistant's message says after its last tool call. One message holds all the steps of a turn. */
export function lastWords(message: MastraDBMessage | undefined): string {
  if (message?.role !== "assistant") return "";
  const { parts } = message.content;
  return textOf(parts.slice(parts.findLastIndex(({ type }) => type === "tool-invocation") + 1));
}
