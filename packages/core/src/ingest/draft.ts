import type { Actor, HubContext } from "../context.js";
import type { Conflict } from "../memory/conflict.js";
import type { Json } from "../memory/memory.js";
import type {
  ConflictRecord,
  LogAction,
  LogEntry,
  MemoryRecord,
  MemoryRef,
  Scope,
  Standing,
} from "../memory/records.js";
import { toConflict } from "../memory/views.js";
import type { ChangeSet, ScopeChanges, ScopeState } from "../store/port.js";

export interface DraftMemory {
  record: MemoryRecord;
  vector?: Float32Array;
}

interface DraftScope extends Pick<ScopeChanges, "scope" | "log" | "revision"> {
  state: ScopeState;
  memories: Map<string, DraftMemory>;
  deleted: Set<string>;
  conflicts: Map<string, ConflictRecord>;
  marks: Map<string, Json>;
  readMarks: Map<string, Json | undefined>;
}

export function standingOf({ status, validFrom, validTo, mistaken, successorId }: Standing): Standing {
  return { status, validFrom, validTo, mistaken, successorId };
}

/**
 * The changes of one commit, while they are being decided. Reads through a draft see its own changes. It notes each
 * scope's revision before the first read, so the commit fails if anything that it saw has changed since.
 */
export class Draft {
  readonly now: string;
  /** The conflicts that this draft logs for the first time. */
  readonly newConflictIds = new Set<string>();
  readonly #scopes = new Map<string | null, DraftScope>();

  constructor(
    readonly context: HubContext,
    readonly actor: Actor,
    readonly cause: string,
  ) {
    this.now = context.now();
  }

