import { MnemosError } from "@mnemos/core";
import type { EmbedderIdentity, MemoryRecord, MemoryStore } from "@mnemos/core/store";
import type { Database } from "./database.js";
import { keyOf, parseRecords, userKeyOf, vectorText } from "./encoding.js";
import { type Sql, sql } from "./sql.js";

export async function adoptEmbedder(database: Database, embedder: EmbedderIdentity): Promise<EmbedderIdentity> {
  const { connections, schema } = database;
  const [stored] = await connections.read<{ id: string; dimensions: string }>(
    sql`select id, dimensions from ${schema}.embedder`,
  );
  if (stored) return { id: stored.id, dimensions: Number(stored.dimensions) };
  await connections.write(sql`
    insert into ${schema}.embedder (id, dimensions) values (${embedder.id}, ${embedder.dimensions})
    on conflict do nothing`);
  return adoptEmbedder(database, embedder);
}

/** With `from`, it looks there first, so that a whole re-embedding passes over the table once and not once a batch. */
export async function listUnstaged(
  database: Database,
  query: { embedderId: string; limit: number; from: Pick<MemoryRecord, "workspaceId" | "userId" | "id"> | undefined },
): Promise<MemoryRecord[]> {
  const { embedderId, limit, from } = query;
  const onwards = from
    ? sql`(workspace_key, user_key, id) >= (${keyOf(from.workspaceId)}, ${userKeyOf(from.userId)}, ${from.id})`
    : sql`true`;
  // "offset 0" keeps this a probe for each row; as a join it would read the staged vectors from their start.
  const rows = await database.connections.read<{ record: string }>(sql`
    select record from ${database.schema}.memories as memory
    where ${onwards} and not exists (${stagedVector(database, embedderId)} offset 0)
    order by workspace_key, user_key, id limit ${limit}`);
  if (from && rows.length < limit) return listUnstaged(database, { embedderId, limit, from: undefined });
  return parseRecords(rows);
}

export async function stageVectors(
  { connections, schema, pgvector }: Database,
  embedderId: string,
  vectors: Parameters<MemoryStore["stageVectors"]>[1],
): Promise<void> {
  const rows = vectors.map(({ scope, id, revision, vector }) => ({
    workspace_key: keyOf(scope.workspaceId),
    user_key: userKeyOf(scope.userId),
    id,
    revision,
    embedding: vectorText(vector),
  }));
  // A memory that a commit is changing is skipped, and listed again. Waiting for it could deadlock with that commit.
  await connections.write(sql`
    insert into ${schema}.staged_vectors
    select distinct on (workspace_key, user_key, id) workspace_key, user_key, id, ${keyOf(embedderId)}::uuid, embedding
    from jsonb_to_recordset(${JSON.stringify(rows)})
      as given (workspace_key uuid, user_key uuid, id text, revision bigint, embedding ${pgvector}.halfvec),
    lateral (
      select from ${schema}.memories
      where (workspace_key, user_key, id, revision) = (given.workspace_key, given.user_key, given.id, given.revision)
      for share skip locked
    ) as existing
    on conflict (workspace_key, user_key, id, embedder_key) do update set embedding = excluded.embedding`);
}

export function switchEmbedder(database: Database, { id, dimensions }: EmbedderIdentity): Promise<boolean> {
  const { connections, schema, pgvector } = database;
  return connections.transaction(
    async (run) => {
      // Writers wait from here on; readers see the old vectors until the commit.
      await run(sql`lock table ${schema}.memories in exclusive mode`);
      const unstaged = await run(sql`
        select from ${schema}.memories as memory where not exists (${stagedVector(database, id)}) limit 1`);
      if (unstaged.length > 0) return false;
      const misfits = await run(sql`
        select from ${schema}.staged_vectors
        where embedder_key = ${keyOf(id)} and ${pgvector}.vector_dims(embedding) <> ${dimensions} limit 1`);
      if (misfits.length > 0) throw stagedAtAnotherSize({ id, dimensions });
      await run(sql`
        update ${schema}.memories as memory set embedding = staged.embedding
        from ${schema}.staged_vectors as staged where ${stagedFor(id)}`);
      await run(sql`delete from ${schema}.staged_vectors`);
      await run(sql`
        insert into ${schema}.embedder (id, dimensions) values (${id}, ${dimensions})
        on conflict (only_row) do update set id = excluded.id, dimensions = excluded.dimensions`);
      return true;
    },
    { unhurried: true },
  );
}

function stagedVector({ schema }: Database, embedderId: string): Sql {
  return sql`select from ${schema}.staged_vectors as staged where ${stagedFor(embedderId)}`;
}

function stagedFor(embedderId: string): Sql {
  return sql`(staged.workspace_key, staged.user_key, staged.id, staged.embedder_key)
    = (memory.workspace_key, memory.user_key, memory.id, ${keyOf(embedderId)})`;
}

function stagedAtAnotherSize({ id, dimensions }: EmbedderIdentity): MnemosError {
  return new MnemosError({
    code: "EMBEDDER_MISMATCH",
    message: `Some vectors staged for "${id}" do not have ${dimensions} dimensions. Give each size an id of its own.`,
    details: { given: id, dimensions },
  });
}
