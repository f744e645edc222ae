import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { beforeAll, describe, expect, it } from "vitest";
import { ModelFiles } from "./files/model-files.js";
import { DEFAULT_CONTRADICTION_MODEL } from "./files/pins.js";
import { localContradictionModel } from "./local-contradiction-model.js";
import { localSettings } from "./local-options.js";
import { scratchFolder } from "./loopback.test-util.js";
import { OnnxGraph } from "./nli/onnx-graph.js";
import { loadPairTokenizer } from "./nli/pair-tokenizer.js";

const files = new ModelFiles(localSettings(DEFAULT_CONTRADICTION_MODEL, {}), () => undefined);

/** With the probabilities that PyTorch gives from the published float32 weights. */
const REFERENCE = [
  { older: "the VPN is down", newer: "VPN is working fine again", contradiction: 0.997, entailment: 0.0 },
  { older: "I live in Aberdeen, Scotland", newer: "I live in Scotland", contradiction: 0.001, entailment: 0.968 },
  { older: "I live in Scotland", newer: "I live in Aberdeen, Scotland", contradiction: 0.0, entailment: 0.002 },
  { older: "The dog chased the cat", newer: "The cat chased the dog", contradiction: 0.998, entailment: 0.001 },
  { older: "User is a vegetarian", newer: "User does not eat meat", contradiction: 0.0, entailment: 0.983 },
];

beforeAll(() => localContradictionModel().load());

describe("localContradictionModel", () => {
  it.each([undefined, "onnxruntime-web"] as const)("matches the published model (runtime %s)", async (runtime) => {
    const model = localContradictionModel({ runtime });
    const [scores, entailments] = [await model.score(REFERENCE), await model.entailment(REFERENCE)];
    for (const [i, { contradiction, entailment }] of REFERENCE.entries()) {
      expect(scores[i]).toBeCloseTo(contradiction, 1);
      expect(entailments[i]).toBeCloseTo(entailment, 1);
    }
  });

  it("loads nothing until there is a pair to score", async () => {
    const model = localContradictionModel({ modelDir: scratchFolder() });
    expect(await model.score([])).toEqual([]);
    await expect(model.score(REFERENCE)).rejects.toMatchObject({ code: "MODEL_UNAVAILABLE" });
  });

  it("scores empty and very long statements", async () => {
    const long = `The shop is open. ${"It sells bread and cakes. ".repeat(2000)}`;
    const scores = await localContradictionModel().score([
      { older: "", newer: "" },
      { older: long, newer: long },
      { older: long, newer: "The shop sells nothing" },
    ]);
    expect(scores[0]).toBeGreaterThanOrEqual(0);
    expect(scores[1]).toBeLessThan(0.2);
    expect(scores[2]).toBeGreaterThan(0.8);
  });

  it("runs from a copy of the cache, writing nothing", async () => {
    const [modelDir, cacheDir] = [scratchFolder(), scratchFolder()];
    cpSync(files.folder, modelDir, { recursive: true });
    expect((await localContradictionModel({ modelDir, cacheDir }).score(REFERENCE))[0]).toBeGreaterThan(0.9);
    expect(readdirSync(cacheDir)).toEqual([]);
  });

  it("takes another model's ONNX file, and its labels from its config", async () => {
    const modelDir = scratchFolder();
    mkdirSync(join(modelDir, "onnx"));
    const graph = new OnnxGraph();
    graph.output("logits", graph.constant(Float32Array.of(0.7, 0.2, 0.1).map(Math.log), [1, 3]), [1, 3]);
    writeFileSync(join(modelDir, "onnx/model.onnx"), Buffer.concat(graph.flush()));
    for (const file of ["tokenizer.json", "tokenizer_config.json"])
      cpSync(join(files.folder, file), join(modelDir, file));
    const label = (...labels: string[]) =>
      writeFileSync(join(modelDir, "config.json"), JSON.stringify({ id2label: { ...labels } }));
    const model = localContradictionModel({ model: "acme/nli", modelDir });

    label("POSITIVE", "NEGATIVE");
    await expect(model.load()).rejects.toMatchObject({ code: "INVALID_CONFIG" });
    label("ENTAILMENT", "CONTRADICTION", "NEUTRAL");
    const pairs = REFERENCE.slice(0, 1);
    expect([await model.entailment(pairs), await model.score(pairs)]).toEqual([
      [expect.closeTo(0.7)],
      [expect.closeTo(0.2)],
    ]);
  });
});

describe("the pair tokenizer", () => {
  it("agrees with the tokenizer library", async () => {
    const read = (file: string) => JSON.parse(readFileSync(join(files.folder, file), "utf8"));
    const library = new Tokenizer(read("tokenizer.json"), read("tokenizer_config.json"));
    const tokenize = await loadPairTokenizer(files, 128);
    const texts = [
      "  Zoë's  café\tcosts £4.50 ",
      "build-07 → ＯＫ 🎉🎉",
      "住在東京 𓀀𓀁 antidisestablishmentarianism",
      "i weigh 79kg",
    ];
    for (const text of texts) {
      const { ids, token_type_ids } = library.encode(text, { text_pair: "Is it so?", return_token_type_ids: true });
      expect(tokenize(text, "Is it so?")).toEqual({ ids, segments: token_type_ids });
    }
  });

  it("treats a marker in a statement as text, and cuts only the longer statement", async () => {
    const tokenize = await loadPairTokenizer(files, 32);
    const short = tokenize("", "a [SEP] b").ids;
    expect(short.filter((id) => id === short.at(-1))).toHaveLength(2);
    const { ids } = tokenize("word ".repeat(100), "a [SEP] b");
    expect(ids).toHaveLength(32);
    expect(ids.slice(1 - short.length)).toEqual(short.slice(1));
  });
});
