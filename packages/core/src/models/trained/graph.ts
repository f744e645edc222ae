// Loads one trained model from the files of @mnemos/models.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { weightFiles } from "@mnemos/models";
import { MnemosError, messageOf } from "../../memory/errors.js";
import type { LocalSettings, RuntimeName } from "../local-options.js";
import { selectRuntime } from "../runtime/select.js";
import { int64, type Outputs, type Tensor } from "../runtime/session.js";
import { Vocabulary } from "./vocabulary.js";

const WIDTH = 384;
const SCALE_BYTES = 4;
/** These models are deep and read whole exchanges, so a second thread takes a quarter off a run. */
const NATIVE_THREADS = Math.min(2, availableParallelism());

export interface Encoded {
  ids: number[];
  /** For each piece, what part of the input it belongs to. */
  segments: number[];
}

export interface Graph<Settings> {
  runtime: RuntimeName;
  vocabulary: Vocabulary;
  /** What training wrote beside the weights. */
  settings: Settings;
  run(input: Encoded): Promise<Outputs>;
}

interface Lexicon {
  vocabulary: Vocabulary;
  embed(ids: readonly number[]): Tensor<Float32Array>;
}

/** Both models were trained on one word table, so a process holds it once. */
let lexicon: Promise<Lexicon> | undefined;

async function loadLexicon(): Promise<Lexicon> {
  const files = weightFiles();
  const pieces: [string, number][] = JSON.parse(await readFile(files.vocabulary, "utf8"));
  // Each row's scale as a float32, and then the rows as signed bytes.
  const table = await readFile(files.words);
  if (table.length !== pieces.length * (SCALE_BYTES + WIDTH)) throw new Error(`${files.words} has the wrong size`);
  const rows = new Int8Array(table.buffer, table.byteOffset + pieces.length * SCALE_BYTES, pieces.length * WIDTH);
  return {
    vocabulary: new Vocabulary(pieces),
    embed(ids) {
      const data = new Float32Array(ids.length * WIDTH);
      for (const [place, id] of ids.entries()) {
        const scale = table.readFloatLE(id * SCALE_BYTES);
        for (let i = 0; i < WIDTH; i++) data[place * WIDTH + i] = scale * (rows[id * WIDTH + i] as number);
      }
      return { data, dims: [1, ids.length, WIDTH] };
    },
  };
}

export async function loadGraph<Settings>(name: "pair" | "reader", local: LocalSettings): Promise<Graph<Settings>> {
  const runtime = await selectRuntime(local);
  try {
    const files = weightFiles();
    lexicon ??= loadLexicon();
    const { vocabulary, embed } = await lexicon;
    const settings: Settings = JSON.parse(await readFile(files[`${name}Settings`], "utf8"));
    const threads = local.threads ?? (runtime.name === "onnxruntime-web" ? 1 : NATIVE_THREADS);
    const session = await runtime.open(files[`${name}Graph`], threads);
    const run = ({ ids, segments }: Encoded): Promise<Outputs> =>
      session({ words: embed(ids), segments: int64(segments) });
    return { runtime: runtime.name, vocabulary, settings, run };
  } catch (cause) {
    lexicon = undefined;
    const message = `Could not load the ${name} model: ${messageOf(cause)}. Install @mnemos/models again, and if you bundle, mark @mnemos/core as external.`;
    throw new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { model: local.model }, cause });
  }
}

export function outputOf(outputs: Outputs, name: string): Float32Array {
  const output = outputs[name];
  if (!output) throw new Error(`it has no output "${name}"`);
  return output.data;
}
