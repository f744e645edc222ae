import type { Observation } from "../ingest/chat/observe.js";
import { latest as latestOf } from "../ingest/sources.js";
import type { ChatMessage } from "../memory/api.js";
import { breathe } from "../memory/breathe.js";
import { idField, parse, refuseFuture } from "../memory/fields.js";
import { digest } from "../memory/ids.js";
import { chatMessages } from "../memory/schemas.js";
import { asText } from "./cells.js";
import { lookUp } from "./columns.js";
import type { Row } from "./findings.js";
import { atLine } from "./import-error.js";
import { fieldsOf, messageReader } from "./messages.js";
import { type RowReader, refuseRow } from "./row-reader.js";

/** A user's turn with all that follows it until the next, as one call of `observe`. */
export interface Exchange extends Observation {
  messages: ChatMessage[];
  line: number;
}

/** Checks a list of messages, which may mix several users and sessions, and cuts it into exchanges in its own order. */
export async function exchangesOf(rows: readonly Row[], reader: RowReader): Promise<Exchange[]> {
  const { findings, options } = reader.run;
  // With a session and ids, each turn is read with those before it, and a second import repeats none.
  const ownSession = `import-${digest(JSON.stringify(rows.map(({ values }) => values)))}`;
  const readMessages = messageReader();
  const exchanges: Exchange[] = [];
  const latest = new Map<string, Exchange>();
  let speaker: string | undefined;

  const take = (row: Row, index: number): void => {
    const values = fieldsOf(row.values);
    const messages = readMessages(row.values).filter(({ role }) => role !== "system");
    if (messages.length === 0) {
      const content = JSON.stringify(lookUp(values, ["content", "parts", "message", "text"]) ?? "");
      const callsTool = lookUp(values, ["toolcalls"]) !== undefined || /"tool[-_](?:use|call)"/.test(content);
      if (!callsTool) findings.skip(row.line, content, "a system message, or one with no text");
      return;
    }
    // A reply seldom names the user that it is for.
    const isReply = messages.every(({ role }) => role !== "user");
    const outer = { ...row.outer, ...(isReply && speaker && { userId: speaker }) };
    const { userId, author, at, fields } = reader.originOf({ ...row, values, outer });
    if (userId === null) throw refuseRow("a conversation is one user's, and cannot be shared memory. Set userId");
    speaker = userId;
    const session = asText(fields.sessionId ?? lookUp(values, ["conversationid", "threadid"]));
    const sessionId = parse(idField, session ?? ownSession, "session");
    if (at) refuseFuture(at, reader.now, "the date");
    const thread = JSON.stringify([userId, sessionId]);
    for (const [part, message] of parse(chatMessages, messages, "message").entries()) {
      let exchange = latest.get(thread);
      if (!exchange || message.role === "user") {
        const { allowCredentials } = options;
        exchange = { userId, author, sessionId, allowCredentials, messages: [], line: row.line };
        latest.set(thread, exchange);
        exchanges.push(exchange);
      }
      exchange.at ??= at;
      exchange.messages.push({ ...message, id: `${String(values.id ?? index)}:${part}` });
    }
  };

  for (const [index, row] of rows.entries()) {
    atLine(row.line, () => take(row, index));
    await breathe();
  }
  for (const thread of Map.groupBy(exchanges, ({ userId, sessionId }) =>
    JSON.stringify([userId, sessionId]),
  ).values()) {
    // A turn is never earlier than the one that it answers. A thread with no date at all is dated by the import.
    let time = thread.find(({ at }) => at)?.at;
    if (time === undefined) continue;
    for (const exchange of thread) {
      time = latestOf(time, exchange.at ?? time);
      exchange.at = time;
    }
  }
  return exchanges;
}
