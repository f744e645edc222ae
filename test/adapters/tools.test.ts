import { describe, expect, it, vi } from "vitest";
import { everything, facts, faultyEmbedder, openHub, PATIENT, watchWarnings } from "./support.ts";
import { AGENT_SURFACES } from "./surfaces.ts";

describe.each(AGENT_SURFACES)("tools beside the %s", (_name, surface) => {
  /** Has the model call one tool, and gives the result that it is shown. */
  async function call(options, userId, tool, args) {
    const { send, model } = surface(
      { ...PATIENT, capture: false, ...options },
      { script: [{ tool, args }], tools: true },
    );
    expect(await send(userId, "Go ahead")).toBe("ok");
    return JSON.parse(model.prompts[1].at(-1).text);
  }

  it("remember, recall, look up history and forget", async () => {
    const hub = openHub();
    const use = (tool, args) => call({ agent: hub.agent("a") }, "u", tool, args);
    await use("memory_remember", { text: "User prefers React" });
    const saved = await use("memory_remember", { text: "User switched to Vue" });
    expect(saved).toMatchObject({ saved: true, conflicts: [expect.stringContaining("preference_evolution")] });

    const { memories } = await use("memory_recall", { query: "Does the user prefer React or Vue?" });
    expect(memories).toMatchObject([{ text: "User switched to Vue", current: true }]);
    expect((await use("memory_history", { query: "React or Vue" })).memories).toMatchObject([
      { text: "User prefers React", current: false },
      { text: "User switched to Vue", current: true },
    ]);

    await use("memory_forget", { memoryId: memories[0].id });
    expect(await everything(hub, "u")).toEqual(["User prefers React"]);
  });

  it("forget also the turn that asked for it, which names the fact", async () => {
    const hub = openHub();
    const agent = hub.agent("a");
    const { memory } = await agent.remember("u", "User lives in Oslo");
    const script = ["ok", { tool: "memory_forget", args: { memoryId: memory.id } }];
    const { send } = surface({ agent, ...PATIENT }, { script, tools: true });
    await send("u", "Is Bergen a good place to live?");
    await send("u", "Please forget about Oslo being my home");
    expect(await everything(hub, "u")).toEqual(["Is Bergen a good place to live?"]);
  });

  it("do not let a model revive a retired fact by echoing it", async () => {
    const hub = openHub();
    const agent = hub.agent("a");
    await agent.remember("u", "User prefers React");
    await agent.remember("u", "User switched to Vue");
    const result = await call({ agent }, "u", "memory_remember", { text: "User prefers React" });
    expect(result).toMatchObject({ saved: false, note: expect.stringContaining("no longer current") });
    expect(await facts(hub, "u")).toEqual(["User switched to Vue"]);
  });

  it("bring back an earlier value that the user has gone back to", async () => {
    const hub = openHub();
    const agent = hub.agent("a", { share: true });
    for (const city of ["Oslo", "Lisbon"]) await agent.remember("u", `User lives in ${city}`);
    const args = { text: "User lives in Oslo", userChangedBack: true };
    expect(await call({ agent }, "u", "memory_remember", args)).toMatchObject({ saved: true });
    expect(await facts(hub, "u")).toEqual([args.text]);
    // One user's chat must not come to outweigh shared memory.
    expect((await agent.list("u")).memories[0].assertions.at(-1).mayShare).toBe(false);
  });

  it("redact a secret, and keep the rest", async () => {
    const hub = openHub();
    const result = await call({ agent: hub.agent("a") }, "u", "memory_remember", {
      text: "User's wifi password is hunter2!x",
    });
    expect(result).toMatchObject({ saved: true, redacted: expect.any(String) });
    expect(await everything(hub, "u")).toEqual(["User's wifi password is [redacted]"]);
  });

  it("take the user from the run, whatever the model says", async () => {
    const hub = openHub();
    const agent = hub.agent("a", { share: true });
    const theirs = await agent.remember("other", "User lives in Oslo");
    const shared = await agent.share("The office is in Bergen");

    await call({ agent }, "u", "memory_remember", { text: "User lives in Lima", userId: "other" });
    const found = await call({ agent }, "u", "memory_recall", { query: "Oslo", userId: "other" });
    expect(JSON.stringify(found)).not.toContain("Oslo");
    for (const { memory } of [theirs, shared]) {
      expect(await call({ agent }, "u", "memory_forget", { memoryId: memory.id })).toHaveProperty("error");
    }
    expect(await everything(hub, "other")).toEqual(["The office is in Bergen", "User lives in Oslo"]);
    expect(await facts(hub, "u")).toEqual(["User lives in Lima"]);
  });

  it.each([
    [{ write: false }, undefined, ["memory_recall", "memory_history"]],
    [{ read: false }, undefined, ["memory_remember", "memory_forget"]],
    [{ read: false, share: true }, undefined, ["memory_remember"]],
    [{}, ["recall"], ["memory_recall"]],
  ])("are offered by permission %j and choice %j", async (permissions, include, names) => {
    const { send, model } = surface({ agent: openHub().agent("a", permissions), ...PATIENT }, { tools: true, include });
    await send("u", "Hello");
    expect(model.offered.map((tool) => tool.name)).toEqual(names);
  });

  it("show a write-only agent nothing that was stored", async () => {
    const hub = openHub();
    await hub.agent("b").remember("u", "User lives in Oslo");
    const agent = hub.agent("a", { read: false });
    expect(await call({ agent }, "u", "memory_remember", { text: "User lives in Lima" })).toEqual({ saved: true });
  });

  it("tell the model of bad input, of a missing user and of a failure", async () => {
    watchWarnings();
    const embedder = faultyEmbedder();
    const onError = vi.fn();
    const options = { agent: openHub({ embedder }).agent("a"), strict: false, onError };
    expect((await call(options, "u", "memory_remember", { text: " " })).error).toMatch(/text/);
    expect((await call(options, undefined, "memory_recall", { query: "city" })).error).toMatch(/not available/);
    expect(onError).not.toHaveBeenCalled();

    embedder.broken = true;
    expect((await call(options, "u", "memory_remember", { text: "User likes tea" })).error).toMatch(/not available/);
    expect(onError).toHaveBeenCalledWith(expect.objectContaining({ code: "EMBEDDER_FAILED" }));
  });
});
