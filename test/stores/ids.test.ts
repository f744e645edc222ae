import { expect, it } from "vitest";
import { describeOnBothStores } from "./backends.ts";
import { ALL_RIGHTS, activeTexts, hubAt, listAll } from "./hubs.ts";
import { fact, WITHOUT_MODELS } from "./word-embedder.ts";

const IDS = [
  "u",
  "u1",
  "U",
  "u%",
  "u_",
  "%",
  "u'",
  'u"',
  "u\\",
  "null",
  "__proto__",
  "\u00e9",
  "e\u0301",
  "語".repeat(256),
];

/** Awkward users, awkward workspaces, and pairs that collide when joined with a separator. */
const OWNERS = [
  ...IDS.map((userId) => ["w", userId]),
  ...["W", "w%", "w1"].map((workspaceId) => [workspaceId, "u"]),
  ...[":", "/", '","'].flatMap((separator) => [
    [`a${separator}b`, "c"],
    ["a", `b${separator}c`],
  ]),
] as [workspaceId: string, userId: string][];

describeOnBothStores("awkward ids", (backend) => {
  it("keep users and workspaces apart on every path", async () => {
    const { hub: root } = hubAt(backend.create(), WITHOUT_MODELS);
    const owners = [];
    for (const [i, [workspaceId, userId]] of OWNERS.entries()) {
      const hub = root.workspace(workspaceId);
      const agent = hub.agent("tester", ALL_RIGHTS);
      const [oldText, options] = fact("desk", `old${i}x`);
      await agent.remember(userId, oldText, { ...options, idempotencyKey: "the same for all" });
      const { memory, conflicts } = await agent.remember(userId, ...fact("desk", `new${i}x`));
      await agent.observe(userId, [{ role: "assistant", content: `turn${i}x`, id: "1" }], { sessionId: "s" });
      owners.push({ i, hub, agent, userId, memoryId: memory.id, conflictId: conflicts[0]?.id ?? "" });
    }

    for (const { i, hub, agent, userId } of owners) {
      const reads = await Promise.all([
        agent.recall(userId, "My desk is", { includeHistory: true }),
        agent.recallForPrompt(userId, "My desk is"),
        agent.ask(userId, "What is my desk?"),
        agent.history(userId, "My desk is"),
        agent.list(userId, { status: "all" }),
        agent.listConflicts(userId),
        hub.listConflicts({ userId }),
        Array.fromAsync(hub.export({ userId })),
      ]);
      for (const read of reads) {
        const seen = [...JSON.stringify(read).matchAll(/(?:old|new|turn)(\d+)x/g)].map((match) => Number(match[1]));
        expect(new Set(seen)).toEqual(new Set([i]));
      }

      const { memoryId, conflictId } = owners[i ? i - 1 : 1] ?? { memoryId: "", conflictId: "" };
      expect(await agent.get(userId, memoryId)).toBeUndefined();
      for (const change of [
        () => agent.update(userId, memoryId, "Taken over"),
        () => agent.forget(userId, memoryId),
        () => agent.undo(userId, conflictId),
        () => agent.resolveConflict(userId, conflictId, { keep: "both" }),
      ]) {
        await expect(change()).rejects.toMatchObject({ code: "NOT_FOUND" });
      }
    }

    for (const { i, hub, agent, userId } of owners) {
      if (i % 3 === 0) await hub.eraseUser(userId);
      if (i % 3 === 2) await agent.forgetSession(userId, "s");
    }
    for (const { i, agent, userId } of owners) {
      const expected = [[], [`My desk is new${i}x`, `turn${i}x`], [`My desk is new${i}x`]][i % 3];
      expect(await activeTexts(agent, userId)).toEqual(expected);
    }
  });

  it("match exactly as agents, sessions, categories, tags and metadata", async () => {
    const { hub, agent } = hubAt(backend.create(), WITHOUT_MODELS);
    const labelsOf = (id: string) => ({ sessionId: id, category: id, tags: [id], metadata: { [`${id}.`]: id } });
    for (const [i, id] of IDS.entries()) {
      await hub.agent(id).remember("ana", `Note ${i}`, { tier: "daily-notes", ...labelsOf(id) });
    }
    for (const [i, id] of IDS.entries()) {
      for (const [name, value] of Object.entries({ agentId: id, ...labelsOf(id) })) {
        const listed = await listAll(agent, "ana", { [name]: value });
        const recalled = (await agent.recall("ana", "Note", { [name]: value })).map(({ memory }) => memory);
        expect([...listed, ...recalled].map(({ text }) => text)).toEqual([`Note ${i}`, `Note ${i}`]);
      }
    }
  });

  it("are refused, not altered, when no store could hold them", async () => {
    const { agent } = hubAt(backend.create(), WITHOUT_MODELS);
    for (const id of ["", "u\0", "u\ud800", "u".repeat(257)]) {
      await expect(agent.remember(id, "I like tea")).rejects.toMatchObject({ code: "INVALID_INPUT" });
      await expect(agent.recall(id, "tea")).rejects.toMatchObject({ code: "INVALID_INPUT" });
    }
  });
});

describeOnBothStores("search syntax in a query", (backend) => {
  it("is plain text", async () => {
    const { agent } = hubAt(backend.create());
    for (const text of ["I drink rooibos", "My bicycle is green"]) await agent.remember("ana", text);
    const keywordHits = async (query: string) =>
      (await agent.recall("ana", query))
        .filter(({ foundBy }) => foundBy.includes("keyword"))
        .map((hit) => hit.memory.text);

    const decorated = [
      "NOT rooibos",
      "-rooibos",
      '"rooibos',
      "rooibos AND (",
      "!rooibos & |",
      "rooibos'; --",
      "{rooibos}",
    ];
    for (const query of decorated) expect(await keywordHits(query), query).toEqual(["I drink rooibos"]);
    for (const query of ["*", "%", "roo*", "roo%", "roo:*", "rooib_s", "' OR 1=1 --", "$1", "\\"]) {
      expect(await keywordHits(query), query).toEqual([]);
    }
  });
});
