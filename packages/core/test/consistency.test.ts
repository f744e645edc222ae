import { describe, expect, it, vi } from "vitest";
import { localContradictionModel, sqliteStore } from "../src/index.js";
import { activeTexts, day, exported, failure, said, setUp, temporaryPath } from "./helpers.js";

const [JOINED_2022, JOINED_2023] = ["Alex joined in 2022", "Alex joined in 2023"];

/** A reference entry and, a day later, a note that contradicts it. Both are the user's own. */
async function contradicted(options = {}, { reference = {}, note = {} } = {}) {
  const context = setUp(options);
  await context.agent.remember("u", JOINED_2022, { tier: "knowledge-base", at: day(-1), ...reference });
  await context.agent.remember("u", JOINED_2023, { tier: "session", ...note });
  return context;
}

/** The real model, counting the pairs that it is asked about and waiting for `gate` first. */
function watchedModel() {
  const real = localContradictionModel();
  const model = {
    id: real.id,
    pairs: 0,
    broken: false,
    gate: Promise.resolve(),
    entailment: (pairs) => real.entailment(pairs),
    async score(pairs) {
      model.pairs += pairs.length;
      await model.gate;
      if (model.broken) throw new Error("out of memory");
      return real.score(pairs);
    },
  };
  return model;
}

describe("what it finds", () => {
  it("finds a session entry that contradicts the shared knowledge base", async () => {
    const { hub, agent, curator } = setUp();
    const b = await curator.share(JOINED_2022);
    const a = await agent.remember("u", JOINED_2023, { tier: "session" });
    const { status, contradictions } = await hub.checkConsistency({ userId: "u" });
    expect(status).toBe("complete");
    expect(contradictions).toMatchObject([
      {
        type: "factual-conflict",
        tierA: "session",
        tierB: "knowledge-base",
        resolution: "pending",
        memoryIdA: a.memory.id,
        memoryIdB: b.memory.id,
      },
    ]);
    expect(contradictions[0].confidence).toBeGreaterThan(0.6);
    expect(contradictions[0].description).toMatch(/Alex joined in 2023.*Alex joined in 2022/);
    expect((await agent.recall("other", "Alex")).map(({ disputed }) => disputed)).toEqual([false]);
  });

  it.each([
    ["temporal-conflict", ["daily-notes", "ProjectX is active"], ["daily-notes", "ProjectX was cancelled"]],
    [
      "identity-conflict",
      ["user-profile", "User's preferred language is TypeScript"],
      ["graph", "User's preferred language is JavaScript"],
    ],
  ])("finds a %s", async (type, [tierA, textA], [tierB, textB]) => {
    const { hub, agent } = setUp();
    await agent.remember("u", textA, { tier: tierA, at: day(-60) });
    await agent.remember("u", textB, { tier: tierB });
    expect((await hub.checkConsistency()).contradictions).toMatchObject([{ type, tierA, tierB }]);
  });

  it("counts a chat turn and the fact drawn from it once", async () => {
    const { hub, agent, curator } = setUp();
    await curator.share(JOINED_2022);
    await agent.observe("u", said(JOINED_2023));
    expect((await hub.checkConsistency()).contradictions).toHaveLength(1);
  });

  it("leaves alone other people, other users and repeated events", async () => {
    const { hub, agent, curator } = setUp();
    await curator.share(JOINED_2022);
    const notes = [
      "Sam joined in 2023",
      "Swam 30 lengths on Monday",
      "Swam 44 lengths on Thursday",
      JOINED_2022,
      "The VPN is down",
    ];
    for (const note of notes) await agent.remember("u", note, { tier: "daily-notes" });
    await agent.remember("v", "The VPN is working", { tier: "daily-notes" });
    expect((await hub.checkConsistency()).contradictions).toEqual([]);
  });

  it("skips a pair that scores under the confidence threshold", async () => {
    const { hub } = await contradicted({ consistencyCheck: { confidenceThreshold: 1 } });
    expect((await hub.checkConsistency()).contradictions).toEqual([]);
  });

  it("checks one user, or the whole workspace", async () => {
    const { hub, agent, curator } = setUp();
    await curator.share(JOINED_2022);
    for (const userId of ["u", "v"]) await agent.remember(userId, JOINED_2023, { tier: "session" });
    const usersIn = async (options) => (await hub.checkConsistency(options)).contradictions.map(({ userId }) => userId);
    expect(await usersIn({ userId: "v" })).toEqual(["v"]);
    expect((await usersIn({})).sort()).toEqual(["u", "v"]);
  });
});

