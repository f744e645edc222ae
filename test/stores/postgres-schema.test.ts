import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { describeIf, NO_POSTGRES, POSTGRES, runSql } from "./backends.ts";
import { activeTexts, hubAt } from "./hubs.ts";
import { newDatabase } from "./servers.ts";
import { storeAt } from "./store-at.ts";
import { fact, WITHOUT_MODELS, wordEmbedder } from "./word-embedder.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

function sqlInManual(containing: string, schema: string): string {
  const blocks = [...read("../../docs/postgres.md").matchAll(/```sql\n(.*?)```/gs)].map(([, block = ""]) => block);
  return blocks.find((block) => block.includes(containing))?.replaceAll("mnemos", schema) ?? "the block is missing";
}

describeIf(NO_POSTGRES, "the PostgreSQL schema", () => {
  it("works when partitioned as the manual says", async () => {
    const location = POSTGRES.create();
    const { schema } = location;
    const { hub, agent } = hubAt(location, WITHOUT_MODELS);
    await hub.ready();
    await runSql(sqlInManual("partition by", schema));

    for (const userId of ["user_123", "ana", "ben"]) {
      for (const value of ["first", "second"]) await agent.remember(userId, ...fact("desk", value));
      expect((await agent.recall(userId, "My desk")).map(({ memory }) => memory.text)).toEqual(["My desk is second"]);
    }
    expect(await runSql(`select distinct tableoid from ${schema}.memories`)).toHaveLength(3);
    expect(await runSql(sqlInManual("record->>'text'", schema))).toHaveLength(2);
    await expect(runSql(sqlInManual("partition by", schema))).rejects.toThrow("not empty");

    expect(await hub.reembed({ embedder: { ...wordEmbedder, id: "next" } })).toEqual({ reembedded: 6 });
    await hub.eraseUser("ana");
    expect([await activeTexts(agent, "ana"), await activeTexts(agent, "ben")]).toEqual([[], ["My desk is second"]]);
  });

  // The dump is never regenerated: it stands for the stores that users already have.
  it("opens a store of format 1, finds its rows by every index, and writes to it", async () => {
    const database = await newDatabase();
    onTestFinished(database.drop);
    await runSql(read("postgres-format-1.sql"), [], database.url);
    const store = storeAt({ connectionString: database.url, schema: "mnemos" });
    onTestFinished(() => store.close());
    await store.open();

    const scope = { workspaceId: "default", userId: "ana" };
    const scopes = [scope, { ...scope, userId: null }];
    expect(await store.adoptEmbedder({ id: "other", dimensions: 1 })).toEqual({ id: "fixture", dimensions: 3 });
    expect(await store.listScopes({ limit: 5 })).toEqual(scopes.toReversed());
    const labels = { category: "home", tags: ["city"], agentId: "agent", sessionId: "s", metadata: { a: { b: [1] } } };
    const query = { scopes, filter: labels, vector: Float32Array.of(0.6, 0.8, 0), limit: 5, limitPerKey: 5 };
    for (const matches of [
      await store.nearest(query),
      await store.findByKeys({ ...query, keys: ["key"] }),
      await store.matchTerms({ ...query, terms: ["term"] }),
    ]) {
      const similarities = Object.fromEntries(matches.map(({ record, similarity }) => [record.id, similarity]));
      expect(similarities).toEqual({ own: expect.closeTo(0.8), shared: expect.closeTo(0.6) });
    }
    expect(await store.getMarks(scope, ["mark"])).toEqual([{ key: "mark", value: 1 }]);
    expect(await store.listConflicts({ workspaceId: "default", userIds: ["ana"], memoryIds: ["own"] })).toHaveLength(1);
    expect(await store.readLog(scope, { afterRevision: 0, limit: 5 })).toMatchObject([{ memoryId: "own" }]);

    const changes = { memories: [], deletedMemoryIds: ["own"], conflicts: [], log: [], marks: [] };
    await store.commit({ embedderId: "fixture", scopes: [{ scope, expectedRevision: 1, revision: 2, ...changes }] });
    expect(await store.scopeState(scope)).toEqual({ revision: 2, size: 0 });
  });
});
