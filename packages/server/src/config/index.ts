import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import {
  type ChatModel,
  type HubOptions,
  type LlmOptions,
  type LocalEmbedderOptions,
  llmExtractor,
  llmJudge,
  localContradictionModel,
  localEmbedder,
  MemoryHub,
  MnemosError,
  type ModelProgress,
  openAiCompatibleChat,
} from "@mnemos/core";
import type { ServeOptions } from "../options.js";
import { parse } from "../validation.js";
import { readYaml } from "./read-yaml.js";
import { type ChatSettings, configFile, type MemorySettings } from "./schema.js";

export interface Config {
  /** An SQLite file, `":memory:"` or a PostgreSQL URL. */
  db: string | undefined;
  /** For `new MemoryHub`, once you have added `path` or `store`. */
  hub: HubOptions;
  /** For `serve`, once you have added `hub`. */
  server: Omit<ServeOptions, "hub" | "onError">;
}

export interface LoadConfigOptions {
  onModelProgress?: (progress: ModelProgress) => void;
}

/** Reads and checks a YAML configuration; with no file, gives the defaults. Paths count from the file's folder. */
export async function loadConfig(file?: string, { onModelProgress }: LoadConfigOptions = {}): Promise<Config> {
  try {
    const data = file === undefined ? {} : await readYaml(file);
    const { memory, server } = parse(configFile, data, { whole: "the file", code: "INVALID_CONFIG" }).settings;
    const folder = dirname(file ?? "");
    const hub = hubOptions(memory, folder, onModelProgress);
    // A hub checks its options when it is made, and opens nothing until it is used.
    await new MemoryHub({ ...hub, path: ":memory:" }).close();
    const { db } = memory;
    const isFile = db !== undefined && db !== ":memory:" && !/^[a-z][\w+]+:/i.test(db);
    return { db: isFile ? locate(folder, db) : db, hub, server };
  } catch (error) {
    if (!(error instanceof MnemosError) || file === undefined) throw error;
    const message = `In ${file}, ${error.message.replace(/^options\b/, "settings.memory")}`;
    throw new MnemosError({ code: "INVALID_CONFIG", message, details: { file }, cause: error });
  }
}

function locate(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=[/\\])/, homedir));
}

function hubOptions(
  memory: MemorySettings,
  folder: string,
  onProgress: LoadConfigOptions["onModelProgress"],
): HubOptions {
  const { db: _db, embedder, contradictionModel, judge, extractor, ...plain } = memory;
  const local = (given: { modelDir?: string; cacheDir?: string }): LocalEmbedderOptions => ({
    ...given,
    modelDir: given.modelDir && locate(folder, given.modelDir),
    cacheDir: given.cacheDir && locate(folder, given.cacheDir),
    onProgress,
  });
  return {
    ...(plain as HubOptions),
    embedder: localEmbedder(local(embedder)),
    contradictionModel: contradictionModel !== null && localContradictionModel(local(contradictionModel)),
    judge: judge && llmJudge(...chat(judge)),
    extractor: extractor && llmExtractor(...chat(extractor)),
  };
}

function chat({ timeoutMs, ...endpoint }: ChatSettings): [ChatModel, LlmOptions] {
  return [openAiCompatibleChat(endpoint), { timeoutMs }];
}
