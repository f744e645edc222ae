import { describe, expect, it } from "vitest";
import { activeTexts, day, failure, recalledTexts, said, setUp } from "./helpers.js";

async function dispute() {
  const context = setUp();
  const flagged = [];
  context.hub.on("flagged", (conflict) => flagged.push(conflict.id));
  const billing = context.hub.agent("billing", { trust: 0.9 });
  const older = (await billing.remember("u", "My plan renews on 3 May")).memory;
  const { memory: newer, conflicts } = await context.agent.remember("u", "My plan renews on 9 June");
  return { ...context, billing, older, newer, flagged, conflict: conflicts[0] };
}

describe("trust", () => {
  it("flags a less trusted agent's contradiction, and marks both as disputed", async () => {
    const { agent, conflict, flagged } = await dispute();
    expect(conflict).toMatchObject({ strategy: "flag", state: "pending" });
    expect(conflict.evidence.at(-1).source).toBe("trust");
    expect(flagged).toEqual([conflict.id]);
    expect((await agent.recall("u", "When does my plan renew?")).map(({ disputed }) => disputed)).toEqual([true, true]);
  });

  it("logs no second conflict when the less trusted agent insists", async () => {
    const { agent } = await dispute();
    await agent.remember("u", "My plan renews on 9 June");
    expect(await agent.listConflicts("u")).toHaveLength(1);
    expect(await activeTexts(agent)).toHaveLength(2);
  });

  it("closes the dispute when the trusted agent speaks again, and reopens it on undo", async () => {
    const { hub, agent, billing, older, conflict } = await dispute();
    const { conflicts } = await billing.remember("u", older.text);
    expect(await activeTexts(agent)).toEqual([older.text]);
    expect(await hub.listConflicts({ state: "pending" })).toEqual([]);
    await hub.undo(conflicts[0].id);
    expect((await hub.listConflicts({ state: "pending" })).map(({ id }) => id)).toEqual([conflict.id]);
  });

  it("is not got round by forgetSession, or by forgetting a copy", async () => {
    const { hub, agent } = setUp();
    const billing = hub.agent("billing", { trust: 0.9 });
    await billing.observe("u", said("Hello! I live in Oslo."), { sessionId: "s" });
    expect((await failure(() => agent.forgetSession("u", "s"))).code).toBe("PERMISSION_DENIED");
    await billing.remember("u", "I live in Bergen");
    const { memory } = await agent.remember("u", "I live in Oslo");
    await agent.forget("u", memory.id);
    expect((await agent.list("u", { status: "all" })).memories.map(({ agentId }) => agentId)).toEqual(
      Array(3).fill("billing"),
    );
  });

  it("is not borrowed by repeating what a trusted agent said", async () => {
    const { hub, agent } = setUp();
    const billing = hub.agent("billing", { trust: 0.9 });
    await billing.remember("u", "I live in Oslo", { at: day(-9), metadata: { checked: true } });
    const { memory } = await agent.remember("u", "I live in Oslo", { metadata: { checked: false, via: "chat" } });
    expect(memory.metadata).toEqual({ checked: true, via: "chat" });
    await billing.remember("u", "I live in Bergen", { at: day(-5) });
    expect(await hub.listConflicts({ state: "pending" })).toMatchObject([
      { older: { text: "I live in Bergen" }, newer: { text: "I live in Oslo" } },
    ]);
  });

  it("is not got round by update or forget", async () => {
    const { agent, older } = await dispute();
    expect((await agent.update("u", older.id, "My plan never renews")).conflicts[0].state).toBe("pending");
    expect((await failure(() => agent.forget("u", older.id))).code).toBe("PERMISSION_DENIED");
    expect((await agent.get("u", older.id)).status).toBe("active");
  });
});

