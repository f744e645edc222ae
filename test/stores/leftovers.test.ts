// What erasure must reach, and what must not pile up.
import { type Agent, type Embedder, LIMITS, type MemoryHub, MnemosError } from "@mnemos/core";
import { expect, it, vi } from "vitest";
import { describeOnBothStores } from "./backends.ts";
import { activeTexts, hubAt, listAll } from "./hubs.ts";
import { storeAt } from "./store-at.ts";
import { fact, WITHOUT_MODELS, wordEmbedder } from "./word-embedder.ts";

const NOTES = Array.from({ length: 130 }, (_, i) => `Note ${i}`);
const UNSYNCED = new MnemosError({ code: "STORE_UNAVAILABLE", message: "EIO", details: { committed: true } });
const exportOf = async (hub: MemoryHub) => (await Array.fromAsync(hub.export())).join("");

const BULK_WRITES: Record<string, (hub: MemoryHub, agent: Agent) => Promise<unknown>> = {
  rememberMany: (_, agent) =>
    agent.rememberMany(
      "ana",
      NOTES.map((text) => ({ text, tier: "session" })),
    ),
  observe: (_, agent) =>
    agent.observe(
      "ana",
      NOTES.map((content) => ({ role: "assistant", content })),
    ),
  import: (hub) => hub.import(NOTES.join("\n"), { userId: "ana", tier: "session" }),
};

/** Runs `action` once, when `text` is about to be embedded. */
function embedderThat(text: string, action: () => unknown): Embedder {
  let isDone = false;
  return {
    ...wordEmbedder,
    async embed(texts) {
      if (!isDone && texts.includes(text)) {
        isDone = true;
        await action();
      }
      return wordEmbedder.embed(texts);
    },
  };
}

describeOnBothStores("eraseUser during a bulk write", (backend) => {
  for (const [name, write] of Object.entries(BULK_WRITES)) {
    it.each([
      ["this hub", "Note 70"],
      ["another hub", "Note 0"],
      ["another hub", "Note 70"],
    ])(`stops ${name}, from %s at %s`, async (eraser, text) => {
      const location = backend.create();
      let erased: Promise<void> | undefined;
      const embedder = embedderThat(text, () => {
        if (eraser === "another hub") return hubAt(location, WITHOUT_MODELS).hub.eraseUser("ana");
        erased = hub.eraseUser("ana");
        return undefined;
      });
      const { hub, agent } = hubAt(location, { ...WITHOUT_MODELS, embedder });
      await expect(write(hub, agent)).rejects.toMatchObject({ code: "ERASED", details: { userId: "ana" } });
      await erased;
      expect([await listAll(agent, "ana", { status: "all" }), await hub.listUsers()]).toEqual([[], []]);
    });
  }

  it("stops neither another user's, nor one that is called after it", async () => {
    const { hub, agent } = hubAt(backend.create(), WITHOUT_MODELS);
    const write = (userId: string) => agent.rememberMany(userId, [{ text: "I like tea" }]);
    await Promise.all([write("ben"), hub.eraseUser("ana"), write("ana")]);
    expect(await hub.listUsers()).toEqual(["ana", "ben"]);
  });
});

describeOnBothStores("eraseUser during upkeep", (backend) => {
  it("leaves no mark of a promotion that was under way", async () => {
    const location = backend.create();
    const { agent } = hubAt(location, WITHOUT_MODELS);
    await agent.remember("ana", "Fixed the kiln", { tier: "session" });
    const store = storeAt(location);
    const embedder = embedderThat("Fixed the kiln", () => hub.eraseUser("ana"));
    const { hub } = hubAt(location, { ...WITHOUT_MODELS, embedder, store });
    await hub.consolidate();
    expect([await hub.listUsers(), await store.getMarks({ workspaceId: "default", userId: "ana" })]).toEqual([[], []]);
  });

  it("leaves no record of a check that was under way", async () => {
    const location = backend.create();
    const store = storeAt(location);
    const { hub, agent } = hubAt(location, { ...WITHOUT_MODELS, store });
    await agent.remember("ana", "I like tea");
    vi.spyOn(store, "getVectors").mockImplementationOnce(() => hub.eraseUser("ana").then(() => new Map()));
    const { checkId } = await hub.checkConsistency({ userId: "ana" });
    expect(await hub.getConsistencyCheck(checkId)).toBeUndefined();
  });
});

