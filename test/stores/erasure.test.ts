import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Agent, HubOptions } from "@mnemos/core";
import { expect, it, vi } from "vitest";
import { type Backend, describeOnBothStores, type Location, runSql } from "./backends.ts";
import { activeTexts, hubAt, listAll } from "./hubs.ts";
import { storeAt } from "./store-at.ts";
import { fact, WITHOUT_MODELS } from "./word-embedder.ts";

/** It is its own stem, so a keyword index would hold it as it is. */
const SECRET = "Quorvik";
const TRACE = /quorvik/i;

/** The files, or the tables and planner statistics, in which the pattern is found. The store stays open. */
async function placesHolding(location: Location, pattern: RegExp): Promise<string[]> {
  if ("path" in location) {
    const folder = dirname(location.path);
    return readdirSync(folder).filter((name) => pattern.test(readElsewhere(join(folder, name))));
  }
  const { schema } = location;
  const tables = await runSql("select tablename from pg_tables where schemaname = $1", [schema]);
  const dumps = await runSql(
    [
      `select 'pg_stats' as place, row::text from pg_stats as row where schemaname = '${schema}'`,
      ...tables.map(({ tablename }) => `select '${tablename}', row::text from ${schema}.${tablename} as row`),
    ].join(" union all "),
  );
  return [...new Set(dumps.filter(({ row }) => pattern.test(row)).map(({ place }) => place))];
}

/** Closing a file would drop this process's SQLite locks on it, so another process reads it. */
function readElsewhere(path: string): string {
  return execFileSync("cat", [path], { encoding: "latin1", maxBuffer: 2 ** 28 });
}

async function allThatCanBeRead(agent: Agent, userId: string): Promise<string> {
  const query = `Where do I live? ${SECRET}`;
  const reads = await Promise.all([
    agent.recall(userId, query, { includeHistory: true, roles: ["user", "assistant"] }),
    agent.recallForPrompt(userId, query, { includeHistory: true }),
    agent.ask(userId, "Where do I live?"),
    agent.history(userId, query),
    listAll(agent, userId, { status: "all" }),
    agent.listConflicts(userId),
  ]);
  return JSON.stringify(reads);
}

/** Two hubs on one store, which also holds a neighbour's memories. */
async function setUp(backend: Backend, options: HubOptions = {}) {
  const location = backend.create();
  const { hub, agent } = hubAt(location, options);
  const readers = [agent, hubAt(location).agent];
  await agent.remember("ben", "I live in Lisbon");
  return {
    location,
    hub,
    agent,
    /** Checks that the secret is stored and has reached both hubs' caches, then that `erase` leaves none of it. */
    async expectErasedBy(erase: () => Promise<unknown>) {
      for (const reader of readers) expect(await allThatCanBeRead(reader, "ana")).toMatch(TRACE);
      if ("schema" in location) await runSql(`analyze ${location.schema}.memories, ${location.schema}.conflicts`);
      expect(await placesHolding(location, TRACE)).not.toEqual([]);
      await erase();
      expect(await placesHolding(location, TRACE)).toEqual([]);
      for (const reader of readers) expect(await allThatCanBeRead(reader, "ana")).not.toMatch(TRACE);
      expect(await activeTexts(agent, "ben")).toContain("I live in Lisbon");
    },
  };
}

const HOME = `I live in ${SECRET}`;

