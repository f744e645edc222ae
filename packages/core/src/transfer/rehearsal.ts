// A dry run is the real import, into a scratch copy of the scopes that it touches.
import type { HubContext } from "../context.js";
import type { ImportReport } from "../memory/api.js";
import type { ConflictRecord, MemoryRecord, Scope } from "../memory/records.js";
import { eachLogEntry, eachMemory, eachPage } from "../store/paging.js";
import type { MemoryStore, ScopeChanges } from "../store/port.js";
import { type Outcome, toReport } from "./report.js";

export type Noted = Pick<MemoryRecord, "id" | "userId" | "text">;

export class Rehearsal {
  readonly context: HubContext;
  readonly #real: HubContext;
  readonly #scopes = new Map<string | null, Scope>();
  readonly #heldIds = new Set<string>();
  readonly #heldConflicts = new Map<string, ConflictRecord["state"]>();
  readonly #written: Outcome["written"] = [];

  constructor(real: HubContext, scratch: MemoryStore) {
    this.#real = real;
    this.context = {
      ...real,
      store: scratch,
      // A corrected memory has to stay for the report to quote it.
      settings: { ...real.settings, corrections: "keep" },
      emit: () => undefined,
      serialize: (_userId, write) => write(),
    };
  }

  /** Copies a scope, and with the first the shared one, before the import touches it. */
  async enter(userId: string | null): Promise<void> {
    if (this.#scopes.size === 0) await this.context.store.open();
    for (const owner of [null, userId]) {
      if (this.#scopes.has(owner)) continue;
      const scope = { workspaceId: this.#real.workspaceId, userId: owner };
      this.#scopes.set(owner, scope);
      await this.#real.serialize(owner, () => this.#copy(scope));
    }
  }

  /** Records that a line of the file wrote or confirmed a memory. */
  note(line: number, { id, userId, text }: Noted): void {
    this.#written.push({ line, id, userId, text });
  }

  async report(): Promise<ImportReport> {
    const { store, workspaceId } = this.context;
    const memories = new Map<string, MemoryRecord>();
    for (const scope of this.#scopes.values()) {
      for await (const record of eachMemory(store, { scopes: [scope], filter: {} })) memories.set(record.id, record);
    }
    const all = this.#scopes.size === 0 ? [] : await store.listConflicts({ workspaceId });
    const conflicts = all.filter(({ id, state }) => this.#heldConflicts.get(id) !== state);
    return toReport({ written: this.#written, heldIds: this.#heldIds, memories, conflicts, now: this.context.now() });
  }

  async #copy(scope: Scope): Promise<void> {
    const { store, embedderId } = this.#real;
    // Read first, since the import's own entries must come after every one that is copied.
    const log = [];
    for await (const entry of eachLogEntry(store, scope)) log.push(entry);
    const { revision } = await store.scopeState(scope);
    let expectedRevision = 0;
    const put = async (part: Partial<ScopeChanges>): Promise<void> => {
      const nothing = { memories: [], deletedMemoryIds: [], conflicts: [], log: [], marks: [] };
      await this.context.store.commit({
        embedderId,
        scopes: [{ scope, expectedRevision, revision, ...nothing, ...part }],
      });
      expectedRevision = revision;
    };
    for await (const page of eachPage(store, { scopes: [scope], filter: {} })) {
      const vectors = await store.getVectors(
        [scope],
        page.map(({ id }) => id),
      );
      // One that another process has erased meanwhile has no vector.
      const kept = page.filter(({ id }) => vectors.has(id));
      await put({ memories: kept.map((record) => ({ record, vector: vectors.get(record.id) })) });
      for (const { id } of kept) this.#heldIds.add(id);
    }
    const conflicts = await store.listConflicts({ workspaceId: scope.workspaceId, userIds: [scope.userId] });
    for (const { id, state } of conflicts) this.#heldConflicts.set(id, state);
    await put({ conflicts, log, marks: await store.getMarks(scope) });
  }
}
