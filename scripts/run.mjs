// @ts-check
// `npm start` and `npm test` on a fresh clone. It runs on any Node from 20, so it is JavaScript with no dependencies.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const tools = join(root, ".tools");
const isWindows = process.platform === "win32";
const env = { ...process.env };
const pathName = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";

/** @param {string} folder */
function putFirstOnPath(folder) {
  env[pathName] = `${folder}${delimiter}${env[pathName]}`;
}

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [extraEnv] */
function run(command, args, extraEnv = {}) {
  // npm and pnpm are batch files on Windows, which only a shell starts.
  const words = isWindows ? args.map((arg) => `"${arg}"`) : args;
  const result = spawnSync(command, words, {
    cwd: root,
    env: { ...env, ...extraEnv },
    stdio: "inherit",
    shell: isWindows,
  });
  if (result.status !== 0)
    stop(`\n${[command, ...args].join(" ")} failed${result.error ? `: ${result.error.message}` : "."}`);
}

function provideNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 23 || (major === 23 && minor >= 6) || (major === 22 && minor >= 14)) {
    putFirstOnPath(dirname(process.execPath));
    // Examples and benchmarks are TypeScript, which Node runs unasked only from 22.18.
    if (!process.features.typescript) env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ""} --experimental-strip-types`;
    return;
  }
  const prefix = join(tools, "node");
  const bin = isWindows ? prefix : join(prefix, "bin");
  if (!existsSync(join(bin, isWindows ? "node.exe" : "node"))) {
    if (spawnSync("micromamba", ["--version"]).status !== 0) {
      stop(
        `Mnemos needs Node 22.14 or later, and this is ${process.version}. Install Node 24 from https://nodejs.org ` +
          "(or `nvm install 24`), or install micromamba and this command will fetch Node itself.",
      );
    }
    console.log(`Node ${process.version} is too old for Mnemos. Fetching Node 24 from conda-forge into .tools/ ...`);
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", "nodejs=24"]);
  }
  putFirstOnPath(bin);
}

function providePnpm() {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const prefix = join(tools, packageManager);
  const bin = join(prefix, "node_modules", ".bin");
  if (!existsSync(join(bin, "pnpm")))
    run("npm", ["install", "--prefix", prefix, "--no-audit", "--no-fund", packageManager]);
  putFirstOnPath(bin);
}

/** @type {Record<string, (args: string[]) => void>} */
const tasks = {
  start(args) {
    run("pnpm", ["--reporter=silent", "-r", "build"], { MNEMOS_SKIP_TYPES: "1" });
    run("node", ["examples/story.ts", ...args]);
  },
  build: () => run("pnpm", ["-r", "build"]),
  pack([folder = "release"]) {
    run("pnpm", ["-r", "build"]);
    run("pnpm", ["--filter", "./packages/*", "pack", "--pack-destination", resolve(folder)]);
  },
  test(args) {
    run("pnpm", ["-r", "build"]);
    run("pnpm", ["run", "check"]);
    run("pnpm", ["exec", "vitest", "run", ...args]);
  },
  exec: ([command = "node", ...args]) => run(command, args),
};

const [name = "", ...args] = process.argv.slice(2);
const task = tasks[name] ?? stop(`Usage: node scripts/run.mjs ${Object.keys(tasks).join(" | ")}`);
provideNode();
providePnpm();
run("pnpm", ["install", "--frozen-lockfile"]);
task(args);
