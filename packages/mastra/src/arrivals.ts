// A client resends a turn that a guardrail blocked along with the next, where it looks like one more new message.
import { createHash } from "node:crypto";
import type { MastraDBMessage, MessageList } from "@mastra/core/agent";
import { Recent } from "@mnemos/core/integration";
import { newTurns, wordsOf } from "./messages.js";

/** Digests of the turns that came in and have not reached a model. */
const stopped = new Recent<true>(10_000);
const calls = new WeakMap<MessageList, { resentIds: string[]; digests: string[] }>();

/** Runs ahead of the guardrails. */
export function noteArrival(messageList: MessageList): void {
  if (calls.has(messageList)) return;
  const turns = newTurns(messageList);
  const resent = turns.slice(0, -1).filter((turn) => stopped.has(digestOf(turn)));
  const digests = turns.filter((turn) => !resent.includes(turn)).map(digestOf);
  for (const digest of digests) stopped.set(digest, true);
  calls.set(messageList, { resentIds: resent.map(({ id }) => id), digests });
}

/** Runs after them: the call's new turns, less those that an earlier call stopped. */
export function admittedTurns(messageList: MessageList): MastraDBMessage[] {
  const { resentIds = [], digests = [] } = calls.get(messageList) ?? {};
  for (const digest of digests.splice(0)) stopped.delete(digest);
  return newTurns(messageList).filter(({ id }) => !resentIds.includes(id));
}

function digestOf(turn: MastraDBMessage): string {
  const words = JSON.stringify([turn.resourceId, turn.threadId, wordsOf(turn)]);
  return createHash("sha256").update(words).digest("base64");
}
