import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../loopback.test-util.js";

const dist = (file: string) => JSON.stringify(join(import.meta.dirname, "../../../dist", file));

/** Runs `body` on the built package, in a process where the packages in `absent` cannot be found. */
async function run(absent: string[], body: string, { format = "js", env = {} } = {}) {
  const script = join(scratchFolder(), "script.mjs");
  writeFileSync(
    script,
    `import { registerHooks } from "node:module";
    import { pathToFileURL } from "node:url";
    const asked = [];
    registerHooks({ resolve(name, context, next) {
      asked.push(name);
      if (${JSON.stringify(absent)}.includes(name)) throw new Error("Cannot find package " + name);
      return next(name, context);
    } });
    const mnemos = await import(pathToFileURL(${dist(`index.${format}`)}));
    console.log(JSON.stringify(await (async () => { ${body} })()));`,
  );
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [script], { env: { ...process.env, ...env } });
  return { result: JSON.parse(stdout), stderr };
}

const BOTH_MODELS = `
  const [embedder, model] = [mnemos.localEmbedder(), mnemos.localContradictionModel()];
  const [a, b] = await embedder.embed(["User prefers React", "User switched to Vue"]);
  const [score] = await model.score([{ older: "The door is open", newer: "The door is shut" }]);
  return { runtimes: [embedder.runtime, model.runtime], score, cosine: a.reduce((sum, x, i) => sum + x * b[i], 0) };`;

const FASTEST = ["@huggingface/transformers", "onnxruntime-node"];

describe("choosing a runtime", () => {
  it.each(["js", "cjs"])("falls back to the bundled native one, and says so once (%s)", async (format) => {
    const { result, stderr } = await run(FASTEST, BOTH_MODELS, { format });
    expect(result.runtimes).toEqual(["onnxruntime-cpu", "onnxruntime-cpu"]);
    expect(result.score).toBeGreaterThan(0.9);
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

  it("imports none before a model is used, and turns telemetry off first", async () => {
    const body = `
      const state = () => [asked.some((name) => /huggingface|onnx/.test(name)), process.env.ORT_DISABLE_TELEMETRY];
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
