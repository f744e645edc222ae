import { OPERATOR } from "../context.js";
import { earliestArrival } from "../ingest/arrival.js";
import { observe } from "../ingest/chat/observe.js";
import { rememberAll } from "../ingest/remember.js";
import { transact } from "../ingest/transact.js";
import { breathe } from "../memory/breathe.js";
import { throwIfAborted } from "../memory/errors.js";
import { type Exchange, exchangesOf } from "./conversations.js";
import { dateReader } from "./dates.js";
import { type EndedSaying, writeHistory } from "./history.js";
import { atLine } from "./import-error.js";
import type { ListFile } from "./list-parts.js";
import { listPartsOf } from "./list-thread.js";
import type { ListFormat } from "./lists.js";
import type { Noted } from "./rehearsal.js";
import { RowReader, type RowSaying } from "./row-reader.js";
import type { ImportCounts, ImportRun } from "./run.js";

const HISTORY_PER_COMMIT = 64;

const byDate = ({ at: a = "" }: { at?: string }, { at: b = "" }: { at?: string }): number =>
  a < b ? -1 : Number(a > b);
const hasEnded = (saying: RowSaying): saying is EndedSaying => saying.ended !== undefined;

interface CheckedList {
  format: ListFormat;
  sayings: RowSaying[];
  exchanges: Exchange[];
}

async function checkList(run: ImportRun, file: ListFile): Promise<CheckedList> {
  const { findings, options } = run;
  const reader = new RowReader(run, await dateReader(options.dateOrder), file.now);
  const sayings: RowSaying[] = [];
  const conversations: Exchange[][] = [];
  let format: ListFormat = "text";
  for await (const part of listPartsOf(file, options.signal)) {
    if ("format" in part) format = part.format;
    else if ("warning" in part) findings.warnings.push(part.warning);
    else if ("skip" in part) findings.skipped.push(part.skip);
    else if ("conversation" in part) conversations.push(await exchangesOf(part.conversation, reader));
    else {
      const saying = atLine(part.row.line, () => reader.sayingOf(part.row));
      if (saying) sayings.push(saying);
    }
    await breathe();
    throwIfAborted(options.signal);
  }
  return { format, sayings, exchanges: conversations.flat() };
}

/** As of the import's start, so that what is said while it runs is newer, unless a clock that is ahead has written. */
async function dateUndated({ context, rehearsal }: ImportRun, exchanges: Exchange[], begunAt: string): Promise<void> {
  const undated = exchanges.filter(({ at }) => at === undefined);
  for (const [userId, own] of Map.groupBy(undated, ({ userId }) => userId)) {
    await rehearsal?.enter(userId);
    const at = await transact(context, { userId, actor: OPERATOR, cause: "import" }, async (draft) => {
      const earliest = await earliestArrival(draft, userId);
      return earliest > draft.now ? earliest : begunAt;
    });
    for (const exchange of own) exchange.at = at;
  }
}

/** Checks every row and message, then replays each user's in order of date through the normal write path. */
export async function importList(run: ImportRun, file: ListFile): Promise<ImportCounts & { format: ListFormat }> {
  const { context, findings } = run;
  const { format, sayings, exchanges } = await checkList(run, file);
  await dateUndated(run, exchanges, file.now);
  // A count of rows holds only for the same reading of the file, which a mark under the bare key may not have had.
  const progressKey = `${run.progressKey}:${format}`;
  if (sayings.length + exchanges.length === 0) findings.warnings.push("The file holds no facts or messages.");
  const writer = new ListWriter({ ...run, progressKey }, sayings.length + exchanges.length);
  const byUser = Map.groupBy(sayings.sort(byDate), ({ userId }) => userId);
  for (const [userId, own] of byUser) {
    await run.rehearsal?.enter(userId);
    await writer.facts(
      userId,
      own.filter((saying) => !hasEnded(saying)),
    );
    await writer.history(userId, own.filter(hasEnded));
  }
  for (const exchange of exchanges.sort(byDate)) await writer.exchange(exchange);
  for (const userId of byUser.keys()) {
    const transaction = { userId, actor: OPERATOR, cause: "import" };
    await transact(context, transaction, async (draft) => draft.setMark(userId, progressKey, 0));
  }
  return { format, ...writer.counts };
}

/** Facts resume from a mark. History and chat have receipts, so writing them again adds nothing. */
class ListWriter {
  readonly #memoryIds = new Set<string>();
  #conflicts = 0;
  #done = 0;

  constructor(
    readonly run: ImportRun,
    readonly total: number,
  ) {}

  get counts(): ImportCounts {
    return { memories: this.#memoryIds.size, conflicts: this.#conflicts };
  }

  async facts(userId: string | null, sayings: readonly RowSaying[]): Promise<void> {
    const { context, options, progressKey } = this.run;
    const [mark] = await context.store.getMarks({ workspaceId: context.workspaceId, userId }, [progressKey]);
    const resumed = Number(mark?.value ?? 0);
    const [before, rest] = [this.#done + resumed, sayings.slice(resumed)];
    const results = await rememberAll(context, { userId, actor: OPERATOR, cause: "import" }, rest, {
      signal: options.signal,
      onProgress: ({ done }) => this.#reach(before + done),
      beforeCommit: (draft, done) => draft.setMark(userId, progressKey, resumed + done),
    });
    this.#done = before + rest.length;
    for (const [index, { line, text }] of rest.entries()) {
      const { memories = [], conflicts = [] } = results[index] ?? {};
      this.#note(line, memories, conflicts.length, memories.length === 1 ? text : undefined);
    }
  }

  async history(userId: string | null, sayings: readonly EndedSaying[]): Promise<void> {
    for (let start = 0; start < sayings.length; start += HISTORY_PER_COMMIT) {
      this.#stopIfAborted();
      const batch = sayings.slice(start, start + HISTORY_PER_COMMIT);
      const results = await writeHistory(this.run.context, userId, batch);
      for (const [index, { line }] of batch.entries()) this.#note(line, results[index] ?? [], 0);
      this.#reach(this.#done + batch.length);
    }
  }

  async exchange(exchange: Exchange): Promise<void> {
    this.#stopIfAborted();
    await this.run.rehearsal?.enter(exchange.userId);
    const { episodes, facts, conflicts } = await observe(this.run.context, exchange);
    this.#note(exchange.line, [...episodes, ...facts], conflicts.length);
    this.#reach(this.#done + 1);
  }

  #note(line: number, memories: readonly Noted[], conflicts: number, wording?: string): void {
    for (const memory of memories) {
      this.#memoryIds.add(memory.id);
      this.run.rehearsal?.note(line, { ...memory, text: wording ?? memory.text });
    }
    this.#conflicts += conflicts;
  }

  #reach(done: number): void {
    this.#done = done;
    this.run.options.onProgress?.({ done, total: this.total });
  }

  #stopIfAborted(): void {
    throwIfAborted(this.run.options.signal, { done: this.#done, total: this.total });
  }
}
