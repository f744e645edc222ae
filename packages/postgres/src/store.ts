import { MnemosError } from "@mnemos/core";
import type {
  ChangeSet,
  CheckRecord,
  ConflictQuery,
  ConflictRecord,
  EmbedderIdentity,
  LogEntry,
  Mark,
  MemoryRecord,
  MemoryStore,
  Page,
  Query,
  Scope,
  ScopeState,
  Usage,
} from "@mnemos/core/store";
import { commit, eraseScope } from "./commit.js";
import { afterId, inScope, inScopes, matching } from "./conditions.js";
import { Connections } from "./connections.js";
import type { Database } from "./database.js";
import { adoptEmbedder, listUnstaged, stageVectors, switchEmbedder } from "./embedders.js";
import { keyOf, parseRecords, parseVector, userKeyOf } from "./encoding.js";
import { migrate } from "./migrate.js";
import { type PostgresStoreOptions, readOptions, type Settings } from "./options.js";
import { findByKeys, matchTerms, nearest, type Searcher } from "./search.js";
import { allOf, given, type Sql, sql } from "./sql.js";

/**
 * A store on PostgreSQL with pgvector, for `new MemoryHub({ store })`. It connects on first use, and creates its
 * schema if that does not exist.
 */
export function postgresStore(options: PostgresStoreOptions): MemoryStore {
  return new PostgresStore(readOptions(options));
}

type Arguments<Method extends keyof MemoryStore> = Parameters<MemoryStore[Method]>;

