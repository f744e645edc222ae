import { join } from "node:path";
import { expect, it } from "vitest";
import { dispute, openHub, PATIENT, start, temporaryFolder } from "./harness.js";

it("announces flagged conflicts and checks, and to one user's stream only that user's", async () => {
  const { hub, ok, listen } = await start();
  const [all, one] = [await listen(), await listen("?userId=a%2Fb")];
  await dispute(hub, "other", ["User lives in Oslo", "User lives in Lisbon\n\nevent: check\ndata: {}"]);
  const { checkId } = await ok("consistency-check");
  await expect.poll(() => all.events("check"), PATIENT).toEqual([{ checkId, status: "complete", userId: null }]);
  const { id } = await dispute(hub, "a/b");

  await expect
    .poll(() => one.events("flagged"), PATIENT)
    .toMatchObject([{ id, summary: expect.stringContaining("Lisbon") }]);
  await expect.poll(() => all.events("conflict"), PATIENT).toMatchObject([{ userId: "other" }, { id }]);
  expect([one.events("ready"), one.events("check")]).toEqual([[{}], []]);
});

it("announces what another process flags, each conflict once, and none from before", async () => {
  const path = join(temporaryFolder(), "memory.db");
  const { hub, listen } = await start({ hub: openHub({ path }) });
  await dispute(hub, "before");
  const stream = await listen();
  await dispute(hub, "here");
  await dispute(openHub({ path }), "there");
  await expect.poll(() => stream.events("flagged").map(({ userId }) => userId), PATIENT).toEqual(["here", "there"]);
});

it("limits open streams, and frees the place of one that hangs up", async () => {
  const { url, listen, faults } = await start({ limits: { eventStreams: 1 } });
  expect((await fetch(`${url}/memory/events`, { method: "HEAD" })).status).toBe(405);
  expect((await listen("?userId=%00")).status).toBe(400);
  const first = await listen();
  expect([first.status, (await listen()).status]).toEqual([200, 429]);
  first.hangUp();
  await expect.poll(async () => (await listen()).status, PATIENT).toBe(200);
  expect(faults).toEqual([]);
});
