import type { z } from "zod";
import type { HubContext } from "../context.js";
import { isReceiptKey, type Receipt } from "../ingest/receipts.js";
import { breathe } from "../memory/breathe.js";
import { MnemosError } from "../memory/errors.js";
import type { Scope } from "../memory/records.js";
import { readUsage } from "../recall/usage.js";
import { eachConflictPage, eachLogEntry, eachPage, eachScope } from "../store/paging.js";
import { conflictSchema, type ExportLine, FORMAT_NAME, FORMAT_VERSION, logSchema, memorySchema } from "./format.js";
import { type Span, Spool } from "./spool.js";

const MOST_BYTES_IN_MEMORY = 4 * 2 ** 20;
const MAX_CATCH_UPS = 100;

const textOf = (line: ExportLine): string => `${JSON.stringify(line)}\n`;

/** One user's memory or the whole workspace's, a line at a time. Each scope is as it stood at one moment. */
export async function* exportLines(context: HubContext, userId: string | undefined): AsyncGenerator<string> {
  yield textOf({ type: "header", format: FORMAT_NAME, version: FORMAT_VERSION, exportedAt: context.now() });
  let lines = 1;
  for await (const scope of eachScope(context.store, context.workspaceId, userId)) {
    const spool = new Spool("export", MOST_BYTES_IN_MEMORY);
    // A reader may walk away without ending the iteration.
    const dispose = (): void => spool.dispose();
    try {
      const contents = await new Snapshot(context, scope, spool).take();
      context.closing.addEventListener("abort", dispose);
      if (context.closing.aborted) dispose();
      if (contents.length === 0) continue;
      yield textOf({ type: "scope", userId: scope.userId });
      for (const span of contents) {
        yield spool.read(span).toString();
        await breathe();
      }
      lines += 1 + contents.length;
    } finally {
      context.closing.removeEventListener("abort", dispose);
      dispose();
    }
  }
  yield textOf({ type: "end", lines: lines + 1 });
}

/** A scope's lines at one revision. They are set aside a page at a time, so that a slow reader holds up no writer. */
class Snapshot {
  readonly #memories = new Map<string, Span>();
  #log: Span[] = [];
  #loggedUpTo = 0;
  #caughtUpTo = 0;

  constructor(
    readonly context: HubContext,
    readonly scope: Scope,
    readonly spool: Spool,
  ) {}

  /** Reads on until no commit has landed meanwhile, so that no resolution is caught half applied. */
  async take(): Promise<Span[]> {
    // This process's writes wait only if they got in the way of the first reading, and then only for what is new.
    const undisturbed = await this.#catchUp();
    if (undisturbed) return undisturbed;
    return this.context.serialize(this.scope.userId, async () => {
      for (let attempt = 0; attempt < MAX_CATCH_UPS; attempt += 1) {
        const lines = await this.#catchUp();
        if (lines) return lines;
      }
      const message =
        "A user's memory kept changing while it was being exported. Try again when there are fewer writes.";
      throw new MnemosError({ code: "STORE_BUSY", message, details: { userId: this.scope.userId } });
    });
  }

  /** `undefined` if the scope changed meanwhile. */
  async #catchUp(): Promise<Span[] | undefined> {
    const { store } = this.context;
    const isFromScratch = this.#caughtUpTo === 0 && this.#memories.size === 0;
    const { revision } = await store.scopeState(this.scope);
    await this.#readMemories();
    await this.#readLog();
    const [conflicts, receipts] = [await this.#readConflicts(), await this.#readReceipts()];
    const after = await store.scopeState(this.scope);
    this.#caughtUpTo = revision;
    if (after.revision !== revision) return undefined;
    if (after.size === this.#memories.size) {
      const memories = [...this.#memories.keys()].sort().flatMap((id) => this.#memories.get(id) ?? []);
      return [...memories, ...conflicts, ...this.#log, ...receipts];
    }
    if (isFromScratch) throw this.#damaged(`${this.#memories.size} of a scope's ${after.size} memories can be read`);
    // The user was erased meanwhile, which leaves no log to catch up from.
    this.#memories.clear();
    this.#log = [];
    this.#loggedUpTo = this.#caughtUpTo = 0;
    return undefined;
  }

  async #readMemories(): Promise<void> {
    const scopes = [this.scope];
    const filter = { changedAfterRevision: this.#caughtUpTo };
    for await (const page of eachPage(this.context.store, { scopes, filter })) {
      const usage = await readUsage(
        this.context,
        scopes,
        page.map(({ id }) => id),
      );
      for (const record of page) {
        const used = usage.get(record.id);
        const counted = used && { count: used.count, lastRecalledAt: used.lastRecalledAt };
        const memory = this.#checked(memorySchema, record);
        this.#memories.set(record.id, await this.#put({ type: "memory", memory, usage: counted }));
      }
    }
  }

  async #readLog(): Promise<void> {
    for await (const entry of eachLogEntry(this.context.store, this.scope, this.#loggedUpTo)) {
      if (entry.action === "forget" && entry.memoryId) this.#memories.delete(entry.memoryId);
      this.#log.push(await this.#put({ type: "log", entry: this.#checked(logSchema, entry) }));
      this.#loggedUpTo = entry.revision;
    }
  }

  async #readConflicts(): Promise<Span[]> {
    const lines: Span[] = [];
    const { workspaceId, userId } = this.scope;
    for await (const page of eachConflictPage(this.context.store, { workspaceId, userIds: [userId] })) {
      for (const record of page) {
        lines.push(await this.#put({ type: "conflict", conflict: this.#checked(conflictSchema, record) }));
      }
    }
    return lines;
  }

  async #readReceipts(): Promise<Span[]> {
    const marks = (await this.context.store.getMarks(this.scope)).filter(({ key }) => isReceiptKey(key));
    const lines: Span[] = [];
    for (const { key, value } of marks.sort((a, b) => (a.key < b.key ? -1 : 1))) {
      const { fingerprint, memoryIds, conflictIds } = value as Receipt;
      lines.push(await this.#put({ type: "receipt", key, receipt: { fingerprint, memoryIds, conflictIds } }));
    }
    return lines;
  }

  async #put(line: ExportLine): Promise<Span> {
    await breathe();
    return this.spool.append(Buffer.from(textOf(line)));
  }

  /** Parsing keeps the format's fields only, in one order whatever the store. */
  #checked<Output>(schema: z.ZodType<Output>, record: unknown): Output {
    const { data, error } = schema.safeParse(record);
    if (error) throw this.#damaged(`a record's ${error.issues[0]?.path.join(".") || "form"} is not valid`);
    return data;
  }

  #damaged(sign: string): MnemosError {
    const message = `The store is damaged: ${sign}. Restore it from a backup or an earlier export.`;
    return new MnemosError({ code: "STORE_FAILED", message, details: { userId: this.scope.userId } });
  }
}
