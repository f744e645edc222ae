import type { HubContext } from "../../context.js";
import type { ChatMessage, ObserveResult } from "../../memory/api.js";
import { CHAT } from "../../memory/chat.js";
import { refuseFuture } from "../../memory/fields.js";
import { digest } from "../../memory/ids.js";
import { isEpisodic } from "../../memory/tiers.js";
import { toMemory } from "../../memory/views.js";
import { redactCredentials } from "../../privacy/credentials.js";
import type { Fact } from "../../reading/read-turn.js";
import type { Draft } from "../draft.js";
import { type Author, newRecord } from "../new-record.js";
import { readReceipt, writeReceipt } from "../receipts.js";
import { transact } from "../transact.js";
import { Preparation, type Written } from "../write-saying.js";
import { actionsIn, outcomeOf } from "./actions.js";
import { type KnownTurn, lookBack, storedTurns, wordsOnly } from "./earlier-turns.js";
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

/** Stores each turn as an episode, and the facts in the user's turns and in what tools did as memories, in one commit. */
export async function observe(context: HubContext, observation: Observation): Promise<ObserveResult> {
  const { userId, sessionId, allowCredentials, utcOffset, actions = true, at = context.now() } = observation;
  const author = { ...observation.author, mayShare: false };
  refuseFuture(at, context.now(), "options.at");
  const messages = observation.messages
    .filter(({ content, call }) => content.trim() !== "" || call)
    .map((message) => (allowCredentials ? message : { ...message, content: redactCredentials(message.content) }));

  const observer = new Observer(context, { userId, author, at, utcOffset, sessionId }, actions);
  return transact(context, { userId, actor: author, cause: "observe" }, async (draft) => {
    const turns = joinable(await storedTurns(draft, { userId, sessionId, at }), messages);
    const written: Written[] = [];
    for (const message of messages) {
      const outcome = await observer.hear(draft, message, turns.before);
      const record = outcome.records.find(({ kind }) => kind === "turn") ?? turns.recordOf(message);
      // Later turns may quote it, so it goes on as it was stored, without what the user asked not to be kept.
      turns.before.push({ ...message, content: record?.text ?? message.content, record });
      written.push(outcome);
    }
    const ids = written.flatMap(({ records }) => records.map(({ id }) => id));
    const memories = (await draft.load(userId, ids)).map(toMemory);
    return {
      episodes: memories.filter(({ kind }) => kind === "turn"),
      facts: memories.filter(({ tier }) => !isEpisodic(tier)),
      conflicts: await draft.viewConflicts(userId, [...new Set(written.flatMap(({ conflictIds }) => conflictIds))]),
    };
  });
}

/** A call may repeat the session's last turns, to show where its own messages stand. */
function joinable(stored: KnownTurn[], messages: readonly ChatMessage[]) {
  const repeats = (turn: KnownTurn, { role, content }: ChatMessage): boolean =>
    turn.role === role && turn.content === content;
  const given = messages.filter(({ keep, id }) => keep === false || id !== undefined);
  const ownLength = stored.findLastIndex((turn) => !given.some((message) => repeats(turn, message))) + 1;
  return {
    before: stored.slice(0, ownLength),
    recordOf: (message: ChatMessage) => stored.slice(ownLength).findLast((turn) => repeats(turn, message))?.record,
  };
}

/** Hears one call's messages. What the models made of each is kept for a retry of the commit. */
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
    const text = reading?.kept ?? content;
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
    return writeFrom(draft, outcome.asked.record, sayings, this.#preparation);
  }
}