  /** Must come before anything is read from, or changed in, that scope. */
  async enter(userId: string | null): Promise<void> {
    if (this.#scopes.has(userId)) return;
    const scope = { workspaceId: this.context.workspaceId, userId };
    const state = await this.context.store.scopeState(scope);
    const changes = { memories: new Map(), deleted: new Set<string>(), conflicts: new Map(), marks: new Map() };
    this.#scopes.set(userId, { scope, state, revision: state.revision, log: [], readMarks: new Map(), ...changes });
  }

  scope(userId: string | null): Scope {
    return this.#entered(userId).scope;
  }

  /** How many memories the scope held when it was entered. */
  size(userId: string | null): number {
    return this.#entered(userId).state.size;
  }

  /** The scope's memories that this draft has added or changed. */
  changed(userId: string | null): IterableIterator<DraftMemory> {
    return this.#entered(userId).memories.values();
  }

  erasedIds(userId: string | null): Iterable<string> {
    return this.#scopes.get(userId)?.deleted ?? [];
  }

  /** This draft's version of a record, or `undefined` if it has erased it. */
  latest(record: MemoryRecord): MemoryRecord | undefined {
    const { memories, deleted } = this.#entered(record.userId);
    return deleted.has(record.id) ? undefined : (memories.get(record.id)?.record ?? record);
  }

  /** Those that exist, in the order asked for. */
  async load(userId: string | null, ids: readonly string[]): Promise<MemoryRecord[]> {
    const { scope, memories, deleted } = this.#entered(userId);
    const wanted = [...new Set(ids)].filter((id) => !deleted.has(id));
    const missing = wanted.filter((id) => !memories.has(id));
    const stored = missing.length === 0 ? [] : await this.context.store.getMemories([scope], missing);
    const storedById = new Map(stored.map((record) => [record.id, record]));
    return wanted.flatMap((id) => memories.get(id)?.record ?? storedById.get(id) ?? []);
  }

  /** As `load`, for memories of any scope. */
  async loadRefs(refs: readonly MemoryRef[]): Promise<Map<string, MemoryRecord>> {
    const found = new Map<string, MemoryRecord>();
    for (const [userId, group] of Map.groupBy(refs, (ref) => ref.userId)) {
      await this.enter(userId);
      const ids = group.map((ref) => ref.id);
      for (const record of await this.load(userId, ids)) found.set(record.id, record);
    }
    return found;
  }

  async vectorOf({ id, userId }: MemoryRef): Promise<Float32Array | undefined> {
    const { scope, memories } = this.#entered(userId);
    return memories.get(id)?.vector ?? (await this.context.store.getVectors([scope], [id])).get(id);
  }

  add(record: MemoryRecord, vector: Float32Array): MemoryRecord {
    return this.#put(record, "add", { vector });
  }

  change(
    record: MemoryRecord,
    patch: Partial<MemoryRecord>,
    action: LogAction,
    extra: { conflictId?: string; vector?: Float32Array } = {},
  ): MemoryRecord {
    const current = this.latest(record);
    return current ? this.#put({ ...current, ...patch }, action, extra) : record;
  }

  erase({ id, userId }: MemoryRef): void {
    const { memories, deleted } = this.#entered(userId);
    memories.delete(id);
    deleted.add(id);
    this.#log(userId, "forget", id, null, null);
  }

  putConflict(conflict: ConflictRecord, action: "conflict" | "review" | "undo" | "amend"): ConflictRecord {
    this.#entered(conflict.userId).conflicts.set(conflict.id, conflict);
    if (action === "conflict") this.newConflictIds.add(conflict.id);
    this.#log(conflict.userId, action, null, conflict.id, null);
    return conflict;
  }

  /** Conflicts by id, in the order asked for. */
  async conflicts(userId: string | null, ids: readonly string[]): Promise<ConflictRecord[]> {
    const { scope, conflicts } = this.#entered(userId);
    const missing = ids.filter((id) => !conflicts.has(id));
    const query = { workspaceId: scope.workspaceId, userIds: [userId], ids: missing };
    const stored = missing.length === 0 ? [] : await this.context.store.listConflicts(query);
    const storedById = new Map(stored.map((conflict) => [conflict.id, conflict]));
    return ids.flatMap((id) => conflicts.get(id) ?? storedById.get(id) ?? []);
  }

  /** Every conflict with this memory on one side. Those of a shared memory can lie in any user's scope. */
  async conflictsInvolving({ id, userId }: MemoryRef): Promise<ConflictRecord[]> {
    const { store, workspaceId } = this.context;
    const query = { workspaceId, memoryIds: [id], userIds: userId === null ? undefined : [userId] };
    let stored = await store.listConflicts(query);
    const unentered = stored.filter((conflict) => !this.#scopes.has(conflict.userId));
    if (unentered.length > 0) {
      for (const conflict of unentered) await this.enter(conflict.userId);
      stored = (await store.listConflicts(query)).filter((conflict) => this.#scopes.has(conflict.userId));
    }
    const byId = new Map(stored.map((conflict) => [conflict.id, conflict]));
    for (const { conflicts } of this.#scopes.values()) {
      for (const conflict of conflicts.values()) {
        if (conflict.older.id === id || conflict.newer.id === id) byId.set(conflict.id, conflict);
      }
    }
    return [...byId.values()];
  }

  /** The conflicts as they now stand in this draft, with both sides. */
  async viewConflicts(userId: string | null, ids: readonly string[]): Promise<Conflict[]> {
    if (ids.length === 0) return [];
    const records = await this.conflicts(userId, ids);
    const sides = await this.loadRefs(records.flatMap(({ older, newer }) => [older, newer]));
    return records.map((record) => toConflict(record, sides));
  }

  /** With `restoreConflict` and `appendLog`, for an import that brings its own log. */
  restoreMemory(record: MemoryRecord, vector: Float32Array): void {
    const revision = this.#nextRevision(record.userId);
    this.#entered(record.userId).memories.set(record.id, { record: { ...record, revision }, vector });
  }

  restoreConflict(conflict: ConflictRecord): void {
    this.#nextRevision(conflict.userId);
    this.#entered(conflict.userId).conflicts.set(conflict.id, conflict);
  }

  appendLog(userId: string | null, entry: Omit<LogEntry, "revision">): number {
    const revision = this.#nextRevision(userId);
    this.#entered(userId).log.push({ ...entry, revision });
    return revision;
  }

  setMark(userId: string | null, key: string, value: Json): void {
    this.#entered(userId).marks.set(key, value);
  }

  /** A mark of upkeep, which must not bring back a user who was erased while it ran. */
  noteProgress(userId: string | null, key: string, value: Json): void {
    if (this.size(userId) > 0) this.setMark(userId, key, value);
  }

  async getMark(userId: string | null, key: string): Promise<Json | undefined> {
    const { scope, marks, readMarks } = this.#entered(userId);
    if (marks.has(key)) return marks.get(key);
    if (!readMarks.has(key)) readMarks.set(key, (await this.context.store.getMarks(scope, [key]))[0]?.value);
    return readMarks.get(key);
  }

  /** `undefined` when there is nothing to commit. */
  toChangeSet(): ChangeSet | undefined {
    const scopes = [...this.#scopes.values()].map(
      ({ scope, state, revision, memories, deleted, conflicts, log, marks }): ScopeChanges => ({
        scope,
        expectedRevision: state.revision,
        revision,
        memories: [...memories.values()],
        deletedMemoryIds: [...deleted],
        conflicts: [...conflicts.values()],
        log,
        marks: [...marks].map(([key, value]) => ({ key, value })),
      }),
    );
    const changesAnything = scopes.some((each) => each.revision > each.expectedRevision || each.marks.length > 0);
    return changesAnything ? { embedderId: this.context.embedderId, scopes } : undefined;
  }

  #put(record: MemoryRecord, action: LogAction, extra: { conflictId?: string; vector?: Float32Array }): MemoryRecord {
    const { memories } = this.#entered(record.userId);
    const revision = this.#log(record.userId, action, record.id, extra.conflictId ?? null, standingOf(record));
    const next = { ...record, revision };
    memories.set(record.id, { record: next, vector: extra.vector ?? memories.get(record.id)?.vector });
    return next;
  }

  #log(
    userId: string | null,
    action: LogAction,
    memoryId: string | null,
    conflictId: string | null,
    standing: Standing | null,
  ): number {
    const { now: recordedAt, cause } = this;
    const { agentId } = this.actor;
    return this.appendLog(userId, { recordedAt, action, cause, agentId, memoryId, conflictId, standing });
  }

  #nextRevision(userId: string | null): number {
    const scope = this.#entered(userId);
    scope.revision += 1;
    return scope.revision;
  }

  #entered(userId: string | null): DraftScope {
    const scope = this.#scopes.get(userId);
    if (!scope) throw new Error("A draft was used on a scope that it had not entered");
    return scope;
  }
}
