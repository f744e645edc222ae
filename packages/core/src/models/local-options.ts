import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { MnemosError } from "../memory/errors.js";
import { functionField } from "../memory/fields.js";

const RUNTIME_NAMES = [
  "@huggingface/transformers",
  "@xenova/transformers",
  "onnxruntime-node",
  "onnxruntime-cpu",
  "onnxruntime-web",
] as const;

/** A package that can run the local models. */
export type RuntimeName = (typeof RUNTIME_NAMES)[number];

export type ModelProgress =
  /** `total` is `null` when the server does not give a size. Both count bytes. */
  | { status: "downloading"; model: string; file: string; loaded: number; total: number | null }
  /** @deprecated No model is converted any more, so this is never heard. */
  | { status: "converting"; model: string }
  | { status: "ready"; model: string; runtime: RuntimeName };

export interface LocalModelOptions {
  /** A model's name on the Hugging Face hub. */
  model?: string;
  /** A folder that holds the model's files, directly or under `<owner>/<name>`. Nothing is downloaded. */
  modelDir?: string;
  /** Where downloads are kept. Default `$HF_HOME/mnemos`, or `~/.cache/huggingface/mnemos`. */
  cacheDir?: string;
  /** A package's name, or an imported transformers.js. Default `$MNEMOS_RUNTIME`, or the fastest that loads. */
  runtime?: RuntimeName | { readonly PreTrainedModel: unknown };
  /** Threads for one inference. Default `$MNEMOS_THREADS`, or 1, and up to 2 for the trained models. */
  threads?: number;
  /** How many workers may run models at once; 0 runs them in the main thread. Default `$MNEMOS_WORKERS`, or 1. */
  workers?: number;
  /** How long a download may go without receiving a byte. Default `$HF_HUB_DOWNLOAD_TIMEOUT` seconds, or 30. */
  stallTimeoutMs?: number;
  onProgress?: (progress: ModelProgress) => void;
}

/** What a local model offers beyond its port. */
export interface LocalModel {
  /** The runtime in use; `undefined` until the model has loaded. */
  readonly runtime: RuntimeName | undefined;
  load(): Promise<void>;
}

/** `LocalModelOptions`, with the environment and the defaults applied. */
export interface LocalSettings {
  model: string;
  modelDir: string | undefined;
  cacheDir: string;
  runtime: LocalModelOptions["runtime"];
  /** `undefined` leaves it to the model. */
  threads: number | undefined;
  workers: number;
  stallTimeoutMs: number;
}

const threadCount = z.int().min(1).max(256);
const workerCount = z.int().min(0).max(64);
/** Capped at a day, since a timer cannot wait for as long as some set this to mean "never". */
const seconds = z.coerce
  .number()
  .positive()
  .transform((value) => Math.min(value, 86_400));
const runtimeName = z.enum(RUNTIME_NAMES);
const isTransformers = (value: unknown) => typeof value === "object" && value !== null && "PreTrainedModel" in value;

export const localModelFields = {
  // The name becomes part of a path and of a URL.
  model: z
    .string()
    .regex(/^(\w[\w.-]*\/)?\w[\w.-]*$/, 'must be a name such as "owner/name"; for a folder, use modelDir')
    .optional(),
  modelDir: z.string().min(1).optional(),
  cacheDir: z.string().min(1).optional(),
  runtime: z
    .custom<LocalModelOptions["runtime"]>(
      (value) => runtimeName.safeParse(value).success || isTransformers(value),
      `must be an imported transformers.js or one of ${RUNTIME_NAMES.join(", ")}`,
    )
    .optional(),
  threads: threadCount.optional(),
  workers: workerCount.optional(),
  stallTimeoutMs: z.int32().positive().optional(),
  onProgress: functionField<LocalModelOptions["onProgress"]>().optional(),
};

export function localSettings(model: string, options: LocalModelOptions): LocalSettings {
  const { HF_HOME, XDG_CACHE_HOME } = process.env;
  const hubHome = () =>
    HF_HOME?.replace(/^~(?=$|[/\\])/, homedir) || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "huggingface");
  return {
    model,
    modelDir: options.modelDir && resolve(options.modelDir),
    cacheDir: resolve(options.cacheDir ?? join(hubHome(), "mnemos")),
    runtime: options.runtime ?? variable("MNEMOS_RUNTIME", runtimeName),
    threads: options.threads ?? variable("MNEMOS_THREADS", z.coerce.number().pipe(threadCount)),
    workers: options.workers ?? variable("MNEMOS_WORKERS", z.coerce.number().pipe(workerCount)) ?? 1,
    stallTimeoutMs: options.stallTimeoutMs ?? 1000 * (variable("HF_HUB_DOWNLOAD_TIMEOUT", seconds) ?? 30),
  };
}

function variable<T>(name: string, schema: z.ZodType<T>): T | undefined {
  const value = process.env[name];
  if (!value) return undefined;
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const message = `${name} is "${value}": ${result.error.issues[0]?.message}. Correct or unset it.`;
  throw new MnemosError({ code: "INVALID_CONFIG", message, details: { variable: name } });
}
