import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";

const NO_SUITABLE_PYTHON = 77;
const script = join(import.meta.dirname, "..", "scripts", "python.sh");

it("passes the Python checks, and a Mastra agent sees an AutoGen agent's correction", async ({ skip, signal }) => {
  const env = { ...process.env, MNEMOS_CHAT_MODEL: "" };
  const { code = 0, stdout, stderr } = await promisify(execFile)("bash", [script], { env, signal }).catch((e) => e);
  if (code === NO_SUITABLE_PYTHON || code === "ENOENT") {
    const missing = stderr.trim() || "bash is missing";
    if (process.env.MNEMOS_REQUIRE_PYTHON === "1") throw new Error(`The Python tests are required, but ${missing}.`);
    process.stderr.write(`Skipped the Python tests: ${missing}.\n`);
    skip(missing);
  }
  expect(code, `${stdout}\n${stderr}`).toBe(0);

  const [, before, correction, after] = stdout.split("\nUser to ");
  expect(before).toMatch(/told:[\s\S]*March 15/);
  expect(correction).toMatch(/AutoGen[\s\S]*conflict:.*factual_correction/);
  expect(after).toMatch(/Mastra[\s\S]*user to support\] "My deadline is April 30"/);
  expect(after).not.toContain("March 15");
}, 600_000);
