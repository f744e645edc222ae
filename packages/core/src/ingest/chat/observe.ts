import type { HubContext } from "../../context.js";
import type { ChatMessage, ObserveResult } from "../../memory/api.js";
import { breathe } from "../../memory/breathe.js";
import { CHAT } from "../../memory/chat.js";
import { throwIfAborted, withProgress } from "../../memory/errors.js";
import { refuseFuture } from "../../memory/fields.js";
import { digest } from "../../memory/ids.js";
import { isEpisodic } from "../../memory/tiers.js";
import { toMemory } from "../../memory/views.js";
import { redactCredentials } from "../../privacy/credentials.js";
import { type Fact, NOT_KEPT } from "../../reading/read-turn.js";
import { earliestArrival, noteArrival } from "../arrival.js";
import type { Draft } from "../draft.js";
import { type Author, newRecord } from "../new-record.js";
import { readReceipt, writeReceipt } from "../receipts.js";
import { latest } from "../sources.js";
import { transact } from "../transact.js";
import { Preparation, type Written } from "../write-saying.js";
import { actionsIn, outcomeOf } from "./actions.js";
import {
  asNowStored,
  isPrivate,
  isTurn,
  type KnownTurn,
  lastAsked,
  lookBack,
  stillNeeded,
  storedTurns,
  wordsOnly,
} from "./earlier-turns.js";
import { type DrawnTurn, drawFrom } from "./extractor.js";
import { factSayings, type Occasion, writeFrom, writeReading } from "./write-reading.js";

export interface Observation {
  userId: string;
  author: Author;
  messages: readonly ChatMessage[];
  sessionId?: string;
  at?: string;
  utcOffset?: number;
  allowCredentials?: boolean;
  actions?: boolean;
}

/** A draft is searched by a scan and committed in one step, so a long call is written in parts. */
export const MESSAGES_PER_COMMIT = 32;
const RESULTS_PER_READ = 200;

/** Stores each turn as an episode, and the facts in the user's turns and in what tools did as memories. */
export async function observe(context: HubContext, observation: Observation): Promise<ObserveResult> {
  const { userId, sessionId, allowCredentials, utcOffset, actions = true, at = context.now() } = observation;
  const author = { ...observation.author, mayShare: false };
  refuseFuture(at, context.now(), "options.at");
  const isUndated = observation.at === undefined;
  const total = observation.messages.length;
  const heard: Heard = { memoryIds: [], conflictIds: [] };
  let occasion: Occasion | undefined;
  /** The session's turns from before this call, and the conversation so far. */
  let carried: { stored: KnownTurn[]; before: KnownTurn[] } | undefined;

  for (let done = 0; ; done += MESSAGES_PER_COMMIT) {
    const part = observation.messages.slice(done, done + MESSAGES_PER_COMMIT);
    let observer: Observer | undefined;
    let messages: ChatMessage[] | undefined;
    const outcome = await transact(context, { userId, actor: author, cause: "observe" }, async (draft) => {
      const earliest = isUndated && !occasion ? await earliestArrival(draft, userId) : at;
      occasion ??= { userId, author, at: latest(at, earliest), isUndated, utcOffset, sessionId };
      observer ??= new Observer(context, occasion, actions);
      messages ??= await withoutCredentials(part, allowCredentials);
      const stored = carried
        ? await asNowStored(draft, userId, carried.stored)
        : await storedTurns(draft, { userId, sessionId, at: occasion.at });
      const turns = joinable(stored, messages);
      if (carried) turns.before = await asNowStored(draft, userId, carried.before);
      const own = await hearAll(draft, observer, messages, turns);
      await noteArrival(draft, userId);
      const isLast = done + MESSAGES_PER_COMMIT >= total;
      const result = isLast ? await resultOf(draft, userId, [heard, own]) : undefined;
      return { own, stored, before: turns.before, result };
    }).catch((error: unknown) => withProgress(error, { done, total }));
    if (outcome.result) return outcome.result;
    heard.memoryIds.push(...outcome.own.memoryIds);
    heard.conflictIds.push(...outcome.own.conflictIds);
    carried = { stored: outcome.stored, before: stillNeeded(outcome.before) };
  }
}

interface Heard {
  memoryIds: string[];
  conflictIds: string[];
}

async function withoutCredentials(messages: readonly ChatMessage[], allowCredentials = false): Promise<ChatMessage[]> {
  const kept: ChatMessage[] = [];
  for (const message of messages.filter(({ content, call }) => content.trim() !== "" || call)) {
    kept.push(allowCredentials ? message : { ...message, content: redactCredentials(message.content) });
    await breathe();
  }
  return kept;
}

async function hearAll(
  draft: Draft,
  observer: Observer,
  messages: readonly ChatMessage[],
  turns: ReturnType<typeof joinable>,
): Promise<Heard> {
  const heard: Heard = { memoryIds: [], conflictIds: [] };
  for (const message of messages) {
    throwIfAborted(draft.context.signal);
    const { records, conflictIds } = await observer.hear(draft, message, turns.before);
    const record = records.find(({ kind }) => kind === "turn") ?? turns.recordOf(message);
    // Later turns may quote it, so it goes on as it was stored, without what the user asked not to be kept.
    const answersPrivate = message.role === "assistant" && lastAsked(turns.before)?.text.includes(NOT_KEPT);
    const isWithheld = answersPrivate || (record !== undefined && draft.latest(record)?.mistaken);
    turns.before.push({ ...message, content: isWithheld ? NOT_KEPT : (record?.text ?? message.content), record });
    heard.memoryIds.push(...records.map(({ id }) => id));
    heard.conflictIds.push(...conflictIds);
    await breathe();
  }
  return heard;
}

