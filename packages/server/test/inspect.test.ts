import { sqliteStore } from "@mnemos/core";
import type { Permission } from "@mnemos/server";
import { expect, it, vi } from "vitest";
import { mount } from "./browser.js";
import { client, dispute, keyFor, openHub, PATIENT, start, textsOf } from "./harness.js";

const userId = "ada";

it("refuses a decision or an undo made on a conflict that has since changed", async () => {
  const { hub, ok, post, listen } = await start();
  const { id: conflictId, version: pending } = await dispute(hub, userId);
  const stream = await listen();
  const resolve = (ifVersion: string) => post("conflicts/resolve", { userId, conflictId, keep: "both", ifVersion });
  const { version: decided } = (await resolve(pending)).body.conflict;
  const { version: undone } = (await ok("conflicts/undo", { userId, conflictId, ifVersion: decided })).conflict;
  expect((await resolve(pending)).status).toBe(409);
  expect((await resolve(undone)).status).toBe(200);
  const { status, body } = await post("conflicts/undo", { userId, conflictId, ifVersion: decided });
  expect([status, body.error.details.stale]).toEqual([409, true]);
  const states = () => stream.events("reviewed").map(({ state }) => state);
  await expect.poll(states, PATIENT).toEqual(["resolved", "pending", "resolved"]);
});

it("pages the log by the latest decision or undo, which an export keeps", async () => {
  const { hub, ok } = await start();
  const [a, b, c] = [await dispute(hub, "a"), await dispute(hub, "b"), await dispute(hub, "c")];
  await hub.resolveConflict(a.id, { keep: "both" });
  await hub.resolveConflict(b.id, { keep: "both" });
  const d = await dispute(hub, "d");
  await new Promise((resolve) => setTimeout(resolve, 2));
  await hub.undo(a.id);
  const first = await ok("conflicts/search", { limit: 3 });
  expect(first).toMatchObject({ total: 4, conflicts: [a, d, b].map(({ id }) => ({ id })) });
  const copy = openHub();
  await copy.import(hub.export());
  expect((await copy.searchConflicts()).conflicts.map(({ id }) => id)).toEqual([a.id, d.id, b.id, c.id]);
  await hub.eraseUser("b");
  const rest = await ok("conflicts/search", { limit: 3, cursor: first.nextCursor });
  expect(rest).toMatchObject({ conflicts: [{ id: c.id }], nextCursor: null });
});

it("gives full trust only to a caller that may review and write, and asks for it", async () => {
  const keys = [keyFor(["read", "write"]), keyFor(["read", "review"]), keyFor(["read", "write", "review"])];
  const { url, hub, as } = await start({ keys });
  const { memory } = await hub.workspace("acme").agent("crm", { trust: 0.9 }).remember(userId, "User has a dog");
  const target = { userId, memoryId: memory.id };
  const statuses = [(await as(keys[2]).post("forget", target)).status];
  for (const { key } of keys) {
    const operator = client(url, { Authorization: `Bearer ${key}`, "Mnemos-Operator": "true" });
    statuses.push((await operator.post("forget", target)).status);
  }
  expect(statuses).toEqual([403, 403, 403, 200]);
  expect(
    (await client(url, { Authorization: `Bearer ${keys[2].key}`, "Mnemos-Operator": "1" }).send("whoami")).status,
  ).toBe(400);
});

it("shows one user nothing of another's, and counts no look as a recall", async () => {
  const store = sqliteStore({ path: ":memory:" });
  const addUsage = vi.spyOn(store, "addUsage");
  const { hub, ok, post } = await start({ hub: openHub({ path: undefined, store }) });
  const { memory } = await hub.agent("crm").remember(userId, "The invoice was paid", { tier: "daily-notes" });
  const { entries } = await ok("browse", { userId, query: "Was the invoice paid?" });
  expect(textsOf(entries.map((entry) => entry.memory))).toEqual([memory.text]);
  expect((await ok("preview", { userId, query: "Was the invoice paid?" })).relevant).toContain(memory.text);
  expect(await ok("browse", { userId: "bo", query: "invoice" })).toMatchObject({ entries: [], stored: 0 });
  for (const other of ["bo", null])
    expect((await post("trace", { userId: other, memoryId: memory.id })).status).toBe(404);
  await hub.close();
  expect(addUsage).not.toHaveBeenCalled();
});

it("ends the stream of a caller that loses its permission or its sign-in, and tells it nothing more", async () => {
  const hub = openHub();
  let permissions: Permission[] | undefined = ["read", "review"];
  const authenticate = () => permissions && { workspaceId: hub.workspaceId, agentId: "kim", permissions };
  const { listen } = client(await mount({ hub, authenticate }));
  const [all, one] = [await listen(), await listen(`?userId=${userId}`)];
  permissions = ["read"];
  await dispute(hub, userId);
  expect([await all.ended, all.events("flagged"), all.events("revoked")]).toEqual(["ended", [], [{}]]);
  await expect.poll(() => one.events("flagged"), PATIENT).toHaveLength(1);
  permissions = undefined;
  expect([await one.ended, one.events("revoked")]).toEqual(["ended", [{}]]);
});
