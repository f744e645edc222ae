// Latency, throughput, accuracy and size of the PostgreSQL store. docs/benchmarks.md gives the method.
//   scripts/postgres.sh run node bench/postgres/run.ts [--users 1000] [--memories 200] [--calls 400]
import { localEmbedder, MemoryHub, sqliteStore } from "@mnemos/core";
import { postgresStore } from "@mnemos/postgres";
import pg from "pg";
import { readArguments } from "../lib/arguments.ts";
import { writeResults } from "../lib/results.ts";
import { seededRandom } from "../lib/synthetic.ts";
import { latencyOf, round, timed, timeEach } from "../lib/timing.ts";
import { measureAgreement } from "./agreement.ts";
import type { Job } from "./client.ts";
import { measureLoad } from "./load.ts";
import { copyToUsers, factsOf, fillOneUser, userName, writeOriginals } from "./seed.ts";

const ORIGINALS = 10;
/** The large user holds this many times an ordinary user's memories. */
const LARGE_USER_FACTOR = 100;

const { users, memories, calls } = readArguments({ users: 1000, memories: 200, calls: 400 });
const connectionString = process.env.MNEMOS_TEST_POSTGRES_URL;
if (!connectionString) throw new Error("Set MNEMOS_TEST_POSTGRES_URL, or run this through scripts/postgres.sh run.");
const target = { connectionString, schema: `bench_${process.pid}_${Date.now()}` };
const pool = new pg.Pool({ connectionString, max: 1 });

const random = seededRandom(1);
const written = new Map<number, number>();

function nextCall(method: Job["method"]): Job["calls"][number] {
  const number = Math.floor(random() * users);
  const held = written.get(number) ?? memories;
  const facts = factsOf(number, ORIGINALS, held + 1);
  if (method === "remember") written.set(number, held + 1);
  const text = method === "remember" ? facts[held]?.text : facts[Math.floor(random() * held)]?.question;
  return { userId: userName(number), text: text ?? "" };
}

/** Does what autovacuum would have done in a store that grew slowly, and returns the bytes that a memory takes. */
async function settleAndWeigh() {
  const listing = "select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname = $1";
  const tables = (await pool.query<{ name: string }>(listing, [target.schema])).rows.map(({ name }) => name);
  await pool.query(`vacuum analyze ${tables.join(", ")}`);
  const { rows } = await pool.query<Record<string, number>>(
    `select count::int as memories,
       (pg_relation_size($1) / count)::int as "searchRows",
       ((pg_table_size($1) - pg_relation_size($1)) / count)::int as records,
       (pg_indexes_size($1) / count)::int as indexes,
       ((total - pg_total_relation_size($1)) / count)::int as "logAndConflicts",
       (total / count)::int as total
     from (select count(*) from ${target.schema}.memories) as counted,
       (select sum(pg_total_relation_size(name)) as total from unnest($2::regclass[]) as name) as summed`,
    [`${target.schema}.memories`, tables],
  );
  const { memories: stored, ...bytesPerMemory } = rows[0] ?? {};
  return { stored, bytesPerMemory };
}

async function describeServer() {
  const { rows } = await pool.query(
    `select current_setting('server_version') as postgres, extversion as pgvector,
       current_setting('shared_buffers') as "sharedBuffers", current_setting('fsync') as fsync
     from pg_extension where extname = 'vector'`,
  );
  return rows[0];
}

const embedder = localEmbedder();
const store = postgresStore(target);
const hub = new MemoryHub({ store, embedder });
const { hub: sqliteHub, originals } = await writeOriginals(
  sqliteStore({ path: ":memory:" }),
  embedder,
  ORIGINALS,
  memories,
);
try {
  await hub.ready();
  const seeding = await timed(() => copyToUsers(store, embedder.id, originals, users));
  const size = await settleAndWeigh();
  const agent = hub.agent("bench");
  const sides = { store, embedder, onPostgres: agent, onSqlite: sqliteHub.agent("bench") };
  const agreement = await measureAgreement(sides, originals, users, calls);
  const load = [];
  for (const processes of [1, 4]) load.push(await measureLoad(target, { processes, calls }, nextCall));

  const large = await fillOneUser(store, embedder.id, originals, LARGE_USER_FACTOR);
  await settleAndWeigh();
  const facts = factsOf(0, ORIGINALS, memories + 30).slice(memories);
  const largeUser = {
    memories: (await store.scopeState(large)).size,
    remember: latencyOf(await timeEach(facts, ({ text }) => agent.remember(large.userId, text))),
    recall: latencyOf(await timeEach(facts, ({ question }) => agent.recall(large.userId, question))),
  };
  const seedSeconds = round(seeding.wallMs / 1000);
  writeResults("postgres", { server: await describeServer(), users, ...size, seedSeconds, agreement, load, largeUser });
} finally {
  await Promise.all([hub.close(), sqliteHub.close()]);
  await pool.query(`drop schema if exists ${target.schema} cascade`);
  await pool.end();
}
