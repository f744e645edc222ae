import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MemoryHub } from "@mnemos/core";
import { expect, onTestFinished } from "vitest";

export const BINARY = join(import.meta.dirname, "../bin/mnemos.js");
export const PATIENT = { timeout: 90_000 };

const { MNEMOS_DB, MNEMOS_CONFIG, FORCE_COLOR, ...inherited } = process.env;
export const ENVIRONMENT = inherited as Record<string, string>;

/** An empty folder, and the built command run in it. */
export function project() {
  const folder = mkdtempSync(join(tmpdir(), "mnemos-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));

  const launch = (args: string[], env = {}) => {
    const child = spawn(process.execPath, [BINARY, ...args], { cwd: folder, env: { ...ENVIRONMENT, ...env } });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    const exited = once(child, "close").then(([code]) => ({ code, ...output }));
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await exited;
    });
    return { child, output, exited };
  };
  const run = (args: string[], { input = "", env = {} } = {}) => {
    const { child, exited } = launch(args, env);
    child.stdin.end(input);
    return exited;
  };
  /** The stdout of a command that must succeed. */
  const mnemos = async (...args: string[]) => {
    const { code, stdout, stderr } = await run(args);
    expect(code, stderr).toBe(0);
    return stdout;
  };
  return {
    folder,
    launch,
    run,
    mnemos,
    json: async (...args: string[]) => JSON.parse(await mnemos(...args, "--json")),
    write: (name: string, content: string) => writeFileSync(join(folder, name), content),
    /** The command's default store, opened from this process. */
    openHub(options = {}) {
      const hub = new MemoryHub({ path: join(folder, ".mnemos/memory.db"), ...options });
      onTestFinished(() => hub.close());
      return hub;
    },
  };
}

/** Leaves a pending conflict, by contradicting a more trusted agent. */
export async function dispute(hub: MemoryHub, userId: string) {
  await hub.agent("crm", { trust: 0.9 }).remember(userId, "User lives in Oslo");
  return (await hub.agent("chat").remember(userId, "User lives in Lisbon")).conflicts[0];
}

/** Leaves a contradiction between two of a user's tiers, which only a check finds. */
export async function plantAcrossTiers(hub: MemoryHub, userId: string) {
  await hub.agent("wiki").rememberMany(userId, [
    { text: "The launch deadline is March 15", tier: "knowledge-base", at: "2025-01-01" },
    { text: "The launch deadline is April 30", tier: "session" },
  ]);
}