describe("how it resolves", () => {
  it("changes nothing by default, logs the pair and raises events", async () => {
    const { hub, agent } = await contradicted();
    const heard = [];
    for (const event of ["flagged", "check"] as const) hub.on(event, () => heard.push(event));
    const { checkId, contradictions } = await hub.checkConsistency();
    expect(await activeTexts(agent)).toHaveLength(2);
    expect(await hub.listConflicts({ state: "pending" })).toMatchObject([{ id: contradictions[0].id, checkId }]);
    expect(heard).toEqual(["flagged", "check"]);
  });

  it("supersedes the older under keep-newest, and that can be undone for good", async () => {
    const { hub, agent } = await contradicted();
    const { checkId, contradictions } = await hub.checkConsistency({ autoResolve: "keep-newest" });
    expect(contradictions).toMatchObject([{ resolution: "kept-newest" }]);
    expect((await agent.get("u", contradictions[0].memoryIdB)).status).toBe("superseded");
    await hub.undo(contradictions[0].id);
    expect((await hub.checkConsistency({ autoResolve: "keep-newest" })).contradictions).toEqual([]);
    expect(await activeTexts(agent)).toHaveLength(2);
    expect((await hub.getConsistencyCheck(checkId)).contradictions).toMatchObject([{ resolution: "reviewed" }]);
  });

  it.each([
    [0.9, 0.4, "kept-highest-confidence", [JOINED_2022]],
    [0.4, 0.9, "kept-highest-confidence", [JOINED_2023]],
    [0.7, 0.7, "pending", [JOINED_2022, JOINED_2023]],
  ])("weighs confidences %d and %d", async (reference, note, resolution, active) => {
    const { hub, agent } = await contradicted({}, { reference: { confidence: reference }, note: { confidence: note } });
    expect((await hub.checkConsistency({ autoResolve: "keep-highest-confidence" })).contradictions).toMatchObject([
      { resolution },
    ]);
    expect(await activeTexts(agent)).toEqual(active);
  });

  it.each([
    ["a user's chat", {}, ({ curator }) => curator.observe("u", said(JOINED_2023)), "pending"],
    [
      "an agent that may not share",
      {},
      ({ agent }) => agent.remember("u", JOINED_2023, { tier: "daily-notes" }),
      "pending",
    ],
    [
      "an agent that may",
      {},
      ({ curator }) => curator.remember("u", JOINED_2023, { tier: "daily-notes" }),
      "kept-newest",
    ],
    [
      "chat, if the operator opts in",
      { retireShared: true },
      ({ agent }) => agent.observe("u", said(JOINED_2023)),
      "kept-newest",
    ],
  ])("guards a shared entry against %s", async (_name, settings, write, resolution) => {
    const context = setUp({ consistencyCheck: { autoResolve: "keep-newest", ...settings } });
    await context.curator.share(JOINED_2022, { at: day(-1) });
    await write(context);
    expect((await context.hub.checkConsistency()).contradictions).toMatchObject([{ resolution }]);
    expect(await activeTexts(context.agent, "other")).toEqual(resolution === "pending" ? [JOINED_2022] : []);
  });

  it("needs share, beside review, to retire a shared entry by hand", async () => {
    const { hub, agent, curator } = setUp();
    await curator.share(JOINED_2022, { at: day(-1) });
    await agent.remember("u", JOINED_2023, { tier: "session" });
    const [{ id, memoryIdA, memoryIdB }] = (await hub.checkConsistency()).contradictions;
    const reviewer = hub.agent("reviewer", { review: true });
    expect((await failure(() => reviewer.resolveConflict("u", id, { keep: memoryIdA }))).code).toBe(
      "PERMISSION_DENIED",
    );
    expect((await reviewer.resolveConflict("u", id, { keep: memoryIdB })).state).toBe("resolved");
  });

  it("does not retire a note that also says other things", async () => {
    const { hub, agent } = setUp();
    await agent.remember("u", "I live in Oslo and work at Acme", { tier: "daily-notes", at: day(-9) });
    await agent.remember("u", "I live in Bergen", { tier: "daily-notes" });
    expect((await hub.checkConsistency({ autoResolve: "keep-newest" })).contradictions).toMatchObject([
      { resolution: "pending" },
    ]);
  });
});

describe("a second run", () => {
  it("reports what is pending under the same id, scores nothing again, and can settle it", async () => {
    const contradictionModel = watchedModel();
    const { hub } = await contradicted({ contradictionModel });
    const first = await hub.checkConsistency();
    contradictionModel.pairs = 0;
    expect((await hub.checkConsistency()).contradictions).toEqual(first.contradictions);
    const third = await hub.checkConsistency({ autoResolve: "keep-newest" });
    expect(third.contradictions).toMatchObject([{ id: first.contradictions[0].id, resolution: "kept-newest" }]);
    expect(await hub.listConflicts()).toHaveLength(1);
    expect(contradictionModel.pairs).toBe(0);
  });

  it("does not reopen what a person has decided, even when it is said again", async () => {
    const { hub, agent } = await contradicted();
    await hub.resolveConflict((await hub.checkConsistency()).contradictions[0].id, { keep: "both" });
    await agent.remember("u", JOINED_2022, { tier: "knowledge-base" });
    expect((await hub.checkConsistency({ autoResolve: "keep-newest" })).contradictions).toEqual([]);
  });

  it("compares a new shared entry with what users said earlier", async () => {
    const { hub, agent, curator } = setUp();
    await agent.remember("u", JOINED_2023, { tier: "session" });
    await hub.checkConsistency();
    await curator.share(JOINED_2022);
    expect((await hub.checkConsistency()).contradictions).toMatchObject([
      { tierA: "session", tierB: "knowledge-base" },
    ]);
  });
});

