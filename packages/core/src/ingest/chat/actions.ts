import type { HubContext } from "../../context.js";
import { LIMITS } from "../../memory/fields.js";
import type { EarlierTurn } from "../../models/ports.js";
import type { ReaderModel } from "../../models/trained/ports.js";
import { redactCredentials } from "../../privacy/credentials.js";
import { type MadeCall, withItsCall } from "../../reading/calls.js";
import { type Fact, readActions, readTurn } from "../../reading/read-turn.js";
import { isPrivate, type KnownTurn, lookBack, wordsOnly } from "./earlier-turns.js";

const LONGEST_REQUEST = 2000;
const LONGEST_RESULT = 20_000;
const MOST_CALLS = 16;

/** A reply that follows tool calls, with the user's turn that led to them. */
export interface Outcome {
  before: readonly KnownTurn[];
  asked: KnownTurn;
  calls: MadeCall[];
  reply: string;
}

/** `undefined` unless a call has succeeded since the user, or the assistant, last spoke. */
export function outcomeOf(turns: readonly KnownTurn[], reply: string): Outcome | undefined {
  const spokenAt = turns.findLastIndex(
    ({ role, content }) => role === "user" || (role === "assistant" && content.trim()),
  );
  const askedAt = turns.findLastIndex(({ role }) => role === "user");
  const calls = turns.slice(askedAt + 1).flatMap(({ call, content }) => (call ? { call, result: content } : []));
  const hasSucceeded = turns.slice(spokenAt + 1).some(({ call }) => call && !call.failed);
  const asked = turns[askedAt];
  return asked && hasSucceeded ? { before: turns.slice(0, askedAt), asked, calls, reply } : undefined;
}

/** A confirmation would repeat what the user asked to be forgotten or not kept. A stored turn has been read already. */
async function asksForPrivacy(
  reader: ReaderModel,
  { content, record }: KnownTurn,
  occasion: { at: string; earlier: EarlierTurn[] },
): Promise<boolean> {
  if (record) return isPrivate(record);
  const { kept, forget } = await readTurn(reader, { content, ...occasion });
  return kept !== content || forget.length > 0;
}

export async function actionsIn({ reader }: HubContext, outcome: Outcome, at: string): Promise<Fact[]> {
  if (!reader) return [];
  const earlier = wordsOnly(lookBack(outcome.before));
  const user = outcome.asked.content;
  if (await asksForPrivacy(reader, outcome.asked, { at, earlier })) return [];
  const calls = outcome.calls.map(({ call, result }) => ({
    request: redactCredentials(`${call.name} ${JSON.stringify(call.arguments ?? {})}`.slice(0, LONGEST_REQUEST)),
    result: call.failed ? `error: ${result}` : result,
  }));
  const actions = await readActions(reader, { earlier, user, outcome: { calls, reply: outcome.reply } });
  const spoken = [...earlier.map(({ content }) => content), user, outcome.reply].join("\n");
  const made = outcome.calls
    .slice(-MOST_CALLS)
    .map(({ call, result }) => ({ call, result: result.slice(0, LONGEST_RESULT) }));
  return actions.slice(0, LIMITS.factsPerTurn).map((fact) => ({ ...fact, text: withItsCall(fact.text, made, spoken) }));
}
