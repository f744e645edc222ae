import type { Scope } from "../../memory/records.js";
import type { EmbedderIdentity, Query, StoreEmbedders, StoreSearches } from "../port.js";
import type { ScopeIndex } from "../search/scope-index.js";
import { findByKeys, matchTerms, nearest } from "../search/searches.js";
import { type Connection, LIMIT } from "./connection.js";
import { embedderMismatch, wrongDimensions } from "./errors.js";
import { type MemoryRow, ROW, recordOf } from "./memory-rows.js";
import { findScope } from "./scopes.js";
import type { Session } from "./session.js";
import { free, putVector } from "./slots.js";

const UNSTAGED = "NOT EXISTS (SELECT 1 FROM staged_vectors s WHERE s.memory = m.memory AND embedder_id = ?)";

/** They come together, since a search is refused once the file has moved on from the embedder that was adopted. */
export function embeddersAndSearches(session: Session): StoreEmbedders & StoreSearches {
  let adopted: EmbedderIdentity | undefined;
  /** The row at which `listUnstaged` starts, so that a long run does not keep walking over what it has staged. */
  let unstagedFrom = 0;

  const searchWith =
    <Search extends Query & { vector?: Float32Array }, Result>(
      search: (indexes: ScopeIndex[], query: Search) => Result[],
    ) =>
    (query: Search) =>
      session.search(query.scopes, (indexes, { store: { embedderId, dimensions } }) => {
        if (embedderId !== null && adopted && adopted.id !== embedderId) throw embedderMismatch(embedderId, adopted.id);
        if (dimensions !== null && query.vector && query.vector.length !== dimensions) {
          throw wrongDimensions(dimensions, query.vector.length);
        }
        return search(indexes, query);
      });

  return {
    nearest: searchWith(nearest),
    findByKeys: searchWith(findByKeys),
    matchTerms: searchWith(matchTerms),

    async adoptEmbedder(embedder) {
      // Read first, so that opening an existing store never waits for the write lock.
      adopted =
        (await session.use(storedEmbedder)) ??
        (await session.writeUnfollowed((db) => storedEmbedder(db) ?? recordEmbedder(db, embedder)));
      return { ...adopted };
    },

    listUnstaged: (embedderId, limit) =>
      session.read((db) => {
        const read = (side: ">=" | "<", count: number) =>
          db.all<MemoryRow & Scope & { memory: number }>(
            `SELECT ${ROW}, memory, workspace_id AS workspaceId, owner.body ->> '$' AS userId
             FROM memories m CROSS JOIN contents ON contents.slot = m.content
               CROSS JOIN scopes USING (scope) CROSS JOIN contents owner ON owner.slot = scopes.content
             WHERE memory ${side} ? AND ${UNSTAGED} ORDER BY memory ${LIMIT}`,
            ...[unstagedFrom, embedderId, count],
          );
        const ahead = read(">=", limit);
        const rows = [...ahead, ...read("<", limit - ahead.length)];
        unstagedFrom = rows[0]?.memory ?? 0;
        return rows.map((row) => recordOf(row, row));
      }),

    stageVectors: (embedderId, vectors) =>
      session.write((db) => {
        for (const { scope, id, revision, vector } of vectors) {
          const unchanged = "SELECT memory FROM memories WHERE scope = ? AND id = ? AND revision = ?";
          const memory = db.value<number>(unchanged, findScope(db, scope)?.key ?? null, id, revision);
          if (memory !== undefined) stageVector(db, memory, embedderId, vector);
        }
      }),

    async switchEmbedder(embedder) {
      const switched = await session.writeUnfollowed((db) => switchEmbedder(db, embedder));
      if (switched) adopted = { ...embedder };
      return switched;
    },
  };
}

function storedEmbedder(db: Connection): EmbedderIdentity | undefined {
  return db.get("SELECT embedder_id AS id, dimensions FROM store WHERE embedder_id IS NOT NULL");
}

function recordEmbedder(db: Connection, { id, dimensions }: EmbedderIdentity): EmbedderIdentity {
  db.run("UPDATE store SET embedder_id = ?, dimensions = ?", id, dimensions);
  return { id, dimensions };
}

function stageVector(db: Connection, memory: number, embedderId: string, vector: Float32Array): void {
  const key = [memory, embedderId];
  const previous = db.value<number>("SELECT vector FROM staged_vectors WHERE memory = ? AND embedder_id = ?", ...key);
  const slot = putVector(db, vector, previous);
  db.run("INSERT OR REPLACE INTO staged_vectors (memory, embedder_id, vector) VALUES (?, ?, ?)", ...key, slot);
}

function switchEmbedder(db: Connection, embedder: EmbedderIdentity): boolean {
  if (db.value(`SELECT 1 FROM memories m WHERE ${UNSTAGED}`, embedder.id) !== undefined) return false;
  const stray = db.value<number>(
    `SELECT octet_length(body) / 4 AS dimensions FROM staged_vectors JOIN vectors ON slot = vector
     WHERE embedder_id = ? AND dimensions != ?`,
    ...[embedder.id, embedder.dimensions],
  );
  if (stray !== undefined) throw wrongDimensions(stray, embedder.dimensions);

  const unused = "SELECT vector FROM memories UNION ALL SELECT vector FROM staged_vectors WHERE embedder_id != ?";
  free(db, "vectors", unused, embedder.id);
  db.run(
    "UPDATE memories SET vector = s.vector FROM staged_vectors s WHERE s.memory = memories.memory AND embedder_id = ?",
    embedder.id,
  );
  db.run("DELETE FROM staged_vectors");
  db.run("UPDATE store SET vector_generation = vector_generation + 1");
  recordEmbedder(db, embedder);
  return true;
}
