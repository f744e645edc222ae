// Gives the trained reader the turns that an earlier release, or a hub with no reader, stored.
import { type HubContext, OPERATOR } from "../../context.js";
import type { BulkOptions, RereadResult, UserOption } from "../../memory/api.js";
import { CHAT } from "../../memory/chat.js";
import { MnemosError, throwIfAborted, withProgress } from "../../memory/errors.js";
import type { Assertion } from "../../memory/memory.js";
import type { MemoryRecord, Scope } from "../../memory/records.js";
import { isEpisodic } from "../../memory/tiers.js";
import { ownWords } from "../../reading/own-words.js";
import { eachPage, eachScope } from "../../store/paging.js";
import { termsOf } from "../../text/terms.js";
import type { Draft } from "../draft.js";
import { setStanding } from "../resolution.js";
import { transact } from "../transact.js";
import { Preparation, type Written } from "../write-saying.js";
import { asKnownTurn, type KnownTurn, lookBack, wordsOnly } from "./earlier-turns.js";
import { type DrawnTurn, drawFrom } from "./extractor.js";
import { writeReading } from "./write-reading.js";

/** Each turn is a commit of its own, and its category says that it has been read, so a second call carries on. */
export async function reread(context: HubContext, options: UserOption & BulkOptions): Promise<RereadResult> {
  if (!context.reader) {
    const message = "This hub has no trained reader. Create it without contradictionModel: false to read turns again.";
    throw new MnemosError({ code: "INVALID_CONFIG", message });
  }
  const result = { turns: 0, facts: 0, conflicts: 0 };
  for await (const scope of eachScope(context.store, context.workspaceId, options.userId)) {
    for await (const { record, before } of unreadTurns(context, scope)) {
      throwIfAborted(options.signal, { done: result.turns });
      const written = await rereadTurn(context, record, before).catch((error: unknown) =>
        withProgress(error, { done: result.turns }),
      );
      if (!written) continue;
      const { records, conflictIds } = written;
      result.turns += 1;
      result.facts += records.filter(({ tier }) => !isEpisodic(tier)).length;
      result.conflicts += conflictIds.length;
      options.onProgress?.({ done: result.turns, total: null });
    }
  }
  return result;
}

async function* unreadTurns(
  context: HubContext,
  scope: Scope,
): AsyncGenerator<{ record: MemoryRecord; before: KnownTurn[] }> {
  const bySession = new Map<string | null, KnownTurn[]>();
  for await (const page of eachPage(context.store, { scopes: [scope], filter: { kinds: ["turn"], mistaken: false } })) {
    for (const record of page) {
      const before = bySession.get(record.sessionId) ?? [];
      if (record.role === "user" && record.category === null) yield { record, before };
      if (record.sessionId !== null) bySession.set(record.sessionId, lookBack([...before, asKnownTurn(record)]));
    }
  }
}

/** `undefined` if the turn has gone. */
async function rereadTurn(context: HubContext, turn: MemoryRecord, before: KnownTurn[]): Promise<Written | undefined> {
  const { userId, text: content, at } = turn;
  // What was forgotten since its page was listed must not reach an extractor.
  const ids = [turn.id, ...before.flatMap(({ record }) => record?.id ?? [])];
  const held = await context.store.getMemories([{ workspaceId: context.workspaceId, userId }], ids);
  const isHeld = (id: string | undefined): boolean => held.some((record) => record.id === id && !record.mistaken);
  if (!isHeld(turn.id)) return undefined;
  const earlier = lookBack(before.filter(({ record }) => isHeld(record?.id)));
  const reading = await drawFrom(context, { content, at, earlier: wordsOnly(earlier) });
  const { agentId, trust } = turn.assertions[0] as Assertion;
  const occasion = { userId, at, sessionId: turn.sessionId ?? undefined, author: { agentId, trust, mayShare: false } };
  const preparation = new Preparation(context);
  return transact(context, { userId, actor: OPERATOR, cause: "reread" }, async (draft) => {
    const [current] = await draft.load(userId, [turn.id]);
    if (current?.category !== null) return { records: [], conflictIds: [] };
    // A statement in another language does not fade, so one that did is brought back.
    const isRevived = reading.category === CHAT.unread && current.status === "archived";
    const record = draft.change(
      current,
      { category: reading.category, ...(isRevived && { status: "active" }) },
      "amend",
    );
    const drawn = await draft.load(userId, record.factIds);
    for (const fact of drawn.filter((each) => isMisread(each, reading, content))) await takeBack(draft, fact, record);
    const stored = await draft.load(userId, record.factIds);
    const facts = reading.facts.filter(({ text }) => !stored.some((fact) => fact.text === text));
    const passing = current.status === "active" ? reading.passing : [];
    const read = {
      record,
      occasion,
      reading: { ...reading, facts, passing },
      earlier: earlier.map((each) => each.record),
    };
    return writeReading(draft, read, preparation);
  });
}

/** Finding nothing is not enough: the reader must have found its words passing, someone else's or not to be kept. */
function isMisread(
  { derived: { terms } }: MemoryRecord,
  { facts, passing, foreign, kept }: DrawnTurn,
  content: string,
): boolean {
  const isMostlyIn = (texts: readonly string[]): boolean => {
    const held = new Set(texts.flatMap(termsOf));
    return terms.filter((term) => held.has(term)).length > terms.length / 2;
  };
  if (isMostlyIn(facts.map(({ text }) => text))) return false;
  const isSetApart = isMostlyIn([content]) && !isMostlyIn([ownWords(kept).text]);
  return isMostlyIn(passing) || isMostlyIn(foreign) || isSetApart;
}

/** Archives a fact that only this turn gave, and restores what it retired unless something else has since. */
async function takeBack(draft: Draft, fact: MemoryRecord, turn: MemoryRecord): Promise<void> {
  const isOnlyFromTurn = fact.assertions.every(({ sourceIds }) => sourceIds.join() === turn.id);
  if (fact.status !== "active" || fact.pinned || !isOnlyFromTurn) return;
  await setStanding(draft, fact, { ...fact, status: "archived", validTo: fact.validFrom });
  for (const conflict of await draft.conflictsInvolving(fact)) {
    const [before] = conflict.state === "applied" ? (conflict.undoStack[0]?.before ?? []) : [];
    const [retired] = before?.userId === fact.userId ? await draft.load(fact.userId, [before.id]) : [];
    if (!before || retired?.successorId !== fact.id) continue;
    draft.putConflict({ ...conflict, state: "undone", undoStack: [] }, "undo");
    await setStanding(draft, retired, before, conflict.id);
  }
}
