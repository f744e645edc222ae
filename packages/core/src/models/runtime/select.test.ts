import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../loopback.test-util.js";

const dist = (file: string) => JSON.stringify(join(import.meta.dirname, "../../../dist", file));

/** Runs `body` on the built package, in a process where importing each package in `broken` fails as given. */
async function run(broken: string[], body: string, { format = "js", env = {}, failure = "Cannot find package" } = {}) {
  const folder = scratchFolder();
  const [hooks, script] = [join(folder, "hooks.cjs"), join(folder, "script.mjs")];
  // Workers take NODE_OPTIONS too.
  writeFileSync(
    hooks,
    `globalThis.asked = [];
    require("node:module").registerHooks({ resolve(name, context, next) {
      asked.push(name);
      if (${JSON.stringify(broken)}.includes(name)) throw new Error(${JSON.stringify(failure)});
      return next(name, context);
    } });`,
  );
  writeFileSync(
    script,
    `import { subscribe } from "node:diagnostics_channel";
    import { pathToFileURL } from "node:url";
    const workers = [];
    subscribe("worker_threads", ({ worker }) => workers.push({ kill: () => worker.terminate() }));
    subscribe("child_process", ({ process: child }) => workers.push({ kill: () => child.kill("SIGKILL") }));
    const mnemos = await import(pathToFileURL(${dist(`index.${format}`)}));
    console.log(JSON.stringify(await (async () => { ${body} })()));`,
  );
  const options = { env: { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(hooks)}`, ...env } };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [script], options);
  return { result: JSON.parse(stdout), stderr };
}

const BOTH_MODELS = `
  const [embedder, model] = [mnemos.localEmbedder(), mnemos.localContradictionModel()];
  const [a, b] = await embedder.embed(["User prefers React", "User switched to Vue"]);
  const [score] = await model.score([{ older: "I live in Oslo", newer: "I moved to Rome" }]);
  return { runtimes: [embedder.runtime, model.runtime], score, cosine: a.reduce((sum, x, i) => sum + x * b[i], 0) };`;

const FASTEST = ["@huggingface/transformers", "onnxruntime-node"];

describe("choosing a runtime", () => {
  it.each(["js", "cjs"])("falls back to the bundled native one, and says so once (%s)", async (format) => {
    const { result, stderr } = await run(FASTEST, BOTH_MODELS, { format });
    expect(result.runtimes).toEqual(["onnxruntime-cpu", "onnxruntime-cpu"]);
    expect(result.score).toBeGreaterThan(0.5);
    expect(result.cosine).toBeCloseTo(0.36, 1);
    expect(stderr.match(/MNEMOS_RUNTIME_FALLBACK.*npm install @huggingface\/transformers/g)).toHaveLength(1);
  });

  it("says nothing when the user chose the runtime", async () => {
    const body = "const embedder = mnemos.localEmbedder(); await embedder.load(); return embedder.runtime;";
    const outcome = await run(FASTEST, body, { env: { MNEMOS_RUNTIME: "onnxruntime-cpu" } });
    expect(outcome).toEqual({ result: "onnxruntime-cpu", stderr: "" });
  });

  it("never replaces a chosen runtime, and gives the remedy when there is none", async () => {
    const body = `
      const failure = (options) => mnemos.localEmbedder(options).load().catch((error) => error.code + " " + error.message);
      return [await failure({ runtime: "onnxruntime-web" }), await failure()];`;
    const { result } = await run([...FASTEST, "onnxruntime-cpu", "onnxruntime-web"], body);
    expect(result[0]).toMatch(/^MODEL_UNAVAILABLE The runtime onnxruntime-web .*npm install onnxruntime-web/);
    expect(result[1]).toMatch(/^MODEL_UNAVAILABLE No runtime .*npm install @huggingface\/transformers/);
  });

  it.each([
    ["libc.so.6: version `GLIBC_2.28' not found", /glibc is older/],
    ["Cannot find module '../bin/napi-v6/darwin/x64/onnxruntime_binding.node'", /Intel Mac/],
  ])("does not advise installing again after %s", async (failure, cause) => {
    const body = `return mnemos.localEmbedder({ runtime: "@huggingface/transformers" }).load().catch((error) => error.message);`;
    const { result } = await run(FASTEST, body, { failure });
    expect(result).toMatch(cause);
    expect(result).not.toMatch(/install @huggingface/);
  });

  it("does not advise the bundled runtime when that has failed too", async () => {
    const body = "return mnemos.localEmbedder().load().catch((error) => error.message);";
    const failure = "libc.so.6: version `GLIBC_2.28' not found";
    const { result } = await run([...FASTEST, "onnxruntime-cpu", "onnxruntime-web"], body, { failure });
    expect(result).toMatch(/binaries need\. Run `npm install onnxruntime-web`\.$/);
  });

  it("imports none before a model is used, and turns telemetry off first", async () => {
    const body = `
      const state = () => [workers.length > 0 || asked.some((name) => /huggingface|onnx/.test(name)), process.env.ORT_DISABLE_TELEMETRY];
      const [embedder] = [mnemos.localEmbedder({ runtime: "onnxruntime-cpu" }), mnemos.localContradictionModel()];
      const before = state();
      await embedder.load();
      return [before, state()];`;
    const { result } = await run([], body, { env: { ORT_DISABLE_TELEMETRY: undefined } });
    expect(result).toEqual([
      [false, null],
      [true, "1"],
    ]);
  });
});

// Each script also shows that an idle process exits, since nothing closes its workers.
describe.each(["@huggingface/transformers", "onnxruntime-cpu"])("the workers of %s", (runtime) => {
  const env = { MNEMOS_RUNTIME: runtime };

  it("fail the call that was running when one died, and serve the next", async () => {
    const body = `
      const embedder = mnemos.localEmbedder();
      await embedder.load();
      const doomed = embedder.embed(Array(500).fill("one of many")).catch((error) => error.code + " " + error.message);
      await workers[0].kill();
      return [await doomed, (await embedder.embed(["hello"]))[0].length, workers.length];`;
    const { result } = await run([], body, { env });
    expect(result).toEqual([expect.stringMatching(/^EMBEDDER_FAILED .*inference worker stopped/), 384, 2]);
  });

  it.each([0, 2])("number %d when that is asked for, and keep the runtime out of the main thread", async (count) => {
    const body = `
      const embedder = mnemos.localEmbedder({ workers: ${count} });
      const vectors = await Promise.all([1, 2, 3, 4].map(() => embedder.embed(["hello"])));
      return [workers.length, asked.includes("${runtime}"), new Set(vectors.map(String)).size];`;
    expect((await run([], body, { env })).result).toEqual([count, count === 0, 1]);
  });
});
