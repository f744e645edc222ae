import { createRequire } from "node:module";
import type { Model, WinkMethods } from "wink-nlp";

let instance: WinkMethods | undefined;

/** The one tagger. Its model takes a few hundred milliseconds to load, so it waits for the first text. */
export function nlp(): WinkMethods {
  if (instance) return instance;
  const require = createRequire(import.meta.url);
  const create = require("wink-nlp") as (model: Model, pipe: string[]) => WinkMethods;
  instance = create(require("wink-eng-lite-web-model") as Model, ["pos"]);
  return instance;
}