describe("stored checks", () => {
  it("quote nothing that was forgotten, and stay in their workspace", async () => {
    const { hub, agent } = await contradicted();
    const { checkId, contradictions } = await hub.checkConsistency();
    await agent.forget("u", contradictions[0].memoryIdA);
    expect(JSON.stringify(await hub.getConsistencyCheck(checkId)) + (await exported(hub))).not.toContain("in 2023");
    const other = hub.workspace("other");
    expect(await other.getConsistencyCheck(checkId)).toBeUndefined();
    expect((await other.getConsistencyCheck(checkId, { anyWorkspace: true })).workspaceId).toBe("default");
  });

  it("let writers through while running, and read as failed once their process has gone silent", async () => {
    const path = temporaryPath();
    const contradictionModel = watchedModel();
    const { hub, agent } = await contradicted({ path, contradictionModel });
    const gate = Promise.withResolvers<void>();
    contradictionModel.gate = gate.promise;
    const { checkId, status } = await hub.startConsistencyCheck();
    await vi.waitFor(() => expect(contradictionModel.pairs).toBeGreaterThan(0), 30_000);
    await agent.remember("u", "Fixed the kiln door", { tier: "daily-notes" });
    expect([status, (await hub.getConsistencyCheck(checkId)).status]).toEqual(["running", "running"]);

    const store = sqliteStore({ path });
    await store.open();
    const leftByCrash = await store.getCheck("default", checkId);
    gate.resolve();
    await vi.waitFor(async () => expect((await hub.getConsistencyCheck(checkId)).status).toBe("complete"), 30_000);
    await store.putCheck(leftByCrash);
    const restarted = setUp({ store });
    restarted.goTo(1);
    expect(await restarted.hub.getConsistencyCheck(checkId)).toMatchObject({
      status: "failed",
      error: expect.stringMatching(/stopped/),
    });
  });

  it("record a failure, and the next check covers the same ground", async () => {
    const contradictionModel = watchedModel();
    const { hub } = await contradicted({ contradictionModel });
    const statuses = [];
    hub.on("check", ({ status }) => statuses.push(status));
    contradictionModel.broken = true;
    expect((await failure(() => hub.checkConsistency())).code).toBe("MODEL_FAILED");
    contradictionModel.broken = false;
    expect((await hub.checkConsistency()).contradictions).toHaveLength(1);
    expect(statuses).toEqual(["failed", "complete"]);
  });
});

describe("the schedule", () => {
  it("runs at its time in its zone, once between the hubs on a store, and only if enabled", async () => {
    const path = temporaryPath();
    let now = new Date("2026-01-01T17:59:00Z");
    const ran = [];
    const hubs = [true, true, false].map((enabled, index) => {
      const consistencyCheck = { enabled, schedule: "0 3 * * *", timeZone: "Asia/Tokyo" };
      const { hub } = setUp({ path, clock: () => now, consistencyCheck });
      hub.on("check", ({ startedAt }) => ran.push({ enabled, index, startedAt }));
      return hub;
    });
    for (const time of ["2026-01-01T18:00:00.000Z", "2026-01-02T18:00:00.000Z"]) {
      now = new Date(time);
      await vi.waitFor(() => expect(ran.at(-1)?.startedAt).toBe(time), 30_000);
    }
    // Long enough for every hub to look at the clock again.
    await new Promise((resolve) => setTimeout(resolve, 1_500));
    await Promise.all(hubs.map((hub) => hub.close()));
    expect(ran.map(({ enabled }) => enabled)).toEqual([true, true]);
  });

  it('covers every workspace with workspaces: "all"', async () => {
    const { hub, goTo } = setUp({ consistencyCheck: { enabled: true, workspaces: "all" } });
    const other = hub.workspace("other");
    await other.agent("a").remember("u", JOINED_2022, { tier: "graph" });
    await other.agent("a").remember("u", JOINED_2023, { tier: "session" });
    const finished = new Promise((resolve) => other.on("check", resolve));
    goTo(1);
    expect(await finished).toMatchObject({ workspaceId: "other", contradictions: [{ tierB: "graph" }] });
  });
});
