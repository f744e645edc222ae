import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../files/atomic-write.js";
import { isIntact, type ModelFiles } from "../files/model-files.js";
import { CONVERTED_WEIGHTS, PINS } from "../files/pins.js";
import type { LocalSettings } from "../local-options.js";
import type { Report } from "../shared-model.js";
import { convertDeberta } from "./deberta.js";

const PUBLISHED_WEIGHTS = "model.safetensors";

/** The path of the default model's ONNX file, which is made from the published weights when it is first needed. */
export async function defaultWeights(files: ModelFiles, settings: LocalSettings, report: Report): Promise<string> {
  const { model, cacheDir } = settings;
  const expected = PINS.get(model)?.sha256[CONVERTED_WEIGHTS];
  // The user's own folder is only ever read.
  const cached = join(cacheDir, model, CONVERTED_WEIGHTS);
  for (const path of new Set([join(files.folder, CONVERTED_WEIGHTS), cached])) {
    if (await isIntact(path, expected)) return path;
  }
  try {
    const source = await files.path(PUBLISHED_WEIGHTS);
    report({ status: "converting", model });
    await writeAtomically(cached, convertDeberta(source));
  } catch (error) {
    // Another process may have finished first, and removed the download from under this one.
    if (!(await isIntact(cached, expected))) throw error;
  }
  if (!(await isIntact(cached, expected))) throw new Error("the converted weights do not have the expected SHA-256");
  if (!settings.modelDir) await rm(join(files.folder, PUBLISHED_WEIGHTS), { force: true });
  return cached;
}
