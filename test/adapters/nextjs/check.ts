// Installs the packed packages into a Next.js app, builds it, and runs the story on the standalone output alone.
// It needs a registry and a few minutes, so it is no part of `npm test`. Arguments go to `next build`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toldAsCurrent } from "../prompts.ts";

const DEPENDENCIES = [
  "next@16.5.3",
  "react@19",
  "react-dom@19",
  "langchain@1.6.7",
  "@langchain/core@1.5.1",
  "@mastra/core@1.85.0",
  "@mastra/memory@1.41.2",
];
const folder = mkdtempSync(join(tmpdir(), "mnemos-next-"));
const app = join(folder, "app");
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", MASTRA_TELEMETRY_DISABLED: "1", HF_HOME: "models" };

function run(command: string, args: string[], cwd: string): void {
  execFileSync(command, args, { cwd, env, stdio: "inherit" });
}

function build(): string {
  for (const part of ["app", "next.config.mjs", "fetch-models.mjs"]) {
    cpSync(join(import.meta.dirname, part), join(app, part), { recursive: true });
  }
  writeFileSync(join(app, "package.json"), JSON.stringify({ private: true, type: "module" }));
  for (const name of ["core", "models", "langchain", "mastra"]) {
    run("pnpm", ["pack", "--pack-destination", folder], join(import.meta.dirname, "../../../packages", name));
  }
  const tarballs = readdirSync(folder).flatMap((file) => (file.endsWith(".tgz") ? [join(folder, file)] : []));
  run("npm", ["install", "--no-audit", "--no-fund", ...DEPENDENCIES, ...tarballs], app);
  run("node", ["fetch-models.mjs"], app);
  run("node", ["node_modules/next/dist/bin/next", "build", ...process.argv.slice(2)], app);

  // A host gets only the traced files, so the app's node_modules must not be there to fall back on.
  const output = join(folder, "output");
  renameSync(join(app, ".next/standalone"), output);
  rmSync(app, { recursive: true });
  run("du", ["-sm", "output"], folder);
  return output;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function tellStory(output: string): Promise<void> {
  const port = await freePort();
  // The server is its own model hub, which has no models, so only the traced copies can load.
  const origin = `http://127.0.0.1:${port}`;
  const server = spawn("node", ["server.js"], {
    cwd: output,
    env: {
      ...env,
      PORT: String(port),
      HOSTNAME: "127.0.0.1",
      HF_ENDPOINT: origin,
      MEMORY_PATH: join(folder, "memory.db"),
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  async function say(framework: string, text: string): Promise<string> {
    const body = JSON.stringify({ framework, text });
    const response = await fetch(`${origin}/api/chat`, { method: "POST", body });
    assert.equal(response.status, 200);
    return toldAsCurrent([{ text: await response.text() }]);
  }
  try {
    for await (const line of server.stdout.iterator({ destroyOnReturn: false })) if (/Ready/.test(line)) break;
    await say("langchain", "I prefer React");
    for (const told of [await say("mastra", "I switched to Vue"), await say("langchain", "React or Vue?")]) {
      assert.match(told, /switched to Vue/);
      assert.doesNotMatch(told, /prefers? React/);
    }
    const imported = await fetch(`${origin}/api/chat`, { method: "PUT" });
    assert.deepEqual(await imported.json(), { memories: 1, isInPlace: false });
  } finally {
    server.kill();
  }
}

try {
  await tellStory(build());
  console.log("Both agents were told Vue by the standalone build.");
} finally {
  rmSync(folder, { recursive: true });
}
