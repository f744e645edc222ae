import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../files/atomic-write.js";
import { isIntact, type ModelFiles } from "../files/model-files.js";
import { CONVERTED, PINS } from "../files/pins.js";
import type { LocalSettings } from "../local-options.js";
import type { Runtime, Session } from "../runtime/session.js";
import type { Report } from "../shared-model.js";
import { convertEncoder } from "./deberta.js";
import { Safetensors } from "./safetensors.js";
import { convertWordTable, openWordTable } from "./word-table.js";

const PUBLISHED_WEIGHTS = "model.safetensors";

/** Opens the default contradiction model, which is converted from its published weights when it is first needed. */
export async function openDefaultModel(
  runtime: Runtime,
  files: ModelFiles,
  settings: LocalSettings,
  report: Report,
): Promise<Session> {
  const folder = await convertedFolder(files, settings, report);
  const encoder = await runtime.open(join(folder, CONVERTED.encoder), settings.threads);
  const lookUp = openWordTable(join(folder, CONVERTED.words));
  return ({ input_ids }) =>
    encoder({ words: lookUp(Array.from<bigint | number, number>(input_ids?.data ?? [], Number)) });
}

async function convertedFolder(files: ModelFiles, settings: LocalSettings, report: Report): Promise<string> {
  const { model, modelDir, cacheDir } = settings;
  const isConverted = async (folder: string) => {
    const checks = Object.values(CONVERTED).map((file) => isIntact(join(folder, file), PINS.get(model)?.sha256[file]));
    return (await Promise.all(checks)).every(Boolean);
  };
  // The user's own folder is only ever read.
  const cache = join(cacheDir, model);
  for (const folder of new Set([files.folder, cache])) if (await isConverted(folder)) return folder;
  try {
    const source = await files.path(PUBLISHED_WEIGHTS);
    report({ status: "converting", model });
    await convert(source, cache);
  } catch (error) {
    // Another process may have finished first, and removed the download from under this one.
    if (!(await isConverted(cache))) throw error;
  }
  if (!(await isConverted(cache))) throw new Error("the converted weights do not have the expected SHA-256");
  if (!modelDir) await rm(join(cache, PUBLISHED_WEIGHTS), { force: true });
  return cache;
}

async function convert(source: string, folder: string): Promise<void> {
  const file = await open(source);
  try {
    const weights = await Safetensors.from(file);
    await writeAtomically(join(folder, CONVERTED.words), convertWordTable(weights));
    await writeAtomically(join(folder, CONVERTED.encoder), convertEncoder(weights));
  } finally {
    await file.close();
  }
}
