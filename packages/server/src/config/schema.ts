import { z } from "zod";
import { listenShape } from "../settings.js";
import { strict } from "../validation.js";

/** The library checks these itself, and refuses a misspelt key inside them by name. */
const passedOn = z.unknown().optional();

const path = z.string().min(1).optional();
const localModel = {
  model: passedOn,
  modelDir: path,
  cacheDir: path,
  runtime: passedOn,
  threads: passedOn,
  workers: passedOn,
  stallTimeoutMs: passedOn,
};
const chatModel = strict({
  baseUrl: z.string(),
  model: z.string(),
  apiKey: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  parameters: z.record(z.string(), z.unknown()).optional(),
  timeoutMs: z.int32().min(1).optional(),
});
export type ChatSettings = z.output<typeof chatModel>;

const memory = strict({
  db: path,
  workspaceId: passedOn,
  similarityThreshold: passedOn,
  corrections: passedOn,
  decay: passedOn,
  promotion: passedOn,
  consolidation: passedOn,
  consistencyCheck: passedOn,
  embedder: strict({ ...localModel, dimensions: passedOn, pooling: passedOn, quantized: passedOn }).prefault({}),
  // `false` becomes null first, since a union would not say which key is misspelt.
  contradictionModel: z
    .preprocess((value) => (value === false ? null : (value ?? {})), strict(localModel).nullable())
    .prefault({}),
  judge: chatModel.optional(),
  extractor: chatModel.optional(),
});
export type MemorySettings = z.output<typeof memory>;

export const configFile = strict({
  settings: strict({ memory: memory.prefault({}), server: strict(listenShape).prefault({}) }).prefault({}),
});