class PostgresStore implements MemoryStore {
  readonly #settings: Settings;
  #connections: Connections | undefined;
  #opened: Promise<Database> | undefined;
  #embedder: EmbedderIdentity | undefined;
  #firstUnstaged: Pick<MemoryRecord, "workspaceId" | "userId" | "id"> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async open(): Promise<void> {
    this.#connections ??= new Connections(this.#settings);
    await this.#database();
  }

  async close(): Promise<void> {
    // Calls made before this one have yet to reach the pool.
    await Promise.allSettled([this.#opened]);
    const connections = this.#connections;
    this.#connections = undefined;
    this.#opened = undefined;
    await connections?.close();
  }

  async commit(changes: ChangeSet): Promise<void> {
    return commit(await this.#database(), changes);
  }

  async eraseScope(scope: Scope): Promise<void> {
    return eraseScope(await this.#database(), scope);
  }

  async scopeState(scope: Scope): Promise<ScopeState> {
    const [state] = await this.#read<{ revision: string; size: string }>(
      (schema) => sql`select revision, size from ${schema}.scopes where ${inScope(scope)}`,
    );
    return { revision: Number(state?.revision ?? 0), size: Number(state?.size ?? 0) };
  }

  listScopes({ workspaceId, after, limit }: Arguments<"listScopes">[0]): Promise<Scope[]> {
    const order = sql`workspace_id, user_id is not null, coalesce(user_id, '')`;
    const conditions = allOf([
      sql`workspace_id is not null`,
      ...given(workspaceId, (id) => sql`workspace_id = ${id}`),
      ...given(after, (last) => sql`(${order}) > (${last.workspaceId}, ${last.userId !== null}, ${last.userId ?? ""})`),
    ]);
    return this.#read(
      (schema) => sql`
        select workspace_id as "workspaceId", user_id as "userId" from ${schema}.scopes
        where ${conditions} order by ${order} limit ${limit}`,
    );
  }

  async getMemories(scopes: readonly Scope[], ids: readonly string[]): Promise<MemoryRecord[]> {
    if (ids.length === 0) return [];
    return this.#records(
      (schema) => sql`select record from ${schema}.memories where ${inScopes(scopes)} and id = any(${ids})`,
    );
  }

  async listMemories({ scopes, filter, page }: Query & { page: Page }): Promise<MemoryRecord[]> {
    if (!scopes[0]) return [];
    const userKeys = [...new Set(scopes.map((scope) => userKeyOf(scope.userId)))];
    const conditions = allOf([
      sql`workspace_key = ${keyOf(scopes[0].workspaceId)}`,
      matching(filter),
      ...afterId(page),
    ]);
    // A page from each scope, in index order, so that a page never costs a sort of the whole scope.
    return this.#records(
      (schema) => sql`
        select record from unnest(${userKeys}::uuid[]) as scope_user, lateral (
          select id, record from ${schema}.memories where user_key = scope_user and ${conditions}
          order by id limit ${page.limit}
        ) as pages order by id limit ${page.limit}`,
    );
  }

  async getVectors(scopes: readonly Scope[], ids: readonly string[]): Promise<Map<string, Float32Array>> {
    if (ids.length === 0) return new Map();
    const rows = await this.#read<{ id: string; embedding: string }>(
      (schema) => sql`select id, embedding from ${schema}.memories where ${inScopes(scopes)} and id = any(${ids})`,
    );
    return new Map(rows.map(({ id, embedding }) => [id, parseVector(embedding)]));
  }

  async nearest(query: Arguments<"nearest">[0]): ReturnType<MemoryStore["nearest"]> {
    return nearest(await this.#searcher(), query);
  }

  async findByKeys(query: Arguments<"findByKeys">[0]): ReturnType<MemoryStore["findByKeys"]> {
    return findByKeys(await this.#searcher(), query);
  }

  async matchTerms(query: Arguments<"matchTerms">[0]): ReturnType<MemoryStore["matchTerms"]> {
    return matchTerms(await this.#searcher(), query);
  }

  listConflicts(query: ConflictQuery): Promise<ConflictRecord[]> {
    const { workspaceId, userIds, ids, memoryIds, state, page, descending } = query;
    const order = descending ? sql`id desc` : sql`id`;
    const conditions = allOf([
      sql`workspace_key = ${keyOf(workspaceId)}`,
      ...given(userIds, (users) => sql`user_key = any(${users.map(userKeyOf)})`),
      ...given(ids, () => sql`id = any(${ids})`),
      ...given(memoryIds, () => sql`(older_id = any(${memoryIds}) or newer_id = any(${memoryIds}))`),
      ...given(state, () => sql`state = ${state}`),
      ...afterId(page, descending),
    ]);
    return this.#records(
      (schema) =>
        sql`select record from ${schema}.conflicts where ${conditions} order by ${order} limit ${page?.limit ?? null}`,
    );
  }

  readLog(scope: Scope, { afterRevision, limit }: Arguments<"readLog">[1]): Promise<LogEntry[]> {
    return this.#records(
      (schema) => sql`
        select record from ${schema}.log where ${inScope(scope)} and revision > ${afterRevision}
        order by revision limit ${limit}`,
    );
  }

  async getMarks(scope: Scope, keys?: readonly string[]): Promise<Mark[]> {
    if (keys?.length === 0) return [];
    const conditions = allOf([inScope(scope), ...given(keys, (wanted) => sql`key = any(${wanted.map(keyOf)})`)]);
    return this.#records((schema) => sql`select record from ${schema}.marks where ${conditions}`);
  }

  async addUsage(scope: Scope, usage: readonly Usage[]): Promise<void> {
    // The row lock makes a memory that is being deleted count as gone, instead of failing the foreign key.
    await this.#write(
      (schema) => sql`
        insert into ${schema}.usage as usage
        select workspace_key, user_key, id, sum(count), max("lastRecalledAt" collate "C")
        from jsonb_to_recordset(${JSON.stringify(usage)}) as given ("memoryId" text, count bigint, "lastRecalledAt" text),
        lateral (
          select workspace_key, user_key, id from ${schema}.memories
          where ${inScope(scope)} and id = "memoryId" for key share
        ) as memory
        group by workspace_key, user_key, id order by id
        on conflict (workspace_key, user_key, id) do update
        set count = usage.count + excluded.count,
          last_recalled_at = greatest(usage.last_recalled_at, excluded.last_recalled_at)`,
    );
  }

  async getUsage(scopes: readonly Scope[], memoryIds: readonly string[]): Promise<Usage[]> {
    if (memoryIds.length === 0) return [];
    const rows = await this.#read<Record<keyof Usage, string>>(
      (schema) => sql`
        select id as "memoryId", count, last_recalled_at as "lastRecalledAt" from ${schema}.usage
        where ${inScopes(scopes)} and id = any(${memoryIds})`,
    );
    return rows.map((row) => ({ ...row, count: Number(row.count) }));
  }

  async putCheck(check: CheckRecord): Promise<void> {
    await this.#write(
      (schema) => sql`
        insert into ${schema}.checks
        values (${keyOf(check.workspaceId)}, ${userKeyOf(check.userId)}, ${check.checkId}, ${JSON.stringify(check)})
        on conflict (workspace_key, user_key, id) do update set record = excluded.record`,
    );
  }

  async getCheck(workspaceId: string, checkId: string): Promise<CheckRecord | undefined> {
    const [check] = await this.#records<CheckRecord>(
      (schema) =>
        sql`select record from ${schema}.checks where workspace_key = ${keyOf(workspaceId)} and id = ${checkId}`,
    );
    return check;
  }

  listChecks(workspaceId: string, page: Page): Promise<CheckRecord[]> {
    const conditions = allOf([sql`workspace_key = ${keyOf(workspaceId)}`, ...afterId(page)]);
    return this.#records(
      (schema) => sql`select record from ${schema}.checks where ${conditions} order by id limit ${page.limit}`,
    );
  }

  async getSetting(key: string): Promise<string | undefined> {
    const [setting] = await this.#read<{ value: string }>(
      (schema) => sql`select value from ${schema}.settings where key = ${key}`,
    );
    return setting?.value;
  }

  async swapSetting(key: string, expected: string | undefined, next: string): Promise<boolean> {
    const changed = await this.#write((schema) =>
      expected === undefined
        ? sql`insert into ${schema}.settings values (${key}, ${next}) on conflict do nothing returning key`
        : sql`update ${schema}.settings set value = ${next} where key = ${key} and value = ${expected} returning key`,
    );
    return changed.length > 0;
  }

  async adoptEmbedder(embedder: EmbedderIdentity): Promise<EmbedderIdentity> {
    const stored = await adoptEmbedder(await this.#database(), embedder);
    this.#embedder = { ...stored };
    return stored;
  }

  async listUnstaged(embedderId: string, limit: number): Promise<MemoryRecord[]> {
    const records = await listUnstaged(await this.#database(), { embedderId, limit, from: this.#firstUnstaged });
    const [first] = records;
    this.#firstUnstaged = first && { workspaceId: first.workspaceId, userId: first.userId, id: first.id };
    return records;
  }

  async stageVectors(embedderId: string, vectors: Arguments<"stageVectors">[1]): Promise<void> {
    return stageVectors(await this.#database(), embedderId, vectors);
  }

  async switchEmbedder(embedder: EmbedderIdentity): Promise<boolean> {
    const switched = await switchEmbedder(await this.#database(), embedder);
    if (switched) this.#embedder = { id: embedder.id, dimensions: embedder.dimensions };
    return switched;
  }

  #database(): Promise<Database> {
    const connections = this.#connections;
    if (!connections) throw new MnemosError({ code: "CLOSED", message: "The store is not open. Call open() first." });
    this.#opened ??= migrate(connections, this.#settings.schema).then(
      (schemas) => ({ connections, ...schemas }),
      (error: unknown) => {
        this.#opened = undefined;
        throw error;
      },
    );
    return this.#opened;
  }

  async #searcher(): Promise<Searcher> {
    const embedder = this.#embedder;
    return { ...(await this.#database()), embedder };
  }

  async #read<Row>(statement: (schema: Sql) => Sql): Promise<Row[]> {
    const { connections, schema } = await this.#database();
    return connections.read(statement(schema));
  }

  async #records<Stored>(statement: (schema: Sql) => Sql): Promise<Stored[]> {
    return parseRecords(await this.#read<{ record: string }>(statement));
  }

  async #write(statement: (schema: Sql) => Sql): Promise<unknown[]> {
    const { connections, schema } = await this.#database();
    return connections.write(statement(schema));
  }
}
