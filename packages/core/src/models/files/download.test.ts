import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { localEmbedder } from "../local-embedder.js";
import { localSettings, type ModelProgress } from "../local-options.js";
import { loopback, type Received, scratchFolder } from "../loopback.test-util.js";
import { DEFAULT_EMBEDDING_MODEL as MODEL } from "./pins.js";

const WEIGHTS = "onnx/model_quantized.onnx";
const realFolder = join(localSettings(MODEL, {}).cacheDir, MODEL);
const published = (url: string) => readFileSync(join(realFolder, url.replace(/^.*\/resolve\/\w+\//, "")));

function serve(response: ServerResponse, { url }: Received) {
  response.setHeader("content-length", published(url).length).end(published(url));
}

function serveHalf(response: ServerResponse, { url }: Received, then?: () => void) {
  response.setHeader("content-length", published(url).length).write(published(url).subarray(0, 1 << 20), then);
}

/** A hub with the real files, which hands the request for the weights to `state.weights`. */
async function mirror(weights: typeof serve = serve) {
  const state = { weights };
  const server = await loopback((response, request) =>
    (request.url.endsWith(WEIGHTS) ? state.weights : serve)(response, request),
  );
  const home = scratchFolder();
  vi.stubEnv("HF_ENDPOINT", server.url);
  vi.stubEnv("HF_HOME", home);
  vi.stubEnv("HF_HUB_OFFLINE", "");
  vi.stubEnv("HF_TOKEN", "");
  return { ...server, state, cache: join(home, "mnemos"), folder: join(home, "mnemos", MODEL) };
}

const unavailable = (words: string) => ({ code: "MODEL_UNAVAILABLE", message: expect.stringContaining(words) });
/** Options that differ from all earlier ones, so that the files are read as at a restart. */
let restarts = 0;
const restarted = () => localEmbedder({ stallTimeoutMs: 60_000 + restarts++ });

const build = new URL("../../../dist/index.js", import.meta.url).href;
const CHILD = ["--input-type=module", "-e", `await (await import("${build}")).localEmbedder().embed(["hello"])`];

beforeAll(() => localEmbedder().load());
afterEach(() => vi.unstubAllEnvs());

describe("downloading a model", () => {
  it("fetches each file once into HF_HOME, with progress, and then asks for nothing", async () => {
    const { requests, folder } = await mirror();
    const events: ModelProgress[] = [];
    const embedder = localEmbedder({ onProgress: (event) => events.push(event) });
    await Promise.all([embedder.embed(["a"]), embedder.embed(["b"]), localEmbedder().load()]);
    const size = readFileSync(join(folder, WEIGHTS)).length;
    expect(events).toContainEqual({ status: "downloading", model: MODEL, file: WEIGHTS, loaded: 0, total: size });
    expect(events.slice(-2)).toEqual([
      { status: "downloading", model: MODEL, file: WEIGHTS, loaded: size, total: size },
      { status: "ready", model: MODEL, runtime: "@huggingface/transformers" },
    ]);
    expect(requests).toHaveLength(3);

    const fetched = vi.spyOn(globalThis, "fetch");
    await restarted().embed(["c"]);
    expect(fetched).not.toHaveBeenCalled();
    fetched.mockRestore();
  });

  it.each<[string, typeof serve, string]>([
    ["an error", (response) => response.writeHead(503).end(), "answered 503"],
    ["a missing file", (response) => response.writeHead(404).end(), "check the model's name"],
    ["other content", (response) => response.end("<html>Sign in to the Wi-Fi</html>"), "SHA-256"],
    ["a cut connection", (response, request) => serveHalf(response, request, () => response.destroy()), "HF_ENDPOINT"],
  ])("keeps nothing after %s, and succeeds on a later call", async (_, fault, words) => {
    const { state, folder } = await mirror(fault);
    const embedder = localEmbedder();
    await expect(embedder.embed(["a"])).rejects.toMatchObject(unavailable(words));
    expect(readdirSync(join(folder, "onnx"))).toEqual([]);
    state.weights = serve;
    expect(await embedder.embed(["a"])).toHaveLength(1);
  });

  it.each<[string, typeof serve]>([
    ["before the headers", () => undefined],
    ["in the body", serveHalf],
  ])("gives up on a server that stalls %s", async (_, fault) => {
    await mirror(fault);
    vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "0.4");
    await expect(localEmbedder().load()).rejects.toMatchObject(unavailable("nothing arrived for 400 ms"));
  });

  it("works with a mirror that has only the main branch", async () => {
    await mirror((response, request) =>
      request.url.includes("/main/") ? serve(response, request) : response.writeHead(404).end(),
    );
    expect(await localEmbedder().embed(["a"])).toHaveLength(1);
  });

  it("replaces a damaged file, but not under HF_HUB_OFFLINE", async () => {
    const { folder, requests } = await mirror();
    await localEmbedder().load();
    writeFileSync(join(folder, WEIGHTS), published(WEIGHTS).fill(0, 5_000_000, 5_000_100));
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    await expect(restarted().load()).rejects.toMatchObject(unavailable("HF_HUB_OFFLINE"));
    expect(requests).toHaveLength(3);
    vi.stubEnv("HF_HUB_OFFLINE", "0");
    await restarted().load();
    expect(readFileSync(join(folder, WEIGHTS)).equals(published(WEIGHTS))).toBe(true);
  });

  it("sends HF_TOKEN to the hub but not to where it redirects", async () => {
    const storage = await loopback(serve);
    const hub = await mirror((response, { url }) => response.writeHead(302, { location: storage.url + url }).end());
    vi.stubEnv("HF_TOKEN", "hf_example");
    await localEmbedder().load();
    expect(hub.requests.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill("Bearer hf_example"));
    expect(storage.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  it("names the cache when it cannot be written", async () => {
    await mirror();
    const cacheDir = join(scratchFolder(), "file");
    writeFileSync(cacheDir, "");
    await expect(localEmbedder({ cacheDir }).load()).rejects.toMatchObject(unavailable(`${cacheDir} is writable`));
  });

  it("survives a killed process and a race, and clears what was abandoned", async () => {
    const { promise: halfway, resolve } = Promise.withResolvers<void>();
    const { state, folder } = await mirror((response, request) => serveHalf(response, request, resolve));
    const victim = spawn(process.execPath, CHILD, { stdio: "ignore" });
    await halfway;
    victim.kill("SIGKILL");
    await once(victim, "exit");
    expect(existsSync(join(folder, WEIGHTS))).toBe(false);
    const [abandoned] = readdirSync(join(folder, "onnx"));
    utimesSync(join(folder, "onnx", `${abandoned}`), 0, 0);

    const waiting: (() => void)[] = [];
    state.weights = (response, request) => {
      if (waiting.push(() => serve(response, request)) === 2) for (const start of waiting) start();
    };
    await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, CHILD)));
    expect(readdirSync(join(folder, "onnx"))).toEqual(["model_quantized.onnx"]);
  });
});

describe("modelDir", () => {
  it("is the model's own folder or one above its name, and is never added to", async () => {
    const { cache, folder, requests } = await mirror();
    await localEmbedder().load();
    for (const modelDir of [cache, folder]) expect(await localEmbedder({ modelDir }).embed(["a"])).toHaveLength(1);

    writeFileSync(join(folder, WEIGHTS), "other weights");
    await expect(localEmbedder({ modelDir: folder, threads: 2 }).load()).rejects.toMatchObject(
      unavailable("give its name"),
    );
    await expect(localEmbedder({ modelDir: folder, model: "acme/other" }).load()).rejects.toMatchObject(
      unavailable(`Check the files in ${folder}`),
    );
    rmSync(join(folder, WEIGHTS));
    await expect(localEmbedder({ modelDir: folder, threads: 2 }).load()).rejects.toMatchObject(
      unavailable("is missing"),
    );
    expect(requests).toHaveLength(3);
  });
});
