import { createRequire } from "node:module";
import type { Document, Model, WinkMethods } from "wink-nlp";
import type { Piece } from "./token.js";
import { isWordlike } from "./tokenizer.js";

interface Tagger {
  methods: WinkMethods;
  /** Any document can tell whether a word is in the vocabulary. */
  blank: Document;
  lemmatize(word: string, pos: string, vocabulary: { hasSamePOS(word: string): boolean }): unknown;
}

/** All that the tagger can use of a word that it does not know. */
const TELLING_ENDINGS = ["ing", "ed", "ly", "s"];

let tagger: Tagger | undefined;

/** Its model takes a few hundred milliseconds to load, so it waits for the first text. */
function load(): Tagger {
  if (tagger) return tagger;
  const require = createRequire(import.meta.url);
  const model = require("wink-eng-lite-web-model") as Model;
  const methods = (require("wink-nlp") as (model: Model, pipe: string[]) => WinkMethods)(model, ["pos"]);
  tagger = { methods, blank: methods.readDoc(""), lemmatize: (model.addons as Tagger).lemmatize };
  return tagger;
}

/** Whether a lower-case word is in the tagger's vocabulary, which has common words and few names. */
export function isEnglishWord(word: string): boolean {
  return /^[a-z]+$/.test(word) && !load().blank.isOOV(word);
}

/** The dictionary form that a lower-case word has if it is a verb. */
export function verbBase(word: string): string {
  // "Hated" is from "hate", although "hat" is a word too.
  const hasLostE = (form: string): boolean => form.length > 2 && !word.endsWith("s") && isEnglishWord(`${form}e`);
  const isBase = (form: string): boolean =>
    form !== word && isEnglishWord(form) && (form.endsWith("e") || !hasLostE(form));
  const base = load().lemmatize(word, "VERB", { hasSamePOS: isBase });
  return typeof base === "string" ? base : word;
}

/** The tagger keeps each new spelling for good, so it is shown only words that it knows and a few invented ones. */
export function standInFor({ text, lower }: Piece, isName: boolean): string {
  if (lower === "'s") return "his";
  if (lower === "i") return "I";
  if (!isWordlike(text)) return ",";
  if (/^\P{L}{0,2}\d/u.test(text)) return "12";
  if (isName) return "Quon";
  return isEnglishWord(lower) ? lower : `quon${TELLING_ENDINGS.find((ending) => lower.endsWith(ending)) ?? ""}`;
}

/** One Universal Dependencies tag for each stand-in. */
export function tagWords(standIns: readonly string[]): string[] {
  const { its, readDoc } = load().methods;
  const tokens = readDoc(standIns.join(" ")).tokens();
  if (tokens.length() === standIns.length) return tokens.out(its.pos);
  // The tagger took some word, such as "id", for a contraction; a placeholder keeps the rest in step.
  const whole = standIns.map((word) => (readDoc(word).tokens().length() === 1 ? word : "thing"));
  return readDoc(whole.join(" ")).tokens().out(its.pos);
}
