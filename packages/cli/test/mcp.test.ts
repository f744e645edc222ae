import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { BINARY, dispute, ENVIRONMENT, PATIENT, project } from "./harness.js";

async function connect(cwd: string, ...flags: string[]) {
  const client = new Client({ name: "test", version: "1" });
  const args = [BINARY, "mcp", "--user", "ada", ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env: ENVIRONMENT }));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = (name: string, input = {}) => client.callTool({ name, arguments: input });
  const result = async (name: string, input = {}) => (await call(name, input)).structuredContent;
  return { tools, names: tools.map(({ name }) => name), call, result };
}

it("gives a model one user's memory, and no way to another's", async () => {
  const { folder, openHub } = project();
  const other = openHub().agent("other");
  const { memory: theirs } = await other.remember("bo", "User prefers Angular");
  const { tools, names, call, result } = await connect(folder);
  expect(names).toEqual(["remember", "recall", "history", "forget"]);
  expect(JSON.stringify(tools.map(({ inputSchema }) => inputSchema))).not.toContain("userId");
  expect(tools.map(({ annotations }) => annotations?.destructiveHint)).toEqual([true, false, false, true]);

  await call("remember", { text: "User prefers React", at: "2024-01-01" });
  expect(await result("remember", { text: "User switched to Vue", userId: "bo" })).toMatchObject({
    saved: true,
    conflicts: [expect.stringContaining("React")],
  });
  const query = "Which frontend framework does the user prefer?";
  const { memories } = await result("recall", { query });
  expect(memories).toMatchObject([{ text: "User switched to Vue" }]);
  expect((await result("history", { query })).memories).toMatchObject([
    { current: false, at: "2024-01-01T00:00:00.000Z" },
    { current: true },
  ]);

  expect(await call("forget", { memoryId: theirs.id })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("NOT_FOUND") }],
  });
  expect(await call("remember", { text: 5 })).toMatchObject({ isError: true });
  await call("forget", { memoryId: memories[0].id });
  expect((await other.list("ada")).memories).toEqual([]);
  expect((await other.list("bo")).memories).toEqual([theirs]);
});

it("offers the user's review queue with --review", async () => {
  const { folder, openHub } = project();
  const hub = openHub();
  const [ours, theirs] = [await dispute(hub, "ada"), await dispute(hub, "bo")];
  const { call, result } = await connect(folder, "--review");
  expect((await result("list_conflicts")).conflicts).toMatchObject([{ id: ours.id, older: { saidBy: "crm" } }]);
  expect(await call("resolve_conflict", { conflictId: theirs.id, keep: "both" })).toMatchObject({ isError: true });
  expect(await result("resolve_conflict", { conflictId: ours.id, keep: ours.newer.id })).toMatchObject({
    state: "resolved",
  });
  expect(await result("undo_conflict", { conflictId: ours.id })).toMatchObject({ state: "pending" });
});

it("offers nothing that writes with --read-only", async () => {
  expect((await connect(project().folder, "--read-only")).names).toEqual(["recall", "history"]);
});

it("writes only protocol to stdout, and exits when its client hangs up", async () => {
  const { child, output, exited } = project().launch(["mcp", "--user", "ada"]);
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`);
  await expect.poll(() => output.stdout, PATIENT).toContain("\n");
  child.stdin.end();
  const { code, stdout } = await exited;
  expect([code, JSON.parse(stdout).result.serverInfo.name]).toEqual([0, "mnemos"]);
});
