-- A store of format 1, from pg_dump --inserts --no-owner. Every later version must open it.
SET client_encoding = 'UTF8';
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
CREATE SCHEMA mnemos;
CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;
CREATE FUNCTION mnemos.commit_scope(known_format integer, given_embedder text, changes jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'mnemos', 'public', 'pg_temp'
    SET lock_timeout TO '10s'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
    declare
      ws uuid := changes->>'workspaceKey';
      usr uuid := changes->>'userKey';
      stored embedder;
      actual bigint;
      growth bigint := 0;
      item record;
    begin
      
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
      end if;
      
      insert into scopes (workspace_key, user_key) values (ws, usr) on conflict do nothing;
      if (changes->'writes')::boolean then
        select revision into actual from scopes where workspace_key = ws and user_key = usr for update;
      else
        select revision into actual from scopes where workspace_key = ws and user_key = usr for share;
      end if;
      if actual <> (changes->>'expectedRevision')::bigint then
        raise sqlstate 'MN001' using detail = json_build_object('expected', changes->'expectedRevision', 'actual', actual);
      end if;
      if not (changes->'writes')::boolean then return; end if;
      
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
      end loop;
      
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
      end loop;
      update scopes set revision = (changes->>'revision')::bigint, size = size + growth,
        workspace_id = changes->>'workspaceId', user_id = changes->>'userId'
      where workspace_key = ws and user_key = usr;
    end $$;
CREATE TABLE mnemos.checks (
    workspace_key uuid NOT NULL,
    user_key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    record json NOT NULL
);
CREATE TABLE mnemos.conflicts (
    workspace_key uuid NOT NULL,
    user_key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    older_id text NOT NULL COLLATE pg_catalog."C",
    newer_id text NOT NULL COLLATE pg_catalog."C",
    record json NOT NULL
);
CREATE TABLE mnemos.embedder (
    only_row boolean DEFAULT true NOT NULL,
    id text NOT NULL,
    dimensions integer NOT NULL,
    CONSTRAINT embedder_only_row_check CHECK (only_row)
);
CREATE TABLE mnemos.log (
    workspace_key uuid NOT NULL,
    user_key uuid NOT NULL,
    revision bigint NOT NULL,
    record json NOT NULL
);
CREATE TABLE mnemos.marks (
    workspace_key uuid NOT NULL,
    user_key uuid NOT NULL,
    key uuid NOT NULL,
    record json NOT NULL
);
CREATE TABLE mnemos.memories (
    workspace_key uuid NOT NULL,
    user_key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    status text NOT NULL,
    tier text NOT NULL,
    kind text NOT NULL,
    role text,
    outdated boolean NOT NULL,
    mistaken boolean NOT NULL,
    said_at text NOT NULL COLLATE pg_catalog."C",
    expires_at text COLLATE pg_catalog."C",
    valid_from text NOT NULL COLLATE pg_catalog."C",
    valid_to text COLLATE pg_catalog."C",
    labels uuid[] NOT NULL,
    keys uuid[] NOT NULL,
    terms uuid[] NOT NULL,
    embedding public.halfvec NOT NULL,
    record json NOT NULL
)
WITH (toast_tuple_target='1700');
ALTER TABLE ONLY mnemos.memories ALTER COLUMN labels SET STORAGE MAIN;
ALTER TABLE ONLY mnemos.memories ALTER COLUMN keys SET STORAGE MAIN;
ALTER TABLE ONLY mnemos.memories ALTER COLUMN terms SET STORAGE MAIN;
ALTER TABLE ONLY mnemos.memories ALTER COLUMN embedding SET STATISTICS 0;
ALTER TABLE ONLY mnemos.memories ALTER COLUMN embedding SET STORAGE MAIN;
CREATE TABLE mnemos.mnemos_format (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE mnemos.scopes (
    workspace_key uuid NOT NULL,
    user_key uuid NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    size bigint DEFAULT 0 NOT NULL,
    workspace_id text COLLATE pg_catalog."C",
    user_id text COLLATE pg_catalog."C"
)
WITH (fillfactor='70');
CREATE TABLE mnemos.settings (
    key text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);
CREATE TABLE mnemos.staged_vectors (
    workspace_key uuid NOT NULL,
    user_key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    embedder_key uuid NOT NULL,
    embedding public.halfvec NOT NULL
);
ALTER TABLE ONLY mnemos.staged_vectors ALTER COLUMN embedding SET STATISTICS 0;
CREATE TABLE mnemos.usage (
    workspace_key uuid NOT NULL,
    user_key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    count bigint NOT NULL,
    last_recalled_at text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='80');
INSERT INTO mnemos.conflicts VALUES ('37a8eec1-ce19-687d-132f-e29051dca629', '24d4b96f-58da-6d4a-8512-313bbd02a28e', 'c', 'applied', 'shared', 'own', '{"id":"c","workspaceId":"default","userId":"ana","type":"factual_correction","strategy":"replace","state":"applied","confidence":0.9,"evidence":[{"source":"claims","detail":"One value at a time.","score":0.9}],"older":{"id":"shared","userId":null},"newer":{"id":"own","userId":"ana"},"detectedAt":"2024-01-01T00:00:00.000Z","checkId":null,"review":null,"undoStack":[],"finding":null}');
INSERT INTO mnemos.embedder VALUES (true, 'fixture', 3);
INSERT INTO mnemos.log VALUES ('37a8eec1-ce19-687d-132f-e29051dca629', '24d4b96f-58da-6d4a-8512-313bbd02a28e', 1, '{"revision":1,"recordedAt":"2024-01-01T00:00:00.000Z","action":"add","cause":"remember","agentId":"agent","memoryId":"own","conflictId":null,"standing":null}');
INSERT INTO mnemos.marks VALUES ('37a8eec1-ce19-687d-132f-e29051dca629', '24d4b96f-58da-6d4a-8512-313bbd02a28e', '6201eb4d-ccc9-56cc-4fa3-a78dca0c2888', '{"key":"mark","value":1}');
INSERT INTO mnemos.memories VALUES ('37a8eec1-ce19-687d-132f-e29051dca629', '24d4b96f-58da-6d4a-8512-313bbd02a28e', 'own', 1, 'active', 'user-profile', 'statement', NULL, false, false, '2024-01-01T00:00:00.000Z', NULL, '2024-01-01T00:00:00.000Z', NULL, '{954065fc-e60f-3310-9a35-17bc4e79c8f1,447274c7-e505-77c5-b03c-c58478849dc3,8133fb55-2c51-4215-3218-c79472032ab4,f0b0688f-cd2b-367a-226f-30da6c070771,6f2b3002-d061-eeee-51a0-9b9383bd83d7}', '{154854f7-f4f2-549e-addf-502e9d8e1e11}', '{154854f7-f4f2-549e-9f46-55d513b0f790}', '[0,1,0]', '{"id":"own","text":"Memory own","status":"active","tier":"user-profile","kind":"statement","role":null,"workspaceId":"default","userId":"ana","agentId":"agent","sessionId":"s","at":"2024-01-01T00:00:00.000Z","recordedAt":"2024-01-01T00:00:00.000Z","validFrom":"2024-01-01T00:00:00.000Z","validTo":null,"expiresAt":null,"mistaken":false,"outdated":false,"successorId":null,"factIds":[],"category":"home","tags":["city"],"context":null,"confidence":1,"cardinality":null,"metadata":{"a":{"b":[1]}},"claim":null,"assertions":[{"text":"said","at":"2024-01-01T00:00:00.000Z","recordedAt":"2024-01-01T00:00:00.000Z","agentId":"agent","trust":0.5,"mayShare":false,"sessionId":"s","sourceIds":[]}],"revision":1,"givenClaim":null,"derived":{"version":1,"reading":null,"keys":["key"],"terms":["term"]}}');
INSERT INTO mnemos.memories VALUES ('37a8eec1-ce19-687d-132f-e29051dca629', '00000000-0000-0000-0000-000000000000', 'shared', 1, 'active', 'user-profile', 'statement', NULL, false, false, '2024-01-01T00:00:00.000Z', NULL, '2024-01-01T00:00:00.000Z', NULL, '{954065fc-e60f-3310-9a35-17bc4e79c8f1,447274c7-e505-77c5-b03c-c58478849dc3,8133fb55-2c51-4215-3218-c79472032ab4,f0b0688f-cd2b-367a-226f-30da6c070771,6f2b3002-d061-eeee-51a0-9b9383bd83d7}', '{591555de-9285-9854-ef80-d1a4ad0f88bb}', '{591555de-9285-9854-9dc8-cb55ba74aabd}', '[1,0,0]', '{"id":"shared","text":"Memory shared","status":"active","tier":"user-profile","kind":"statement","role":null,"workspaceId":"default","userId":null,"agentId":"agent","sessionId":"s","at":"2024-01-01T00:00:00.000Z","recordedAt":"2024-01-01T00:00:00.000Z","validFrom":"2024-01-01T00:00:00.000Z","validTo":null,"expiresAt":null,"mistaken":false,"outdated":false,"successorId":null,"factIds":[],"category":"home","tags":["city"],"context":null,"confidence":1,"cardinality":null,"metadata":{"a":{"b":[1]}},"claim":null,"assertions":[{"text":"said","at":"2024-01-01T00:00:00.000Z","recordedAt":"2024-01-01T00:00:00.000Z","agentId":"agent","trust":0.5,"mayShare":false,"sessionId":"s","sourceIds":[]}],"revision":1,"givenClaim":null,"derived":{"version":1,"reading":null,"keys":["key"],"terms":["term"]}}');
INSERT INTO mnemos.mnemos_format VALUES (1, '2026-12-25 03:49:43.414407+00');
INSERT INTO mnemos.scopes VALUES ('37a8eec1-ce19-687d-132f-e29051dca629', '24d4b96f-58da-6d4a-8512-313bbd02a28e', 1, 1, 'default', 'ana');
INSERT INTO mnemos.scopes VALUES ('37a8eec1-ce19-687d-132f-e29051dca629', '00000000-0000-0000-0000-000000000000', 1, 1, 'default', NULL);
ALTER TABLE ONLY mnemos.checks
    ADD CONSTRAINT checks_pkey PRIMARY KEY (workspace_key, user_key, id);
ALTER TABLE ONLY mnemos.conflicts
    ADD CONSTRAINT conflicts_pkey PRIMARY KEY (workspace_key, user_key, id);
ALTER TABLE ONLY mnemos.embedder
    ADD CONSTRAINT embedder_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY mnemos.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (workspace_key, user_key, revision);
ALTER TABLE ONLY mnemos.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (workspace_key, user_key, key);
ALTER TABLE ONLY mnemos.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (workspace_key, user_key, id);
ALTER TABLE ONLY mnemos.mnemos_format
    ADD CONSTRAINT mnemos_format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY mnemos.scopes
    ADD CONSTRAINT scopes_pkey PRIMARY KEY (workspace_key, user_key);
ALTER TABLE ONLY mnemos.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (key);
ALTER TABLE ONLY mnemos.staged_vectors
    ADD CONSTRAINT staged_vectors_pkey PRIMARY KEY (workspace_key, user_key, id, embedder_key);
ALTER TABLE ONLY mnemos.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (workspace_key, user_key, id);
CREATE INDEX checks_by_id ON mnemos.checks USING btree (workspace_key, id);
CREATE INDEX conflicts_by_id ON mnemos.conflicts USING btree (workspace_key, id);
CREATE INDEX conflicts_by_newer ON mnemos.conflicts USING btree (workspace_key, newer_id);
CREATE INDEX conflicts_by_older ON mnemos.conflicts USING btree (workspace_key, older_id);
CREATE INDEX conflicts_pending ON mnemos.conflicts USING btree (workspace_key, id) WHERE (state = 'pending'::text);
CREATE INDEX memories_by_token ON mnemos.memories USING gin (keys, terms) WITH (fastupdate=off);
CREATE INDEX scopes_by_name ON mnemos.scopes USING btree (workspace_id, ((user_id IS NOT NULL)), COALESCE(user_id, ''::text)) WHERE (workspace_id IS NOT NULL);
ALTER TABLE ONLY mnemos.staged_vectors
    ADD CONSTRAINT staged_vectors_workspace_key_user_key_id_fkey FOREIGN KEY (workspace_key, user_key, id) REFERENCES mnemos.memories(workspace_key, user_key, id) ON DELETE CASCADE;
ALTER TABLE ONLY mnemos.usage
    ADD CONSTRAINT usage_workspace_key_user_key_id_fkey FOREIGN KEY (workspace_key, user_key, id) REFERENCES mnemos.memories(workspace_key, user_key, id) ON DELETE CASCADE;
