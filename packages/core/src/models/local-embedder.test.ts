import { afterEach, describe, expect, it, vi } from "vitest";
import { localEmbedder } from "./local-embedder.js";

const cosine = (a?: Float32Array, b?: Float32Array) => a?.reduce((sum, x, i) => sum + x * (b?.[i] ?? Number.NaN), 0);
const TEXTS = ["User prefers React", "The deadline is April 30", "Zoë wohnt in Köln 🏠"];

afterEach(() => vi.unstubAllEnvs());

describe("localEmbedder", () => {
  it("gives unit vectors that are closer for related texts", async () => {
    const embedder = localEmbedder();
    const [dog, puppy, tax] = await embedder.embed(["I have a dog", "My puppy is called Rex", "Taxes are due in May"]);
    expect(embedder).toMatchObject({
      id: "Xenova/all-MiniLM-L6-v2",
      dimensions: 384,
      runtime: "@huggingface/transformers",
    });
    expect(dog).toHaveLength(384);
    expect(cosine(dog, dog)).toBeCloseTo(1, 5);
    expect(cosine(dog, puppy)).toBeGreaterThan(0.4);
    expect(cosine(dog, tax)).toBeLessThan(0.2);
  });

  it("gives a text the same vector whatever is embedded with it", async () => {
    const together = await localEmbedder().embed(TEXTS);
    const apart = await Promise.all(TEXTS.map((text) => localEmbedder().embed([text])));
    expect(apart.flat()).toEqual(together);
  });

  it("reads a long text to its end", async () => {
    const start = "The quarterly budget review covers invoices and payroll. ".repeat(80);
    const end = "Penguins and seals hunt fish under the Antarctic ice. ".repeat(80);
    const [cut, whole, query] = await localEmbedder().embed([start, start + end, "Antarctic wildlife"]);
    expect(cosine(cut, query)).toBeLessThan(0.15);
    expect(cosine(whole, query)).toBeGreaterThan(0.25);
  });

  it("embeds texts with no words, no spaces or broken characters", async () => {
    const vectors = await localEmbedder().embed(["", " \n", "x".repeat(20_000), "\ud83d", "記憶".repeat(300)]);
    expect(vectors).toHaveLength(5);
    for (const vector of vectors) expect(cosine(vector, vector)).toBeCloseTo(1, 5);
  });

  it("keeps texts apart in a script that it has no words for", async () => {
    const [mango, mangoes, train] = await localEmbedder().embed(["ฉันชอบกินมะม่วง", "ชอบกินมะม่วง", "รถไฟ"]);
    expect(cosine(mango, mangoes)).toBeGreaterThan(0.7);
    expect(cosine(mango, train)).toBeLessThan(0.3);
  });

  it("lets the event loop turn between runs, even those of concurrent callers in the main thread", async () => {
    const embedder = localEmbedder({ workers: 0 });
    await embedder.load();
    let turns = 0;
    let next = setImmediate(function count() {
      turns++;
      next = setImmediate(count);
    });
    const finishedAt = await Promise.all(TEXTS.map((text) => embedder.embed([text]).then(() => turns)));
    clearImmediate(next);
    expect(new Set(finishedAt).size).toBe(TEXTS.length);
  });

  it("does not make a query wait for a bulk call", async () => {
    const embedder = localEmbedder();
    const bulk = embedder.embed(Array.from({ length: 40 }, (_, index) => `text ${index}`)).then(() => "bulk");
    expect(await Promise.race([bulk, embedder.embed(["a query"]).then(() => "query")])).toBe("query");
    await bulk;
  });

  it.each(["@xenova/transformers", "onnxruntime-web"] as const)("agrees with the default on %s", async (runtime) => {
    const [other, standard] = [localEmbedder({ runtime }), localEmbedder()];
    const [vectors, expected] = [await other.embed(TEXTS), await standard.embed(TEXTS)];
    expect(other).toMatchObject({ id: standard.id, runtime });
    for (const [i, vector] of expected.entries()) expect(cosine(vectors[i], vector)).toBeGreaterThan(0.995);
  });

  it("takes an imported transformers.js, leaves its settings alone, and loads once for equal options", async () => {
    const transformers = await import("@huggingface/transformers");
    const settings = JSON.stringify(transformers.env);
    const load = vi.spyOn(transformers.BertModel, "from_pretrained");
    await Promise.all([1, 2, 3].map(() => localEmbedder({ runtime: transformers }).embed(["hello"])));
    expect(load).toHaveBeenCalledOnce();
    expect(JSON.stringify(transformers.env)).toBe(settings);

    vi.stubEnv("MNEMOS_THREADS", "2");
    await localEmbedder({ runtime: transformers }).load();
    expect(load.mock.lastCall?.[1]?.session_options).toMatchObject({ intraOpNumThreads: 2 });
    load.mockRestore();
  });

  it("has another id when its vectors differ", async () => {
    const [cls, mean] = [localEmbedder({ pooling: "cls" }), localEmbedder()];
    expect(new Set([cls.id, mean.id, localEmbedder({ quantized: false }).id]).size).toBe(3);
    expect(cosine((await cls.embed(TEXTS))[0], (await mean.embed(TEXTS))[0])).toBeLessThan(0.9);
  });

  it("names the right size when dimensions is wrong", async () => {
    await expect(localEmbedder({ dimensions: 768 }).embed(["hello"])).rejects.toMatchObject({
      code: "INVALID_CONFIG",
      message: expect.stringContaining("Pass dimensions: 384"),
    });
  });

  it.each([{ model: "../elsewhere" }, { model: "a/b/c" }, { threads: 0 }, { runtime: "torch" }, { cachedir: "x" }])(
    "refuses the options %j",
    (options) => {
      expect(() => localEmbedder(options as never)).toThrow(expect.objectContaining({ code: "INVALID_CONFIG" }));
    },
  );

  it.each(["MNEMOS_THREADS", "MNEMOS_RUNTIME"])("refuses nonsense in %s", (name) => {
    vi.stubEnv(name, "many");
    expect(() => localEmbedder()).toThrow(`${name} is "many"`);
  });
});