describeOnBothStores("a write that fails after its commit", (backend) => {
  it("is not taken for an erasure that it only came before", async () => {
    const location = backend.create();
    const store = storeAt(location);
    const { hub, agent } = hubAt(location, { ...WITHOUT_MODELS, store });
    await agent.remember("ana", "I like tea");
    vi.spyOn(store, "swapSetting").mockRejectedValueOnce(UNSYNCED);
    const { code, details } = await hub.eraseUser("ana").catch((error) => error);
    expect([code, details, await hub.listUsers()]).toEqual(["STORE_UNAVAILABLE", {}, ["ana"]]);
  });

  it("still raises the events of what it did", async () => {
    const location = backend.create();
    const store = storeAt(location);
    const { hub, agent } = hubAt(location, { ...WITHOUT_MODELS, store });
    await agent.remember("ana", ...fact("desk", "first"));
    const commit = store.commit.bind(store);
    vi.spyOn(store, "commit").mockImplementationOnce((changes) => commit(changes).then(() => Promise.reject(UNSYNCED)));
    const heard = vi.fn();
    hub.on("conflict", heard);
    await expect(agent.remember("ana", ...fact("desk", "second"))).rejects.toMatchObject({
      details: { committed: true },
    });
    expect(heard).toHaveBeenCalledOnce();
  });
});

describeOnBothStores("forget", (backend) => {
  it("removes every version that update replaced, and keeps what merely changed", async () => {
    const { hub, agent } = hubAt(backend.create(), WITHOUT_MODELS);
    await agent.remember("ana", ...fact("street", "Elm"));
    let { memory } = await agent.remember("ana", ...fact("street", "Zanzibar"));
    for (const number of [12, 14])
      ({ memory } = await agent.update("ana", memory.id, `My street is ${number} Zanzibar`));
    await agent.forget("ana", memory.id);
    expect(await exportOf(hub)).not.toContain("Zanzibar");
    expect((await listAll(agent, "ana", { status: "all" })).map(({ text }) => text)).toEqual(["My street is Elm"]);
  });

  it("keeps a version whose update was undone", async () => {
    const { agent } = hubAt(backend.create(), WITHOUT_MODELS);
    const { memory } = await agent.remember("ana", "I have a dog");
    const updated = await agent.update("ana", memory.id, "I have a cat");
    await agent.undo("ana", `${updated.conflicts[0]?.id}`);
    await agent.forget("ana", updated.memory.id);
    expect(await activeTexts(agent, "ana")).toEqual(["I have a dog"]);
  });
});

describeOnBothStores("labels", (backend) => {
  it("stay within their limits however often a fact is repeated, the latest included", async () => {
    const { agent } = hubAt(backend.create(), WITHOUT_MODELS);
    const repeats = NOTES.map((_, i) => ({
      text: "I like tea",
      tags: [`t${i}`],
      metadata: { [`k${i}`]: "é".repeat(500) },
    }));
    await agent.rememberMany("ana", repeats);
    const [{ tags, metadata } = expect.unreachable()] = await listAll(agent, "ana");
    expect([tags.length, tags[0], tags.at(-1)]).toEqual([LIMITS.tags, "t0", "t129"]);
    expect(Buffer.byteLength(JSON.stringify(metadata))).toBeLessThanOrEqual(LIMITS.metadataBytes);
    expect(Object.keys(metadata)).toEqual(expect.arrayContaining(["k0", "k129"]));
  });

  it("are refused if they hold a credential, unless that is allowed", async () => {
    const { agent } = hubAt(backend.create(), WITHOUT_MODELS);
    const token = `ghp_${"a1".repeat(18)}`;
    for (const labels of [
      { metadata: { auth: [{ value: token }] } },
      { metadata: { [token]: true } },
      { metadata: { password: "hunter2!x" }, secondHand: true },
      { tags: [token] },
      { context: token },
    ]) {
      const error = await agent.remember("ana", "I like tea", labels).catch((thrown) => thrown);
      expect([error.code, error.details.part]).toEqual(["CREDENTIAL_REFUSED", Object.keys(labels)[0]]);
    }
    const { memory } = await agent.remember("ana", "I like tea", { metadata: { token }, allowCredentials: true });
    expect((await agent.update("ana", memory.id, "I like coffee")).memory.metadata).toEqual({ token });
  });
});
