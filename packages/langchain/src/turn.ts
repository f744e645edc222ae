// What the user has said or edited since the model was last called.
import type { BaseMessage } from "@langchain/core/messages";
import { type Edit, type Said, textOf } from "@mnemos/core/integration";
import type { Past } from "./checkpoints.js";
import { lastWords } from "./messages.js";

export interface Views {
  /** The messages in the state. */
  thread: BaseMessage[];
  /** Those that the model is sent, where an outer middleware may have redacted them. */
  request: BaseMessage[];
  isUsers(message: BaseMessage): boolean;
}

/** The user's messages since the assistant or a tool last spoke. */
function unanswered({ thread, isUsers }: Views): BaseMessage[] {
  return thread.slice(thread.findLastIndex(({ type }) => type === "ai" || type === "tool") + 1).filter(isUsers);
}

export function newTurn(views: Views, past: Past): { said: Said[]; earlier: string } {
  const { request, isUsers } = views;
  const waiting = unanswered(views);
  const said = waiting.filter(past.isNew).flatMap((message) => {
    // A middleware that rebuilds the last message may drop its id.
    const sent = sentAs(message, request) ?? (message === waiting.at(-1) ? request.findLast(isUsers) : undefined);
    return sent ? { id: message.id, content: textOf(sent.content) } : [];
  });
  const answersReply = !past.hasFailed && waiting.every(past.isNew);
  const replyAt = request.findLastIndex(({ type }) => type === "ai");
  return { said, earlier: answersReply ? lastWords(request.slice(0, replyAt + 1)) : "" };
}

export function editsIn({ thread, request, isUsers }: Views, { versions }: Past): Edit[] {
  const byId = Map.groupBy(versions, ({ id }) => id);
  return thread.filter(isUsers).flatMap((message) => {
    const { id } = message;
    const wordings = new Set(byId.get(id)?.map(({ content }) => textOf(content)));
    wordings.delete(textOf(message.content));
    if (id === undefined || wordings.size === 0) return [];
    const sent = sentAs(message, request);
    return {
      before: [...wordings].map((content) => ({ id, content })),
      after: { id, content: textOf(sent?.content) },
      earlier: sent && lastWords(request.slice(0, request.indexOf(sent))),
    };
  });
}

function sentAs(message: BaseMessage, request: BaseMessage[]): BaseMessage | undefined {
  return request.find((sent) => sent === message || (sent.id !== undefined && sent.id === message.id));
}
