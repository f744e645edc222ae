import type { MastraDBMessage, MessageList } from "@mastra/core/agent";
import { textOf } from "@mnemos/core/integration";

/** `agent.sendMessage` delivers the user's words as a signal, and observational memory writes in the user's role. */
export function isFromUser(message: MastraDBMessage): boolean {
  const { role, type } = message;
  return (
    (role === "user" || (role === "signal" && type === "user")) && !wordsOf(message).startsWith("<system-reminder")
  );
}

/** The user's messages at the end of the input. Those before a reply were resent by the client. */
export function newTurns(messageList: MessageList): MastraDBMessage[] {
  const input = messageList.get.input.db();
  return input.slice(input.findLastIndex(({ role }) => role === "assistant") + 1).filter(isFromUser);
}

/** What the assistant said just before a message of the thread. */
export function wordsBefore(thread: MastraDBMessage[], message: MastraDBMessage | undefined): string {
  const before = thread.slice(
    0,
    Math.max(
      thread.findIndex(({ id }) => id === message?.id),
      0,
    ),
  );
  return lastWords(before.findLast((each) => each.role === "assistant" || isFromUser(each)));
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
