import { expect, it } from "vitest";
import { PATIENT, plantAcrossTiers, project } from "./harness.js";

const KEY = "test-key-0123456789-0123456789";

async function serve({ launch }: ReturnType<typeof project>, ...args: string[]) {
  const server = launch(["serve", "--port", "0", "--json", ...args], { SUPPORT_KEY: KEY });
  await expect.poll(() => server.output, PATIENT).toMatchObject({ stdout: expect.stringContaining("\n") });
  const { url } = JSON.parse(server.output.stdout);
  const call = async (path: string, body?: object) => {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${KEY}` };
    return (
      await fetch(`${url}/memory/${path}`, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) })
    ).json();
  };
  return { ...server, url, call };
}

it("runs the configured check in every workspace, logs no key, and stops on SIGTERM", async () => {
  const here = project();
  await plantAcrossTiers(here.openHub().workspace("acme"), "ada");
  here.write(
    "mnemos.yaml",
    `settings:
  memory:
    consistencyCheck:
      enabled: true
      autoResolve: keep-newest
      schedule: "* * * * * *"
  server:
    keys:
      - { key: "\${SUPPORT_KEY}", workspaceId: acme, agentId: support }
`,
  );
  const { url, call, child, exited } = await serve(here, "--config", "mnemos.yaml");
  await expect
    .poll(async () => (await call("conflicts/list", { userId: "ada" })).conflicts, PATIENT)
    .toMatchObject([{ older: { text: "The launch deadline is March 15", status: "superseded" } }]);
  expect((await fetch(`${url}/memory/whoami`)).status).toBe(401);

  child.kill("SIGTERM");
  expect(await exited).toEqual({ code: 0, stdout: `${JSON.stringify({ url })}\n`, stderr: "" });
});

it("keeps its writes and checks when it is killed", async () => {
  const here = project();
  const before = await serve(here);
  const { memory } = await before.call("remember", { userId: "ada", text: "User has a dog" });
  const { checkId } = await before.call("consistency-check", { workspaceId: "ws_xyz789", userId: "user_abc123" });
  await expect.poll(() => before.call(`consistency-check/${checkId}`), PATIENT).toMatchObject({ status: "complete" });
  before.child.kill("SIGKILL");
  await before.exited;

  const after = await serve(here);
  expect(await after.call("get", { userId: "ada", memoryId: memory.id })).toEqual({ memory });
  expect(await after.call(`consistency-check/${checkId}`)).toMatchObject({ status: "complete", contradictions: [] });
  after.child.kill("SIGINT");
  expect((await after.exited).code).toBe(0);
});
