import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { beforeAll, describe, expect, it } from "vitest";
import { ModelFiles } from "./files/model-files.js";
import { localContradictionModel } from "./local-contradiction-model.js";
import { localSettings } from "./local-options.js";
import { scratchFolder } from "./loopback.test-util.js";
import { loadPairTokenizer } from "./nli-tokenizer.js";

/** Only its tokenizer is downloaded. */
const files = new ModelFiles(localSettings("cross-encoder/nli-deberta-v3-xsmall", {}), () => undefined);
/** An ONNX graph whose one output, `logits`, is always the logarithms of 0.7, 0.2 and 0.1. */
const CONSTANT_GRAPH =
  "CAg6Vgo3EgZsb2dpdHMiCENvbnN0YW50KiMKBXZhbHVlKhcIAQgDEAEiDBmetr4QAs6/jl0TwEIBdqABBBIBZ2IYCgZsb2dpdHMSDgoMCAESCAoCCAEKAggDQgQKABAN";
const PAIRS = [
  { older: "the VPN is down", newer: "VPN is working fine again" },
  { older: "David works at Google", newer: "Sarah works at Microsoft" },
  { older: "I am left-handed", newer: "User is left-handed" },
];

beforeAll(() => Promise.all([files.path("tokenizer.json"), files.path("tokenizer_config.json")]));

describe("localContradictionModel", () => {
  it.each([undefined, "onnxruntime-web"] as const)("tells a change from a repeat (runtime %s)", async (runtime) => {
    const model = localContradictionModel({ runtime });
    expect((await model.score(PAIRS)).map(Math.round)).toEqual([1, 0, 0]);
    expect((await model.entailment(PAIRS)).map(Math.round)).toEqual([0, 0, 1]);
  });

  it("loads nothing until there is a pair to score", async () => {
    const model = localContradictionModel({ model: "acme/nli", modelDir: scratchFolder() });
    expect(await model.score([])).toEqual([]);
    await expect(model.score(PAIRS)).rejects.toMatchObject({ code: "MODEL_UNAVAILABLE" });
  });

  it("scores empty and very long statements", async () => {
    const long = `The shop is open. ${"It sells bread and cakes. ".repeat(2000)}`;
    const scores = await localContradictionModel().score([
      { older: "", newer: "" },
      { older: long, newer: long },
    ]);
    expect(scores[0]).toBeGreaterThanOrEqual(0);
    expect(scores[1]).toBeLessThan(0.2);
  });

  it.each([undefined, "cross-encoder/nli-deberta-v3-xsmall"])(
    "needs no folder and no download (model %s)",
    async (model) => {
      const [modelDir, cacheDir] = [scratchFolder(), scratchFolder()];
      expect((await localContradictionModel({ model, modelDir, cacheDir }).score(PAIRS))[0]).toBeGreaterThan(0.5);
      expect(readdirSync(cacheDir)).toEqual([]);
    },
  );

  it("takes another model's ONNX file, and its labels from its config", async () => {
    const modelDir = scratchFolder();
    mkdirSync(join(modelDir, "onnx"));
    writeFileSync(join(modelDir, "onnx/model.onnx"), Buffer.from(CONSTANT_GRAPH, "base64"));
    for (const file of ["tokenizer.json", "tokenizer_config.json"])
      cpSync(join(files.folder, file), join(modelDir, file));
    const label = (...labels: string[]) =>
      writeFileSync(join(modelDir, "config.json"), JSON.stringify({ id2label: { ...labels } }));
    const model = localContradictionModel({ model: "acme/nli", modelDir });

    label("POSITIVE", "NEGATIVE");
    await expect(model.load()).rejects.toMatchObject({ code: "INVALID_CONFIG" });
    label("ENTAILMENT", "CONTRADICTION", "NEUTRAL");
    const pairs = PAIRS.slice(0, 1);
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
