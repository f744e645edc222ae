// Format 1. Stores exist in it, so it never changes: add a migration instead.
import type { Schemas } from "./database.js";
import { type Sql, sql } from "./sql.js";

export function format1(schemas: Schemas): Sql[] {
  return [storeTables(schemas), memoryTables(schemas), historyTables(schemas), commitFunction(schemas)];
}

function storeTables({ schema }: Schemas): Sql {
  return sql`
    create table ${schema}.embedder (
      only_row boolean primary key default true check (only_row),
      id text not null,
      dimensions integer not null
    );
    create table ${schema}.settings (key text collate "C" primary key, value text not null);

    -- The ids are null unless the scope has been written since it was last erased.
    create table ${schema}.scopes (
      workspace_key uuid, user_key uuid,
      revision bigint not null default 0,
      size bigint not null default 0,
      workspace_id text collate "C",
      user_id text collate "C",
      primary key (workspace_key, user_key)
    ) with (fillfactor = 70);
    create index scopes_by_name on ${schema}.scopes (workspace_id, (user_id is not null), coalesce(user_id, ''))
      where workspace_id is not null;`;
}

// Only `record` columns hold users' text, and type json has no statistics, so ANALYZE copies none of it. Times are
// ISO 8601 text, which compares exactly as it does in the core.
function memoryTables({ schema, pgvector }: Schemas): Sql {
  return sql`
    create table ${schema}.memories (
      workspace_key uuid, user_key uuid, id text collate "C",
      revision bigint not null,
      status text not null, tier text not null, kind text not null, role text,
      outdated boolean not null, mistaken boolean not null,
      said_at text collate "C" not null, expires_at text collate "C",
      valid_from text collate "C" not null, valid_to text collate "C",
      labels uuid[] not null, keys uuid[] not null, terms uuid[] not null,
      embedding ${pgvector}.halfvec not null,
      record json not null,
      primary key (workspace_key, user_key, id)
    ) with (toast_tuple_target = 1700);
    -- What a search reads stays in the row; the record moves out of its way.
    alter table ${schema}.memories
      alter embedding set storage main, alter embedding set statistics 0, alter labels set storage main,
      alter keys set storage main, alter terms set storage main;
    -- With fastupdate, every search would also scan all users' pending entries.
    create index memories_by_token on ${schema}.memories using gin (keys, terms) with (fastupdate = off);

    create table ${schema}.usage (
      workspace_key uuid, user_key uuid, id text collate "C",
      count bigint not null,
      last_recalled_at text collate "C" not null,
      primary key (workspace_key, user_key, id),
      foreign key (workspace_key, user_key, id) references ${schema}.memories on delete cascade
    ) with (fillfactor = 80);

    create table ${schema}.staged_vectors (
      workspace_key uuid, user_key uuid, id text collate "C", embedder_key uuid,
      embedding ${pgvector}.halfvec not null,
      primary key (workspace_key, user_key, id, embedder_key),
      foreign key (workspace_key, user_key, id) references ${schema}.memories on delete cascade
    );
    alter table ${schema}.staged_vectors alter embedding set statistics 0;`;
}

function historyTables({ schema }: Schemas): Sql {
  return sql`
    create table ${schema}.conflicts (
      workspace_key uuid, user_key uuid, id text collate "C",
      state text not null,
      older_id text collate "C" not null, newer_id text collate "C" not null,
      record json not null,
      primary key (workspace_key, user_key, id)
    );
    create index conflicts_by_id on ${schema}.conflicts (workspace_key, id);
    create index conflicts_pending on ${schema}.conflicts (workspace_key, id) where state = 'pending';
    create index conflicts_by_older on ${schema}.conflicts (workspace_key, older_id);
    create index conflicts_by_newer on ${schema}.conflicts (workspace_key, newer_id);

    create table ${schema}.log (
      workspace_key uuid, user_key uuid, revision bigint,
      record json not null,
      primary key (workspace_key, user_key, revision)
    );
    create table ${schema}.marks (
      workspace_key uuid, user_key uuid, key uuid,
      record json not null,
      primary key (workspace_key, user_key, key)
    );
    create table ${schema}.checks (
      workspace_key uuid, user_key uuid, id text collate "C",
      record json not null,
      primary key (workspace_key, user_key, id)
    );
    create index checks_by_id on ${schema}.checks (workspace_key, id);`;
}

