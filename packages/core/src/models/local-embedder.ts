import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { Tokenizer } from "@huggingface/tokenizers";
import type { LRUCache } from "lru-cache";
import { z } from "zod";
import { asMnemosError, MnemosError } from "../memory/errors.js";
import { optionsObject, parse } from "../memory/fields.js";
import { digest } from "../memory/ids.js";
import { textCache } from "../memory/text-caches.js";
import { toUnit } from "../memory/vectors.js";
import { ModelFiles } from "./files/model-files.js";
import { DEFAULT_EMBEDDING_MODEL } from "./files/pins.js";
import {
  type LocalModel,
  type LocalModelOptions,
  type LocalSettings,
  localModelFields,
  localSettings,
  type RuntimeName,
} from "./local-options.js";
import type { Embedder } from "./ports.js";
import { selectRuntime } from "./runtime/select.js";
import { int64, release, type Session } from "./runtime/session.js";
import { type Report, SharedModels } from "./shared-model.js";
import { spellingVector } from "./spelling-vector.js";

export interface LocalEmbedderOptions extends LocalModelOptions {
  /** The size of the model's vectors, which a store must know before the model loads. Default 384. */
  dimensions?: number;
  /** As the model was trained. Default `"mean"`. */
  pooling?: "mean" | "cls";
  /** Whether to run `onnx/model_quantized.onnx` or `onnx/model.onnx`. Default `true`. */
  quantized?: boolean;
}

type Settings = LocalSettings & Required<Pick<LocalEmbedderOptions, "dimensions" | "pooling" | "quantized">>;

interface Encoder {
  runtime: RuntimeName;
  session: Session;
  tokenizer: Tokenizer;
  /** By a digest of the text. A turn is embedded as a query, then as an episode, and often as a fact. */
  recent: LRUCache<string, Float32Array>;
}

const embedderOptions = optionsObject({
  ...localModelFields,
  dimensions: z.int().positive().default(384),
  pooling: z.enum(["mean", "cls"]).default("mean"),
  quantized: z.boolean().default(true),
});

/** The default model's own limit. It also bounds how long one run keeps others waiting. */
const WINDOW_TOKENS = 256;
/** Stretches that are quick to tokenise, ending at a space where there is one. */
const STRETCHES = /.{1,4000}(?=\s|$)|.{1,4000}/gsu;

const REMEMBERED_TEXTS = 64;

const encoders = new SharedModels(loadEncoder);

/** A sentence-embedding model that runs in this process. It loads on first use, once for equal options. */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder & LocalModel {
  const { dimensions, pooling, quantized, ...given } = parse(
    embedderOptions,
    options,
    "localEmbedder options",
    "INVALID_CONFIG",
  );
  const settings = { ...localSettings(given.model ?? DEFAULT_EMBEDDING_MODEL, given), dimensions, pooling, quantized };
  const encoder = encoders.handle(settings, given.onProgress);
  return {
    id: `${settings.model}${quantized ? "" : ":fp32"}${pooling === "cls" ? ":cls" : ""}`,
    dimensions,
    get runtime() {
      return encoder.runtime;
    },
    async load() {
      await encoder.get();
    },
    async embed(texts) {
      const vectors: Float32Array[] = [];
      try {
        // One text a run: a quantised model scales by the whole batch, so its neighbours would change a text's vector.
        for (const text of texts) vectors.push(await vectorOf(await encoder.get(), text, settings));
      } catch (error) {
        throw asMnemosError(error, "EMBEDDER_FAILED", `The model ${settings.model} could not embed a text`);
      }
      return vectors;
    },
  };
}

async function loadEncoder(settings: Settings, report: Report): Promise<Encoder> {
  const runtime = await selectRuntime(settings);
  const files = new ModelFiles(settings, report);
  const { Tokenizer } = await import("@huggingface/tokenizers");
  const tokenizer = new Tokenizer(await files.json("tokenizer.json"), await files.json("tokenizer_config.json"));
  const weights = await files.path(settings.quantized ? "onnx/model_quantized.onnx" : "onnx/model.onnx");
  const session = await runtime.open(weights, settings.threads ?? 1);
  return { runtime: runtime.name, tokenizer, session, recent: textCache(REMEMBERED_TEXTS) };
}

async function vectorOf(encoder: Encoder, text: string, settings: Settings): Promise<Float32Array> {
  const key = digest(text);
  const vector = encoder.recent.get(key) ?? (await embedText(encoder, text, settings));
  encoder.recent.set(key, vector);
  return vector.slice();
}

/** A long text is read in windows, each weighted by its length, so that its end counts as much as its start. */
async function embedText(encoder: Encoder, text: string, settings: Settings): Promise<Float32Array> {
  const sum = new Float32Array(settings.dimensions);
  const windows = await windowsOf(encoder.tokenizer, text);
  if (isMostlyUnknown(encoder.tokenizer, windows)) return spellingVector(text, settings.dimensions);
  for (const ids of windows) {
    const states = await tokenStates(encoder.session, ids, settings);
    for (let token = 0; token < ids.length; token++) {
      const start = settings.pooling === "cls" ? 0 : token * sum.length;
      for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] as number) + (states[start + i] as number);
    }
    release(states);
  }
  return toUnit(sum);
}

/** All text in a script that the model lacks would otherwise get one vector, and so match all other such text. */
function isMostlyUnknown(tokenizer: Tokenizer, windows: readonly number[][]): boolean {
  const markers = tokenizer.encode("").ids;
  const ids = windows.flat().filter((id) => !markers.includes(id));
  return ids.filter((id) => id === tokenizer.model?.unk_token_id).length > ids.length / 2;
}

async function windowsOf(tokenizer: Tokenizer, text: string): Promise<number[][]> {
  const stretches: number[][] = [];
  for (const stretch of text.match(STRETCHES) ?? []) {
    if (stretches.length > 0) await yieldToEventLoop();
    stretches.push(tokenizer.encode(stretch, { add_special_tokens: false }).ids);
  }
  const ids = stretches.flat();
  const markers = tokenizer.encode("").ids;
  const count = Math.ceil(ids.length / (WINDOW_TOKENS - markers.length)) || 1;
  const size = Math.ceil(ids.length / count);
  return Array.from({ length: count }, (_, i) => markers.toSpliced(-1, 0, ...ids.slice(i * size, (i + 1) * size)));
}

async function tokenStates(session: Session, ids: number[], { model, dimensions }: Settings): Promise<Float32Array> {
  const outputs = await session({
    input_ids: int64(ids),
    attention_mask: int64(ids.map(() => 1)),
    token_type_ids: int64(ids.map(() => 0)),
  });
  const states = outputs.last_hidden_state ?? outputs.token_embeddings;
  const actual = states?.dims.at(-1);
  if (states && actual === dimensions) return states.data;
  const message = states
    ? `The model ${model} gives vectors of ${actual} dimensions, not ${dimensions}. Pass dimensions: ${actual} to localEmbedder().`
    : `The model ${model} has no last_hidden_state output. Choose a sentence-embedding model.`;
  throw new MnemosError({ code: "INVALID_CONFIG", message, details: { model, dimensions, actual } });
}
