/** "MNEM", in the file's header. */
export const APPLICATION_ID = 0x4d4e454d;

// Users' words and ids, and vectors, are kept only in `contents` and `vectors`; slots.ts says why.
const FORMAT_1 = `
CREATE TABLE store (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  embedder_id TEXT,
  dimensions INTEGER,
  vector_generation INTEGER NOT NULL DEFAULT 0, -- rises when every vector is replaced
  erasures INTEGER NOT NULL DEFAULT 0,          -- rises with each commit that deletes
  scrubbed INTEGER NOT NULL DEFAULT 0           -- how many of those have also left the WAL
) STRICT;
INSERT INTO store (id) VALUES (1);

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE contents (slot INTEGER PRIMARY KEY, body ANY NOT NULL) STRICT; -- JSON, padded with spaces
CREATE TABLE vectors (slot INTEGER PRIMARY KEY, body ANY NOT NULL) STRICT;  -- little-endian float32
CREATE TABLE free_slots (
  heap TEXT NOT NULL,
  size INTEGER NOT NULL,
  slot INTEGER NOT NULL,
  PRIMARY KEY (heap, size, slot)
) STRICT, WITHOUT ROWID;

CREATE TABLE scopes (
  scope INTEGER PRIMARY KEY,
  digest BLOB NOT NULL UNIQUE,             -- SHA-256 of the JSON [workspaceId, userId]
  workspace_id TEXT NOT NULL,
  content INTEGER,                         -- the user's id; NULL until written, and once erased
  revision INTEGER NOT NULL DEFAULT 0,
  size INTEGER NOT NULL DEFAULT 0,
  version INTEGER NOT NULL DEFAULT 0,      -- rises with each write; in-memory indexes follow it
  erased_version INTEGER NOT NULL DEFAULT 0,
  last_erasure INTEGER NOT NULL DEFAULT 0  -- store.erasures, when this scope last lost something
) STRICT;
CREATE INDEX scopes_by_workspace ON scopes (workspace_id);
CREATE INDEX scopes_by_erasure ON scopes (last_erasure) WHERE last_erasure > 0;

CREATE TABLE memories (
  memory INTEGER PRIMARY KEY,
  scope INTEGER NOT NULL,
  id TEXT NOT NULL,
  version INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  status TEXT NOT NULL,
  tier TEXT NOT NULL,
  kind TEXT NOT NULL,
  role TEXT,
  agent_id TEXT NOT NULL,
  at TEXT NOT NULL,
  recorded_at TEXT NOT NULL,
  valid_from TEXT NOT NULL,
  valid_to TEXT,
  expires_at TEXT,
  mistaken INTEGER NOT NULL,
  outdated INTEGER NOT NULL,
  successor_id TEXT,
  confidence REAL NOT NULL,
  cardinality TEXT,
  content INTEGER NOT NULL, -- text, assertions, provenance, labels, claims, keys and terms
  vector INTEGER,
  UNIQUE (scope, id)
) STRICT;
CREATE INDEX memories_by_version ON memories (scope, version, id);

CREATE TABLE removals (
  scope INTEGER NOT NULL,
  version INTEGER NOT NULL,
  memory_id TEXT NOT NULL,
  PRIMARY KEY (scope, version, memory_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE staged_vectors (
  memory INTEGER NOT NULL,
  embedder_id TEXT NOT NULL,
  vector INTEGER NOT NULL,
  PRIMARY KEY (memory, embedder_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE usage (
  scope INTEGER NOT NULL,
  memory_id TEXT NOT NULL,
  count INTEGER NOT NULL,
  last_recalled_at TEXT NOT NULL,
  PRIMARY KEY (scope, memory_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE conflicts (
  scope INTEGER NOT NULL,
  id TEXT NOT NULL,
  workspace_id TEXT NOT NULL,
  state TEXT NOT NULL,
  older_id TEXT NOT NULL,
  newer_id TEXT NOT NULL,
  content INTEGER NOT NULL,
  PRIMARY KEY (scope, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX conflicts_by_workspace ON conflicts (workspace_id, id);
CREATE INDEX conflicts_by_older ON conflicts (older_id);
CREATE INDEX conflicts_by_newer ON conflicts (newer_id);
CREATE INDEX conflicts_pending ON conflicts (workspace_id, scope, id) WHERE state = 'pending';

CREATE TABLE log (
  scope INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  recorded_at TEXT NOT NULL,
  action TEXT NOT NULL,
  cause TEXT NOT NULL,
  agent_id TEXT,
  memory_id TEXT,
  conflict_id TEXT,
  standing TEXT,
  PRIMARY KEY (scope, revision)
) STRICT, WITHOUT ROWID;

CREATE TABLE marks (
  scope INTEGER NOT NULL,
  digest BLOB NOT NULL, -- SHA-256 of the key as JSON
  content INTEGER NOT NULL,
  PRIMARY KEY (scope, digest)
) STRICT, WITHOUT ROWID;

CREATE TABLE checks (
  workspace_id TEXT NOT NULL,
  id TEXT NOT NULL,
  scope INTEGER NOT NULL,
  content INTEGER NOT NULL,
  PRIMARY KEY (workspace_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX checks_by_scope ON checks (scope);
`;

/** Entry `n` takes a file from format `n` to `n + 1`. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [FORMAT_1];
