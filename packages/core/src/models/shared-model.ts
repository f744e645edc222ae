import { MnemosError, messageOf } from "../memory/errors.js";
import type { LocalSettings, ModelProgress, RuntimeName } from "./local-options.js";

export type Report = (progress: ModelProgress) => void;

interface Loaded {
  runtime: RuntimeName;
}

interface Attempt<T> {
  result: Promise<T>;
  listeners: Set<Report>;
}

export interface ModelHandle<T> {
  get(): Promise<T>;
  readonly runtime: RuntimeName | undefined;
}

/** Loads each distinct configuration once per process, when it is first used. A failed load is tried again. */
export class SharedModels<Settings extends LocalSettings, T extends Loaded> {
  readonly #load: (settings: Settings, report: Report) => Promise<T>;
  /** By runtime first, since that may be a module, which has no JSON form. */
  readonly #attempts = new Map<unknown, Map<string, Attempt<T>>>();

  constructor(load: (settings: Settings, report: Report) => Promise<T>) {
    this.#load = load;
  }

  handle(settings: Settings, onProgress: Report | undefined): ModelHandle<T> {
    let loaded: T | undefined;
    return {
      get runtime() {
        return loaded?.runtime;
      },
      get: async () => {
        if (loaded) return loaded;
        const model = await this.#join(settings, onProgress);
        if (!loaded) {
          loaded = model;
          onProgress?.({ status: "ready", model: settings.model, runtime: model.runtime });
        }
        return model;
      },
    };
  }

  async #join(settings: Settings, onProgress: Report | undefined): Promise<T> {
    const attempts = this.#attempts.get(settings.runtime) ?? new Map<string, Attempt<T>>();
    this.#attempts.set(settings.runtime, attempts);
    const key = JSON.stringify({ ...settings, runtime: undefined });
    const attempt = attempts.get(key) ?? this.#start(settings, () => attempts.delete(key));
    attempts.set(key, attempt);
    if (onProgress) attempt.listeners.add(onProgress);
    try {
      return await attempt.result;
    } finally {
      attempt.listeners.clear();
    }
  }

  #start(settings: Settings, forget: () => void): Attempt<T> {
    const listeners = new Set<Report>();
    const report: Report = (progress) => {
      for (const listener of listeners) listener(progress);
    };
    const result = this.#load(settings, report).catch((cause: unknown) => {
      forget();
      throw cause instanceof MnemosError ? cause : unloadable(settings, cause);
    });
    return { result, listeners };
  }
}

function unloadable({ model, modelDir, cacheDir }: LocalSettings, cause: unknown): MnemosError {
  const remedy = modelDir
    ? `Check the files in ${modelDir}.`
    : `Check that ${cacheDir} is writable and has room, or set HF_HOME or cacheDir; delete the model's folder there to download it again.`;
  const message = `Could not load the model ${model}: ${messageOf(cause)}. ${remedy}`;
  return new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { model }, cause });
}
