import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { toldAsCurrent } from "./prompts.ts";

const here = import.meta.dirname;
const root = join(here, "../..");
const ADAPTERS = ["ai-sdk", "langchain", "mastra"];
/** The suites that need nothing newer than the floor. */
const SUITES = [
  "turns",
  "tools",
  "bridges",
  "actions",
  "edits",
  "langchain-agent",
  "langchain-classic",
  "mastra-agent",
  "mastra-parity",
];

const node = (args, cwd) => promisify(execFile)(process.execPath, args, { cwd });
const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
let floor = "";

// Copies, not links, so that the built adapters resolve their peers from the floor's install as they would for a user.
beforeAll(() => {
  mkdirSync(join(here, "floor/.runs"), { recursive: true });
  floor = mkdtempSync(join(here, "floor/.runs/app-"));
  for (const name of ADAPTERS) {
    for (const part of ["package.json", "dist"]) {
      cpSync(join(root, "packages", name, part), join(floor, "node_modules/@mnemos", name, part), { recursive: true });
    }
  }
  const helpers = ["consumer.cjs", "support.ts", "prompts.ts", "surfaces.ts", "langchain-model.ts", "mastra-model.ts"];
  for (const file of helpers) cpSync(join(here, file), join(floor, file));
  for (const suite of SUITES) cpSync(join(here, `${suite}.test.ts`), join(floor, `${suite}.floor.ts`));
});
afterAll(() => rmSync(floor, { recursive: true }));

it.each(ADAPTERS)("the floor is the lowest version that each peer range of @mnemos/%s admits", (name) => {
  const { "@mnemos/core": _core, ...peers } = manifest(join(root, "packages", name)).peerDependencies;
  for (const [peer, range] of Object.entries(peers)) {
    expect(`^${manifest(join(here, "floor/node_modules", peer)).version}`).toBe(range);
  }
});

describe.each(["floor", "latest"])("at the %s versions", (versions) => {
  it.each(["require", "import"])("the story runs through %s", async (loader) => {
    const { stdout } = await node(["consumer.cjs", loader], versions === "floor" ? floor : here);
    const { told, extendsOwnCopies } = JSON.parse(stdout);
    expect(extendsOwnCopies).toBe(true);
    for (const text of [told.langchain, told.mastra, told.chain]) {
      expect(toldAsCurrent([{ text }])).toContain("Vue");
      expect(toldAsCurrent([{ text }])).not.toContain("React");
    }
  });
});

it("the adapters' suites pass at the floor", async () => {
  const vitest = [join(root, "node_modules/vitest/vitest.mjs"), "run", "--root", floor];
  const { stdout } = await node([...vitest, "--config", join(here, "floor/vitest.config.ts")], floor).catch((error) =>
    expect.fail(error.stdout + error.stderr),
  );
  expect(stdout).toContain(`${SUITES.length} passed`);
}, 600_000);
