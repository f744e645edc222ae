import { createRequire } from "node:module";
import type { Document, Model, WinkMethods } from "wink-nlp";

interface Tagger {
  methods: WinkMethods;
  stem: (word: string) => string;
  lemmatize: (word: string, pos: string, vocabulary: { hasSamePOS(): boolean }) => string;
  /** Any document can tell whether a word is in the vocabulary. */
  blank: Document;
}

let tagger: Tagger | undefined;

function load(): Tagger {
  if (tagger) return tagger;
  const require = createRequire(import.meta.url);
  const model = require("wink-eng-lite-web-model") as Model;
  const methods = (require("wink-nlp") as (model: Model, pipe: string[]) => WinkMethods)(model, ["pos"]);
  tagger = { methods, ...(model.addons as Pick<Tagger, "stem" | "lemmatize">), blank: methods.readDoc("") };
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

/** The base of an irregular verb form, such as "swam". With no vocabulary, only the list of exceptions answers. */
export function irregularBase(word: string): string | undefined {
  const base: unknown = load().lemmatize(word, "VERB", { hasSamePOS: () => false });
  return typeof base === "string" && base !== word ? base : undefined;
}