// A commit is one call, so no lock is held while a client thinks, and a client that dies leaves none behind. The
// function's plans are cached, and must not settle on a table scan while the tables are still small.
function commitFunction({ schema, pgvector }: Schemas): Sql {
  return sql`
    create function ${schema}.commit_scope(known_format integer, given_embedder text, changes jsonb)
    returns void language plpgsql
    set search_path = ${schema}, ${pgvector}, pg_temp set lock_timeout = '10s' set enable_seqscan = off set jit = off
    as $$
    declare
      ws uuid := changes->>'workspaceKey';
      usr uuid := changes->>'userKey';
      stored embedder;
      actual bigint;
      growth bigint := 0;
      item record;
    begin
      ${CHECK_STORE}
      ${CHECK_REVISION}
      ${WRITE_MEMORIES}
      ${WRITE_HISTORY}
      update scopes set revision = (changes->>'revision')::bigint, size = size + growth,
        workspace_id = changes->>'workspaceId', user_id = changes->>'userId'
      where workspace_key = ws and user_key = usr;
    end $$`;
}

const CHECK_STORE = sql`
      -- Writers share this lock; a switch of embedder or a migration excludes them.
      lock table only memories in row exclusive mode;
      if current_setting('transaction_isolation') <> 'read committed' then
        -- The snapshot may predate a switch, in which case this fails.
        perform from embedder for share;
      end if;
      select max(version) into actual from mnemos_format;
      if actual > known_format then
        raise sqlstate 'MN003'
          using detail = json_build_object('schema', current_schema, 'found', actual, 'supported', known_format);
      end if;
      select * into stored from embedder;
      if stored.id <> given_embedder then
        raise sqlstate 'MN002' using detail = json_build_object('stored', stored.id, 'given', given_embedder);
      end if;`;

const CHECK_REVISION = sql`
      insert into scopes (workspace_key, user_key) values (ws, usr) on conflict do nothing;
      if (changes->'writes')::boolean then
        select revision into actual from scopes where workspace_key = ws and user_key = usr for update;
      else
        select revision into actual from scopes where workspace_key = ws and user_key = usr for share;
      end if;
      if actual <> (changes->>'expectedRevision')::bigint then
        raise sqlstate 'MN001' using detail = json_build_object('expected', changes->'expectedRevision', 'actual', actual);
      end if;
      if not (changes->'writes')::boolean then return; end if;`;

const WRITE_MEMORIES = sql`
      for item in select * from jsonb_to_recordset(changes->'memories') as given (
        id text, revision bigint, status text, tier text, kind text, role text, outdated boolean, mistaken boolean,
        said_at text, expires_at text, valid_from text, valid_to text, labels uuid[], keys uuid[], terms uuid[],
        embedding halfvec, record text
      ) loop
        if vector_dims(item.embedding) <> stored.dimensions then
          raise sqlstate 'MN002' using detail = json_build_object(
            'stored', format('%s (%s dimensions)', stored.id, stored.dimensions),
            'given', format('%s (%s dimensions)', given_embedder, vector_dims(item.embedding)));
        end if;
        update memories set revision = item.revision, status = item.status, tier = item.tier, kind = item.kind,
          role = item.role, outdated = item.outdated, mistaken = item.mistaken, said_at = item.said_at,
          expires_at = item.expires_at, valid_from = item.valid_from, valid_to = item.valid_to, labels = item.labels,
          keys = item.keys, terms = item.terms, embedding = coalesce(item.embedding, embedding),
          record = item.record::json
        where workspace_key = ws and user_key = usr and id = item.id;
        if not found then
          insert into memories values (ws, usr, item.id, item.revision, item.status, item.tier, item.kind, item.role,
            item.outdated, item.mistaken, item.said_at, item.expires_at, item.valid_from, item.valid_to, item.labels,
            item.keys, item.terms, item.embedding, item.record::json);
          growth := growth + 1;
        elsif item.embedding is not null then
          delete from staged_vectors where workspace_key = ws and user_key = usr and id = item.id;
        end if;
      end loop;
      for item in select value as id from jsonb_array_elements_text(changes->'deletedIds') loop
        delete from memories where workspace_key = ws and user_key = usr and id = item.id;
        if found then growth := growth - 1; end if;
      end loop;`;

const WRITE_HISTORY = sql`
      for item in select * from jsonb_to_recordset(changes->'conflicts')
        as given (id text, state text, older_id text, newer_id text, record text)
      loop
        insert into conflicts values (ws, usr, item.id, item.state, item.older_id, item.newer_id, item.record::json)
        on conflict (workspace_key, user_key, id) do update
        set state = excluded.state, older_id = excluded.older_id, newer_id = excluded.newer_id, record = excluded.record;
      end loop;
      insert into log select ws, usr, revision, record::json
      from jsonb_to_recordset(changes->'log') as given (revision bigint, record text);
      for item in select * from jsonb_to_recordset(changes->'marks') as given (key uuid, record text) loop
        insert into marks values (ws, usr, item.key, item.record::json)
        on conflict (workspace_key, user_key, key) do update set record = excluded.record;
      end loop;`;