describe("resolveConflict", () => {
  it.each(["older", "newer", "both"])("keeps %s, and undo returns the conflict to the queue", async (choice) => {
    const context = await dispute();
    const { curator, conflict, older, newer } = context;
    const keep = choice === "both" ? "both" : context[choice].id;
    const resolved = await curator.resolveConflict("u", conflict.id, { keep });
    expect(resolved).toMatchObject({ state: "resolved", review: { agentId: "curator", keep } });
    expect(await activeTexts(curator)).toEqual(choice === "both" ? [older.text, newer.text] : [context[choice].text]);
    expect((await curator.recall("u", "plan renews")).some(({ disputed }) => disputed)).toBe(false);
    expect((await failure(() => curator.resolveConflict("u", conflict.id, { keep }))).code).toBe("INVALID_STATE");

    expect(await curator.undo("u", conflict.id)).toEqual({ ...conflict, version: expect.anything() });
  });

  it("overrules a conflict that was applied", async () => {
    const { hub, agent } = setUp();
    const { memory } = await agent.remember("u", "I live in Oslo");
    const { conflicts } = await agent.remember("u", "I live in Bergen");
    await hub.resolveConflict(conflicts[0].id, { keep: memory.id });
    expect(await recalledTexts(agent, "Where do I live?", { includeHistory: true })).toEqual(["I live in Oslo"]);
    expect((await hub.undo(conflicts[0].id)).state).toBe("applied");
    expect(await activeTexts(agent)).toEqual(["I live in Bergen"]);
  });

  it("flags the kept fact against a later successor of the other", async () => {
    const { hub, agent } = setUp();
    const { memory } = await agent.remember("u", "I live in Oslo");
    const { conflicts } = await agent.remember("u", "I live in Bergen");
    await agent.remember("u", "I live in Rome");
    await hub.resolveConflict(conflicts[0].id, { keep: memory.id });
    expect(await hub.listConflicts({ state: "pending" })).toMatchObject([
      { older: { text: "I live in Oslo" }, newer: { text: "I live in Rome" } },
    ]);
  });

  it("refuses another user's conflict, a stranger's id, and an agent without review", async () => {
    const { agent, curator, conflict } = await dispute();
    const codeOf = async (attempt) => (await failure(attempt)).code;
    expect(await codeOf(() => curator.resolveConflict("v", conflict.id, { keep: "both" }))).toBe("NOT_FOUND");
    expect(await codeOf(() => curator.resolveConflict("u", conflict.id, { keep: "mem_1" }))).toBe("INVALID_INPUT");
    expect(await codeOf(() => agent.resolveConflict("u", conflict.id, { keep: "both" }))).toBe("PERMISSION_DENIED");
    expect(await codeOf(() => curator.undo("u", conflict.id))).toBe("INVALID_STATE");
  });
});

describe("undo", () => {
  it("restores the fact with its chat turn, and a repeat does not retire it again", async () => {
    const { hub, agent } = setUp();
    const { episodes } = await agent.observe("u", said("Hi! I live in Oslo."));
    const { conflicts } = await agent.remember("u", "I live in Bergen");
    expect((await agent.get("u", episodes[0].id)).outdated).toBe(true);
    expect((await hub.undo(conflicts[0].id)).state).toBe("undone");
    expect(await agent.get("u", episodes[0].id)).toEqual(episodes[0]);
    await agent.remember("u", "I live in Bergen");
    expect(await activeTexts(agent)).toEqual(["I live in Oslo", "I live in Bergen"]);
  });

  it("flags the restored fact against a later successor", async () => {
    const { hub, agent } = setUp();
    await agent.remember("u", "I live in Oslo");
    const { conflicts } = await agent.remember("u", "I live in Bergen");
    await agent.remember("u", "I live in Rome");
    await hub.undo(conflicts[0].id);
    expect(await hub.listConflicts({ state: "pending" })).toMatchObject([
      { older: { text: "I live in Oslo" }, newer: { text: "I live in Rome" } },
    ]);
  });
});

describe("the conflict log", () => {
  it("pages in either direction", async () => {
    const { hub, agent } = setUp();
    for (const city of ["Oslo", "Bergen", "Rome", "Lima"]) await agent.remember("u", `I live in ${city}`);
    const ids = (await hub.listConflicts()).map(({ id }) => id);
    const idsOf = async (options) => (await agent.listConflicts("u", options)).map(({ id }) => id);
    expect(ids).toHaveLength(3);
    expect(await idsOf({ after: ids[0], limit: 1 })).toEqual([ids[1]]);
    expect(await idsOf({ order: "newest", after: ids[2] })).toEqual([ids[1], ids[0]]);
  });

  it("lists the conflicts among shared memories, and no user's, for a null user", async () => {
    const { agent, curator } = setUp();
    for (const city of ["Oslo", "Bergen"]) {
      await curator.share(`The office is in ${city}`);
      await agent.remember("u", `I live in ${city}`);
    }
    expect(await curator.listConflicts(null)).toMatchObject([{ userId: null }]);
  });

  it("reports a listener that throws, and still writes", async () => {
    const { hub, agent } = setUp();
    const errors = [];
    hub.on("error", (error) => errors.push(error.code));
    hub.on("conflict", () => {
      throw new Error("broken listener");
    });
    await agent.remember("u", "I live in Oslo");
    await agent.remember("u", "I live in Bergen");
    expect(await activeTexts(agent)).toEqual(["I live in Bergen"]);
    expect(errors).toEqual(["LISTENER_FAILED"]);
  });
});
