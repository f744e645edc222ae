import { z } from "zod";
import { redactCredentials } from "../claims/chat/credentials.js";
import { extractFacts } from "../claims/chat/extract.js";
import type { HubContext } from "../context.js";
import type { ChatMessage, ObserveResult } from "../memory/api.js";
import { asMnemosError } from "../memory/errors.js";
import { parse, refuseFuture, textField } from "../memory/fields.js";
import { digest } from "../memory/ids.js";
import { givenClaim } from "../memory/schemas.js";
import { toMemory } from "../memory/views.js";
import type { ExtractedFact } from "../models/ports.js";
import type { Draft } from "./draft.js";
import { type Author, newRecord, type Saying } from "./new-record.js";
import { readReceipt, writeReceipt } from "./receipts.js";
import { transact } from "./transact.js";
import { Preparation, type Written, writeSaying } from "./write-saying.js";

export interface Observation {
  userId: string;
  author: Author;
  messages: readonly ChatMessage[];
  sessionId?: string;
  at?: string;
  allowCredentials?: boolean;
}

interface Turn {
  message: ChatMessage;
  saying: Saying;
  /** Drawn on first need, and kept for a retry of the commit. */
  facts?: Saying[];
}

const extractedFacts = z.array(z.object({ text: textField, claim: givenClaim.optional() }));

/** Stores each turn as an episode, and the facts in the user's turns as memories, in one commit. */
export async function observe(context: HubContext, observation: Observation): Promise<ObserveResult> {
  const { userId, sessionId, allowCredentials, at = context.now() } = observation;
  const author = { ...observation.author, mayShare: false };
  refuseFuture(at, context.now(), "options.at");
  const turns = observation.messages
    .filter(({ content }) => content.trim() !== "")
    .map((message): Turn => {
      const text = allowCredentials ? message.content : redactCredentials(message.content);
      return { message, saying: { text, userId, author, at, sessionId, tier: "session" } };
    });

  const preparation = new Preparation(context);
  return transact(context, { userId, actor: author, cause: "observe" }, async (draft) => {
    const written: Written[] = [];
    for (const turn of turns) {
      const { id } = turn.message;
      const { text } = turn.saying;
      // Ids such as "1" recur between conversations, and an edited message keeps its id.
      const slot = id === undefined ? undefined : { userId, key: `turn:${digest(sessionId ?? null, id, text)}`, text };
      const replayed = slot && (await readReceipt(draft, slot));
      const outcome = replayed ?? (await writeTurn(draft, turn, preparation));
      if (slot && !replayed) writeReceipt(draft, slot, outcome);
      written.push(outcome);
    }
    const ids = written.flatMap(({ records }) => records.map(({ id }) => id));
    const memories = (await draft.load(userId, ids)).map(toMemory);
    return {
      episodes: memories.filter(({ kind }) => kind === "turn"),
      facts: memories.filter(({ kind }) => kind !== "turn"),
      conflicts: await draft.viewConflicts(userId, [...new Set(written.flatMap(({ conflictIds }) => conflictIds))]),
    };
  });
}

async function writeTurn(draft: Draft, turn: Turn, preparation: Preparation): Promise<Written> {
  const { saying } = turn;
  const { role } = turn.message;
  turn.facts ??= (role === "user" ? await drawFacts(draft.context, saying) : []).map((fact) => ({
    ...saying,
    ...fact,
    tier: "user-profile",
  }));
  await preparation.embed(turn.facts, [saying.text]);

  const record = newRecord(draft, saying, { kind: "turn", role, text: saying.text });
  const written: Written = { records: [draft.add(record, preparation.vectorOf(saying.text))], conflictIds: [] };
  for (const fact of turn.facts) {
    fact.sourceIds = [record.id];
    const { records, conflictIds } = await writeSaying(draft, fact, preparation);
    written.records.push(...records);
    written.conflictIds.push(...conflictIds);
  }
  return written;
}

async function drawFacts(context: HubContext, { text: content, at }: Saying): Promise<ExtractedFact[]> {
  if (context.extractor) {
    try {
      return parse(
        extractedFacts,
        await context.extractor.extract({ content, at }),
        "The extractor's facts",
        "MODEL_FAILED",
      );
    } catch (error) {
      // The turn must not be lost with the extractor.
      context.report(
        asMnemosError(error, "MODEL_FAILED", "The extractor failed, so the built-in reader took the turn"),
      );
    }
  }
  return extractFacts(content).map((text) => ({ text }));
}
