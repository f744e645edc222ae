// Searches are exact. A scope's rows come from the primary key, so their cost follows the size of the scope and not of
// the store, and no filter can leave a search short, as it can with an approximate index over all users.
import type { EmbedderIdentity, Match, MemoryStore, Query } from "@mnemos/core/store";
import { inScopes, matching } from "./conditions.js";
import type { Database } from "./database.js";
import { tokensOf, vectorText } from "./encoding.js";
import { embedderMismatch } from "./errors.js";
import { type Sql, sql } from "./sql.js";

export interface Searcher extends Database {
  /** The embedder that queries' vectors come from, if one has been adopted. */
  embedder: EmbedderIdentity | undefined;
}

type Arguments<Method extends "nearest" | "findByKeys" | "matchTerms"> = Parameters<MemoryStore[Method]>[0];

interface Hit {
  record: string;
  similarity: string;
  score: string;
}

export async function nearest(searcher: Searcher, query: Arguments<"nearest">): Promise<Match[]> {
  const hits = await search(
    searcher,
    sql`
      select *, similarity as score from (
        select id, record, ${similarityTo(searcher, query.vector)} as similarity from ${searcher.schema}.memories
        where ${inScopes(query.scopes)} and ${matching(query.filter)}
        order by similarity desc, id desc limit ${query.limit}
      ) as best where similarity >= ${query.minSimilarity ?? Number.NEGATIVE_INFINITY}`,
  );
  return hits.map(toMatch);
}

export async function findByKeys(searcher: Searcher, query: Arguments<"findByKeys">): Promise<Match[]> {
  if (query.keys.length === 0) return [];
  const wanted = lookUp(query, query.keys);
  const hits = await search(
    searcher,
    sql`
      with carriers as materialized (
        select user_key, id, keys, record, ${similarityTo(searcher, query.vector)} as similarity
        from ${searcher.schema}.memories
        where ${inScopes(query.scopes)} and keys && ${wanted.tokens} and ${matching(query.filter)}
      )
      select distinct on (user_key, id) id, record, similarity, similarity as score from (
        select user_key, id, record, similarity,
          row_number() over (partition by ${wanted.wordOfToken} order by similarity desc, id desc) as place
        from carriers, unnest(keys) as token where token = any(${wanted.tokens})
      ) as ranked where place <= ${query.limitPerKey}`,
  );
  return hits.map(toMatch);
}

export async function matchTerms(
  searcher: Searcher,
  query: Arguments<"matchTerms">,
): Promise<(Match & { coverage: number })[]> {
  if (query.terms.length === 0) return [];
  const { schema } = searcher;
  const wanted = lookUp(query, query.terms);
  // Weights are scaled to integers, so that equal coverage is a tie in whatever order the terms are added.
  const hits = await search(
    searcher,
    sql`
      with carried as materialized (
        select workspace_key, user_key, id, ${wanted.wordOfToken} as word, ${matching(query.filter)} as eligible
        from ${schema}.memories, unnest(terms) as token
        where ${inScopes(query.scopes)} and terms && ${wanted.tokens} and token = any(${wanted.tokens})
      ), weights as materialized (
        select array_agg(weight order by word) as of_word, sum(weight)::float8 as total from (
          select word, (1e12 * ln(1 + (select sum(size)::float8 from ${schema}.scopes where ${inScopes(query.scopes)})
            / greatest(1, count(*) - 1)))::bigint as weight
          from (select word from carried union all select generate_series(1, ${wanted.count}::int)) as words
          group by word
        ) as weighed
      ), best as (
        select workspace_key, user_key, id, sum((select of_word from weights)[word]) as weight
        from carried where eligible group by workspace_key, user_key, id
        order by weight desc, id desc limit ${query.limit}
      )
      select id, record, similarity, weight / (select total from weights) as score from best, lateral (
        select record, ${similarityTo(searcher, query.vector)} as similarity from ${schema}.memories
        where (workspace_key, user_key, id) = (best.workspace_key, best.user_key, best.id) limit 1
      ) as memory`,
  );
  return hits.map((hit) => ({ ...toMatch(hit), coverage: Number(hit.score) }));
}

/** Reads the store's embedder in the same snapshot as the hits, and searches only if it is the expected one. */
async function search({ connections, schema, embedder }: Searcher, hits: Sql): Promise<Hit[]> {
  const embedderId = embedder?.id;
  const rows = await connections.read<{ stored: string | null } & (Hit | { record: null })>(sql`
    select stored, record, similarity, score from (select (select id from ${schema}.embedder) as stored offset 0) as store
    left join lateral (
      select * from (${hits}) as hits where (stored <> ${embedderId ?? null}) is not true offset 0
    ) as hits on true
    order by score desc, id desc`);
  const stored = rows[0]?.stored;
  if (stored && embedderId !== undefined && stored !== embedderId) throw embedderMismatch(stored, embedderId);
  return rows.filter((row) => row.record !== null);
}

/** Vectors have unit length, so their inner product is the cosine. */
function similarityTo({ pgvector, embedder }: Searcher, vector: Float32Array | undefined): Sql {
  if (!vector) return sql`0::float8`;
  if (embedder && vector.length !== embedder.dimensions) {
    const sized = (dimensions: number) => `${embedder.id} (${dimensions} dimensions)`;
    throw embedderMismatch(sized(embedder.dimensions), sized(vector.length));
  }
  return sql`${pgvector}.inner_product(embedding, ${vectorText(vector)}::${pgvector}.halfvec)`;
}

/** A word has one token in each scope. `wordOfToken` numbers, from 1, the word that a column `token` stands for. */
function lookUp({ scopes }: Query, words: readonly string[]): { tokens: Sql; wordOfToken: Sql; count: number } {
  const distinct = [...new Set(words)];
  const tokens = sql`${scopes.flatMap((scope) => tokensOf(scope, distinct))}::uuid[]`;
  const count = distinct.length;
  return { tokens, count, wordOfToken: sql`(array_position(${tokens}, token) - 1) % ${count}::int + 1` };
}

function toMatch({ record, similarity }: Hit): Match {
  // Rounding to half precision can carry a cosine just past 1.
  return { record: JSON.parse(record), similarity: Math.max(-1, Math.min(1, Number(similarity))) };
}
