import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { MnemosError } from "../../memory/errors.js";
import type { LocalSettings } from "../local-options.js";
import type { Report } from "../shared-model.js";
import { download } from "./download.js";
import { PINS } from "./pins.js";

/** One model's files, in the user's folder or else in the cache. Only a file that is absent or damaged is fetched. */
export class ModelFiles {
  readonly folder: string;
  readonly #settings: LocalSettings;
  readonly #report: Report;

  constructor(settings: LocalSettings, report: Report) {
    const { model, modelDir, cacheDir } = settings;
    const nested = join(modelDir ?? cacheDir, model);
    this.folder = modelDir && !existsSync(nested) ? modelDir : nested;
    this.#settings = settings;
    this.#report = report;
  }

  async path(file: string): Promise<string> {
    const { model, modelDir } = this.#settings;
    const path = join(this.folder, file);
    // A user may reformat the JSON in their own folder, but other weights under a default's name would mix vectors.
    const expected = modelDir && file.endsWith(".json") ? undefined : PINS.get(model)?.sha256[file];
    if (await isIntact(path, expected)) return path;
    if (modelDir) {
      const message = existsSync(path)
        ? `${path} is not the published file of the model ${model}. Copy it again, or if it is another model, give its name as \`model\`.`
        : `${path} is missing. Copy ${file} of the model ${model} there, or leave out modelDir to download it.`;
      throw new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { model, file, modelDir } });
    }
    await download(this.#settings, file, path, this.#report);
    return path;
  }

  async json(file: string): Promise<Record<string, unknown>> {
    return JSON.parse(await readFile(await this.path(file), "utf8"));
  }
}

/** Whether the file exists and, if a hash is expected, has it. */
async function isIntact(path: string, sha256: string | undefined): Promise<boolean> {
  if (!existsSync(path)) return false;
  if (!sha256) return true;
  const hash = createHash("sha256");
  // One buffer for the whole file: a stream's garbage would raise the process's memory for good.
  const buffer = Buffer.allocUnsafe(1 << 20);
  const file = await open(path);
  try {
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return hash.digest("hex") === sha256;
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
}