/** Everything that the call wrote, as it stands at the end. */
async function resultOf(draft: Draft, userId: string, parts: readonly Heard[]): Promise<ObserveResult> {
  const readAll = async <Item>(kind: keyof Heard, read: (ids: string[]) => Promise<Item[]>): Promise<Item[]> => {
    const ids = [...new Set(parts.flatMap((part) => part[kind]))];
    const items: Item[] = [];
    for (let start = 0; start < ids.length; start += RESULTS_PER_READ) {
      if (start > 0) await breathe();
      items.push(...(await read(ids.slice(start, start + RESULTS_PER_READ))));
    }
    return items;
  };
  const memories = await readAll("memoryIds", async (ids) => (await draft.load(userId, ids)).map(toMemory));
  return {
    episodes: memories.filter(({ kind }) => kind === "turn"),
    facts: memories.filter(({ tier }) => !isEpisodic(tier)),
    conflicts: await readAll("conflictIds", (ids) => draft.viewConflicts(userId, ids)),
  };
}

/** A call may repeat the session's last turns, to show where its own messages stand. */
function joinable(stored: KnownTurn[], messages: readonly ChatMessage[]) {
  const given = messages.filter(({ keep, id }) => keep === false || id !== undefined);
  const ownLength = stored.findLastIndex((turn) => !given.some((message) => isTurn(turn, message))) + 1;
  return {
    before: stored.slice(0, ownLength).map((turn) => (turn.record?.mistaken ? { ...turn, content: NOT_KEPT } : turn)),
    recordOf: (message: ChatMessage) => stored.slice(ownLength).findLast((turn) => isTurn(turn, message))?.record,
  };
}

/** Hears one commit's messages. What the models made of each is kept for a retry of the commit. */
class Observer {
  readonly #preparation: Preparation;
  readonly #readings = new Map<ChatMessage, DrawnTurn>();
  readonly #actions = new Map<ChatMessage, Fact[]>();

  constructor(
    readonly context: HubContext,
    readonly occasion: Occasion,
    readonly takesActions: boolean,
  ) {
    this.#preparation = new Preparation(context);
  }

  async hear(draft: Draft, message: ChatMessage, before: readonly KnownTurn[]): Promise<Written> {
    const { id, content: text } = message;
    const { userId, sessionId = null } = this.occasion;
    // Ids such as "1" recur between conversations, and an edited message keeps its id.
    const slot = id === undefined ? undefined : { userId, key: `turn:${digest(sessionId, id, text)}`, text };
    const replayed = slot && (await readReceipt(draft, slot));
    if (replayed) return replayed;
    const parts = [await this.#store(draft, message, before), await this.#takeActions(draft, message, before)];
    const written = {
      records: parts.flatMap((part) => part?.records ?? []),
      conflictIds: parts.flatMap((part) => part?.conflictIds ?? []),
    };
    if (slot && written.records.length > 0) writeReceipt(draft, slot, written);
    return written;
  }

  async #store(draft: Draft, message: ChatMessage, before: readonly KnownTurn[]): Promise<Written | undefined> {
    const { role, content, keep = true } = message;
    if (!keep || content.trim() === "") return undefined;
    const { context, occasion } = this;
    const earlier = lookBack(before);
    if (role === "user" && !this.#readings.has(message)) {
      this.#readings.set(message, await drawFrom(context, { content, at: occasion.at, earlier: wordsOnly(earlier) }));
    }
    const reading = this.#readings.get(message);
    const asked = lastAsked(before);
    const text = reading?.kept ?? (asked && isPrivate(asked) ? NOT_KEPT : content);
    await breathe();
    await this.#preparation.embed([], [text]);
    const saying = { ...occasion, text, tier: "session" as const, category: reading?.category ?? undefined };
    const record = draft.add(newRecord(draft, saying, { kind: "turn", role, text }), this.#preparation.vectorOf(text));
    if (!reading) return { records: [record], conflictIds: [] };
    const turn = { record, occasion, reading, earlier: earlier.map((each) => each.record) };
    const { records, conflictIds } = await writeReading(draft, turn, this.#preparation);
    return { records: [record, ...records], conflictIds };
  }

  async #takeActions(draft: Draft, message: ChatMessage, before: readonly KnownTurn[]): Promise<Written | undefined> {
    const outcome = this.takesActions && message.role === "assistant" ? outcomeOf(before, message.content) : undefined;
    if (!outcome) return undefined;
    const facts = this.#actions.get(message) ?? (await actionsIn(this.context, outcome, this.occasion.at));
    this.#actions.set(message, facts);
    const sayings = factSayings(this.occasion, facts).map((saying) => ({ ...saying, category: CHAT.action }));
    // A turn's facts are told in its place, which would hide one that has not been read.
    const { record } = outcome.asked;
    return writeFrom(draft, record?.category === CHAT.unread ? undefined : record, sayings, this.#preparation);
  }
}
