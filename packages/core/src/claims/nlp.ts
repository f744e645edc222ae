import { createRequire } from "node:module";
import type { Document, Model, WinkMethods } from "wink-nlp";

interface Tagger {
  methods: WinkMethods;
  stem: (word: string) => string;
  /** Any document can tell whether a word is in the vocabulary. */
  blank: Document;
}

let tagger: Tagger | undefined;

function load(): Tagger {
  if (tagger) return tagger;
  const require = createRequire(import.meta.url);
  const model = require("wink-eng-lite-web-model") as Model;
  const methods = (require("wink-nlp") as (model: Model, pipe: string[]) => WinkMethods)(model, ["pos"]);
  tagger = { methods, stem: model.addons.stem as Tagger["stem"], blank: methods.readDoc("") };
  return tagger;
}

/** The one tagger. Its model takes a few hundred milliseconds to load, so it waits for the first text. */
export function nlp(): WinkMethods {
  return load().methods;
}

export function stem(word: string): string {
  return load().stem(word);
}

/** Whether a lower-case word is in the tagger's vocabulary, which has common words and few names. */
export function isEnglishWord(word: string): boolean {
  return !load().blank.isOOV(word);
}
