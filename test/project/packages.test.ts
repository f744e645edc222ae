import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { temporaryFolder } from "../stores/backends.ts";
import { manifestOf, ROOT } from "./repository.ts";

it.each(["dependencies", "optionalDependencies", "peerDependencies"])(
  "gives the root package the %s of what it bundles",
  (field) => {
    const needed = ["ai-sdk", "core", "langchain", "mastra", "postgres"]
      .flatMap((folder) => Object.entries(manifestOf(`packages/${folder}`)[field] ?? {}))
      .filter(([name]) => !name.startsWith("@mnemos/"));
    expect(manifestOf(".")[field]).toEqual(Object.fromEntries(needed));
  },
);

/** Runs a script in an empty folder, and returns what it printed and left behind. */
function observe(script) {
  const cwd = temporaryFolder();
  const report = `console.log(JSON.stringify({
    native: process.report.getReport().sharedObjects.filter((file) => file.endsWith(".node")),
    changedEnvironment: JSON.stringify(process.env) !== environment,
  }));`;
  const source = `const environment = JSON.stringify(process.env); ${script}; ${report}`;
  const env = { ...process.env, HF_HOME: join(cwd, "models") };
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", source], { cwd, env, encoding: "utf8" });
  return { ...JSON.parse(printed), files: readdirSync(cwd) };
}

const entry = (folder) => JSON.stringify(pathToFileURL(join(ROOT, "packages", folder, "dist/index.js")));

it("does nothing on import", () => {
  const imports = ["core", "postgres", "server"].map((folder) => `await import(${entry(folder)})`).join("; ");
  expect(observe(imports)).toEqual({ native: [], changedEnvironment: false, files: [] });
});

it("loads no local model for someone who brings their own", () => {
  const { native, files } = observe(`
    const { MemoryHub } = await import(${entry("core")});
    const embedder = { id: "own", dimensions: 2, embed: async (texts) => texts.map((text) => Float32Array.of(1, text.length)) };
    const hub = new MemoryHub({ path: ":memory:", embedder, contradictionModel: false });
    await hub.ready();
    await hub.agent("a").remember("u", "I prefer React");
    await hub.agent("a").recall("u", "React");
    await hub.close()`);
  expect(native).toEqual([expect.stringContaining("sqlite")]);
  expect(files).toEqual([]);
});