describeOnBothStores("erasure", (backend) => {
  it("of a user leaves neither their words nor their id", async () => {
    const { location, hub, agent, expectErasedBy } = await setUp(backend);
    const labels = { category: SECRET, tags: [SECRET], sessionId: SECRET, metadata: { [SECRET]: SECRET } };
    await agent.remember("ana", HOME, { ...labels, idempotencyKey: SECRET });
    await agent.remember("ana", "I live in Oslo");
    await hub.agent("doubted", { trust: 0.1 }).remember("ana", HOME);
    await agent.observe("ana", [{ role: "user", content: `My dog is called ${SECRET}`, id: SECRET }]);
    await agent.remember("ana", HOME, { tier: "daily-notes" });
    const { checkId, contradictions } = await hub.checkConsistency({ userId: "ana" });
    expect(JSON.stringify(contradictions)).toMatch(TRACE);
    await agent.remember("ana", `${SECRET} fills several pages. `.repeat(250), { tier: "daily-notes" });
    await expectErasedBy(() => hub.eraseUser("ana"));
    expect(await hub.getConsistencyCheck(checkId)).toBeUndefined();

    const userId = "ana.private@example.com";
    await agent.remember(userId, "I like tea");
    expect(await placesHolding(location, /ana\.private/)).not.toEqual([]);
    await hub.eraseUser(userId);
    expect(await placesHolding(location, /ana\.private/)).toEqual([]);
  });

  it("of a retired memory reaches its repeats, its chat turn and the conflicts that quote it", async () => {
    const { agent, expectErasedBy } = await setUp(backend);
    await agent.remember("ana", "I live in Bergen");
    const { facts } = await agent.observe("ana", [{ role: "user", content: `Hello! ${HOME}. Any tips?` }]);
    const { memory } = await agent.remember("ana", HOME, { tags: [SECRET], idempotencyKey: SECRET });
    expect(facts.map(({ id }) => id)).toEqual([memory.id]);
    await agent.remember("ana", "I live in Oslo");
    await expectErasedBy(() => agent.forget("ana", memory.id));
    expect(await activeTexts(agent, "ana")).toEqual(["I live in Oslo"]);
    expect(await agent.listConflicts("ana")).toHaveLength(2);
  });

  it("of one claim of a compound statement keeps the other", async () => {
    const { agent, expectErasedBy } = await setUp(backend);
    const { memories } = await agent.remember("ana", `${HOME} and I work at Acme`);
    const home = memories.find(({ text }) => TRACE.test(text));
    await expectErasedBy(() => agent.forget("ana", home?.id ?? ""));
    expect(await activeTexts(agent, "ana")).toEqual([expect.stringContaining("Acme")]);
  });

  it("of a memory that came back reaches its earlier copy, and a dispute that waits for review", async () => {
    const { hub, agent, expectErasedBy } = await setUp(backend);
    for (const text of [HOME, "I live in Oslo"]) await agent.remember("ana", text);
    const { memory } = await agent.remember("ana", HOME);
    await hub.agent("doubted", { trust: 0.1 }).remember("ana", "I live in Bergen");
    expect(await hub.listConflicts({ state: "pending" })).toHaveLength(1);
    await expectErasedBy(() => agent.forget("ana", memory.id));
  });

  it("of a shared memory reaches the checks and the users' conflicts that quote it", async () => {
    const { hub, agent, expectErasedBy } = await setUp(backend);
    const { memory } = await agent.share(`The office is in ${SECRET}`);
    await agent.remember("ana", "The office is in Oslo");
    const check = await hub.checkConsistency();
    expect(JSON.stringify(check)).toMatch(TRACE);
    await expectErasedBy(() => agent.forget("ben", memory.id));
    expect(JSON.stringify(await hub.getConsistencyCheck(check.checkId))).not.toMatch(TRACE);
  });

  it("of a shared memory also reaches a conflict that another process logs meanwhile", async () => {
    const { location, hub, agent, expectErasedBy } = await setUp(backend);
    const { memory } = await agent.share(`The office is in ${SECRET}`);
    await agent.remember("ana", "The office is in Oslo");
    const store = storeAt(location);
    const forgetter = hubAt(location, { store });
    await forgetter.hub.ready();
    const commit = store.commit.bind(store);
    vi.spyOn(store, "commit").mockImplementationOnce(async (changes) => {
      await hub.checkConsistency();
      return commit(changes);
    });
    await expectErasedBy(() => forgetter.agent.forget("ben", memory.id));
    expect(await agent.listConflicts("ana")).toMatchObject([{ evidence: [], state: "resolved" }]);
  });

  it("leaves nothing of rows that have grown and moved among other users'", async () => {
    const location = backend.create();
    const { hub, agent } = hubAt(location, WITHOUT_MODELS);
    const write = (userId: string, word: string, count: number) =>
      agent.rememberMany(
        userId,
        Array.from({ length: count }, (_, i) => {
          const [text, options] = fact(`shelf${i}`, `${word}${i}x`);
          return { text, ...options };
        }),
      );
    for (const count of [10, 25, 40]) {
      for (const userId of ["ana", "ben", "cleo"]) await write(userId, `${userId}holds`, count);
    }
    const replacements = await write("ben", "other", 40);
    for (const i of [0, 9, 24, 39]) {
      const trace = new RegExp(`benholds${i}x`);
      expect(await placesHolding(location, trace)).not.toEqual([]);
      await agent.forget("ben", replacements[i]?.conflicts[0]?.older.id ?? "");
      expect(await placesHolding(location, trace)).toEqual([]);
    }
    await hub.eraseUser("ana");
    expect(await placesHolding(location, /anaholds/)).toEqual([]);
    expect(await activeTexts(agent, "cleo")).toHaveLength(40);
  });

  it("of a session removes its turns", async () => {
    const { agent, expectErasedBy } = await setUp(backend);
    await agent.observe("ana", [{ role: "user", content: `Is it raining in ${SECRET}?` }], { sessionId: "s" });
    await expectErasedBy(() => agent.forgetSession("ana", "s"));
  });

  it("of what a correction replaces happens when the hub is set to delete it", async () => {
    const { agent, expectErasedBy } = await setUp(backend, { corrections: "delete" });
    const { memory } = await agent.remember("ana", HOME);
    await expectErasedBy(() => agent.update("ana", memory.id, "I live in Oslo"));
  });
});
