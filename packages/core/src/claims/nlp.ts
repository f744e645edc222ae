import { createRequire } from "node:module";
import type { Document, Model, WinkMethods } from "wink-nlp";
import { clearedOnErasure } from "../memory/text-caches.js";

/** The tagger's words, to which it adds each spelling that it meets. It offers no way to take one out. */
interface Lexemes {
  list: string[];
  hash: Record<string, number>;
}

interface Tagger {
  methods: WinkMethods;
  stem: (word: string) => string;
  lemmatize: (word: string, pos: string, vocabulary: { hasSamePOS(): boolean }) => string;
  /** Any document can tell whether a word is in the vocabulary. */
  blank: Document;
  lexemes: Lexemes;
  /** How many lexemes it came with, and how many of all are those or have been wiped. */
  loaded: number;
  clean: number;
}

/** A wiped spelling keeps its place in the tagger's tables, so after this many it is loaded afresh. */
const MOST_ADDED = 200_000;

let tagger: Tagger | undefined;
let metaModel: unknown;

function load(): Tagger {
  if (tagger && tagger.lexemes.list.length - tagger.loaded <= MOST_ADDED) return tagger;
  const require = createRequire(import.meta.url);
  const model = require("wink-eng-lite-web-model") as Model;
  const core = (model.core as () => { features: { lexeme: Lexemes } })();
  // This part of the model doubles in size each time that it is loaded.
  metaModel ??= (model.metaCER as () => unknown)();
  const own = { ...model, core: () => core, metaCER: () => metaModel };
  const methods = (require("wink-nlp") as (model: Model, pipe: string[]) => WinkMethods)(own, ["pos"]);
  const blank = methods.readDoc("");
  const lexemes = core.features.lexeme;
  const { length } = lexemes.list;
  const addons = model.addons as Pick<Tagger, "stem" | "lemmatize">;
  tagger = { methods, ...addons, blank, lexemes, loaded: length, clean: length };
  return tagger;
}

clearedOnErasure({
  clear() {
    if (!tagger) return;
    const { list, hash } = tagger.lexemes;
    for (const spelling of list.slice(tagger.clean)) delete hash[spelling];
    tagger.clean = list.fill("", tagger.clean).length;
  },
});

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
