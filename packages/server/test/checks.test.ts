import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { client, openHub, plantAcrossTiers, start, temporaryFolder } from "./harness.js";

/** A server whose checks never get past their first step. */
const STUCK_SERVER = `
  import { MemoryHub, sqliteStore } from "@mnemos/core";
  import { serve } from "@mnemos/server";
  const store = sqliteStore({ path: process.argv[1] });
  const { url } = await serve({ hub: new MemoryHub({ store, contradictionModel: false }), port: 0 });
  store.listScopes = () => new Promise(() => {});
  console.log(url);
`;

it("reports a check whose server was killed as failed, and the next one covers its ground", async () => {
  const path = join(temporaryFolder(), "memory.db");
  let aheadMs = 0;
  const hub = openHub({ path, clock: () => new Date(Date.now() + aheadMs) });
  await plantAcrossTiers(hub, "ada");
  const child = spawn(process.execPath, ["--input-type=module", "--eval", STUCK_SERVER, path], {
    cwd: import.meta.dirname,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [url] = await once(child.stdout, "data");
  const stuck = client(String(url).trim());
  const { checkId } = await stuck.ok("consistency-check");
  expect((await stuck.send(`consistency-check/${checkId}`)).body.status).toBe("running");
  child.kill("SIGKILL");
  await once(child, "exit");

  const { ok, send, finishedCheck } = await start({ hub });
  aheadMs = 31_000;
  expect((await send(`consistency-check/${checkId}`)).body).toMatchObject({
    status: "failed",
    error: expect.stringContaining("start another"),
  });
  const next = await finishedCheck((await ok("consistency-check")).checkId);
  expect(next).toMatchObject({ status: "complete", contradictions: [{ resolution: "pending" }] });
});

it.each([
  [{ workspaceId: "acme", userId: "ada" }, ["ada"]],
  [{ workspaceId: "acme" }, ["ada", "bo"]],
  [{ userId: "ada" }, []],
])("checks what %j names, and nothing else", async (body, users) => {
  const { hub, ok, finishedCheck } = await start();
  for (const userId of ["ada", "bo"]) await plantAcrossTiers(hub.workspace("acme"), userId);
  const { contradictions } = await finishedCheck((await ok("consistency-check", body)).checkId);
  expect(contradictions.map(({ userId }) => userId).sort()).toEqual(users);
});
