// Installs Mnemos as a user would: plain `npm install` in an empty folder outside the checkout.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { manifestOf, ROOT } from "../project/repository.ts";
import { temporaryFolder } from "../stores/backends.ts";

const TIMEOUT_MS = 600_000;
const STORY = readFileSync(join(import.meta.dirname, "story.template.ts"), "utf8");
const { peerDependencies, devDependencies } = manifestOf(".");
const FRAMEWORKS = [...Object.keys(peerDependencies), "@types/node"].map((name) => `${name}@${devDependencies[name]}`);

// What the package manager that runs these tests has set is no part of a user's shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|ONNXRUNTIME_|NODE_PATH)/.test(name)),
);

async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

async function expectStoryToRun(folder, story) {
  for (const file of ["story.mts", "story.cts"]) writeFileSync(join(folder, file), story);
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023", "--types", "node"];
  await run(folder, process.execPath, compiler, ...flags, "story.mts", "story.cts");
  for (const file of ["story.mjs", "story.cjs"]) {
    expect(JSON.parse(await run(folder, process.execPath, file))).toEqual({
      recalled: ["I switched to Vue"],
      summaries: ["[supersede] preference_evolution:\n  Archived 'I prefer React'\n  Active: 'I switched to Vue'"],
      runtime: expect.stringMatching(/^(@huggingface\/transformers|onnxruntime-cpu)$/),
    });
  }
}

function emptyProject() {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  return folder;
}

it("runs the story, and the command, from the packed tarballs", { timeout: TIMEOUT_MS }, async () => {
  const [packed, folder] = [temporaryFolder(), emptyProject()];
  await run(ROOT, "pnpm", "--filter", "./packages/*", "pack", "--pack-destination", packed);
  await run(folder, "npm", "install", ...readdirSync(packed).map((file) => join(packed, file)), ...FRAMEWORKS);
  await expectStoryToRun(folder, STORY);
  const mnemos = (...args) => run(folder, join(folder, "node_modules/.bin/mnemos"), ...args, "--user", "u");
  await mnemos("remember", "I live in Oslo");
  expect(await mnemos("ask", "Where do I live?")).toContain("Oslo");
});

// npm clones the repository, so this sees the last commit and not the working tree.
it("runs the story from the git repository", { timeout: TIMEOUT_MS }, async () => {
  const folder = emptyProject();
  await run(folder, "npm", "install", "--allow-git=all", `git+${pathToFileURL(ROOT)}`, ...FRAMEWORKS);
  await expectStoryToRun(folder, STORY.replaceAll('"@mnemos/core"', '"mnemos"').replaceAll('"@mnemos/', '"mnemos/'));
});
