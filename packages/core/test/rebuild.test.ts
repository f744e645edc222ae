import { expect, it } from "vitest";
import { sqliteStore } from "../src/index.js";
import { activeTexts, setUp, temporaryPath } from "./helpers.js";

it("reads texts again after an upgrade, keeps given claims, and decides no conflict again", async () => {
  const path = temporaryPath();
  const before = setUp({ path });
  await before.agent.remember("u", "I live in Oslo");
  const { conflicts } = await before.agent.remember("u", "I live in Bergen");
  await before.hub.undo(conflicts[0].id);
  const claim = { subject: "sku-1", attribute: "price", value: "9" };
  const { memory } = await before.agent.remember("u", "sku-1: 9", { claim });
  await before.hub.close();

  // As an earlier release with a parser that understood nothing would have left it.
  const store = sqliteStore({ path });
  await store.open();
  const scope = { workspaceId: "default", userId: "u" };
  const { revision } = await store.scopeState(scope);
  const records = await store.listMemories({ scopes: [scope], filter: {}, page: { limit: 10 } });
  const derived = { version: 0, reading: { unknown: true }, keys: [], terms: [] };
  const memories = records.map((record) => ({ record: { ...record, claim: null, derived, revision: revision + 1 } }));
  const { id: embedderId } = await store.adoptEmbedder({ id: "", dimensions: 1 });
  const unchanged = { deletedMemoryIds: [], conflicts: [], log: [], marks: [] };
  await store.commit({
    embedderId,
    scopes: [{ scope, expectedRevision: revision, revision: revision + 1, memories, ...unchanged }],
  });
  await store.swapSetting("readerVersion", await store.getSetting("readerVersion"), "0");
  await store.close();

  const { agent } = setUp({ path });
  expect(await activeTexts(agent)).toEqual(["I live in Oslo", "I live in Bergen", "sku-1: 9"]);
  expect(await agent.get("u", memory.id)).toEqual(memory);
  expect((await agent.remember("u", "I live in Lima")).conflicts).toHaveLength(2);
});
